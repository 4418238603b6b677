//! The files that tell a desktop about the game.

use std::process::Command;

#[test]
fn the_macos_bundle_holds_what_its_property_list_names() {
    let folder = tempfile::tempdir().unwrap();
    let app = folder.path().join("glass2048.app");
    let made = Command::new("packaging/macos/bundle").args(["scripts/play", "1.2.3"]).arg(&app).status();
    assert!(made.unwrap().success());
    let script = "import plistlib, sys; facts = plistlib.load(open(sys.argv[1], 'rb')); \
                  print(*(facts['CFBundle' + name] for name in ['Executable', 'IconFile', 'Version']))";
    let read =
        Command::new("/usr/bin/python3").args(["-c", script]).arg(app.join("Contents/Info.plist")).output();
    assert_eq!(String::from_utf8_lossy(&read.unwrap().stdout), "glass2048 icon.icns 1.2.3\n");
    assert!(app.join("Contents/MacOS/glass2048").is_file());
    assert!(std::fs::read(app.join("Contents/Resources/icon.icns")).unwrap().starts_with(b"icns"));
}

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
