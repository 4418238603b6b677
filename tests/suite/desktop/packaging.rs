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
fn a_release_has_every_package_with_its_checksum_and_notes() {
    let (folder, version) = (tempfile::tempdir().unwrap(), env!("CARGO_PKG_VERSION"));
    let release = |tag: &str| Command::new("packaging/release").arg(tag).arg(folder.path()).output().unwrap();
    let tag = format!("v{version}");
    let endings = ["linux-x86_64.tar.xz", "windows-x64.zip", "macos.zip", "web.zip"];
    let names = endings.map(|ending| format!("glass2048-{version}-{ending}"));
    for name in names.into_iter().chain([format!("glass2048_{version}-1_amd64.deb")]) {
        assert!(!release(&tag).status.success(), "{name} is not missed");
        std::fs::write(folder.path().join(&name), &name).unwrap();
    }
    assert!(!release("v0.0.1").status.success());

    let released = release(&tag);
    let notes = String::from_utf8(released.stdout).unwrap();
    assert!(released.status.success() && notes.contains("- ") && !notes.contains("]("), "{notes}");
    let checked =
        Command::new("sha256sum").args(["--check", "SHA256SUMS"]).current_dir(folder.path()).output();
    assert_eq!(String::from_utf8(checked.unwrap().stdout).unwrap().matches(": OK").count(), 5);
}

#[test]
fn the_launcher_and_the_metadata_are_valid() {
    let metadata = "packaging/linux/games.glass2048.Glass2048.metainfo.xml";
    let checks: [(&str, &[&str]); 2] = [
        ("desktop-file-validate", &["packaging/linux/glass2048.desktop"]),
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
