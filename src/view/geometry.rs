//! Pixels to points and back. Layout is in whole backing pixels, so that every line is equally sharp.

use super::{Canvas, Options};
use crate::rules::{Point, Size, Symmetry};

/// WeChat's limit on a canvas's side; more can crash Android.
const MAX_PIXELS: i32 = 1365;
/// The least that leaves room for a line and a stone.
const MIN_CELL: i32 = 8;
/// Under this many pixels a cell, text would be a smudge and could spill from its tile.
const MIN_CELL_FOR_TEXT: i32 = 12;
/// How far, in cells, a moving finger strays from a point before the preview follows it.
const GRIP: f64 = 0.5 + 0.2;
/// Absorbs rounding, so that a touch computed to lie exactly on a boundary counts as on it.
const SLACK: f64 = 1e-9;

/// A rectangle of backing pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = (self.x + self.width).min(other.x + other.width) - x;
        let height = (self.y + self.height).min(other.y + other.height) - y;
        (width > 0 && height > 0).then_some(Self { x, y, width, height })
    }

    pub fn inset(self, by: i32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2 * by, height: self.height - 2 * by }
    }

    /// Its four sides, drawn inwards.
    pub fn border(self, thickness: i32) -> [Self; 4] {
        let (top, left) = (Self { height: thickness, ..self }, Self { width: thickness, ..self });
        let (x, y) = (self.x + self.width - thickness, self.y + self.height - thickness);
        [top, left, Self { y, ..top }, Self { x, ..left }]
    }

    pub fn transposed(self) -> Self {
        Self { x: self.y, y: self.x, width: self.height, height: self.width }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub size: Size,
    pub pixels: i32,
    pub scale: f64,
    /// The side of a point's square.
    pub cell: i32,
    /// From the canvas's edge to the first square. It holds the coordinates.
    pub margin: i32,
    /// A grid line's thickness.
    pub line: i32,
    turns: u8,
    mirror: Symmetry,
}

impl Geometry {
    pub fn new(size: Size, options: &Options) -> Self {
        let lines = i32::from(size.lines());
        let wanted = (options.width * options.pixel_ratio).round() as i32;
        let pixels = wanted.clamp(MIN_CELL * (lines + 1), MAX_PIXELS);
        let scale = f64::from(pixels) / options.width;
        let cell = pixels / (lines + 1);
        let line = ((scale * 0.8).round() as i32).clamp(1, cell / MIN_CELL);
        let mirror = if options.mirrored { Symmetry::MIRROR } else { Symmetry::default() };
        Self {
            size,
            pixels,
            scale,
            cell,
            margin: (pixels - cell * lines) / 2,
            line,
            turns: options.turns,
            mirror,
        }
    }

    /// The column and row of the canvas in which a point is drawn.
    pub fn place_of(&self, point: Point) -> Point {
        self.turned(self.mirror.apply(self.size, point), self.turns)
    }

    /// Reverses [`Self::place_of`].
    pub fn point_at(&self, place: Point) -> Point {
        self.mirror.apply(self.size, self.turned(place, 4 - self.turns))
    }

    /// Whether the board's rows run down the canvas.
    pub fn is_sideways(&self) -> bool {
        self.turns % 2 == 1
    }

    fn turned(&self, point: Point, turns: u8) -> Point {
        (0..turns).fold(point, |point, _| Symmetry::CLOCKWISE.apply(self.size, point))
    }

    /// How far right and down the canvas a step of a column, a row or both goes.
    pub fn heading(&self, (cols, rows): (i8, i8)) -> (f64, f64) {
        let beside = Point::new(1_u8.wrapping_add_signed(cols), 1_u8.wrapping_add_signed(rows));
        let (from, to) = (self.place_of(Point::new(1, 1)), self.place_of(beside));
        (f64::from(to.col) - f64::from(from.col), f64::from(to.row) - f64::from(from.row))
    }

    pub fn canvas(&self) -> Canvas {
        Canvas { pixels: self.pixels.unsigned_abs(), scale: self.scale }
    }

    pub fn fits_text(&self) -> bool {
        self.cell >= MIN_CELL_FOR_TEXT
    }

    /// The squares of the points in the middle, `side` by `side`.
    pub fn central_square(&self, side: u8) -> Rect {
        let (from, length) = (self.edge((self.size.lines() - side) / 2), self.cell * i32::from(side));
        Rect { x: from, y: from, width: length, height: length }
    }

    pub fn whole(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.pixels, height: self.pixels }
    }

    /// Where a column's or a row's squares begin.
    pub fn edge(&self, index: u8) -> i32 {
        self.margin + self.cell * i32::from(index)
    }

    /// Where the grid line through a column's or a row's points begins.
    pub fn line_start(&self, index: u8) -> i32 {
        self.edge(index) + (self.cell - self.line) / 2
    }

    /// The middle of that line.
    pub fn middle(&self, index: u8) -> f64 {
        f64::from(self.line_start(index)) + f64::from(self.line) / 2.0
    }

    pub fn square(&self, point: Point) -> Rect {
        let Point { col, row } = self.place_of(point);
        Rect { x: self.edge(col), y: self.edge(row), width: self.cell, height: self.cell }
    }

    /// In CSS pixels.
    pub fn centre(&self, point: Point) -> (f64, f64) {
        let Point { col, row } = self.place_of(point);
        (self.middle(col) / self.scale, self.middle(row) / self.scale)
    }

    /// The point under a finger at these CSS pixels. A finger that is `holding` a point keeps it a little longer.
    pub fn snap(&self, x: f64, y: f64, holding: Option<Point>) -> Option<Point> {
        let holding = holding.map(|point| self.place_of(point));
        let col = self.snap_axis(x, holding.map(|point| point.col))?;
        let row = self.snap_axis(y, holding.map(|point| point.row))?;
        Some(self.point_at(Point { col, row }))
    }

    fn snap_axis(&self, css: f64, holding: Option<u8>) -> Option<u8> {
        let cells = (css * self.scale - self.middle(0)) / f64::from(self.cell);
        let last = f64::from(self.size.lines() - 1);
        let on_grid = (-0.5 - SLACK..=last + 0.5 + SLACK).contains(&cells);
        let held = holding.filter(|&index| (cells - f64::from(index)).abs() < GRIP - SLACK);
        on_grid.then(|| held.unwrap_or((cells + 0.5).clamp(0.0, last) as u8))
    }
}
