//! Takes off what a text picked up on its way here: colours, markup and fancy letters.

use super::numbers::is_cell;
use crate::game::Size;
use crate::message::{Message, message};

/// Refuses text in an encoding that we do not read. A title with no number in it does no harm.
pub(super) fn check_encoding(text: &str) -> Result<(), Message> {
    let is_damaged = |line: &str| {
        line.contains('\0')
            || (line.contains('\u{fffd}') && line.contains(|letter: char| letter.is_ascii_digit()))
    };
    match text.trim_end_matches('\0').lines().position(is_damaged) {
        Some(index) => Err(message!("position-encoding", line = index + 1)),
        None => Ok(()),
    }
}

/// Columns that lined up still do.
pub(super) fn plain(text: &str) -> String {
    // The second is a line end as it is written inside a program's string.
    let text = without_colours(text).replace("\r\n", "\n").replace("\\n", "\n");
    let text: String = text.chars().filter_map(plain_letter).collect();
    let mut text = without_tags(&without_tags(&text, '<', '>'), '[', ']');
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
    let text = with_long_rule(&with_lists_joined(&text.replace(['<', '>'], " ")));
    labelled_gnome_save(&text).unwrap_or(text)
}

const SPELLINGS: [(&str, &str); 10] = [
    ("&nbsp;", " "),
    ("->", " →"),
    ("=>", " →"),
    ("<-", "← "),
    ("np.int64(", "("),
    ("np.int32(", "("),
    ("np.float64(", "("),
    // A matrix in LaTeX.
    ("&", ";"),
    ("\\hline", ""),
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
fn without_tags(text: &str, opening: char, closing: char) -> String {
    const OTHERS: &str = "table thead tbody p div span pre code tt b i u strong em font color size center";
    let mut pieces = text.split(opening);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once(closing).unwrap_or_default();
        let name = tag.split([' ', '=']).next().unwrap_or(tag).to_ascii_lowercase();
        if name == "/td" || name == "/th" {
            plain.truncate(plain.trim_end().len());
            continue;
        }
        plain += &match name.as_str() {
            "tr" => "\n".to_owned(),
            "td" | "th" => format!("|{}", after.trim()),
            "/tr" => "|\n".to_owned(),
            "br" | "br/" | "/p" | "/div" => format!("\n{after}"),
            name if OTHERS.split(' ').any(|other| other == name.trim_start_matches('/')) => after.to_owned(),
            _ => format!("{opening}{piece}"),
        };
    }
    plain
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

/// Markdown's rule can be as short as `|-|-|-|`. Where no other cell is a dash, it is not a row.
fn with_long_rule(text: &str) -> String {
    let mut table =
        text.lines().filter(|line| line.contains('|')).enumerate().filter(|(_, line)| line.contains('-'));
    match (table.next(), table.next()) {
        (Some((1, rule)), None) if rule.chars().all(|letter| "|- ".contains(letter)) => {
            text.replace(rule, "---")
        }
        _ => text.to_owned(),
    }
}

/// GNOME 2048 saves the numbers of rows and columns, the rows, and the score.
fn labelled_gnome_save(text: &str) -> Option<String> {
    let (shape, rest) = text.trim().split_once('\n')?;
    let (rows, score) = rest.rsplit_once('\n')?;
    let (height, width) = shape.trim_end().split_once(' ')?;
    let size = Size::of(height.parse().ok()?, width.parse().ok()?)?;
    let score: u64 = score.trim().parse().ok()?;
    Some(format!("Size: {}\n{rows}\nScore: {score}", size.word()))
}
