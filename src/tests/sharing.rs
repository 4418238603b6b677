//! One player shares a result, and another plays the same deal.

use super::{NEARLY_OVER, NEARLY_WON, Rig};
use crate::action::{Action, PanelName};
use crate::app::{Destination, Input, SharedGame};
use crate::library::Wish;
use crate::locale::{ENGLISH, LANGUAGES, Locale};
use crate::message::message;
use crate::saved::Origin;

fn shared_text(rig: &mut Rig) -> String {
    rig.act(Action::Open(PanelName::SHARE));
    rig.keys("Enter Escape");
    rig.world.clipboard.clone()
}

fn friend_who_pastes(text: &str) -> Rig {
    let mut friend = Rig::new(&[]);
    friend.world.clipboard = text.into();
    friend.keys("Ctrl+V");
    friend
}

#[test]
fn every_kind_of_game_in_every_language_gives_a_friend_its_start_and_its_score() {
    let kinds: [&[&str]; 4] = [
        &["--seed", "18446744073709551615", "--size", "8"],
        &["--daily"],
        &["--board", "2 2 0/0 4 0/0 0 64", "--score", "1500", "--seed", "9"],
        &["--seed", "3", "--size", "3"],
    ];
    for kind in kinds {
        for (language, _) in LANGUAGES.iter() {
            let mut rig = Rig::new(&[kind, &["--moves", "LURDLURDLURD", "--lang", language]].concat());
            let quoted = shared_text(&mut rig).replace('\n', "\r\n> ");
            let theirs =
                friend_who_pastes(&format!("Ana wrote at 10:02:\r\n> {quoted}\r\n2 4 8, easy!")).saved();
            assert_eq!(theirs.game(), rig.saved().history.start());
            assert_eq!(theirs.score_to_beat, Some(rig.saved().game().score()));
            assert_eq!(theirs.origin, if kind[0] == "--board" { Origin::Typed } else { Origin::Seed });
        }
    }
}

#[test]
fn the_text_owns_up_to_a_script_and_to_a_retry() {
    let mut rig = Rig::new(&["--seed", "7", "--moves", "LURD"]);
    assert!(shared_text(&mut rig).contains("4 moves, played by a script\n4×4 · seed 7\n"));
    let mut rig = rig.again(&["--seed", "7"]);
    rig.play("LURD");
    assert!(shared_text(&mut rig).contains("4 moves, unassisted\n4×4 · retry of seed 7\n"));
}

#[test]
fn the_text_says_what_was_achieved_and_whether_it_was_assisted() {
    let mut rig = Rig::new(&["--board", NEARLY_WON, "--score", "19000"]);
    rig.play("L");
    rig.click("Share");
    rig.click("Copy text");
    assert!(
        rig.world.clipboard.starts_with("I made 2048 in glass2048!\nScore 21,048 in 1 move, unassisted\n")
    );
    assert!(rig.spoken().starts_with("Copied."));
    rig.keys("Escape Ctrl+Z Left");
    assert!(shared_text(&mut rig).contains(", assisted\n"));
}

#[test]
fn the_score_to_beat_outlasts_a_restart_and_is_acknowledged_once_it_is_passed() {
    let text = shared_text(&mut Rig::new(&["--board", "2 2 0/4 4 0/0 0 0", "--moves", "L"]));
    let mut friend = friend_who_pastes(&text);
    assert!(friend.spoken().contains("Score to beat: 12"));
    let mut friend = friend.again(&[]);
    friend.keys("Left");
    assert!(friend.shows("To beat: 12"), "a tie is not enough");
    while friend.app.shown().score() == 12 {
        friend.keys("Down Right Up Left");
    }
    assert!(friend.shows("You beat the shared score of 12!"));
    assert!(friend.again(&[]).shows("You beat 12"));
    assert!(shared_text(&mut friend).contains("That beats a friend's 12"));
}

#[test]
fn try_again_after_falling_short_starts_the_same_deal() {
    let mut rig = Rig::new(&["--board", NEARLY_OVER, "--moves", "R"]);
    let mut friend = friend_who_pastes(&shared_text(&mut rig));
    friend.keys("Right");
    friend.click("Try again");
    assert_eq!(friend.app.shown(), rig.saved().history.start());
    assert!(friend.saved().score_to_beat.is_some());
}

#[test]
fn a_message_that_is_cut_short_leaves_the_game_alone_and_says_why() {
    let text = shared_text(&mut Rig::new(&["--seed", "7", "--moves", "LURD"]));
    let mut friend = friend_who_pastes(&text[..text.len() - 3]);
    assert!(friend.spoken().contains("cut short"));
    assert_eq!(friend.saved().score_to_beat, None);
}

#[test]
fn the_list_shares_the_selected_game_and_not_the_one_on_the_board() {
    let mut rig = Rig::new(&["--seed", "7", "--moves", "LURD"]);
    rig.act(Action::NewGame);
    rig.act(Action::Open(PanelName("games")));
    rig.click("Share");
    rig.keys("Ctrl+C");
    assert!(rig.world.clipboard.contains("glass2048/4x4/7/"), "{}", rig.world.clipboard);
}

#[test]
fn one_picture_is_drawn_at_a_time_and_a_failure_is_told() {
    let mut rig = Rig::new(&["--board", NEARLY_OVER, "--moves", "R"]);
    rig.click("Share");
    rig.click("Save picture");
    assert_eq!(rig.world.picture.take().map(|job| job.destination), Some(Destination::File));
    rig.click("Save picture");
    assert!(rig.world.picture.is_none());

    rig.send(Input::Picture(Err(message!("share-cannot-save", cause = message!("io-full")))));
    assert_eq!(rig.spoken(), "Cannot save the picture: the disk is full");
    rig.click("Copy picture");
    assert_eq!(rig.world.picture.take().map(|job| job.destination), Some(Destination::Clipboard));
}

#[test]
fn closing_share_returns_to_the_list_that_opened_it() {
    let mut rig = Rig::new(&["--seed", "7", "--moves", "LURD"]);
    for name in ["Menu", "Games", "Share"] {
        rig.click(name);
    }
    assert!(rig.shows("Copy text"));
    rig.keys("Escape");
    assert!(rig.shows("Replay") && !rig.shows("Copy text"));
}

#[test]
fn a_hint_does_not_hide_the_score_to_beat() {
    let text = shared_text(&mut Rig::new(&["--seed", "7", "--moves", "LURDLURD"]));
    for (width, height) in [(300, 400), (492, 636), (1100, 620)] {
        let mut friend = friend_who_pastes(&text);
        friend.send(crate::app::Input::Resized(crate::geometry::Viewport { width, height, scale: 1.0 }));
        friend.keys("H");
        assert!(friend.saved().standing().is_assisted && friend.shows("To beat: "), "{width}×{height}");
    }
}

#[test]
fn with_a_site_the_message_ends_in_a_link_that_can_be_pasted_too() {
    let rig = Rig::new(&["--seed", "7", "--moves", "LURDLURD"]);
    let site = "https://example.org/glass2048/";
    let text = SharedGame::of(&rig.saved()).text(&Locale::new(ENGLISH), Some(site));
    let link = text.lines().last().unwrap();
    assert!(text.contains("Follow the link") && link.starts_with(&format!("{site}#glass2048/4x4/7/")));
    for pasted in [&text, link, &format!("<{link}>.")] {
        assert_eq!(friend_who_pastes(pasted).saved().score_to_beat, Some(rig.saved().game().score()));
    }
}

#[test]
fn a_link_that_is_followed_again_goes_on_and_a_bad_one_changes_nothing() {
    let mut rig = Rig::new(&[]);
    let follow = |rig: &mut Rig, code: &str| rig.send(Input::Dropped(Ok(Wish::Link(code.into()))));
    follow(&mut rig, "glass2048/4x4/7/21172/8b34");
    rig.play("LURD");
    for code in ["glass2048/4x4/7/21172/8b34", "glass2048/4x4/7/21172/8b3", "2 2 0/0 0 0/0 0 0"] {
        follow(&mut rig, code);
        assert_eq!((rig.saved_moves().as_str(), rig.saved().score_to_beat), ("LURD", Some(21_172)));
    }
    assert!(rig.shows("This link is cut short or changed"));
}
