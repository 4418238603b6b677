//! `backup` and `restore`.

use std::fs;

use crate::program::{command, json, path, text};

#[test]
fn a_backup_carries_the_games_to_another_folder_and_replaces_no_file() {
    let home = tempfile::tempdir().unwrap();
    let (file, new) = (home.path().join("all.json"), home.path().join("new"));
    let old = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");
    text(&["backup", path(&file), "--data-dir", old]);
    let backup = fs::read(&file).unwrap();
    assert!(text(&["restore", path(&file), "--data-dir", path(&new)]).starts_with("The backup is merged"));
    for asked in ["show", "stats"] {
        assert_eq!(json(&[asked, "--data-dir", path(&new)]), json(&[asked, "--data-dir", old]));
    }

    for (arguments, cause) in [
        (["backup", path(&file)], "--force"),
        (["show", path(&file)], "glass2048 restore"),
        (["restore", &format!("{old}/records.txt")], "not a glass2048 backup"),
    ] {
        let output = command(&arguments).args(["--data-dir", path(&new)]).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(fs::read(&file).unwrap(), backup);
}
