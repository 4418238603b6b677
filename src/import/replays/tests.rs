//! Random games are written in each form, and must read back as themselves or, damaged, as an error.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::tests::seeded;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    VerseUnicode,
    VerseLatin1,
    VerseOld,
    Rpl1Bytes,
    Rpl1Text,
    Andstatus,
}

const FORMS: [Form; 6] =
    [Form::VerseUnicode, Form::VerseLatin1, Form::VerseOld, Form::Rpl1Bytes, Form::Rpl1Text, Form::Andstatus];

#[derive(Clone, Debug)]
struct Played {
    start: Game,
    turns: Vec<Turn>,
    end: Game,
}

impl Played {
    fn new(size: Size, seed: u64, keys: &[Direction]) -> Self {
        let start = Game::new(size, seed);
        let (turns, mut end) = (start.turns_of(keys), start);
        assert!(turns.iter().all(|&turn| end.replay(turn)));
        Self { start, turns, end }
    }

    /// The starting tiles, which have no move, and then the turns.
    fn events(&self) -> impl Iterator<Item = (Option<Direction>, Cell, u32)> {
        let tiles = self.start.board().tiles().map(|(cell, tile)| (None, cell, tile));
        let turns =
            self.turns.iter().map(|turn| (Some(turn.direction), turn.spawn().cell, turn.spawn().tile));
        tiles.chain(turns).map(|(way, cell, tile)| (way, cell, u32::from(tile.value() == 4)))
    }

    /// Each move takes two seconds, in the forms that have times.
    fn written(&self, form: Form) -> Vec<u8> {
        match form {
            Form::VerseUnicode => self.verse().into(),
            Form::VerseLatin1 => self.verse().chars().map(|letter| letter as u8).collect(),
            Form::VerseOld => self.old_verse().into(),
            Form::Rpl1Bytes => self.rpl1(&[rpl1::EXTENSION, 9, 1, 0]),
            Form::Rpl1Text => {
                format!("{}{}", rpl1::TEXT_MAGIC, BASE64_STANDARD.encode(self.rpl1(&[]))).into()
            }
            Form::Andstatus => self.andstatus().into(),
        }
    }

    fn verse(&self) -> String {
        let digits: Vec<char> =
            ('0'..='9').chain('a'..='z').chain('A'..='Z').chain('À'..='ÿ').chain(['¤', '¾']).collect();
        let mut text = format!("{}-1_", self.start.board().size().to_string().replace('×', "x"));
        for (way, cell, is_four) in self.events() {
            let record =
                code([Up, Down, Left, Right], way) | is_four << 2 | (cell.col << 4 | cell.row << 7) as u32;
            // 1,024 + 12 × 81 milliseconds.
            let record = record | 2 << 10 | 81 << 13;
            text.extend([14, 7, 0].map(|shift| digits[(record >> shift & 127) as usize]));
        }
        text
    }

    fn old_verse(&self) -> String {
        let digits: Vec<char> = (' '..='~').chain(verse::OLD_DIGITS.chars()).collect();
        let event = |(way, cell, is_four): (_, Cell, u32)| {
            digits
                [cell.row | cell.col << 2 | (is_four << 4 | code([Up, Right, Down, Left], way) << 5) as usize]
        };
        let size = self.start.board().size().to_string().replace('×', "x");
        format!("replay_{size}{}", self.events().map(event).collect::<String>())
    }

    /// `records` go before the moves.
    fn rpl1(&self, records: &[u8]) -> Vec<u8> {
        let size = self.start.board().size();
        let (mut bytes, mut moves) = (b"RPL1".to_vec(), Vec::new());
        bytes.extend([(size.rows() << 4 | size.columns()) as u8, 0, 2]);
        for (way, cell, is_four) in self.events() {
            let cell = (cell.row * size.columns() + cell.col) as u32;
            match way {
                None => bytes.push((cell | is_four << 4) as u8),
                Some(_) => moves.extend([
                    (code([Up, Right, Down, Left], way) | cell << 2 | is_four << 6) as u8,
                    0xd0,
                    0x0f,
                ]),
            }
        }
        bytes.extend(records.iter().chain(&moves).chain(&[rpl1::END]));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    fn andstatus(&self) -> String {
        let pieces: Vec<u32> =
            self.end.board().rows().concat().iter().map(|value| value.checked_ilog2().unwrap_or(0)).collect();
        let mut text = json!({ "finalBoard": { "pieces": pieces }, "type": andstatus::TYPE }).to_string();
        let mut seconds = 0;
        for (way, cell, is_four) in self.events() {
            if let Some(way) = way {
                seconds += 2;
                text += &format!("\n{}", json!({ "seconds": seconds, "moves": [], "ply": way.name() }));
            }
            let first = json!({ "piece": 1 + is_four, "square": { "x": cell.col, "y": cell.row } });
            text +=
                &json!({ "seconds": seconds, "moves": [{ "move": "place", "first": first }] }).to_string();
        }
        text
    }

    fn is(&self, replay: &Replay) -> bool {
        replay.start.board() == self.start.board()
            && replay.turns.iter().map(|(turn, _)| turn).eq(&self.turns)
    }
}

fn code(order: [Direction; 4], way: Option<Direction>) -> u32 {
    order.iter().position(|&each| Some(each) == way).unwrap_or(0) as u32
}

/// A form, and a game of a size that it can hold.
fn games() -> impl Strategy<Value = (Form, Played)> {
    let keys = prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..300);
    (prop::sample::select(&FORMS[..]), 2_usize..=8, 2_usize..=8, any::<u64>(), keys).prop_map(
        |(form, rows, columns, seed, keys)| {
            let size = match form {
                Form::VerseUnicode | Form::VerseLatin1 => Size::of(rows, columns),
                Form::Andstatus => Size::new(rows),
                _ => Size::of(rows.min(4), columns.min(4)),
            };
            (form, Played::new(size.unwrap(), seed, &keys))
        },
    )
}

fn sample() -> Played {
    Played::new(Size::default(), 3, &[Left, Down, Right, Down].repeat(10))
}

fn error_of(bytes: impl AsRef<[u8]>) -> String {
    from_bytes(bytes.as_ref()).unwrap().unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_game_reads_back_in_every_form_and_as_editors_save_it((form, played) in games()) {
        let bytes = played.written(form);
        let replay = from_bytes(&bytes).unwrap().unwrap();
        prop_assert!(played.is(&replay));
        let time = match form {
            Form::VerseUnicode | Form::VerseLatin1 => 1996,
            Form::VerseOld => 0,
            _ => 2000,
        };
        prop_assert!(replay.turns.iter().all(|&(_, milliseconds)| milliseconds == time));
        prop_assert_eq!(&from_bytes(&[&bytes[..], b"\r\n"].concat()).unwrap().unwrap(), &replay);
        if !matches!(form, Form::VerseLatin1 | Form::Rpl1Bytes) {
            let text = String::from_utf8(bytes).unwrap();
            let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            prop_assert_eq!(&from_bytes(&utf16).unwrap().unwrap(), &replay);
            prop_assert_eq!(&from_text(&format!("\n  {text}\n")).unwrap().unwrap(), &replay);
        }
    }

    /// 2048verse has no checksum, so damage may leave another game there. It is never an illegal one.
    #[test]
    fn a_damaged_replay_is_an_error_or_still_a_legal_game(
        (form, played) in games(), place in any::<prop::sample::Index>(), byte: u8, is_cut: bool,
    ) {
        let mut bytes = played.written(form);
        let place = place.index(bytes.len());
        if is_cut { bytes.truncate(place) } else { bytes[place] = byte }
        if let Some(Ok(replay)) = from_bytes(&bytes) {
            let mut game = replay.start;
            prop_assert!(replay.turns.iter().all(|&(turn, _)| game.replay(turn)));
            match form {
                Form::Rpl1Bytes | Form::Rpl1Text => prop_assert!(played.is(&replay)),
                Form::Andstatus => prop_assert_eq!(game.board(), played.end.board()),
                _ => {}
            }
        }
    }
}

#[test]
fn an_illegal_move_is_named_with_its_cause_in_every_form() {
    let mut played = sample();
    let mut before = played.start;
    assert!(played.turns[..6].iter().all(|&turn| before.replay(turn)));
    let direction = played.turns[6].direction;
    let (cell, tile) = slide_board(before.board(), direction, drop).unwrap().0.tiles().next().unwrap();
    played.turns[6] = Turn::new(direction, Spawn { cell, tile: tile.min(Tile::of_exponent(1)) });
    for form in FORMS {
        let place = format!("row {}, column {}", cell.row + 1, cell.col + 1);
        let expected =
            format!("the replay cannot be read at move 7: its new tile is in {place}, which is taken");
        assert_eq!(error_of(played.written(form)), expected, "{form:?}");
    }
}

#[test]
fn what_is_unknown_is_refused_by_name() {
    let played = sample();
    let mut flagged = played.rpl1(&[]);
    flagged[5] = 4;
    let mut retimed = played.rpl1(&[]);
    retimed[10] ^= 1;
    let cases: [(Vec<u8>, &str); 10] = [
        (played.rpl1(&[128]), "at move 1: record 128 is of an unknown kind"),
        (played.rpl1(&[131, 2, 3, b'f', b'i', b'b']), "other rules, “fib”"),
        (flagged, "flags 4"),
        (retimed, "checksum is wrong"),
        ("REPLAY_v9RPL_B64_AAAA".into(), "“REPLAY_v9RPL_B64_” is an unknown kind"),
        (played.andstatus().replace("Record:2", "Record:3").into(), "GameRecord:3” is an unknown kind"),
        (played.verse().replace("4x4", "9x4").into(), "board is 9×4"),
        (format!("{}0", played.verse()).into(), "it is cut short"),
        (format!("{}0!0", played.verse()).into(), "“!” has no meaning"),
        // Two 2s at the top left, and then Up.
        ("4x4-1_00000g001".replace("001", "020").into(), "at move 1: Up slides no tile"),
    ];
    for (bytes, expected) in cases {
        assert!(error_of(&bytes).contains(expected), "{}", error_of(&bytes));
    }
}

#[test]
fn a_title_that_begins_like_a_replay_is_only_a_title() {
    use crate::import::games;
    let game = include_str!("../../../tests/fixtures/v4/export.2048");
    for body in ["2 4 0 0\n0 0 0 0\n0 8 0 0\n0 0 0 2\n", game] {
        let clean = *games::from_text(body).unwrap().game.game();
        for title in ["replay of my best game:", "4x4-my_board"] {
            let text = format!("{title}\n{body}");
            assert_eq!(games::from_text(&text).unwrap().game.game(), &clean, "{text}");
            assert_eq!(games::from_reader(text.as_bytes(), 0).unwrap().game.game(), &clean, "{text}");
        }
    }
}

#[test]
fn a_starting_board_may_be_given_whole() {
    let exponents = [11_u128, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 17];
    let bits = exponents.iter().rev().fold(0, |bits, exponent| bits << 5 | exponent);
    let played = Played::new(Size::default(), 0, &[]);
    let whole = from_bytes(&played.rpl1(&[&[rpl1::BOARD], &bits.to_le_bytes()[..10]].concat()));
    assert_eq!(whole.unwrap().unwrap().start.board().to_string(), "2048 0 0 2/0 0 0 0/0 0 0 0/0 0 0 131072");

    let heading = json!({ "finalBoard": { "pieces": [2, 0, 0, 1] }, "type": andstatus::TYPE });
    let load = r#"{"moves":[{"move":"load","board":{"pieces":[1,1,0,0]}}]}"#;
    let place = r#"{"moves":[{"move":"place","first":{"piece":1,"square":{"x":1,"y":1}}}]}"#;
    // Up slides nothing, and no tile follows it.
    let replay =
        from_text(&format!(r#"{heading}{load}{{"ply":"up"}}{{"ply":"left"}}{place}"#)).unwrap().unwrap();
    assert_eq!((replay.start.board().to_string().as_str(), replay.turns.len()), ("2 2/0 0", 1));
}

#[test]
fn the_old_form_needs_no_separator_or_size_and_a_space_is_a_move() {
    let played = (0..).map(|seed| Played::new(Size::default(), seed, &[Down, Up, Right, Up].repeat(6)));
    let played = played.into_iter().find(|played| played.old_verse().ends_with(' ')).unwrap();
    for heading in ["replay", "replay_", "replay:", "replay4x4"] {
        let text = played.old_verse().replace("replay_4x4", heading);
        assert!(played.is(&from_text(&text).unwrap().unwrap()), "{text}");
    }
}
