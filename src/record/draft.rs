//! A game as a reader found it, before any move is checked.

use super::note::{Remark, Remarks};
use super::opening::Marks;
use super::result::{self, Stated};
use super::{Error, Fault, fold};
use crate::rules::{Colour, Point, Rule, Size};
use crate::study::Tree;
use crate::study::node::{NodeId, NodeKind, ROOT, sgf_letters};

/// A game with more moves than this has a fault among them, so the rest need not be kept.
pub(super) const MAX_STEPS: usize = Size::MAX.area() + 1;

/// Stands for a move that could not be read. It is off every board, so the check stops there.
const NOWHERE: Point = Point::new(u8::MAX, u8::MAX);

/// Reads the games of one format, a small piece at a time.
pub(super) trait Reader {
    /// Reads on, and adds each game that it finishes. Gives the bytes that are left, or `None` at the end.
    fn advance(&mut self, games: &mut Vec<Draft>) -> Option<usize>;
}

/// A move as the record spells it, for messages.
#[derive(Debug)]
struct Spelling {
    node: NodeId,
    text: String,
    fault: Option<Fault>,
}

#[derive(Debug, Default)]
pub(super) struct Draft {
    pub tree: Tree,
    pub size: Option<Size>,
    pub rule: Option<Rule>,
    /// The rule that games from this source mostly have.
    pub usual_rule: Option<Rule>,
    pub stated: Option<Stated>,
    pub marks: Option<Marks>,
    pub remarks: Remarks,
    /// Why reading stopped before the end of the game.
    pub broken: Option<Error>,
    /// How many moves [`Self::play`] has added.
    pub moves: usize,
    /// Whether a stone lies beyond 15 lines, but within 20.
    is_wide: bool,
    /// In the order of their nodes.
    spellings: Vec<Spelling>,
}

impl Draft {
    /// Adds the next move of a record that has no variations. A fault is kept in line with the moves, so
    /// that the first one is reported.
    pub fn play(&mut self, point: Result<Point, Fault>, spelled: &str) {
        if self.moves < MAX_STEPS {
            self.add_spelled(self.tree.next_id() - 1, self.turn(), point, spelled);
            self.moves += 1;
        }
    }

    /// As [`Self::play`], where the record may say whose move it is.
    pub fn play_for(&mut self, side: Option<Colour>, point: Result<Point, Fault>, spelled: &str) {
        let is_in_turn = side.is_none_or(|side| side == self.turn());
        self.play(
            point.and_then(|point| if is_in_turn { Ok(point) } else { Err(Fault::OutOfTurn) }),
            spelled,
        );
    }

    pub fn add_spelled(
        &mut self,
        to: NodeId,
        side: Colour,
        point: Result<Point, Fault>,
        text: &str,
    ) -> NodeId {
        let node = self.tree.add(to, NodeKind::Move(side, point.unwrap_or(NOWHERE)));
        self.spellings.push(Spelling { node, text: fold::excerpt(text), fault: point.err() });
        node
    }

    /// Notes a stone whose row is counted from the top, which shows how large the board must be.
    pub fn reach(&mut self, point: Point) {
        self.is_wide |= (15..20).contains(&point.col.max(point.row));
    }

    /// The smallest common board that holds every stone.
    pub fn usual_size(&self) -> Size {
        Size::new(if self.is_wide { 20 } else { 15 }).unwrap_or_default()
    }

    /// Notes a point that a title or a remark names.
    pub fn pass_over(&mut self, spelled: &str) {
        const MOST_LISTED: usize = 100;
        self.remarks.add(Remark::SkippedText);
        if self.tree.unplayed.len() < MOST_LISTED {
            self.tree.unplayed.push(fold::excerpt(spelled));
        }
    }

    /// Adds to the comment on the game as a whole.
    pub fn comment(&mut self, text: &str) {
        self.tree.node_mut(ROOT).annotate().remark(text);
    }

    /// The error for a node that could not be played. What the reader saw wrong with it comes first.
    pub fn error_at(&self, node: NodeId, number: usize, fault: Fault) -> Error {
        let (spelled, fault) = match self.spellings.binary_search_by_key(&node, |spelling| spelling.node) {
            Ok(at) => (self.spellings[at].text.clone(), self.spellings[at].fault.unwrap_or(fault)),
            Err(_) => (self.tree.node(node).point().into_iter().flat_map(sgf_letters).collect(), fault),
        };
        Error::Move { number, spelled, fault }
    }

    /// Takes one of SGF's properties for the names, the date and the result.
    pub fn set_game_info(&mut self, name: &str, value: &str) {
        match name {
            _ if value.is_empty() => {}
            "RE" => (self.stated, self.tree.result_text) = (result::of_field(value), value.into()),
            "PB" => self.tree.black = value.into(),
            "PW" => self.tree.white = value.into(),
            _ => self.tree.date = value.into(),
        }
    }

    fn turn(&self) -> Colour {
        if self.moves.is_multiple_of(2) { Colour::Black } else { Colour::White }
    }
}

/// The point in this column and row from zero at the top left, or one that is off every board.
pub(super) fn point_at(col: u32, row: u32) -> Point {
    Point::new(col.try_into().unwrap_or(u8::MAX), row.try_into().unwrap_or(u8::MAX))
}
