//! Commands that take the canvas from one scene to the next.
//!
//! The canvas is tiled into points' squares and coordinates' boxes, each of whole pixels. Nothing curved
//! crosses a tile's edge, so a repainted tile equals a full redraw exactly, with no clipping. The winning
//! line is the exception, so all the tiles that it crosses are repainted together.

use super::animation::{Motion, Pose};
use super::geometry::{Geometry, Rect};
use super::pen::Pen;
use super::scene::{Content, Scene};
use super::theme::{Grid, Shape, Style};
use super::{Command, Fill, Mark, MarkShape, Options, Tone};
use crate::rules::{Colour, Point, Size};

const PREVIEW_ALPHA: f64 = 0.6;
const GHOST_ALPHA: f64 = 0.75;
/// A ghost stone is smaller than a real one, since paleness alone is easy to miss.
const GHOST_SCALE: f64 = 0.78;

struct Label {
    within: Rect,
    text: String,
    picked: bool,
}

pub struct Renderer<'a> {
    pub geometry: &'a Geometry,
    pub options: &'a Options,
    pub style: &'a Style,
    pub scene: &'a Scene,
}

impl Renderer<'_> {
    /// `kept` is what the canvas shows now, if it shows anything that can be kept.
    pub fn render(&self, kept: Option<&Scene>) -> Vec<Command> {
        let kept = kept.filter(|old| old.within == self.scene.within);
        let points = self.changed_points(kept);
        let labels = self.changed_labels(kept);
        let squares = points.iter().map(|&(point, _)| self.geometry.square(point));
        let areas = match kept {
            Some(_) => merge(squares.chain(labels.iter().map(|label| label.within))),
            None => vec![self.geometry.whole()],
        };

        let mut pen = Pen::new(self.geometry);
        pen.rects(&areas, pen.across(self.style.surface));
        if let Some(square) = self.scene.within.map(|side| self.geometry.central_square(side)) {
            pen.rects(&overlaps(&[square], &areas), Fill::Plain(self.style.shade));
            pen.rects(
                &overlaps(&square.border(2 * self.geometry.line), &areas),
                Fill::Plain(self.style.guide),
            );
        }
        pen.rects(&overlaps(&self.grid_lines(), &areas), Fill::Plain(self.style.grid_colour));
        pen.rects(&self.guide_lines(&points), Fill::Plain(self.style.guide));
        let tiles = points.iter().map(|&(point, content)| Tile::new(self, point, content));
        tiles.clone().for_each(|tile| tile.draw_shapes(&mut pen));
        for Label { within, text, picked } in labels {
            pen.label(within, text, if picked { self.style.guide } else { self.style.label });
        }
        for &five in self.scene.whole_fives() {
            pen.strike(five, self.style.accent);
        }
        tiles.for_each(|tile| tile.draw_text(&mut pen));
        if let Some(cursor) = self.scene.cursor.filter(|&at| points.iter().any(|&(point, _)| point == at)) {
            self.draw_cursor(&mut pen, cursor);
        }
        pen.commands
    }

    /// A sharp square on the tile's edge, in a dark and a light colour, so that one shows on any stone.
    fn draw_cursor(&self, pen: &mut Pen, point: Point) {
        let (square, thickness) = (self.geometry.square(point), (self.geometry.cell / 9).max(1));
        pen.rects(&square.border(thickness), Fill::Plain(self.style.tones.of(Tone::Info)));
        pen.rects(&square.inset(thickness).border((thickness + 1) / 2), Fill::Plain(self.style.halo));
    }

    fn changed_points(&self, kept: Option<&Scene>) -> Vec<(Point, Content)> {
        let Self { geometry: &Geometry { size, .. }, scene, .. } = *self;
        let with_content = |point| (point, scene.content(point, size.index(point)));
        let Some(old) = kept else { return size.points().map(with_content).collect() };
        let stale = self.stale_points(old);
        if old.has_same_contents(scene) {
            return stale.into_iter().map(with_content).collect();
        }
        let differs = |&(point, content): &(Point, Content)| {
            old.content(point, size.index(point)) != content
                || old.guides(point, content) != scene.guides(point, content)
                || stale.contains(&point)
        };
        size.points().map(with_content).filter(differs).collect()
    }

    /// The points to repaint for what lies over them: winning lines, marks, motions and the cursor.
    fn stale_points(&self, old: &Scene) -> Vec<Point> {
        let scene = self.scene;
        let mut stale = Vec::new();
        let mut add = |point| {
            if !stale.contains(&point) {
                stale.push(point);
            }
        };
        for either in [old, scene] {
            either.struck_points().for_each(&mut add);
            either.cursor.filter(|_| old.cursor != scene.cursor).into_iter().for_each(&mut add);
            let marks = if old.marks == scene.marks { &[][..] } else { &either.marks };
            for &Mark { point, .. } in marks.iter().chain(&either.reasons) {
                if !old.marks_at(point).eq(scene.marks_at(point)) {
                    add(point);
                }
            }
            for &Pose { point, .. } in &either.poses {
                if !old.poses_at(point).eq(scene.poses_at(point)) {
                    add(point);
                }
            }
        }
        stale
    }

    /// Above the board and to its left, where a hand is least likely to hide them.
    fn changed_labels(&self, kept: Option<&Scene>) -> Vec<Label> {
        let Geometry { size, cell, margin, .. } = *self.geometry;
        let mut labels = Vec::new();
        let is_shown = self.options.coordinates && self.geometry.fits_text();
        if !is_shown || kept.is_some_and(|old| old.preview == self.scene.preview) {
            return labels;
        }
        for index in 0..size.lines() {
            let picks = |scene: &Scene| {
                let place = scene.preview.map(|(point, _)| self.geometry.place_of(point));
                place.map_or([false; 2], |at| [at.col == index, at.row == index])
            };
            let (old, new) = (kept.map(picks), picks(self.scene));
            let above = Rect { x: self.geometry.edge(index), y: 0, width: cell, height: margin };
            let Point { col, row } = self.geometry.point_at(Point::new(index, index));
            for (side, within) in [above, above.transposed()].into_iter().enumerate() {
                if old.is_none_or(|old| old[side] != new[side]) {
                    let is_letter = (side == 1) == self.geometry.is_sideways();
                    let text = if is_letter {
                        char::from(b'A' + col).into()
                    } else {
                        (size.lines() - row).to_string()
                    };
                    labels.push(Label { within, text, picked: new[side] });
                }
            }
        }
        labels
    }

    fn grid_lines(&self) -> Vec<Rect> {
        let geometry = self.geometry;
        let last = geometry.size.lines() - 1;
        let (count, start): (u8, fn(&Geometry, u8) -> i32) = match self.style.grid {
            Grid::Through => (last, Geometry::line_start),
            Grid::Around => (last + 1, Geometry::edge),
        };
        let from = start(geometry, 0);
        let length = start(geometry, count) + geometry.line - from;
        let mut lines = Vec::new();
        for index in 0..=count {
            let line = Rect { x: from, y: start(geometry, index), width: length, height: geometry.line };
            lines.extend([line, line.transposed()]);
        }
        lines
    }

    fn guide_lines(&self, points: &[(Point, Content)]) -> Vec<Rect> {
        let Geometry { cell, line, .. } = *self.geometry;
        let spread = (line + 1) / 2;
        let along = |run: u8, across: u8| Rect {
            x: self.geometry.edge(run),
            y: self.geometry.line_start(across) - spread,
            width: cell,
            height: line + 2 * spread,
        };
        let mut lines = Vec::new();
        // The ghost stands clear of the guides, so that its colour can be told.
        for &(point, content) in points.iter().filter(|(_, content)| !matches!(content, Content::Preview(_)))
        {
            let (row, col) = self.scene.guides(point, content);
            let (across, down) = if self.geometry.is_sideways() { (col, row) } else { (row, col) };
            let place = self.geometry.place_of(point);
            lines.extend(across.then(|| along(place.col, place.row)));
            lines.extend(down.then(|| along(place.row, place.col).transposed()));
        }
        merge(lines.into_iter())
    }
}

fn overlaps(rects: &[Rect], areas: &[Rect]) -> Vec<Rect> {
    areas.iter().flat_map(|&area| rects.iter().filter_map(move |rect| rect.overlap(area))).collect()
}

/// Joins each rectangle to an earlier one that it continues rightwards or downwards.
fn merge(rects: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let continues = |a: Rect, b: Rect| a.y == b.y && a.height == b.height && a.x + a.width == b.x;
    let mut merged: Vec<Rect> = Vec::new();
    for rect in rects {
        if let Some(left) = merged.iter_mut().find(|left| continues(**left, rect)) {
            left.width += rect.width;
        } else if let Some(above) =
            merged.iter_mut().find(|above| continues(above.transposed(), rect.transposed()))
        {
            above.height += rect.height;
        } else {
            merged.push(rect);
        }
    }
    merged
}

/// What is drawn inside one point's square.
struct Tile<'a> {
    renderer: &'a Renderer<'a>,
    style: &'a Style,
    point: Point,
    content: Content,
}

impl<'a> Tile<'a> {
    fn new(renderer: &'a Renderer<'a>, point: Point, content: Content) -> Self {
        Self { renderer, style: renderer.style, point, content }
    }

    fn draw_shapes(&self, pen: &mut Pen) {
        let Self { renderer, style, point, content } = *self;
        let is_bare = !matches!(content, Content::Stone { .. } | Content::Offer(_))
            && renderer.scene.guides(point, content) == (false, false);
        if style.grid == Grid::Through && is_bare && is_star(point, renderer.geometry.size) {
            pen.shapes(point, &[Shape::Disc { radius: 0.24, colour: style.grid_colour }], 1.0);
        }
        match content {
            Content::Empty => {}
            Content::Forbidden => pen.shapes(point, &style.no_entry(), 1.0),
            Content::Offer(_) => pen.shapes(point, &style.offer(), 1.0),
            Content::Preview(colour) => {
                pen.shapes(point, style.piece(colour).shapes, PREVIEW_ALPHA);
                pen.shapes(point, &[style.outline(0.88, 0.16, style.guide)], 1.0);
            }
            Content::Stone { colour, last, .. } => {
                let landing = self.poses().find(|pose| pose.motion == Motion::Land);
                let aloft = landing.map_or(0.0, |pose| (1.0 - pose.progress) * (1.0 - pose.progress));
                let sign = if self.has_text() { style.last_numbered } else { style.last_move };
                let sign = if last { sign } else { &[] };
                let (under, over) =
                    if style.grid == Grid::Around { (sign, &[][..]) } else { (&[][..], sign) };
                pen.shapes(point, under, 1.0);
                pen.scaled_shapes(point, self.piece(colour), 1.0 - 0.3 * aloft, 1.0 - 0.3 * aloft);
                pen.shapes(point, over, 1.0);
            }
        }
        self.poses().for_each(|pose| self.draw_pose(pen, pose));
        self.marks().for_each(|mark| self.draw_mark(pen, mark));
    }

    /// Comes after the winning line, which would cross it out.
    fn draw_text(&self, pen: &mut Pen) {
        let style = self.style;
        if let (Content::Offer(place), true) = (self.content, self.renderer.geometry.fits_text()) {
            // Letters, so that nobody takes them for move numbers.
            pen.text(self.point, char::from(b'A' + place).into(), style.halo, 1.0);
        } else if let Some((mark, text)) = self.written_mark() {
            let ink = style.tones.of(mark.tone);
            let on_badge = if mark.tone == Tone::Good { style.halo } else { ink };
            let (colour, scale) = match (self.stone(), mark.shape, mark.colour) {
                (Some(colour), ..) => (style.piece(colour).number, 1.0),
                (_, MarkShape::Stone, Some(colour)) => (style.piece(colour).number, 0.85),
                (_, MarkShape::Plate, _) => (on_badge, 1.08),
                (_, MarkShape::Label, _) => (on_badge, 0.92),
                (_, MarkShape::Offer, _) => (style.halo, 1.0),
                (_, MarkShape::Warning, _) => (style.halo, 0.7),
                _ => (ink, 1.0),
            };
            pen.text(self.point, text.to_owned(), colour, scale);
        } else if let Some((colour, number)) = self.number() {
            pen.text(self.point, number.to_string(), style.piece(colour).number, 1.0);
        }
    }

    fn draw_pose(&self, pen: &mut Pen, &Pose { point, motion, progress }: &Pose) {
        let colour = self.style.accent;
        let ring = |radius| [self.style.outline(radius, 0.2, colour)];
        match motion {
            Motion::Fade(side) => {
                pen.scaled_shapes(
                    point,
                    self.style.piece(side).shapes,
                    1.0 - progress,
                    1.0 - 0.25 * progress,
                );
            }
            Motion::Beacon => {
                let closed = if progress < 0.5 { 2.0 * progress } else { 2.0 * progress - 1.0 };
                pen.shapes(point, &ring(0.88 - 0.6 * closed * closed), 1.0 - closed * closed);
            }
            Motion::Strike(cols, rows) if progress > 0.0 => {
                pen.shapes(point, &ring(0.88), progress);
                pen.strike_square(point, (cols, rows), progress, colour);
            }
            Motion::Land | Motion::Strike(..) => {}
        }
    }

    fn poses(&self) -> impl Iterator<Item = &'a Pose> {
        self.renderer.scene.poses_at(self.point)
    }

    fn draw_mark(&self, pen: &mut Pen, mark: &Mark) {
        let (style, point, on_stone) = (self.style, self.point, self.stone().is_some());
        let Mark { shape, tone, .. } = *mark;
        let colour = if on_stone { &style.tones_on_stones } else { &style.tones }.of(tone);
        let shapes = match shape {
            MarkShape::Stone => {
                let piece = mark.colour.map_or(&[][..], |side| self.piece(side));
                return pen.scaled_shapes(point, piece, GHOST_ALPHA, GHOST_SCALE);
            }
            MarkShape::Label | MarkShape::Plate if on_stone => return,
            MarkShape::Label | MarkShape::Plate => style.badge(shape == MarkShape::Plate, tone, colour),
            MarkShape::Offer => style.offer().into(),
            MarkShape::Ring => style.ring(tone, colour, self.content != Content::Empty || self.has_text()),
            MarkShape::Dot => style.dot(tone, colour),
            MarkShape::Cross => style.cross(tone, colour),
            MarkShape::Warning => style.warning(colour, self.has_text()),
        };
        match (on_stone, shape, style.grid) {
            (true, MarkShape::Warning | MarkShape::Cross, Grid::Around) => pen.corner_shapes(point, &shapes),
            (true, MarkShape::Warning, _) => pen.scaled_shapes(point, &shapes, 1.0, 0.78),
            _ => pen.shapes(point, &shapes, 1.0),
        }
    }

    /// The marks that show: none under the preview, and no ghost stone or offer on a real one.
    fn marks(&self) -> impl Iterator<Item = &'a Mark> {
        let content = self.content;
        self.renderer.scene.marks_at(self.point).filter(move |mark| match content {
            Content::Preview(_) => false,
            Content::Stone { .. } | Content::Offer(_) => {
                !matches!(mark.shape, MarkShape::Stone | MarkShape::Offer)
            }
            Content::Empty | Content::Forbidden => true,
        })
    }

    /// The last mark that has text. It takes the place of a move number.
    fn written_mark(&self) -> Option<(&'a Mark, &'a str)> {
        let written = self.marks().filter_map(|mark| Some((mark, mark.text.as_deref()?)));
        written.filter(|(_, text)| !text.is_empty() && self.renderer.geometry.fits_text()).last()
    }

    fn number(&self) -> Option<(Colour, u16)> {
        let Content::Stone { colour, number, .. } = self.content else { return None };
        let Renderer { options, geometry, .. } = self.renderer;
        let is_covered = || self.marks().any(|mark| mark.shape == MarkShape::Warning);
        (number > 0 && options.numbers && geometry.fits_text() && !is_covered()).then_some((colour, number))
    }

    fn has_text(&self) -> bool {
        matches!(self.content, Content::Offer(_)) || self.number().is_some() || self.written_mark().is_some()
    }

    fn stone(&self) -> Option<Colour> {
        if let Content::Stone { colour, .. } = self.content { Some(colour) } else { None }
    }

    fn piece(&self, colour: Colour) -> &'static [Shape] {
        let piece = self.style.piece(colour);
        if self.has_text() { piece.numbered } else { piece.shapes }
    }
}

/// The centre and four corner points; from 19 lines up, the four between the corners too.
fn is_star(point: Point, size: Size) -> bool {
    let lines = size.lines();
    let inset = if lines >= 13 { 3 } else { 2 };
    let is_side = |index| lines >= 9 && (index == inset || index == lines - 1 - inset);
    let is_middle = |index| lines % 2 == 1 && index == lines / 2;
    let (col, row) = (point.col, point.row);
    (is_side(col) && is_side(row))
        || (is_middle(col) && is_middle(row))
        || (lines >= 19 && ((is_side(col) && is_middle(row)) || (is_middle(col) && is_side(row))))
}
