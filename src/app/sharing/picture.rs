//! The picture of a result: the board, with what was achieved beside it. It is always in the glass theme.

use super::SharedGame;
use crate::app::ui::style::{Ink, TextStyle, space};
use crate::app::ui::{
    Controller, Element, Icon, Painter, Plane, Surface, Window, column, icon, row, spacer, text,
};
use crate::app::widgets::board::paint_empty_board;
use crate::app::widgets::tile_painter::TilePainter;
use crate::color::Color;
use crate::game::Tile;
use crate::geometry::{Point, Rect};
use crate::locale::Locale;
use crate::message::message;
use crate::motion::TileMotion;
use crate::scene::{Clip, Font, Glow, MeasureText, Primitive, Rounded, Scene, Shape, Sparks};
use crate::theme::GLASS;

/// In units. Chat programs show this shape whole.
const PAGE: Rect = Rect::new(0.0, 0.0, 800.0, 450.0);
const PIXELS_PER_UNIT: f32 = 2.0;
const MARGIN: f32 = 36.0;
const TILE_ANCHOR: &str = "best-tile";

// A chat shows the picture small, so its text is larger than the window's.
const NAME: TextStyle = TextStyle::new(Font::Bold, 22.0, 28.0);
const CAPTION: TextStyle = TextStyle::new(Font::Caption, 13.0, 18.0).muted();
const BEST_TILE: TextStyle = TextStyle::new(Font::Bold, 108.0, 108.0).figure();
const FIGURE: TextStyle = TextStyle::new(Font::Bold, 32.0, 40.0).centered().figure();
const FACT: TextStyle = TextStyle::new(Font::Medium, 15.0, 20.0).figure();

impl SharedGame {
    pub fn picture(&self, locale: &Locale, fonts: &dyn MeasureText) -> Scene {
        let window = Window { rect: PAGE, zoom: PIXELS_PER_UNIT, scale: PIXELS_PER_UNIT };
        let (board, nobody_pointing) = (self.game.board(), Controller::new());
        let mut words_place = PAGE.inset(MARGIN, MARGIN);
        let board_place = words_place.cut_left(words_place.height, MARGIN);
        let tiles = TilePainter::new(board, board_place, window, &GLASS, fonts);

        let mut painter = Painter::new(window, &GLASS, fonts, nobody_pointing.interaction());
        paint_empty_board(&mut painter, &tiles.grid);
        painter.place(&self.words(locale), words_place);
        let tree = painter.finish();

        let light = GLASS.tile(board.best_tile()).fill;
        let numeral = tree.anchor(TILE_ANCHOR).unwrap_or_default();
        let mut base = vec![halo(numeral, light).at_rest()];
        base.extend_from_slice(tree.paint(Plane::Base));
        let mut poses = Vec::new();
        TileMotion::Still.pose(board, 0.0, &mut poses);
        tiles.paint(&GLASS, &poses, None, &mut base);

        Scene {
            width: (PAGE.width * PIXELS_PER_UNIT) as u32,
            height: (PAGE.height * PIXELS_PER_UNIT) as u32,
            scale: PIXELS_PER_UNIT,
            background: GLASS.window,
            backdrop: GLASS.backdrop(),
            base,
            ground_length: 0,
            overlay: if self.game.is_won() { fireworks(light) } else { Vec::new() },
        }
    }

    fn words(&self, locale: &Locale) -> Element {
        let name = row([text("glass", NAME.font(Font::Regular).muted()), text("2048", NAME)]);
        let ink = Ink::Color(legible(self.game.board().best_tile()));
        let best_tile = text(self.best_tile(), BEST_TILE.ink(ink)).shrink().anchor(TILE_ANCHOR);
        let headline = column([text(locale.word("stats-best-tile"), CAPTION), row([best_tile])]);

        let figure = |key: &str, value: u64| {
            column([text(locale.word(key), CAPTION.centered()), text(locale.number(value), FIGURE)])
                .padding(space::MEDIUM, space::CLOSE)
                .on(Surface::Box)
        };
        let score = figure("score", self.game.score()).fill_by(3.0);
        let figures = row([score, figure("stats-moves", self.game.moves() as u64).fill_by(2.0)]);

        let fact = |picture: Icon, words: String, ink: Ink| {
            row([icon(picture, 17.0, ink), text(words, FACT.ink(ink)).fill()])
                .gap(space::CLOSE)
                .align_center()
        };
        let gold = Ink::Color(GLASS.record);
        let closing = match (self.beaten_score, self.against_par()) {
            (Some(score), _) => fact(Icon::Trophy, locale.say(&message!("share-beat", score = score)), gold),
            (None, Some(result)) => fact(Icon::Medal, locale.say(&result), gold),
            (None, None) => fact(Icon::Flag, locale.word("share-dare"), gold),
        };
        let facts = [
            fact(
                if self.is_race() { Icon::Lock } else { Icon::User },
                capitalised(&locale.say(&self.help(locale))),
                Ink::Muted,
            ),
            fact(Icon::Dices, locale.say(&self.deal(locale)), Ink::Muted),
            closing,
        ];
        let result = column([headline, figures.gap(space::MEDIUM)]).gap(space::SMALL);
        column([name, spacer(), result, spacer(), column(facts).gap(space::SNUG)])
    }
}

/// The tile's colour, lightened if it is too dark to read on the night sky.
fn legible(tile: Tile) -> Color {
    let colors = GLASS.tile(tile);
    if colors.text == Color::WHITE { colors.fill.toward(Color::WHITE, 0.4) } else { colors.fill }
}

/// A soft light behind the large numeral.
fn halo(numeral: Rect, color: Color) -> Shape {
    let outline = Rounded { rect: numeral.inset(10.0, 28.0), radius: 24.0 };
    let nothing = Rounded { rect: Rect::new(0.0, 0.0, 0.0, 0.0), radius: 0.0 };
    Shape::Glow(Glow {
        outline,
        color: color.faded(0.3),
        sigma: 30.0,
        clip: Clip::Outside(nothing),
        adds_light: true,
    })
}

/// The bursts of a win, caught in the air in the corner that has no text.
fn fireworks(color: Color) -> Vec<Primitive> {
    let [gold, violet] = [8, 13].map(|exponent| GLASS.tile(Tile::of_exponent(exponent)).fill);
    let burst = |origin: Point, reach: f32, count: u32, seed: u16| {
        let (drift, colors) = (Point::default(), [color, Color::WHITE, gold, violet]);
        Shape::Sparks(Sparks { origin, drift, reach, size: 7.0, count, seed, progress: 0.3, colors })
            .at_rest()
    };
    vec![burst(Point::new(722.0, 60.0), 68.0, 40, 11), burst(Point::new(628.0, 56.0), 44.0, 14, 5)]
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
