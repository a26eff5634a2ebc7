//! The shape of each mark. Tones differ in shape as well as in colour, and on paper nothing is round and hollow
//! or a slanting cross, since those are the pieces.

use super::Tone;
use super::theme::{Grid, Shape, Strokes, Style};

const SQUARE: Strokes = Strokes::Fourfold(&[[-100, -100, 100, -100]]);
const DIAMOND: Strokes = Strokes::Fourfold(&[[0, -100, 100, 0]]);
const BRACKETS: Strokes = Strokes::Fourfold(&[[55, -100, 100, -100], [100, -100, 100, -55]]);
const TICKS: Strokes = Strokes::Fourfold(&[[0, -100, 0, -66]]);
const ROUND_DASHES: Strokes = Strokes::Fourfold(&[[-12, -99, 12, -99], [62, -79, 79, -62]]);
const SQUARE_DASHES: Strokes = Strokes::Fourfold(&[[-62, -100, -26, -100], [26, -100, 62, -100]]);
const SQUARE_DOTS: Strokes = Strokes::Fourfold(&[
    [-100, -100, -99, -100],
    [-50, -100, -49, -100],
    [0, -100, 1, -100],
    [50, -100, 51, -100],
]);
pub const SLANTING: Strokes = Strokes::Once(&[[-100, -100, 100, 100], [-100, 100, 100, -100]]);
/// The four ends of a cross, which leave its middle free.
pub const SLANTING_ENDS: Strokes = Strokes::Fourfold(&[[70, 70, 100, 100]]);
const UPRIGHT: Strokes = Strokes::Once(&[[-130, 0, 130, 0], [0, -130, 0, 130]]);
const UPRIGHT_ENDS: Strokes = Strokes::Fourfold(&[[0, 75, 0, 130]]);
const BAR: Strokes = Strokes::Once(&[[-100, 0, 100, 0]]);
const TRIANGLE: Strokes = Strokes::Once(&[[0, -100, 100, 74], [100, 74, -100, 74], [-100, 74, 0, -100]]);
const EXCLAMATION: Strokes = Strokes::Once(&[[0, -30, 0, 8], [0, 42, 0, 43]]);
const SHIELD: Strokes = Strokes::Once(&[
    [-58, -68, 58, -68],
    [58, -68, 58, 22],
    [58, 22, 0, 76],
    [0, 76, -58, 22],
    [-58, 22, -58, -68],
]);

type Ink = &'static str;

// Inlined, each use would add its stores to the module.
#[inline(never)]
const fn lines(strokes: Strokes, reach: f64, width: f64, colour: Ink) -> Shape {
    Shape::Lines { strokes, reach, width, colour }
}

/// A figure with round corners, filled: the commands have no polygon, so a disc fills its thick outline.
#[inline(never)]
const fn solid(strokes: Strokes, reach: f64, width: f64, colour: Ink) -> [Shape; 2] {
    [lines(strokes, reach, width, colour), Shape::Disc { radius: reach * 0.7 + width * 0.3, colour }]
}

/// Nearly the whole of a point's square.
pub const fn tile(colour: Ink) -> [Shape; 2] {
    solid(SQUARE, 0.66, 0.6, colour)
}

impl Style {
    /// What picks a piece out for a moment: under a finger, or in an animation.
    pub fn outline(&self, radius: f64, width: f64, colour: Ink) -> Shape {
        match self.grid {
            Grid::Through => Shape::Ring { radius, width, colour },
            Grid::Around => lines(BRACKETS, radius * 0.95, width, colour),
        }
    }

    /// Good is a target, bad is dashed, info is plain and muted is faint. A wide one goes round a piece or a text.
    pub fn ring(&self, tone: Tone, colour: Ink, is_wide: bool) -> Vec<Shape> {
        if self.grid == Grid::Around {
            let frame = |strokes, width| lines(strokes, 0.8, width, colour);
            return match tone {
                Tone::Good => vec![frame(SQUARE, 0.18), frame(TICKS, 0.18)],
                Tone::Bad => vec![frame(SQUARE_DASHES, 0.2)],
                Tone::Info => vec![frame(BRACKETS, 0.2)],
                Tone::Muted => {
                    vec![lines(SQUARE, 0.84, 0.2, self.halo), lines(SQUARE_DOTS, 0.84, 0.2, colour)]
                }
            };
        }
        let radius = if is_wide { 0.84 } else { 0.7 };
        let ring = |width, colour| Shape::Ring { radius, width, colour };
        match tone {
            Tone::Good => vec![ring(0.22, colour), lines(TICKS, 0.86, 0.22, colour)],
            Tone::Bad => vec![ring(0.28, self.halo), lines(ROUND_DASHES, radius, 0.27, colour)],
            Tone::Info => vec![ring(0.26, colour)],
            Tone::Muted => vec![ring(0.26, self.halo), ring(0.1, colour)],
        }
    }

    /// Good has a bead, bad is heavy, info is open and muted is thin.
    pub fn cross(&self, tone: Tone, colour: Ink) -> Vec<Shape> {
        let (whole, ends) =
            if self.grid == Grid::Around { (UPRIGHT, UPRIGHT_ENDS) } else { (SLANTING, SLANTING_ENDS) };
        let (strokes, width) = match tone {
            Tone::Bad => (whole, 0.36),
            Tone::Info => (ends, 0.26),
            Tone::Good | Tone::Muted => (whole, 0.14),
        };
        let mut shapes =
            vec![lines(whole, 0.46, width + 0.16, self.halo), lines(strokes, 0.46, width, colour)];
        shapes.extend((tone == Tone::Good).then_some(Shape::Disc { radius: 0.42, colour }));
        shapes
    }

    /// Good is round, bad is a triangle, info is a diamond and muted is a dash. The rim tells it from a star point.
    pub fn dot(&self, tone: Tone, colour: Ink) -> Vec<Shape> {
        let (strokes, reach) = match tone {
            Tone::Good => {
                return vec![
                    Shape::Disc { radius: 0.44, colour: self.halo },
                    Shape::Disc { radius: 0.32, colour },
                ];
            }
            Tone::Bad => (TRIANGLE, 0.32),
            Tone::Info => (DIAMOND, 0.36),
            Tone::Muted => (BAR, 0.4),
        };
        let core = Shape::Disc { radius: if tone == Tone::Muted { 0.1 } else { 0.2 }, colour };
        vec![lines(strokes, reach, 0.42, self.halo), lines(strokes, reach, 0.2, colour), core]
    }

    /// A square plate or a label's diamond. Only a good one is filled.
    pub fn badge(&self, is_square: bool, tone: Tone, colour: Ink) -> Vec<Shape> {
        let (strokes, reach, width) = if is_square { (SQUARE, 0.7, 0.52) } else { (DIAMOND, 0.72, 0.5) };
        let mut shapes = Vec::from(solid(strokes, reach, width, colour));
        if tone != Tone::Good {
            shapes.extend(solid(strokes, reach, width - 0.2, self.halo));
        }
        shapes
    }

    pub fn warning(&self, colour: Ink, has_text: bool) -> Vec<Shape> {
        let mut shapes = vec![
            lines(TRIANGLE, 0.66, 0.56, self.halo),
            lines(TRIANGLE, 0.66, 0.36, colour),
            Shape::Disc { radius: 0.46, colour },
        ];
        shapes.extend((!has_text).then_some(lines(EXCLAMATION, 1.0, 0.2, self.halo)));
        shapes
    }

    /// A shield for an offered fifth move's letter.
    pub fn offer(&self) -> [Shape; 2] {
        [lines(SHIELD, 1.0, 0.4, self.offer), Shape::Disc { radius: 0.68, colour: self.offer }]
    }

    /// The road sign for "no entry".
    pub fn no_entry(&self) -> [Shape; 3] {
        [
            Shape::Disc { radius: 0.68, colour: "#ffffff" },
            Shape::Disc { radius: 0.6, colour: self.forbidden },
            lines(BAR, 0.3, 0.24, "#ffffff"),
        ]
    }
}
