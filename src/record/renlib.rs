//! RenLib's libraries: a header, then each node of one tree in the order of a depth-first walk.
//!
//! A node is a byte for its point and a byte of flags. More flags, a comment and a label may follow, each
//! in an even number of bytes.

use super::decode::Encoding;
use super::draft::{Draft, Reader, point_at};
use super::{Error, fold};
use crate::rules::{Colour, Rule, Size};
use crate::study::node::{Action, NodeId, ROOT, sgf_letters};

const HEADER_BYTES: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
/// A comment that ends in a character with its high bit set, and not in a zero.
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
/// The node only holds a label.
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the last byte of the further flags.
const HAS_LABEL: u8 = 0x01;

pub(super) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xFFRenLib")
}

pub(super) fn reader(bytes: &[u8]) -> Result<Box<dyn Reader + '_>, Error> {
    let rest = bytes.get(HEADER_BYTES..).ok_or(Error::RenLib)?;
    let mut draft = Draft::default();
    (draft.size, draft.usual_rule) = (Some(Size::default()), Some(Rule::Renju));
    Ok(Box::new(Library { rest, draft, at: (ROOT, Colour::Black), waiting: Vec::new(), is_whole: true }))
}

struct Library<'a> {
    rest: &'a [u8],
    draft: Draft,
    /// The next node's parent, and whose move it is there.
    at: (NodeId, Colour),
    /// The places that have another child to come.
    waiting: Vec<(NodeId, Colour)>,
    /// Whether the file may end here.
    is_whole: bool,
}

impl Reader for Library<'_> {
    fn advance(&mut self, games: &mut Vec<Draft>) -> Option<usize> {
        let is_at_end = self.rest.is_empty();
        if !is_at_end && self.read_node().is_some() {
            return Some(self.rest.len());
        }
        if !(is_at_end && self.is_whole) {
            self.draft.broken = Some(Error::RenLib);
        }
        if self.draft.broken.is_some() || !self.draft.tree.is_blank() {
            games.push(std::mem::take(&mut self.draft));
        }
        None
    }
}

impl Library<'_> {
    /// `None` if the file is cut.
    fn read_node(&mut self) -> Option<()> {
        let [place, flags] = self.pair()?;
        let has = |flag| flags & flag != 0;
        let has_label = has(HAS_MORE_FLAGS) && self.pair()?[1] & HAS_LABEL != 0;
        let comment = match (has(HAS_OLD_COMMENT), has(HAS_COMMENT)) {
            (false, false) => String::new(),
            (is_old, _) => self.text(is_old)?,
        };
        let label = if has_label { self.text(false)? } else { String::new() };

        let (before @ (parent, side), tree) = (self.at, &mut self.draft.tree);
        // The row is in the high half from 0, and the column in the low half from 1.
        let point = point_at(u32::from(place & 15).wrapping_sub(1), (place >> 4).into());
        let is_root = place == 0 && tree.next_id() == ROOT + 1;
        if !is_root && !has(IS_NO_MOVE) {
            let action = if place == 0 { Action::Pass(side) } else { Action::Move(side, point) };
            self.at = (tree.add(parent, action), side.opponent());
        }
        if !comment.is_empty() {
            tree.node_mut(self.at.0).annotate().remark(&comment);
        }
        // RenLib shows labels and marks on a move before it is played.
        if Size::default().contains(point) && (has(IS_MARKED) || !label.is_empty()) {
            let (letters, shown) = (String::from_iter(sgf_letters(point)), tree.node_mut(parent).annotate());
            if !label.is_empty() {
                shown.add("LB", [&letters, ":", &label].concat());
            }
            if has(IS_MARKED) {
                shown.add("CR", letters);
            }
        }
        if has(HAS_SIBLING) {
            self.waiting.push(before);
        }
        self.is_whole = has(IS_LEAF) && self.waiting.is_empty();
        if has(IS_LEAF) {
            self.at = self.waiting.pop().unwrap_or((ROOT, Colour::Black));
        }
        Some(())
    }

    fn pair(&mut self) -> Option<[u8; 2]> {
        let (&pair, rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        Some(pair)
    }

    /// A backspace parts a comment's title from its body.
    #[inline(never)]
    fn text(&mut self, is_old: bool) -> Option<String> {
        let end = self.rest.iter().position(|&byte| if is_old { byte > 0x7F } else { byte == 0 })?;
        let mut bytes = self.rest[..end].to_vec();
        bytes.extend(Some(self.rest[end] & 0x7F).filter(|&last| last != 0));
        self.rest = self.rest.get((end | 1) + 1..)?;
        bytes.retain(|&byte| byte != b'\r');
        bytes.iter_mut().filter(|byte| **byte == 8).for_each(|byte| *byte = b'\n');
        let mut text = String::new();
        Encoding::of(&bytes).decode(&bytes, &mut text);
        Some(fold::trim(&text).into())
    }
}
