use super::*;

fn linear(color: Color) -> [f64; 3] {
    color.rgb.map(|channel| match f64::from(channel) / 255.0 {
        value if value <= 0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    })
}

fn transform(matrix: [[f64; 3]; 3], vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| (0..3).map(|index| row[index] * vector[index]).sum())
}

const TO_XYZ: [[f64; 3]; 3] = [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]];

/// WCAG 2's contrast ratio.
fn contrast(a: Color, b: Color) -> f64 {
    let [a, b] = [a, b].map(|color| transform(TO_XYZ, linear(color))[1] + 0.05);
    a.max(b) / a.min(b)
}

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
    let behind = tiles().map(|tile| theme.tile(tile).fill).chain([theme.board, theme.window]);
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
    for theme in [&DARK, &LIGHT, &CONTRAST] {
        assert_eq!(faint(on_glass(theme, theme.card_tint, &theme.on_card)), [""; 0]);
        assert_eq!(faint(on_glass(theme, theme.panel_tint, &theme.on_panel)), [""; 0]);
    }
}

#[test]
fn all_text_is_legible_in_the_light_and_contrast_themes() {
    for theme in [&LIGHT, &CONTRAST] {
        let mut pairs: Vec<_> = tiles().map(|tile| (theme.tile(tile).text, theme.tile(tile).fill)).collect();
        pairs.extend([
            (theme.title, theme.window),
            (theme.points, theme.window),
            (theme.points, theme.boxes),
        ]);
        pairs.extend(each(theme.primary_fills()).map(|fill| (theme.on_accent, fill)));
        let panels = tiles().map(|tile| (theme.panel_tint.over(theme.tile(tile).fill), &theme.on_panel));
        for (ground, inks) in
            panels.chain([(theme.window, &theme.on_window), (theme.boxes, &theme.on_window)])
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

fn lab(rgb: [f64; 3]) -> [f64; 3] {
    let [x, y, z] = transform(TO_XYZ, rgb.map(|channel| channel.clamp(0.0, 1.0)));
    let [x, y, z] =
        [x / 0.9505, y, z / 1.089].map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn ciede2000([l1, a1, b1]: [f64; 3], [l2, a2, b2]: [f64; 3]) -> f64 {
    let saturation = |chroma: f64| (chroma.powi(7) / (chroma.powi(7) + 25_f64.powi(7))).sqrt();
    let stretch = 1.5 - 0.5 * saturation((a1.hypot(b1) + a2.hypot(b2)) / 2.0);
    let polar =
        |a: f64, b: f64| ((a * stretch).hypot(b), b.atan2(a * stretch).to_degrees().rem_euclid(360.0));
    let ((c1, h1), (c2, h2)) = (polar(a1, b1), polar(a2, b2));
    let turn = (h2 - h1 + 180.0).rem_euclid(360.0) - 180.0;
    let (l, c, h) = ((l1 + l2) / 2.0 - 50.0, (c1 + c2) / 2.0, (h1 + turn / 2.0).rem_euclid(360.0));
    let cos = |degrees: f64| degrees.to_radians().cos();
    let t = 1.0 - 0.17 * cos(h - 30.0) + 0.24 * cos(2.0 * h) + 0.32 * cos(3.0 * h + 6.0)
        - 0.2 * cos(4.0 * h - 63.0);
    let lightness = (l2 - l1) / (1.0 + 0.015 * l * l / (20.0 + l * l).sqrt());
    let chroma = (c2 - c1) / (1.0 + 0.045 * c);
    let hue = 2.0 * (c1 * c2).sqrt() * (turn / 2.0).to_radians().sin() / (1.0 + 0.015 * c * t);
    let rotation = -2.0 * saturation(c) * (60.0 * (-((h - 275.0) / 25.0).powi(2)).exp()).to_radians().sin();
    (lightness * lightness + chroma * chroma + hue * hue + rotation * chroma * hue).sqrt()
}

#[test]
fn the_colour_difference_matches_published_pairs() {
    // From Sharma, Wu and Dalal's test data (2005).
    assert!((ciede2000([50.0, 2.6772, -79.7751], [50.0, 0.0, -82.7485]) - 2.0425).abs() < 1e-3);
    assert!((ciede2000([50.0, 2.5, 0.0], [73.0, 25.0, -18.0]) - 27.1492).abs() < 1e-3);
}

#[test]
fn near_tiles_differ_in_the_contrast_theme_for_every_vision() {
    let mut alike = Vec::new();
    for (name, vision) in VISIONS {
        let seen = |tile: Tile| lab(transform(vision, linear(CONTRAST.tile(tile).fill)));
        for (tile, other) in
            tiles().flat_map(|tile| [(tile, tile.doubled()), (tile, tile.doubled().doubled())])
        {
            let difference = ciede2000(seen(tile), seen(other));
            if difference < 10.0 {
                alike.push(format!("{name}: {} and {}: {difference:.1}", tile.value(), other.value()));
            }
        }
    }
    assert_eq!(alike, [""; 0]);
}

#[test]
fn each_tile_has_its_own_colour_and_then_they_repeat_from_2048() {
    for theme in [&DARK, &LIGHT, &CONTRAST] {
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
