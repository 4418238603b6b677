//! The files that tell a desktop about the game.

use std::process::Command;

#[test]
fn the_launcher_and_the_metadata_are_valid() {
    let metadata = "packaging/games.glass2048.Glass2048.metainfo.xml";
    let checks: [(&str, &[&str]); 2] = [
        ("desktop-file-validate", &["packaging/glass2048.desktop"]),
        ("appstreamcli", &["validate", "--no-net", metadata]),
    ];
    for (tool, arguments) in checks {
        let output = Command::new(tool).args(arguments).output().unwrap();
        assert!(output.status.success(), "{tool}: {}", String::from_utf8_lossy(&output.stdout));
    }
    assert!(
        std::fs::read_to_string(metadata)
            .unwrap()
            .contains(concat!("<release version=\"", env!("CARGO_PKG_VERSION")))
    );
}
