//! Playing under sway, with no screen.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use super::*;
use crate::pictures::decode;

const NOBODY: u32 = 65534;

struct Sway {
    runtime: TempDir,
    process: Running,
}

impl Sway {
    /// One window fills the output, which is the default window's size.
    fn start() -> Self {
        let runtime = tempfile::tempdir().unwrap();
        let config = runtime.path().join("config");
        fs::write(
            &config,
            "xwayland disable\nswaybg_command -\ndefault_border none\noutput * resolution 492x636\n",
        )
        .unwrap();
        let mut command = Command::new("sway");
        command
            .args(["--unsupported-gpu", "--config", path(&config)])
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
            .env("XDG_RUNTIME_DIR", runtime.path())
            .env("SWAYSOCK", runtime.path().join("ipc"))
            .stderr(Stdio::null());
        command.envs([
            ("WLR_BACKENDS", "headless"),
            ("WLR_RENDERER", "pixman"),
            ("WLR_LIBINPUT_NO_DEVICES", "1"),
        ]);
        // sway will not run as root.
        if runtime.path().metadata().unwrap().uid() == 0 {
            fs::set_permissions(runtime.path(), fs::Permissions::from_mode(0o777)).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
        let sway = Self { process: Running::start(&mut command), runtime };
        wait_for("sway", || sway.tool("swaymsg", &["nop"]));
        sway
    }

    fn connect<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("XDG_RUNTIME_DIR", self.runtime.path())
            .env("WAYLAND_DISPLAY", "wayland-1")
            .env("SWAYSOCK", self.runtime.path().join("ipc"))
    }

    fn tool(&self, name: &str, arguments: &[&str]) -> Option<Vec<u8>> {
        let output = self.connect(Command::new(name).args(arguments)).output().unwrap();
        output.status.success().then_some(output.stdout)
    }

    fn command(&self, command: &str) {
        self.tool("swaymsg", &[command]).unwrap();
    }

    /// The pause lets the game bind the keyboard that wtype makes.
    fn type_keys(&self, arguments: &str) {
        self.tool("wtype", &format!("-s 700 {arguments} -s 300").split(' ').collect::<Vec<_>>()).unwrap();
    }

    fn wait_until_showing(&self, options: &str) {
        wait_until_showing(options, || Some(decode(&self.tool("grim", &["-"])?)));
    }
}

#[test]
fn it_plays_follows_the_scale_and_ends_with_the_compositor() {
    let (sandbox, sway) = (Sandbox::new(), Sway::start());
    let mut game = Running::start(sway.connect(&mut sandbox.command("--seed 7")));
    sway.wait_until_showing("--seed 7");
    assert!(
        String::from_utf8(sway.tool("swaymsg", &["-t", "get_tree"]).unwrap())
            .unwrap()
            .contains(r#""app_id": "glass2048""#)
    );
    sway.type_keys("-k Left -k Up -k Right");
    sway.wait_until_showing("--seed 7 --moves LUR");

    sway.command("output * resolution 984x1272 scale 2");
    sway.wait_until_showing("--seed 7 --moves LUR --scale 2");
    // A compositor without fractional scaling shrinks a picture drawn at 2, so only flat areas can be held to it.
    sway.command("output * resolution 738x954 scale 1.5");
    let expected = drawn(&posed(&["--seed", "7", "--moves", "LUR", "--scale", "1.5", "--theme", "glass"]));
    let is_close = |picture: &Picture| {
        let same = picture
            .pixels
            .iter()
            .zip(&expected.pixels)
            .filter(|(a, b)| !crate::pictures::differs(a, b))
            .count();
        picture.width == expected.width && same * 100 > expected.pixels.len() * 93
    };
    wait_for("scale 1.5", || Some(decode(&sway.tool("grim", &["-"])?)).filter(is_close));
    sway.command("output * resolution 492x636 scale 1");
    sway.wait_until_showing("--seed 7 --moves LUR");
    assert_falls_silent(&game);

    sway.process.signal("TERM");
    assert_eq!(
        (sandbox.exit_code(&mut game), sandbox.json("show")),
        (Some(1), shown("--seed 7 --moves LUR"))
    );
}

#[test]
fn it_copies_pastes_draws_nothing_while_hidden_and_closes() {
    let (sandbox, sway) = (Sandbox::new(), Sway::start());
    let mut game = Running::start(sway.connect(&mut sandbox.command("--seed 7")));
    sway.wait_until_showing("--seed 7");
    sway.type_keys("-M ctrl -k c -s 500 -k v -m ctrl");
    wait_for("the pasted game", || (sandbox.json("games")[0]["origin"] == "typed").then_some(()));

    let before = sandbox.frames().len();
    sway.type_keys("-k p");
    wait_for("autoplay to draw", || (sandbox.frames().len() > before + 5).then_some(()));
    sway.command("workspace elsewhere");
    sandbox.assert_stops_drawing();
    let hidden = sandbox.frames().len();
    sway.command("workspace back_and_forth");
    wait_for("drawing to go on", || (sandbox.frames().len() > hidden + 5).then_some(()));
    sway.command("kill");
    assert_eq!(sandbox.exit_code(&mut game), Some(0));
}

#[test]
fn a_frame_that_is_lost_as_it_is_presented_does_not_freeze_the_picture() {
    for fault in ["present", "present-unreported"] {
        let (sandbox, sway) = (Sandbox::new(), Sway::start());
        let mut command = sandbox.command("--seed 7 --size 6");
        let _game = Running::start(sway.connect(command.env("GLASS2048_TEST_FAULTS", fault)));
        sway.wait_until_showing("--seed 7 --size 6");
        // A slow machine may draw a move with no frame in which the tiles slide.
        let mut moves = String::new();
        for letter in "LURD".chars().cycle().take(24) {
            let has_struck = sandbox.frames().contains('!');
            moves.push(letter);
            sway.type_keys(&format!("-k {}", arrows(&letter.to_string()).trim()));
            // Of a loss that nobody reports, the game learns only by the next key.
            if has_struck || fault == "present" {
                sway.wait_until_showing(&format!("--seed 7 --size 6 --moves {moves}"));
            }
            if has_struck {
                break;
            }
        }
        assert!(sandbox.frames().contains('!'));
    }
}
