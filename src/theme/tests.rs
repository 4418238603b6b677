use palette::LinSrgb;

use super::*;
use crate::tests::perception::{self, contrast, linear};

fn each(fills: ControlFills) -> [Color; 3] {
    [fills.resting, fills.hovered, fills.pressed]
}

fn tiles() -> impl Iterator<Item = Tile> {
    (1..=26).map(Tile::of_exponent)
}

/// Each pair of text and ground that falls short of 4.5:1.
fn faint(pairs: Vec<(Color, Color)>) -> Vec<String> {
    let pairs = pairs.into_iter().filter(|&(text, ground)| contrast(text, ground) < 4.5);
    pairs
        .map(|(text, ground)| format!("{:x?} on {:x?}: {:.2}", text.rgb, ground.rgb, contrast(text, ground)))
        .collect()
}

fn on_glass(theme: &Theme, tint: Color, inks: &Inks) -> Vec<(Color, Color)> {
    let behind =
        tiles().map(|tile| theme.tile(tile).fill).chain([theme.board.over(theme.window), theme.window]);
    let grounds = behind.map(|color| tint.over(color));
    let pairs = |ground| {
        [(inks.text, ground), (inks.muted, ground)]
            .into_iter()
            .chain(each(inks.button).map(|fill| (inks.text, fill.over(ground))))
    };
    grounds.flat_map(pairs).collect()
}

#[test]
fn text_on_glass_is_legible_over_any_board() {
    for theme in [&GLASS, &DARK, &LIGHT, &CONTRAST] {
        assert_eq!(faint(on_glass(theme, theme.card_tint, &theme.on_card)), [""; 0]);
        assert_eq!(faint(on_glass(theme, theme.panel, &theme.on_panel)), [""; 0]);
    }
}

#[test]
fn all_text_is_legible_in_every_theme_but_the_classic() {
    for theme in [&GLASS, &LIGHT, &CONTRAST] {
        let mut pairs: Vec<_> = tiles().map(|tile| (theme.tile(tile).text, theme.tile(tile).fill)).collect();
        pairs.extend([
            (theme.title, theme.window),
            (theme.points, theme.window),
            (theme.points, theme.boxes.over(theme.window)),
        ]);
        pairs.extend(each(theme.primary_fills()).map(|fill| (theme.on_accent, fill)));
        let panels = [(theme.panel, &theme.on_panel)].into_iter();
        for (ground, inks) in panels
            .chain([(theme.window, &theme.on_window), (theme.boxes.over(theme.window), &theme.on_window)])
        {
            pairs.extend([inks.text, inks.muted, inks.disabled, inks.accent].map(|text| (text, ground)));
            pairs.extend(each(inks.button).map(|fill| (inks.text, fill.over(ground))));
            pairs.extend(
                [inks.button.resting, inks.button.hovered].map(|fill| (inks.muted, fill.over(ground))),
            );
            for fill in each(theme.chosen_fills()) {
                pairs.extend([inks.accent, inks.text].map(|text| (text, fill.over(ground))));
            }
        }
        assert_eq!(faint(pairs), [""; 0]);
    }
}

/// Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
const VISIONS: [(&str, [[f64; 3]; 3]); 4] = [
    ("normal", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    (
        "protanopia",
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    ),
    (
        "deuteranopia",
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    ),
    (
        "tritanopia",
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
    ),
];

fn seen_with(vision: [[f64; 3]; 3], color: Color) -> LinSrgb<f64> {
    let (red, green, blue) = linear(color).into_components();
    vision.map(|row| (row[0] * red + row[1] * green + row[2] * blue).clamp(0.0, 1.0)).into()
}

#[test]
fn near_tiles_differ_in_the_contrast_theme_for_every_vision() {
    let mut alike = Vec::new();
    for (name, vision) in VISIONS {
        let seen = |tile: Tile| seen_with(vision, CONTRAST.tile(tile).fill);
        for (tile, other) in
            tiles().flat_map(|tile| [(tile, tile.doubled()), (tile, tile.doubled().doubled())])
        {
            let difference = perception::difference(seen(tile), seen(other));
            if difference < 10.0 {
                alike.push(format!("{name}: {} and {}: {difference:.1}", tile.value(), other.value()));
            }
        }
    }
    assert_eq!(alike, [""; 0]);
}

#[test]
fn each_tile_has_its_own_colour_and_then_they_repeat_from_2048() {
    for theme in [&GLASS, &DARK, &LIGHT, &CONTRAST] {
        let fills: Vec<_> = tiles().map(|tile| theme.tile(tile).fill.rgb).collect();
        assert_eq!(fills[..17].iter().collect::<std::collections::HashSet<_>>().len(), 17);
        assert_eq!(fills[17..24], fills[10..17]);
    }
}

#[test]
fn glow_starts_at_128_and_grows() {
    let glows: Vec<f32> = tiles().map(|tile| DARK.tile(tile).glow.alpha).collect();
    assert!(glows[5] == 0.0 && glows[6] > 0.0 && glows[6..14].windows(2).all(|pair| pair[0] < pair[1]));
}
