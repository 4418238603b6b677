//! A game as it comes out of an e-mail or a chat: among other words, quoted and wrapped.
//!
//! It is written out again as a file has it, and read as one, so every line's check must match.

use crate::message::{Message, excerpt, message};
use crate::saved::SavedGame;
use crate::saved::format::{self, Flaw, HEADER_NAMES, MAGIC};

const QUOTE_MARKS: [char; 2] = ['>', '|'];

/// A line without its quote marks, and its number in the message.
type Line<'a> = (&'a str, usize);

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: usize,
    ends_line: bool,
}

/// Whether a game starts anywhere in `text`.
pub(super) fn has_game(text: &str) -> bool {
    text.contains("glass2048") && !starts(&plain(text)).is_empty()
}

/// Whether `text` has part of a game, though not its first line.
pub(super) fn has_end_of_header(text: &str) -> bool {
    let mut lines = text.split(['\n', '\r']).map(|line| unquoted(line, usize::MAX).trim());
    lines.any(|line| line.starts_with("origin ")) && lines.any(|line| line == "play")
}

/// The game in `message`, which may be there more than once.
pub(super) fn read(message: &str) -> Result<SavedGame, Message> {
    let text = plain(message);
    let starts = starts(&text);
    let mut found: Option<SavedGame> = None;
    let (mut first_line, mut counted) = (1, 0);
    for (index, &start) in starts.iter().enumerate() {
        first_line += text[counted..start].matches('\n').count();
        // Only the text since the last game is looked at, or many games on one line would take for ever.
        let before = text[counted..start].rsplit('\n').next().unwrap_or_default();
        let marks = before.chars().filter(|&letter| letter != ' ');
        let depth = marks.take_while(|letter| QUOTE_MARKS.contains(letter)).count();
        counted = start;
        let part = &text[start..starts.get(index + 1).copied().unwrap_or(text.len())];
        let lines: Vec<Line> = part.lines().map(|line| unquoted(line, depth)).zip(first_line..).collect();
        // Most programs wrap between words, and some in the middle of one.
        let game = parse(&lines, " ").or_else(|cause| parse(&lines, "").map_err(|_| cause))?;
        if found.as_ref().is_some_and(|earlier| *earlier != game) {
            return Err(message!("game-several"));
        }
        found = Some(game);
    }
    found.ok_or(message!("file-incomplete"))
}

/// One kind of line end and of space, and no code marks or soft line breaks.
fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace("=\n", "").replace("```", " ``` ");
    let plain = |letter: char| match letter {
        '\n' | '\r' => Some('\n'),
        '\u{feff}' | '\u{200b}' | '\u{ad}' => None,
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(plain).collect()
}

/// Where each game starts. A subject line may name the format, but no header follows it.
fn starts(text: &str) -> Vec<usize> {
    let is_header = |&start: &usize| {
        let rest = text[start + MAGIC.len()..]
            .split(|letter: char| letter.is_whitespace() || QUOTE_MARKS.contains(&letter));
        let mut words = rest.filter(|word| !word.is_empty());
        words.next().is_some_and(is_number) && words.next().is_some_and(is_header_name)
    };
    text.match_indices(MAGIC).map(|(start, _)| start).filter(is_header).collect()
}

/// Takes off no more marks than the game's first line has, since `>` is also the letter for redo.
fn unquoted(mut line: &str, depth: usize) -> &str {
    for _ in 0..depth {
        let Some(rest) = line.trim_start().strip_prefix(QUOTE_MARKS) else { break };
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// `joint` goes between the parts of a header line that was wrapped.
fn parse(lines: &[Line], joint: &str) -> Result<SavedGame, Message> {
    let words: Vec<Word> = lines.iter().flat_map(words_of).collect();
    // Where lines were run together, a header line can start anywhere.
    let is_run_together = words.get(2).is_some_and(|version| !version.ends_line);
    let can_start_line = |at: usize| is_run_together || (at > 0 && words[at - 1].ends_line);
    let play = (0..words.len()).find(|&at| words[at].text == "play" && can_start_line(at));
    let play = play.ok_or(message!("file-incomplete"))?;

    let mut file = File { text: String::new(), line: words[0].line };
    for (at, word) in words[..=play].iter().enumerate() {
        let is_value = at > 0 && words[at - 1].text == "origin";
        if at == play || (is_header_name(word.text) && can_start_line(at) && !is_value) {
            file.start_line(word.line);
        } else if at > 0 {
            let was_cut = words[at - 1].ends_line && !is_cut_at_space(lines, word.line);
            file.text += if was_cut { joint } else { " " };
        }
        file.text += word.text;
    }
    let mut rest = &words[play + 1..];
    while let Some((entry, after)) = entry(rest) {
        file.start_line(rest[0].line);
        file.text += &entry;
        rest = after;
    }
    if let [end, check, after @ ..] = rest
        && end.text == "end"
        && is_hex(check.text)
    {
        file.start_line(end.line);
        file.text += &format!("end {}", check.text);
        rest = after;
    }
    let parsed = format::parse(&(file.text + "\n"), words[0].line)?;
    let is_set_apart =
        rest.first().is_some_and(|next| next.line > words[words.len() - rest.len() - 1].line + 1);
    match (parsed.flaw, left_of_play(rest, is_set_apart)) {
        // An export whose play breaks off at a spoilt line has not lost its end.
        (Some(Flaw::Damaged(cause)), spoilt) if spoilt.is_none() || cause != message!("file-cut-short") => {
            Err(cause)
        }
        (_, Some(line)) => {
            let text = excerpt(lines[line - lines[0].1].0.trim());
            Err(message!("file-damaged", line = line, text = text))
        }
        _ => Ok(parsed.game),
    }
}

/// The game's text as it is put together again.
struct File {
    text: String,
    /// The number of its last line in the message.
    line: usize,
}

impl File {
    /// Blank lines keep the message's line numbers, for errors to give.
    fn start_line(&mut self, number: usize) {
        let number = number.max(self.line + 1);
        self.text += &"\n".repeat(number - self.line);
        self.line = number;
    }
}

fn words_of<'a>(&(text, line): &Line<'a>) -> impl Iterator<Item = Word<'a>> + use<'a> {
    let count = text.split_whitespace().count();
    text.split_whitespace().zip(1..).map(move |(text, place)| Word { text, line, ends_line: place == count })
}

fn is_cut_at_space(lines: &[Line], number: usize) -> bool {
    let index = number - lines[0].1;
    lines[index].0.starts_with(' ') || lines[index - 1].0.ends_with(' ')
}

/// The line of play that `words` start with, wherever it was cut, and the words after it.
fn entry<'a>(words: &'a [Word<'a>]) -> Option<(String, &'a [Word<'a>])> {
    const CHECK_LENGTH: usize = 4;
    /// Each of the two numbers may have been cut in two.
    const MOST_PARTS: usize = 4;
    let (letters, rest) = words.split_at(words.iter().take_while(|word| is_events(word.text)).count());
    let letters: String = letters.iter().map(|word| word.text).collect();
    let mut digits = String::new();
    for (at, word) in rest.iter().enumerate().take(MOST_PARTS).take_while(|(_, word)| is_hex(word.text)) {
        digits += word.text;
        let tail = if word.text.len() < CHECK_LENGTH && at > 1 { rest[at - 1].text.len() } else { 0 };
        let is_last = word.ends_line || rest.get(at + 1).is_none_or(|next| !is_hex(next.text));
        if at > 0 && tail + word.text.len() == CHECK_LENGTH && is_last && !letters.is_empty() {
            let (milliseconds, check) = digits.split_at(digits.len() - CHECK_LENGTH);
            return Some((format!("{letters} {milliseconds} {check}"), &rest[at + 1..]));
        }
    }
    None
}

/// The number of a line among `words` that is no signature, but play that could not be read.
fn left_of_play(words: &[Word], is_set_apart: bool) -> Option<usize> {
    let mut lines = words.split_inclusive(|word| word.ends_line);
    let first = lines.clone().next()?;
    // The next line is under more suspicion than the rest: one wrong letter may have spoilt it.
    let (start, end) = (first[0].text, first[first.len() - 1].text);
    let is_initial = is_set_apart && first.len() == 1 && start.len() == 1;
    let is_spoilt = (is_events(start) && !is_initial)
        || (first.len() <= 3 && end.len() == 4 && is_hex(end))
        || start.contains(|letter: char| letter.is_control() || letter == char::REPLACEMENT_CHARACTER);
    if is_spoilt {
        return Some(first[0].line);
    }
    let is_play = |line: &&[Word]| {
        let is_entry = |at: usize| entry(&line[at..line.len().min(at + 3)]).is_some();
        (0..line.len()).any(|at| is_entry(at) || (line[at].text.len() > 7 && is_moves(line[at].text)))
    };
    lines.find(is_play).map(|line| line[0].line)
}

fn is_header_name(word: &str) -> bool {
    HEADER_NAMES.split(' ').any(|name| name == word)
}

fn is_events(word: &str) -> bool {
    word.chars().all(format::is_event)
}

fn is_moves(word: &str) -> bool {
    is_events(word) && word.contains(['L', 'R', 'U', 'D'])
}

fn is_hex(word: &str) -> bool {
    word.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|digit| digit.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Direction, Game};
    use crate::import::{from_reader, from_text};
    use crate::saved::{Event, Origin};

    /// A game with a long header line, long lines of play, and a line that starts with a redo.
    fn sent() -> (String, Game) {
        let board = ["1024 512 256 128 64 32 16 8", "0 0 0 0 0 0 0 0"].repeat(4).join("/");
        let mut saved = SavedGame::new(Game::from_position(board.parse().unwrap(), 40, 7), Origin::Typed);
        for direction in Direction::ALL.repeat(40) {
            saved.apply(Event::Move(direction), 0);
        }
        saved.apply(Event::Undo, 0);
        let text = format::write(&saved);
        saved.apply(Event::Redo, 0);
        (text + &format::line(Event::Redo, 123_456, saved.game()), *saved.game())
    }

    fn quoted(text: &str, mark: &str) -> String {
        text.lines().map(|line| format!("{mark}{line}\n")).collect()
    }

    fn cut(text: &str, width: usize) -> String {
        let pieces = text.lines().flat_map(|line| line.as_bytes().chunks(width));
        pieces.map(|piece| format!("{}\n", String::from_utf8_lossy(piece))).collect()
    }

    fn wrapped(text: &str, width: usize) -> String {
        let mut wrapped = String::new();
        for word in text.split_inclusive([' ', '\n']) {
            if wrapped.rsplit('\n').next().unwrap().len() + word.len() > width {
                wrapped = wrapped.trim_end().to_owned() + "\n";
            }
            wrapped += word;
        }
        wrapped
    }

    #[test]
    fn a_game_opens_however_a_message_wraps_it() {
        let (game, expected) = sent();
        let mut messages = vec![
            format!("Subject: glass2048 game 1\n\nHi Bo,\n\n```text\n{game}```\n\n-- \nAna\n555 1234\n"),
            format!("On Friday, Ana wrote:\n{}\nNice!", quoted(&game, "> ")).replace('\n', "\r\n"),
            format!("{}> Cheers\n\nK\n", quoted(&wrapped(&game, 60), "> > ")),
            quoted(&game, ">").replace(' ', "\u{a0}"),
            format!("Look: ```{}``` beat that", game.replace('\n', " ")),
            format!("{game}Sent from my phone"),
            format!("{}\nbest wishes", game.replace('\n', "\n\n")),
            format!("{game}\nAna wrote:\n{}", quoted(&game, "> ")),
            format!("{}{game}", "Hello. ".repeat(100)),
        ];
        messages.extend((20..80).map(|width| quoted(&cut(&game, width), "> ")));
        messages.extend((20..80).map(|width| wrapped(&game, width)));
        for message in messages {
            let imported =
                from_reader(message.as_bytes(), 0).unwrap_or_else(|cause| panic!("{cause}: {message}"));
            assert_eq!((*imported.game.game(), imported.warning), (expected, None), "{message}");
        }
    }

    #[test]
    fn an_export_opens_from_a_message_unless_its_last_lines_are_lost() {
        let mut saved = SavedGame::new(Game::new(crate::game::Size::default(), 7), Origin::Seed);
        Direction::ALL
            .repeat(10)
            .into_iter()
            .for_each(|direction| _ = saved.apply(Event::Move(direction), 250));
        let saved = SavedGame::played_on(&saved.history.with_seed(8), Origin::Seed);
        for saved in [SavedGame { origin: Origin::Seed, ..saved.clone() }, saved] {
            let text = format::export(&saved);
            for message in [quoted(&cut(&text, 30), "> "), wrapped(&text, 30), text.replace('\n', " ")] {
                assert_eq!(from_text(&format!("Hi,\n{message}\n\nAna")).unwrap().game.history, saved.history);
            }
            let without_end = &text[..text.rfind("end").unwrap()];
            for message in [without_end.to_owned(), format!("Hi,\n{}\nAna", quoted(without_end, "> "))] {
                assert_eq!(from_text(&message).unwrap_err(), message!("file-cut-short"));
            }
        }
    }

    #[test]
    fn a_game_that_is_quoted_thousands_of_times_opens() {
        let (game, expected) = sent();
        for message in [quoted(&game, "> ").repeat(2000), game.replace('\n', " ").repeat(2000)] {
            assert_eq!(from_text(&message).unwrap().game.game(), &expected);
        }
    }

    #[test]
    fn a_game_that_is_not_whole_is_refused_with_the_messages_line() {
        let (game, _) = sent();
        let lines: Vec<&str> = game.lines().collect();
        let first_move = lines.iter().position(|line| *line == "play").unwrap() + 1;
        let changed = |index: usize, line: &str| {
            let game = [&lines[..index], &[line], &lines[index + 1..]].concat().join("\n");
            from_text(&format!("Hi,\n\n{}\nAna", quoted(&game, "> "))).unwrap_err().to_string()
        };
        let (second, last) = (first_move + 1, lines.len() - 1);
        for (index, line) in
            [(second, &lines[second][1..]), (second, "[snip]"), (last, "> 123"), (last, "? 1 abcd")]
        {
            let cause = changed(index, line);
            assert!(cause.contains("damaged at line"), "{line}: {cause}");
        }
        assert!(changed(first_move, "L 0 0000").contains(&format!("line {}", first_move + 3)));
        assert!(changed(0, "[snip]").contains("header is incomplete"));
        assert!(changed(0, "glass2048 game 99").contains("newer"));
        let other = format::write(&SavedGame::new(Game::new(crate::game::Size::default(), 1), Origin::New));
        assert!(
            from_text(&format!("{game}\n{other}")).unwrap_err().to_string().contains("more than one game")
        );
    }
}
