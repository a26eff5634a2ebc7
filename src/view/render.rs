//! Commands that take the canvas from one scene to the next.
//!
//! The canvas is tiled into points' squares and coordinates' boxes, each of whole pixels. Nothing curved
//! crosses a tile's edge, so a repainted tile equals a full redraw exactly, with no clipping. The winning
//! line is the exception, so all the tiles that it crosses are repainted together.

use super::animation::Pose;
use super::geometry::{Geometry, Rect};
use super::pen::Pen;
use super::scene::{Content, Scene};
use super::theme::{Grid, Theme};
use super::tile::Tile;
use super::{Command, Fill, Mark, Options};
use crate::rules::Point;

struct Label {
    within: Rect,
    text: String,
    picked: bool,
}

pub struct Renderer<'a> {
    pub geometry: &'a Geometry,
    pub options: &'a Options,
    pub theme: &'a Theme,
    pub scene: &'a Scene,
}

impl Renderer<'_> {
    /// `kept` is what the canvas shows now, if it shows anything that can be kept.
    pub fn render(&self, kept: Option<&Scene>) -> Vec<Command> {
        let points = self.changed_points(kept);
        let labels = self.changed_labels(kept);
        let squares = points.iter().map(|&(point, _)| self.geometry.square(point));
        let areas = match kept {
            Some(_) => merge(squares.chain(labels.iter().map(|label| label.within))),
            None => vec![self.geometry.whole()],
        };

        let mut pen = Pen::new(self.geometry);
        pen.rects(&areas, pen.across(self.theme.surface));
        pen.rects(&overlaps(&self.grid_lines(), &areas), Fill::Plain(self.theme.grid_colour));
        pen.rects(&self.guide_lines(&points), Fill::Plain(self.theme.guide));
        let tiles = points.iter().map(|&(point, content)| Tile::new(self, point, content));
        tiles.clone().for_each(|tile| tile.draw_shapes(&mut pen));
        for Label { within, text, picked } in labels {
            pen.label(within, text, if picked { self.theme.guide } else { self.theme.label });
        }
        for &five in self.scene.whole_fives() {
            pen.strike(five, self.theme.accent);
        }
        tiles.for_each(|tile| tile.draw_text(&mut pen));
        pen.commands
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

    /// The points to repaint for what lies over them: winning lines, marks and motions.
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
            for &Mark { point, .. } in if old.marks == scene.marks { &[][..] } else { &either.marks } {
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

    /// Letters above the board and numbers to its left, where a hand is least likely to hide them.
    fn changed_labels(&self, kept: Option<&Scene>) -> Vec<Label> {
        let Geometry { size, cell, margin, .. } = *self.geometry;
        let mut labels = Vec::new();
        let is_shown = self.options.coordinates && self.geometry.fits_text();
        if !is_shown || kept.is_some_and(|old| old.preview == self.scene.preview) {
            return labels;
        }
        for index in 0..size.lines() {
            let picks = |scene: &Scene| {
                scene.preview.map_or([false; 2], |(at, _)| [at.col == index, at.row == index])
            };
            let (old, new) = (kept.map(picks), picks(self.scene));
            let above = Rect { x: self.geometry.edge(index), y: 0, width: cell, height: margin };
            if old.is_none_or(|old| old[0] != new[0]) {
                labels.push(Label { within: above, text: char::from(b'A' + index).into(), picked: new[0] });
            }
            if old.is_none_or(|old| old[1] != new[1]) {
                let text = (size.lines() - index).to_string();
                labels.push(Label { within: above.transposed(), text, picked: new[1] });
            }
        }
        labels
    }

    fn grid_lines(&self) -> Vec<Rect> {
        let geometry = self.geometry;
        let last = geometry.size.lines() - 1;
        let (count, start): (u8, fn(&Geometry, u8) -> i32) = match self.theme.grid {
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
            lines.extend(row.then(|| along(point.col, point.row)));
            lines.extend(col.then(|| along(point.row, point.col).transposed()));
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
