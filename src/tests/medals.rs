//! The daily game's result: par, the medal, and what is told of them where.

use jiff::civil::{Date, date};

use super::Rig;
use crate::action::{Action, PanelName};
use crate::app::Input;
use crate::coach::par;
use crate::coach::{Coach, Effort};
use crate::library::{Medal, Summary, review_of_end};
use crate::locale::Locale;
use crate::saved::{Mark, SavedGame, daily_seed};

const DAY: Date = date(2031, 3, 2);

/// The day's game, played well until it has `score`.
fn played(score: u64) -> Rig {
    let mut rig = Rig::new(&[]);
    rig.now.date = DAY.at(15, 0, 0, 0);
    let (mut rig, mut coach) = (rig.again(&["--daily"]), Coach::new());
    while rig.app.shown().score() < score {
        let best = coach.advise(rig.app.shown().board(), Effort::Instant).best().unwrap();
        rig.act(Action::Move(best));
    }
    rig
}

fn par() -> u64 {
    par::of(daily_seed(DAY))
}

fn par_in_words() -> String {
    Locale::new("en").number(par())
}

#[test]
fn a_medal_goes_by_par() {
    let medal = |score: u64, over: bool, mark: Option<Mark>| {
        let mut game = SavedGame::daily(Default::default(), DAY);
        mark.into_iter().for_each(|mark| _ = game.marks.add(mark));
        let mut summary = Summary::of(game.usual_name(), &game);
        (summary.best.score, summary.over) = (score, over);
        Medal::of(&summary, 100)
    };
    use Medal::*;
    assert_eq!(
        [99, 100, 199, 200].map(|score| medal(score, true, None)),
        [Bronze, Silver, Silver, Gold].map(Some)
    );
    assert_eq!([99, 100].map(|score| medal(score, true, Some(Mark::GivenUp))), [None, Some(Silver)]);
    assert_eq!([medal(500, false, None), medal(500, true, Some(Mark::Seen))], [None, None]);
}

#[test]
fn par_is_told_only_afterwards() {
    let mut rig = played(500);
    for panel in [PanelName::MENU, PanelName::DAILY, PanelName::SHARE] {
        rig.act(Action::Open(panel));
        assert!(!rig.app.tree().nodes.iter().any(|node| node.name.contains(&par_in_words())));
    }
}

#[test]
fn the_last_card_tells_par_the_medal_the_streak_and_the_accuracy_even_with_no_cache() {
    let mut rig = played(par());
    rig.play_to_the_end();
    let review = review_of_end(&rig.saved().history, &mut Coach::new());
    let accuracy = format!("Accuracy: {:.0}%", 100.0 * review.accuracy());
    std::fs::remove_file(rig.data().root.join("cache.txt")).unwrap();
    for mut rig in [rig.again(&[]), rig] {
        for name in
            ["Silver medal", &format!("Par: {}", par_in_words()), "Streak: 1", &accuracy, "Gold takes"]
        {
            assert!(rig.shows(name), "{name}");
        }
        rig.act(Action::Open(PanelName::DAILY));
        let day = rig.app.tree().nodes.iter().find(|node| node.name.starts_with("2 Mar 2031")).unwrap();
        assert!(day.name.ends_with(&format!("par {} · silver", par_in_words())), "{}", day.name);
    }
}

#[test]
fn a_medal_that_is_earned_stands_whatever_help_follows() {
    let mut rig = played(par());
    rig.play_to_the_end();
    while rig.app.shown().score() >= par() {
        rig.act(Action::Undo);
    }
    let result = rig.catalog().games.remove(0);
    assert_eq!(Medal::of(&result, par()), Some(Medal::Silver));
    assert!(!Medal::Silver.was_helped(&result, par()) && Medal::Gold.was_helped(&result, par()));
}

#[test]
fn a_retry_is_told_par_and_gets_no_medal() {
    let mut rig = played(0);
    rig.play_to_the_end();
    assert!(rig.shows("Bronze medal"));
    rig.choose("try-again");
    rig.play_to_the_end();
    assert!(rig.shows("No more moves") && rig.shows("Par: ") && !rig.shows("Bronze") && !rig.shows("Streak"));
}

#[test]
fn the_message_has_the_medal_and_the_board_in_squares_and_still_opens() {
    let mut rig = played(0);
    rig.play_to_the_end();
    rig.keys("Enter Ctrl+C");
    let message = rig.world.clipboard.clone();
    assert!(message.contains(&format!("\nBronze medal · par {}\n", par_in_words())), "{message}");
    let square = |tile: &u64| ['⬜', '🟧', '🟥', '🟨', '🟩'][(tile.ilog2() as usize - 1) / 2];
    let rows: Vec<String> =
        rig.app.shown().board().rows().iter().map(|row| row.iter().map(square).collect()).collect();
    assert!(message.contains(&rows.join("\n")), "{message}");

    let mut friend = Rig::new(&[]);
    friend.send(Input::Pasted(message));
    assert_eq!(friend.saved().score_to_beat, Some(rig.app.shown().score()));
}

#[test]
fn the_menu_says_what_is_waiting_today() {
    let says = |rig: &Rig, words: &str| {
        let mut rig = rig.again(&[]);
        rig.keys("M");
        rig.shows(words)
    };
    assert!(says(&played(0), "Daily game: Not played yet") && !says(&played(0), "Practice: "));
    let mut rig = played(3000);
    assert!(says(&rig, "Daily game: Unfinished"));
    rig.play_to_the_end();
    assert!(says(&rig, "Daily game: Score "));
    rig.act(Action::Open(PanelName::PRACTICE));
    let waiting = rig.app.tree().nodes.iter().find_map(|node| node.name.strip_prefix("Your mistakes: "));
    let due: usize = waiting.unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!(says(&rig, &format!("Practice: {due} puzzle")));
}
