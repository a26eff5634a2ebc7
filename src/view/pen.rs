//! Turns shapes laid out in backing pixels into commands in CSS pixels.

use super::geometry::{Geometry, Rect};
use super::theme::{Shape, Strokes};
use super::{Command, Fill, Stops};
use crate::rules::{Line, Point};

/// The winning line, in half-cells.
const STRIKE_WIDTH: f64 = 0.24;

pub struct Pen<'a> {
    geometry: &'a Geometry,
    pub commands: Vec<Command>,
}

impl<'a> Pen<'a> {
    pub fn new(geometry: &'a Geometry) -> Self {
        Self { geometry, commands: Vec::new() }
    }

    pub fn rects(&mut self, rects: &[Rect], fill: Fill) {
        let mut numbers = Vec::with_capacity(rects.len() * 4);
        for rect in rects {
            numbers.extend([rect.x, rect.y, rect.width, rect.height].map(|pixels| self.css(pixels.into())));
        }
        if !numbers.is_empty() {
            self.commands.push(Command::Rects { rects: numbers, fill });
        }
    }

    /// A gradient from the canvas's left edge to its right.
    pub fn across(&self, stops: Stops) -> Fill {
        Fill::Linear { linear: [0.0, 0.0, self.css(self.geometry.pixels.into()), 0.0], stops }
    }

    pub fn shapes(&mut self, point: Point, shapes: &[Shape], alpha: f64) {
        self.scaled_shapes(point, shapes, alpha, 1.0);
    }

    pub fn scaled_shapes(&mut self, point: Point, shapes: &[Shape], alpha: f64, scale: f64) {
        self.shapes_around(self.geometry.centre(point), shapes, alpha, scale);
    }

    /// Small, in the square's upper left corner, so that a piece shows beside them.
    pub fn corner_shapes(&mut self, point: Point, shapes: &[Shape]) {
        let ((x, y), shift) = (self.geometry.centre(point), self.half_cell() * 0.34);
        self.shapes_around((x - shift, y - shift), shapes, 1.0, 0.66);
    }

    fn shapes_around(&mut self, (x, y): (f64, f64), shapes: &[Shape], alpha: f64, scale: f64) {
        let unit = self.half_cell() * scale;
        for &shape in shapes {
            match shape {
                Shape::Disc { radius, colour } => {
                    self.commands.push(Command::Disc {
                        x,
                        y,
                        radius: radius * unit,
                        fill: Fill::Plain(colour),
                        alpha,
                    });
                }
                Shape::Shaded { radius, shift, light, stops } => {
                    let (x, y, radius) = (x + shift * unit, y + shift * unit, radius * unit);
                    let radial = [x - light * unit, y - light * unit, 0.0, x, y, radius];
                    self.commands.push(Command::Disc {
                        x,
                        y,
                        radius,
                        fill: Fill::Radial { radial, stops },
                        alpha,
                    });
                }
                Shape::Ring { radius, width, colour } => {
                    let (radius, width) = (radius * unit, width * unit);
                    self.commands.push(Command::Ring { x, y, radius, width, colour, alpha });
                }
                Shape::Pip { radius, colour } => {
                    let corner = (x + 0.63 * unit, y - 0.63 * unit);
                    self.shapes_around(corner, &[Shape::Disc { radius, colour }], alpha, scale);
                }
                Shape::Lines { strokes, reach, width, colour } => {
                    let (strokes, turns) = match strokes {
                        Strokes::Once(strokes) => (strokes, 1),
                        Strokes::Fourfold(strokes) => (strokes, 4),
                    };
                    let width = width * unit;
                    let at =
                        |centre: f64, hundredths: i16| centre + f64::from(hundredths) * reach * unit / 100.0;
                    for &[mut a, mut b, mut c, mut d] in strokes {
                        for _ in 0..turns {
                            let (x0, y0, x1, y1) = (at(x, a), at(y, b), at(x, c), at(y, d));
                            self.commands.push(Command::Line { x0, y0, x1, y1, width, colour, alpha });
                            (a, b, c, d) = (-b, a, -d, c);
                        }
                    }
                }
            }
        }
    }

    /// A move number or a mark's text, `scale` times as large as on a stone.
    pub fn text(&mut self, point: Point, text: String, colour: &'static str, scale: f64) {
        let (x, y) = self.geometry.centre(point);
        let unit = self.half_cell() * scale;
        let size = unit * if text.chars().count() < 3 { 1.05 } else { 0.85 };
        self.commands.push(Command::Text { x, y, size, width: unit * 1.5, text, colour });
    }

    /// A coordinate, inside its part of the margin.
    pub fn label(&mut self, within: Rect, text: String, colour: &'static str) {
        let middle = |start: i32, length: i32| self.css(f64::from(start) + f64::from(length) / 2.0);
        let (x, y) = (middle(within.x, within.width), middle(within.y, within.height));
        let size = self.css(f64::from(self.geometry.cell) * 0.38);
        let width = self.css(f64::from(within.width) * 0.8);
        self.commands.push(Command::Text { x, y, size, width, text, colour });
    }

    pub fn strike(&mut self, line: Line, colour: &'static str) {
        let [from, to] = line.ends().map(|point| self.geometry.centre(point));
        self.stroke(from, to, colour);
    }

    /// The first part of the winning line's way across one square. Its round ends stay inside the square.
    pub fn strike_square(&mut self, point: Point, direction: (i8, i8), part: f64, colour: &'static str) {
        let (x, y) = self.geometry.centre(point);
        let reach = self.half_cell() * (0.98 - STRIKE_WIDTH / 2.0);
        let (right, down) = self.geometry.heading(direction);
        let along = |share: f64| (x + right * reach * share, y + down * reach * share);
        self.stroke(along(-1.0), along(2.0 * part - 1.0), colour);
    }

    fn stroke(&mut self, (x0, y0): (f64, f64), (x1, y1): (f64, f64), colour: &'static str) {
        let width = self.half_cell() * STRIKE_WIDTH;
        self.commands.push(Command::Line { x0, y0, x1, y1, width, colour, alpha: 0.85 });
    }

    /// From a point's centre to the nearest edge of its square, in CSS pixels.
    fn half_cell(&self) -> f64 {
        self.css(self.geometry.middle(0) - f64::from(self.geometry.edge(0)))
    }

    fn css(&self, pixels: f64) -> f64 {
        pixels / self.geometry.scale
    }
}
