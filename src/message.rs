//! Something to tell a person, not yet put into a language. `locale` turns it into words.

/// The name of a string in the language files, and the values that go into it.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(crate) key: &'static str,
    pub(crate) values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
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
        text.as_str().into()
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(escaped(text))
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&std::path::Path> for Value {
    fn from(path: &std::path::Path) -> Self {
        path.to_string_lossy().as_ref().into()
    }
}

impl From<std::io::Error> for Value {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        let error = match error.downcast::<Message>() {
            Ok(cause) => return cause.into(),
            Err(error) => error,
        };
        match error.kind() {
            NotFound => message!("io-not-found").into(),
            PermissionDenied | ReadOnlyFilesystem => message!("io-denied").into(),
            StorageFull | QuotaExceeded => message!("io-full").into(),
            IsADirectory => message!("io-is-folder").into(),
            // Making a folder gives the second where a file has its name.
            NotADirectory | AlreadyExists => message!("io-not-folder").into(),
            WouldBlock => message!("io-locked").into(),
            _ => error.to_string().into(),
        }
    }
}

/// Text from outside, safe to show. A file's name can hold line ends, a terminal's escape codes,
/// and marks that turn the text after them around. Every text in a message goes through this.
pub fn escaped(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

pub fn escaped_path(path: &std::path::Path) -> String {
    escaped(&path.to_string_lossy())
}

/// The start of something a person typed, short and plain enough to quote back.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut excerpt = escaped(&text.chars().take(LONGEST).collect::<String>());
    if text.chars().nth(LONGEST).is_some() {
        excerpt.push('…');
    }
    excerpt
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_text_in_a_message_is_escaped() {
        const RAW: &str = "é\u{1b}[0m\n\u{9b}\u{202e}";
        let path = std::path::Path::new(RAW);
        let error = std::io::Error::other(RAW);
        for value in [Value::from(RAW), RAW.to_owned().into(), path.into(), error.into(), excerpt(RAW).into()]
        {
            assert_eq!(value, Value::Text(r"é\u{1b}[0m\n\u{9b}\u{202e}".into()));
        }
    }
}
