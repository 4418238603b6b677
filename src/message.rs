//! Something to tell a person, not yet put into a language. `locale` turns it into words.

/// The name of a string in the language files, and the values that go into it.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(crate) key: &'static str,
    pub(crate) values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(u64),
    Text(String),
    Message(Message),
}

/// `message!("position-count", found = 3_usize)` is the string `position-count` with its `$found`.
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message { key: $key, values: vec![$((stringify!($name), $value.into())),*] }
    };
}
pub(crate) use message;

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&std::path::Path> for Value {
    fn from(path: &std::path::Path) -> Self {
        // A file's name can hold line ends and a terminal's escape codes.
        let mut text = String::new();
        for letter in path.to_string_lossy().chars() {
            if letter.is_control() {
                text.extend(letter.escape_default());
            } else {
                text.push(letter);
            }
        }
        Self::Text(text)
    }
}

impl From<std::io::Error> for Value {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        match error.kind() {
            NotFound => message!("io-not-found").into(),
            PermissionDenied | ReadOnlyFilesystem => message!("io-denied").into(),
            StorageFull | QuotaExceeded => message!("io-full").into(),
            IsADirectory => message!("io-is-folder").into(),
            NotADirectory => message!("io-not-folder").into(),
            WouldBlock => message!("io-locked").into(),
            _ => Self::Text(error.to_string()),
        }
    }
}

/// The start of something a person typed, short and plain enough to quote back.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let plain = |letter: char| if letter.is_control() { '?' } else { letter };
    let mut excerpt: String = text.chars().take(LONGEST).map(plain).collect();
    if text.chars().nth(LONGEST).is_some() {
        excerpt.push('…');
    }
    excerpt
}
