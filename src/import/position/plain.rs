//! Takes off what a text picked up on its way here: colours, markup and fancy letters.

use super::numbers::is_cell;

/// Columns that lined up still do.
pub(super) fn plain(text: &str) -> String {
    // The second is a line end as it is written inside a program's string.
    let text = without_colours(text).replace("\r\n", "\n").replace("\\n", "\n");
    let mut text = without_tags(&text.chars().filter_map(plain_letter).collect::<String>());
    for (fancy, plain) in SPELLINGS {
        if text.contains(fancy) {
            text = text.replace(fancy, plain);
        }
    }
    // R labels its columns `[,1]` and its rows `[1,]`.
    if text.contains("[,1]") {
        text = text.replace("[,", "  ").replace(",]", ": ").replace(['[', ']'], " ");
    }
    // What is left of these marks a quoted line, a prompt or the newest tile.
    with_dashed_dates(&with_lists_joined(&text.replace(['<', '>'], " ")))
}

const SPELLINGS: [(&str, &str); 10] = [
    ("&nbsp;", " "),
    ("->", " →"),
    ("=>", " →"),
    ("<-", "← "),
    ("np.int64(", "("),
    ("np.int32(", "("),
    ("np.float64(", "("),
    ("Some(", "("),
    // A matrix in LaTeX.
    (" & ", " | "),
    ("\\\\", "\n"),
];

/// One spelling for each kind of line end, space, dash, quote, bar and digit.
fn plain_letter(letter: char) -> Option<char> {
    match letter {
        '`' | '\0' | '\u{1a}' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(letter),
        '│' | '┃' | '║' | '¦' | '┆' | '┊' => Some('|'),
        // Box drawing, and the tall brackets of a matrix.
        '\u{2500}'..='\u{257f}' => Some('+'),
        '⎡'..='⎦' => Some('|'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        // Full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    }
}

/// A terminal's codes run from `ESC [` to the next letter.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(char::is_alphabetic).map_or("", |(_, after)| after));
    [first].into_iter().chain(rest).collect()
}

/// Turns a table in HTML or BBCode into one with bars, and drops other markup.
fn without_tags(text: &str) -> String {
    let (mut plain, mut rest, mut is_in_row) = (String::new(), text, false);
    while let Some(letter) = rest.chars().next() {
        let Some((name, after)) = tag(rest) else {
            plain.push(if is_in_row && letter.is_whitespace() { ' ' } else { letter });
            rest = &rest[letter.len_utf8()..];
            continue;
        };
        plain += match name.as_str() {
            "tr" | "br" | "/p" | "/div" => "\n",
            "td" | "th" => "|",
            "/tr" => "|\n",
            _ => "",
        };
        is_in_row = name == "tr" || (is_in_row && name != "/tr");
        rest = after;
    }
    plain
}

/// The name of the tag that `text` starts with, and what follows the tag.
fn tag(text: &str) -> Option<(String, &str)> {
    const NAMES: &str = "table thead tbody tr td th br p div span pre code tt b i u strong em font color \
                         size center quote spoiler";
    const LONGEST: usize = 200;
    let closing = match text.chars().next()? {
        '<' => b'>',
        '[' => b']',
        _ => return None,
    };
    let end = text.bytes().take(LONGEST).position(|byte| byte == closing)?;
    let name = text[1..end].split([' ', '=']).next()?.trim_end_matches('/').to_ascii_lowercase();
    NAMES.split(' ').any(|known| known == name.trim_start_matches('/')).then(|| (name, &text[end + 1..]))
}

/// Puts a list on one line where a program broke it only to fit the page.
fn with_lists_joined(text: &str) -> String {
    let join = |part: &str| match part.strip_suffix([']', '}']) {
        Some(list) if is_wrapped_list(list) => part.replace('\n', " "),
        _ => part.to_owned(),
    };
    text.split_inclusive(['[', ']', '{', '}']).map(join).collect()
}

fn is_wrapped_list(list: &str) -> bool {
    const LONGEST_ROW: usize = 8;
    let lines: Vec<&str> = list.trim().lines().collect();
    let Some((_, broken)) = lines.split_last() else { return false };
    let goes_on =
        |line: &&str| line.trim_end().ends_with(',') || line.split_whitespace().count() > LONGEST_ROW;
    broken.iter().all(goes_on) && list.split([',', ' ', '\t', '\n']).all(is_cell)
}

/// The slashes of `25/12/2026` must not be taken for the ends of rows.
fn with_dashed_dates(text: &str) -> String {
    let dashed = |word: &str| {
        let parts: Vec<&str> =
            word.trim_matches(|letter: char| !letter.is_alphanumeric()).split('/').collect();
        let is_date = parts.len() == 3 && parts.iter().all(|part| part.parse::<u16>().is_ok());
        if is_date { word.replace('/', "-") } else { word.to_owned() }
    };
    text.split_inclusive([' ', '\t', '\n']).map(dashed).collect()
}
