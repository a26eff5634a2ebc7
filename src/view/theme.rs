//! The themes, as data. Lengths are in half-cells from a point's centre, and no shape passes 1, so that a
//! square can be repainted without touching its neighbours.

use serde::Deserialize;

use super::sign::{SLANTING, SLANTING_ENDS, tile};
use super::{Stops, Tone};
use crate::rules::Colour;

/// How the board and its pieces are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Stones on the intersections of a wooden board.
    #[default]
    Wood,
    /// ✕ for Black and ○ for White, inside the cells of a paper grid.
    Paper,
}

impl Theme {
    pub(super) fn style(self, dark: bool) -> &'static Style {
        match (self, dark) {
            (Self::Wood, false) => &WOOD,
            (Self::Wood, true) => &DARK_WOOD,
            (Self::Paper, false) => &PAPER,
            (Self::Paper, true) => &DARK_PAPER,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Shape {
    Disc {
        radius: f64,
        colour: &'static str,
    },
    /// A disc `shift` down and to the right, shaded outwards from a spot `light` up and to the left.
    Shaded {
        radius: f64,
        shift: f64,
        light: f64,
        stops: Stops,
    },
    Ring {
        radius: f64,
        width: f64,
        colour: &'static str,
    },
    Lines {
        strokes: Strokes,
        reach: f64,
        width: f64,
        colour: &'static str,
    },
    /// A disc in the square's upper right corner.
    Pip {
        radius: f64,
        colour: &'static str,
    },
}

/// Each is `[x0, y0, x1, y1]`, in hundredths of a shape's reach.
#[derive(Clone, Copy)]
pub enum Strokes {
    Once(&'static [[i16; 4]]),
    /// Repeated at each quarter turn.
    Fourfold(&'static [[i16; 4]]),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Grid {
    /// Lines cross at the points, with star points.
    Through,
    /// Lines run between the points.
    Around,
}

pub struct Piece {
    pub shapes: &'static [Shape],
    /// In place of `shapes`, when the piece has text on it.
    pub numbered: &'static [Shape],
    pub number: &'static str,
    /// Its one colour, in a thumbnail.
    pub plain: &'static str,
}

/// The colours of good, bad, informative and muted marks.
pub struct Tones([&'static str; 4]);

impl Tones {
    pub fn of(&self, tone: Tone) -> &'static str {
        self.0[tone as usize]
    }
}

/// A theme's colours and shapes, for a light page or a dark one.
pub struct Style {
    /// From the left edge to the right.
    pub surface: Stops,
    pub grid: Grid,
    pub grid_colour: &'static str,
    pub label: &'static str,
    /// The preview's row, column and coordinates.
    pub guide: &'static str,
    /// Over the square in which an opening stone must lie.
    pub shade: &'static str,
    /// The winning line.
    pub accent: &'static str,
    pub black: Piece,
    pub white: Piece,
    /// Over the stone, but under a piece on paper.
    pub last_move: &'static [Shape],
    pub last_numbered: &'static [Shape],
    pub forbidden: &'static str,
    pub offer: &'static str,
    pub tones: Tones,
    pub tones_on_stones: Tones,
    /// The opposite of the tones: a mark's rim, and the text on a filled one.
    pub halo: &'static str,
}

impl Style {
    pub fn piece(&self, colour: Colour) -> &Piece {
        if colour == Colour::Black { &self.black } else { &self.white }
    }
}

const SHADOW: Shape = Shape::Shaded {
    radius: 0.93,
    shift: 0.07,
    light: 0.0,
    stops: &[(0.78, "rgba(50,25,0,0.55)"), (1.0, "rgba(50,25,0,0)")],
};

const fn stone(stops: Stops) -> Shape {
    Shape::Shaded { radius: 0.9, shift: 0.0, light: 0.35, stops }
}

const BLACK_STONE: &[Shape] = &[SHADOW, stone(&[(0.0, "#707379"), (0.45, "#292b2f"), (1.0, "#0a0a0c")])];
const WHITE_STONE: &[Shape] = &[SHADOW, stone(&[(0.0, "#ffffff"), (0.6, "#f3f1ec"), (1.0, "#c9c5bb")])];

const DEEP: Tones = Tones(["#087a39", "#cf1f12", "#0a62c9", "#4d545e"]);
const PALE: Tones = Tones(["#5ee39a", "#ff7a6b", "#82c4ff", "#aab4c0"]);

const WOOD: Style = Style {
    surface: &[
        (0.0, "#dfae66"),
        (0.07, "#e8bc77"),
        (0.11, "#e4b56e"),
        (0.23, "#edc482"),
        (0.27, "#e8bb76"),
        (0.41, "#efc888"),
        (0.48, "#eac07c"),
        (0.57, "#eec686"),
        (0.69, "#e7ba74"),
        (0.74, "#ebc17e"),
        (0.87, "#e3b36b"),
        (0.92, "#e6b872"),
        (1.0, "#dcaa61"),
    ],
    grid: Grid::Through,
    grid_colour: "#6f4a1e",
    label: "#7a5426",
    guide: "#0a62c9",
    shade: "rgba(255,255,255,0.45)",
    accent: "#f0432e",
    black: Piece { shapes: BLACK_STONE, numbered: BLACK_STONE, number: "#ffffff", plain: "#141416" },
    white: Piece { shapes: WHITE_STONE, numbered: WHITE_STONE, number: "#1b1b1d", plain: "#ffffff" },
    last_numbered: &[
        Shape::Pip { radius: 0.34, colour: "#ffffff" },
        Shape::Pip { radius: 0.26, colour: "#f0432e" },
    ],
    last_move: &[
        Shape::Disc { radius: 0.36, colour: "#ffffff" },
        Shape::Disc { radius: 0.26, colour: "#f0432e" },
    ],
    forbidden: "#cf1f12",
    offer: "#3a2f5c",
    tones: DEEP,
    tones_on_stones: Tones(["#0fa850", "#e0271a", "#1f86ff", "#5f6670"]),
    halo: "#ffffff",
};

const DARK_WOOD: Style = Style {
    surface: &[
        (0.0, "#9a7040"),
        (0.07, "#a57b48"),
        (0.11, "#a07644"),
        (0.23, "#ab814d"),
        (0.27, "#a57b48"),
        (0.41, "#ae8551"),
        (0.48, "#a87e4b"),
        (0.57, "#ad834f"),
        (0.69, "#a47a47"),
        (0.74, "#a97f4c"),
        (0.87, "#9f7543"),
        (0.92, "#a27846"),
        (1.0, "#976d3d"),
    ],
    grid_colour: "#432a0e",
    label: "#38220a",
    guide: "#d5ecff",
    shade: "rgba(255,255,255,0.22)",
    offer: "#ddd2ff",
    tones_on_stones: Tones(["#12b858", "#ff6a5c", "#3d98ff", "#aab4c0"]),
    tones: Tones(["#8dffb9", "#ffb3a8", "#b5dcff", "#e6ddd0"]),
    halo: "#1b1b1d",
    ..WOOD
};

const fn cross(colour: &'static str) -> [Shape; 1] {
    [Shape::Lines { strokes: SLANTING, reach: 0.48, width: 0.22, colour }]
}

const fn nought(colour: &'static str) -> [Shape; 1] {
    [Shape::Ring { radius: 0.56, width: 0.22, colour }]
}

const fn open_cross(colour: &'static str) -> [Shape; 1] {
    [Shape::Lines { strokes: SLANTING_ENDS, reach: 0.78, width: 0.2, colour }]
}

const fn wide_nought(colour: &'static str) -> [Shape; 1] {
    [Shape::Ring { radius: 0.83, width: 0.15, colour }]
}

const PAPER: Style = Style {
    surface: &[(0.0, "#fffdf6"), (1.0, "#faf5e8")],
    grid: Grid::Around,
    grid_colour: "#b4c6d8",
    label: "#6b7c8f",
    guide: "#e08a00",
    shade: "rgba(255,190,0,0.2)",
    accent: "#12854a",
    black: Piece {
        shapes: &cross("#1f4aa8"),
        numbered: &open_cross("#1f4aa8"),
        number: "#16367c",
        plain: "#1f4aa8",
    },
    white: Piece {
        shapes: &nought("#d2372b"),
        numbered: &wide_nought("#d2372b"),
        number: "#a3241a",
        plain: "#d2372b",
    },
    last_move: &tile("#ffde7d"),
    last_numbered: &tile("#ffde7d"),
    forbidden: "#39414d",
    offer: "#3a2f5c",
    tones: DEEP,
    // Red and blue are the pieces' own colours.
    tones_on_stones: Tones(["#087a39", "#22262c", "#7a3fc4", "#4d545e"]),
    halo: "#ffffff",
};

const DARK_PAPER: Style = Style {
    surface: &[(0.0, "#272c33"), (1.0, "#22262c")],
    grid_colour: "#4b5563",
    label: "#9aa6b5",
    guide: "#ffc14d",
    accent: "#5ee39a",
    black: Piece {
        shapes: &cross("#82b4ff"),
        numbered: &open_cross("#82b4ff"),
        number: "#c3dbff",
        plain: "#82b4ff",
    },
    white: Piece {
        shapes: &nought("#ff8a7d"),
        numbered: &wide_nought("#ff8a7d"),
        number: "#ffc4bd",
        plain: "#ff8a7d",
    },
    tones: PALE,
    tones_on_stones: Tones(["#5ee39a", "#ffffff", "#d2b0ff", "#aab4c0"]),
    last_move: &tile("#554a24"),
    last_numbered: &tile("#554a24"),
    forbidden: "#5b6675",
    offer: "#ddd2ff",
    halo: "#1b1b1d",
    ..PAPER
};
