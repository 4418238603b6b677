//! The settings file on the disk.

use std::fs;

use crate::settings::Change;
use crate::store::SettingsFile;
use crate::theme::ThemeChoice;

const CONTRAST: Change = Change::Theme(ThemeChoice::Contrast);

fn file_holding(bytes: &[u8]) -> (tempfile::TempDir, SettingsFile) {
    let folder = tempfile::tempdir().unwrap();
    let file = SettingsFile(folder.path().join("settings.toml"));
    fs::write(&file.0, bytes).unwrap();
    (folder, file)
}

#[test]
fn a_read_only_file_is_left_as_it_is() {
    let (_folder, file) = file_holding(b"theme = 'light'");
    let mut permissions = fs::metadata(&file.0).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file.0, permissions).unwrap();
    assert!(file.change(CONTRAST).unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read(&file.0).unwrap(), b"theme = 'light'");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_one_that_leads_nowhere_is_left_alone() {
    let (folder, target) = file_holding(b"");
    let link = SettingsFile(folder.path().join("link.toml"));
    std::os::unix::fs::symlink(&target.0, &link.0).unwrap();
    link.change(CONTRAST).unwrap();
    assert_eq!(target.read().0.theme, ThemeChoice::Contrast);
    fs::remove_file(&target.0).unwrap();
    assert_eq!(link.read().1, [link.change(CONTRAST).unwrap_err()]);
    assert!(link.0.is_symlink() && !target.0.exists());
}
