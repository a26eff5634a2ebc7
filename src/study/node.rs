//! One step of a game tree, with what is said of the position after it.

use crate::rules::{Colour, Point};

/// A node's place in its tree's list.
pub(crate) type NodeId = u32;

/// No node has the root as a child or a sibling, so in those links it also stands for none.
pub(crate) const ROOT: NodeId = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Colour, Point),
    Pass(Colour),
    /// No move. Its properties may add and remove stones.
    Setup,
}

/// Links take the place of nested lists, so that dropping or cloning a deep tree needs no recursion.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub action: Action,
    pub parent: NodeId,
    pub first_child: NodeId,
    pub last_child: NodeId,
    pub next_sibling: NodeId,
    /// Most nodes have none.
    pub annotations: Option<Box<Annotations>>,
}

impl Node {
    pub fn new(action: Action, parent: NodeId) -> Self {
        Self { action, parent, first_child: ROOT, last_child: ROOT, next_sibling: ROOT, annotations: None }
    }

    pub fn point(&self) -> Option<Point> {
        if let Action::Move(_, point) = self.action { Some(point) } else { None }
    }

    pub fn comment(&self) -> &str {
        self.annotations.as_ref().map_or("", |annotations| &annotations.comment)
    }

    pub fn properties(&self) -> &[Property] {
        self.annotations.as_ref().map_or(&[], |annotations| &annotations.properties)
    }

    #[inline(never)]
    pub fn annotate(&mut self) -> &mut Annotations {
        self.annotations.get_or_insert_default()
    }

    /// Whether it does what a game cannot: it passes, or adds or removes stones.
    pub fn interrupts(&self) -> bool {
        match self.action {
            Action::Move(..) => false,
            Action::Pass(_) => true,
            Action::Setup => self.properties().iter().any(|property| setup_stone(&property.name).is_some()),
        }
    }
}

/// Labels, setup stones and whatever else a file says are kept as SGF properties, so that none is lost.
#[derive(Clone, Debug, Default)]
pub(crate) struct Annotations {
    pub comment: String,
    pub properties: Vec<Property>,
}

#[derive(Clone, Debug)]
pub(crate) struct Property {
    pub name: String,
    pub values: Vec<String>,
}

impl Annotations {
    /// Adds a paragraph to the comment.
    #[inline(never)]
    pub fn remark(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment += text;
    }

    #[inline(never)]
    pub fn add(&mut self, name: &str, value: String) {
        // Setup stones keep their order. For the rest, a short search keeps the time linear.
        let searched = if setup_stone(name).is_some() { 1 } else { 8 };
        match self.properties.iter_mut().rev().take(searched).find(|property| property.name == name) {
            Some(property) => property.values.push(value),
            None => self.properties.push(Property { name: name.into(), values: vec![value] }),
        }
    }

    pub fn append(&mut self, other: Self) {
        self.remark(&other.comment);
        for Property { name, values } in other.properties {
            values.into_iter().for_each(|value| self.add(&name, value));
        }
    }
}

/// What a setup property puts on its points: a stone, or for `AE` nothing.
pub(crate) fn setup_stone(name: &str) -> Option<Option<Colour>> {
    match name {
        "AB" => Some(Some(Colour::Black)),
        "AW" => Some(Some(Colour::White)),
        "AE" => Some(None),
        _ => None,
    }
}

/// Reads SGF's `hh`: the column, then the row from the top.
pub(crate) fn sgf_point(letters: &str) -> Option<Point> {
    match *letters.as_bytes() {
        [col @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Point::new(col - b'a', row - b'a')),
        _ => None,
    }
}

/// The points of `hh`, or of a rectangle such as `aa:cc`.
pub(crate) fn sgf_points(value: &str) -> Option<impl Iterator<Item = Point>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (sgf_point(from)?, sgf_point(to)?);
    let span = |a: u8, b: u8| a.min(b)..a.max(b) + 1;
    Some(
        span(from.row, to.row).flat_map(move |row| span(from.col, to.col).map(move |col| Point { col, row })),
    )
}

pub(crate) fn sgf_letters(point: Point) -> [char; 2] {
    [point.col, point.row].map(|line| char::from(b'a'.saturating_add(line)))
}

pub(crate) fn sgf_side(side: Colour) -> &'static str {
    if side == Colour::Black { "B" } else { "W" }
}
