use proptest::prelude::*;

use super::*;
use crate::game::Size;
use crate::import;
use crate::message::message;
use crate::saved::{FileName, GameId, Origin, Unranked};
use crate::tests::seeded;

fn read(text: &str) -> SavedGame {
    let parsed = parse(text, 1).unwrap();
    assert!(parsed.flaw.is_none());
    parsed.game
}

#[test]
fn versions_2_and_3_open_whole() {
    let challenge = read(include_str!("../../../tests/fixtures/v2/challenge.2048"));
    assert_eq!(
        (challenge.score_to_beat, challenge.game().seed(), challenge.game().moves()),
        (Some(21_172), 7, 8)
    );
    let retry = read(include_str!("../../../tests/fixtures/v3/retry.2048"));
    assert_eq!((retry.origin, retry.game().seed(), retry.game().moves()), (Origin::Daily, 20261225, 12));
    assert_eq!(retry.standing().unranked, Some(Unranked::Retry));
    for old in [challenge, retry] {
        assert!(write(&old).starts_with("glass2048 game 4\n"));
        assert_eq!(read(&write(&old)), old);
    }
}

#[test]
fn version_4_opens_whole_and_is_written_the_same() {
    let text = include_str!("../../../tests/fixtures/v4/export.2048");
    let saved = read(text);
    assert_eq!((saved.size().word(), saved.is_strict, saved.id), ("2x4".into(), true, GameId(0x1f)));
    assert_eq!(saved.game().board().to_string(), "2 2 4 8/0 0 2 4");
    assert_eq!((saved.timing.elapsed_ms, saved.timing.played_ms), (90_750, 30_750));
    assert_eq!(export(&saved), text);
}

#[test]
fn an_older_game_that_was_played_on_from_a_replay_is_known_and_copies_share_an_identity() {
    let game = |began: &str, more: &str| {
        read(&format!(
            "glass2048 game 1\nsize 4\nseed 7\norigin new\nbegan 2026-12-25T{began}\n{more}play\nL 0 3724\n"
        ))
    };
    let (source, copy) = (game("10:00:00", ""), game("10:00:00", "marks assisted\nbest 8 8 4\ntime 9\n"));
    let played_on = game("11:00:00", "marks assisted\nbest 8 0 4\n");
    assert!(source.id == copy.id && source.id != played_on.id);
    let unranked = [source, copy, played_on].map(|game| game.standing().unranked);
    assert_eq!(unranked, [None, None, Some(Unranked::PlayedOn)]);
}

#[test]
fn a_huge_header_line_is_refused_unread() {
    let text =
        format!("glass2048 game 1\nsize 4\nseed 0\nboard {}\norigin typed\nplay\n", "2 ".repeat(1 << 20));
    assert!(import::from_text(&text).unwrap_err().to_string().contains("damaged at line 4"));
}

#[test]
fn input_past_a_limit_is_refused_without_reading_on() {
    use std::io::{Read, repeat};
    assert!(import::from_reader(repeat(b'2'), 0).unwrap_err().to_string().contains("256 KiB"));
    let endless_game = b"glass2048 game 1\n".chain(repeat(0));
    assert!(
        import::from_reader(endless_game, import::GAME_LIMIT + 1)
            .unwrap_err()
            .to_string()
            .contains("256 MiB")
    );
}

fn any_game() -> impl Strategy<Value = SavedGame> {
    let marks = [Mark::Assisted, Mark::Seen, Mark::Scripted, Mark::Late].map(Event::Mark);
    let others =
        [Event::Undo, Event::Undo, Event::Redo, Event::KeepGoing, Event::PutAway, Event::WallClock(77)];
    let event = prop_oneof![
        6 => prop::sample::select(Direction::ALL.map(Event::Move).to_vec()),
        1 => prop::sample::select([&others[..], &marks].concat()),
    ];
    let events = prop::collection::vec((event, prop::sample::select(vec![0, 0, 350, 45_000])), 0..200);
    ((2..=9_usize, 2..=8_usize), any::<u64>(), prop::sample::select(Origin::ALL.to_vec()), events).prop_map(
        |((rows, columns), seed, origin, events)| {
            let typed = || Game::from_position("128 128 8/64 32 0/0 0 0".parse().unwrap(), seed % 1000, seed);
            let mut saved = SavedGame::new(
                Size::of(rows, columns).map_or_else(typed, |size| Game::new(size, seed)),
                origin,
            );
            for (index, (event, time)) in events.into_iter().enumerate() {
                // From here on, the tiles so far are given ones.
                if index as u64 == seed % 100 {
                    saved = SavedGame::played_on(&saved.history.with_seed(seed / 2), origin);
                }
                saved.apply(event, if event.changes_the_board() { time } else { 0 });
            }
            SavedGame {
                is_strict: seed % 2 == 0,
                score_to_beat: (seed % 3 == 0).then_some(seed / 3),
                follows: FileName::parse("an old game"),
                began: "2026-12-25T10:00:05".parse().ok(),
                ..saved
            }
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_written_game_reads_back_the_same(saved in any_game()) {
        prop_assert_eq!(&read(&write(&saved)), &saved);
        prop_assert_eq!(read(&export(&saved)), saved.on_its_own());
    }

    #[test]
    fn an_export_that_has_lost_its_end_says_so(saved in any_game(), at in any::<prop::sample::Index>()) {
        let text = export(&saved);
        let play_starts = text.find("\nplay\n").unwrap() + "\nplay\n".len();
        let cut = &text[..play_starts + at.index(text.len() - 1 - play_starts)];
        prop_assert_eq!(import::from_text(cut).unwrap_err(), message!("file-cut-short"));
    }

    #[test]
    fn a_changed_byte_of_play_never_gives_a_position_that_was_not_played(
        saved in any_game(),
        at in any::<prop::sample::Index>(),
        byte in any::<u8>(),
    ) {
        let text = write(&saved);
        let play_starts = text.find("\nplay\n").unwrap() + "\nplay\n".len();
        prop_assume!(play_starts < text.len());
        let at = play_starts + at.index(text.len() - play_starts);
        let mut bytes = text.clone().into_bytes();
        bytes[at] = byte;

        let parsed = parse(&String::from_utf8_lossy(&bytes), 1).unwrap();
        let lines_before = &text[..text[..at].rfind('\n').unwrap() + 1];
        match parsed.flaw {
            // The byte was one of the milliseconds, or meant the same as the old one.
            None => prop_assert_eq!(parsed.game.game(), saved.game()),
            // Every line before the changed one is kept, and nothing of that line.
            Some(_) => prop_assert_eq!(&parsed.game, &read(lines_before)),
        }
        let is_damaged = matches!(parsed.flaw, Some(Flaw::Damaged(_)));
        match import::from_text(&String::from_utf8_lossy(&bytes)) {
            // The byte only wrapped a line, as an e-mail does.
            Ok(imported) if is_damaged => prop_assert_eq!(imported.game.game(), saved.game()),
            result => prop_assert_eq!(result.is_err(), is_damaged),
        }
    }

    #[test]
    fn a_changed_byte_of_the_start_is_noticed_or_changes_no_position(
        saved in any_game(),
        at in any::<prop::sample::Index>(),
        digit in b'0'..=b'9',
    ) {
        prop_assume!(saved.history.turns().len() >= 8 && saved.size().cell_count() >= 9);
        let mut bytes = write(&saved).into_bytes();
        let start_ends = bytes.windows(7).position(|word| word == b"\norigin").unwrap();
        bytes[at.index(start_ends)] = digit;
        if let Ok(imported) = import::from_reader(&bytes[..], 0) {
            prop_assert_eq!(imported.game.game().board(), saved.game().board());
            prop_assert_eq!(imported.game.game().score(), saved.game().score());
        }
    }
}
