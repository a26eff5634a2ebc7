//! What is drawn inside one point's square.

use super::animation::{Motion, Pose};
use super::pen::Pen;
use super::render::Renderer;
use super::scene::Content;
use super::theme::{Grid, Shape, Theme};
use super::{Mark, MarkShape};
use crate::rules::{Colour, Point, Size};

const GHOST_ALPHA: f64 = 0.6;

pub struct Tile<'a> {
    renderer: &'a Renderer<'a>,
    theme: &'a Theme,
    point: Point,
    content: Content,
}

impl<'a> Tile<'a> {
    pub fn new(renderer: &'a Renderer<'a>, point: Point, content: Content) -> Self {
        Self { renderer, theme: renderer.theme, point, content }
    }

    pub fn draw_shapes(&self, pen: &mut Pen) {
        let Self { renderer, theme, point, content } = *self;
        let is_bare = self.stone().is_none() && renderer.scene.guides(point, content) == (false, false);
        if theme.grid == Grid::Through && is_bare && is_star(point, renderer.geometry.size) {
            pen.shapes(point, &[Shape::Disc { radius: 0.24, colour: theme.grid_colour }], 1.0);
        }
        match content {
            Content::Empty => {}
            Content::Forbidden => pen.shapes(point, theme.forbidden, 1.0),
            Content::Preview(colour) => {
                pen.shapes(point, theme.piece(colour).shapes, GHOST_ALPHA);
                pen.shapes(point, &[Shape::Ring { radius: 0.88, width: 0.16, colour: theme.guide }], 1.0);
            }
            Content::Stone { colour, last, .. } => {
                let landing = self.poses().find(|pose| pose.motion == Motion::Land);
                let aloft = landing.map_or(0.0, |pose| (1.0 - pose.progress) * (1.0 - pose.progress));
                pen.scaled_shapes(point, self.piece(colour), 1.0 - 0.3 * aloft, 1.0 - 0.3 * aloft);
                if last {
                    pen.shapes(
                        point,
                        if self.has_text() { theme.last_numbered } else { theme.last_move },
                        1.0,
                    );
                }
            }
        }
        self.poses().for_each(|pose| self.draw_pose(pen, pose));
        self.marks().for_each(|mark| self.draw_mark(pen, mark));
    }

    /// Comes after the winning line, which would cross it out.
    pub fn draw_text(&self, pen: &mut Pen) {
        let theme = self.theme;
        if let Some((mark, text)) = self.written_mark() {
            let colour = match (self.stone(), mark.shape, mark.colour) {
                (Some(colour), ..) | (_, MarkShape::Stone, Some(colour)) => theme.piece(colour).number,
                (_, MarkShape::Label, _) => theme.badge_text,
                _ => theme.tones.of(mark.tone),
            };
            pen.text(self.point, text.to_owned(), colour);
        } else if let Some((colour, number)) = self.number() {
            pen.text(self.point, number.to_string(), theme.piece(colour).number);
        }
    }

    fn draw_pose(&self, pen: &mut Pen, &Pose { point, motion, progress }: &Pose) {
        let colour = self.theme.accent;
        let ring = |radius| [Shape::Ring { radius, width: 0.2, colour }];
        match motion {
            Motion::Fade(side) => {
                pen.scaled_shapes(
                    point,
                    self.theme.piece(side).shapes,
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
        let on_stone = self.stone().is_some();
        let colour = if on_stone { &self.theme.tones_on_stones } else { &self.theme.tones }.of(mark.tone);
        let shape = match (mark.shape, mark.colour) {
            (MarkShape::Stone, Some(side)) => return pen.shapes(self.point, self.piece(side), GHOST_ALPHA),
            (MarkShape::Label, _) if on_stone => return,
            (MarkShape::Label | MarkShape::Stone, _) => Shape::Disc { radius: 0.9, colour },
            (MarkShape::Ring, _) if on_stone || self.has_text() => {
                Shape::Ring { radius: 0.87, width: 0.24, colour }
            }
            (MarkShape::Ring, _) => Shape::Ring { radius: 0.74, width: 0.2, colour },
            (MarkShape::Dot, _) => Shape::Disc { radius: 0.32, colour },
            (MarkShape::Cross, _) => self.theme.cross_mark(colour),
        };
        pen.shapes(self.point, &[shape], 1.0);
    }

    /// The marks that show: none under the preview, and no ghost stone on a real one.
    fn marks(&self) -> impl Iterator<Item = &'a Mark> {
        let content = self.content;
        self.renderer.scene.marks_at(self.point).filter(move |mark| match content {
            Content::Preview(_) => false,
            Content::Stone { .. } => mark.shape != MarkShape::Stone,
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
        (number > 0 && options.numbers && geometry.fits_text()).then_some((colour, number))
    }

    fn has_text(&self) -> bool {
        self.number().is_some() || self.written_mark().is_some()
    }

    fn stone(&self) -> Option<Colour> {
        if let Content::Stone { colour, .. } = self.content { Some(colour) } else { None }
    }

    fn piece(&self, colour: Colour) -> &'static [Shape] {
        let piece = self.theme.piece(colour);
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
