//! Keeps the architecture true.

const ROWS: [&[&str]; 9] = [
    &["message"],
    &["color", "easing", "game", "geometry"],
    &["history", "locale", "scene", "theme"],
    &["action", "coach", "library", "motion", "render"],
    &["settings"],
    &["store", "ui"],
    &["app"],
    &["shell"],
    &["cli"],
];

/// Each room's name, with the code of one of its files, less tests and comments.
fn rooms() -> impl Iterator<Item = (String, String)> {
    super::source_files().into_iter().filter_map(|(path, text)| {
        let room = path.iter().next()?.to_str()?.trim_end_matches(".rs").to_owned();
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()?
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        (!["lib", "main", "tests"].contains(&room.as_str()) && !path.ends_with("tests.rs"))
            .then(|| (room, code.collect()))
    })
}

#[test]
fn a_room_uses_only_the_rows_before_its_own() {
    let row = |room: &str| {
        ROWS.iter().position(|row| row.contains(&room)).unwrap_or_else(|| panic!("{room} has no row"))
    };
    for (room, code) in rooms() {
        for used in code
            .split("crate::")
            .skip(1)
            .map(|rest| rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap())
        {
            assert!(used == room || row(used) < row(&room), "{room} uses {used}");
        }
    }
}

#[test]
fn the_outside_world_stays_in_its_rooms() {
    let homes: [(&str, &[&str]); 6] = [
        ("wgpu::", &["render"]),
        ("glyphon::", &["render"]),
        ("winit::", &["shell"]),
        ("std::thread", &["shell"]),
        ("Instant::now", &["shell", "cli"]),
        ("std::fs", &["store", "cli", "shell", "coach"]),
    ];
    for (room, code) in rooms() {
        for (name, homes) in homes {
            assert!(!code.contains(name) || homes.contains(&room.as_str()), "{room} uses {name}");
        }
    }
}
