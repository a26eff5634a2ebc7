//! One step of a game tree, with what is said of the position after it.

use crate::game::{Ending, Outcome};
use crate::rules::{Colour, Point};

/// A node's place in its tree's list.
pub(crate) type NodeId = u32;

/// No node has the root as a child or a sibling, so in those links it also stands for none.
pub(crate) const ROOT: NodeId = 0;

/// SGF has a letter for each line.
const LETTERS: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeKind {
    Move(Colour, Point),
    Pass(Colour),
    /// No move. Its properties may add and remove stones.
    Setup,
}

/// Links take the place of nested lists, so that dropping or cloning a deep tree needs no recursion.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub kind: NodeKind,
    pub parent: NodeId,
    pub first_child: NodeId,
    pub last_child: NodeId,
    pub next_sibling: NodeId,
    /// Most nodes have none.
    pub annotations: Option<Box<Annotations>>,
}

impl Node {
    pub fn new(kind: NodeKind, parent: NodeId) -> Self {
        Self { kind, parent, first_child: ROOT, last_child: ROOT, next_sibling: ROOT, annotations: None }
    }

    pub fn point(&self) -> Option<Point> {
        if let NodeKind::Move(_, point) = self.kind { Some(point) } else { None }
    }

    pub fn comment(&self) -> &str {
        self.annotations.as_ref().map_or("", |annotations| &annotations.comment)
    }

    pub fn properties(&self) -> &[Property] {
        self.annotations.as_ref().map_or(&[], |annotations| &annotations.properties)
    }

    /// The values of one property.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.properties().iter().filter(move |property| property.name == name);
        named.flat_map(|property| &property.values).map(String::as_str)
    }

    /// What `AB`, `AW` and `AE` leave on each point that they name, in the order in which the points are first
    /// named. The error is a value that is no point.
    pub fn setup(&self) -> Result<Vec<(Point, Option<Colour>)>, &str> {
        let properties =
            self.properties().iter().filter_map(|property| Some((setup_stone(&property.name)?, property)));
        let values =
            properties.flat_map(|(stone, property)| property.values.iter().map(move |value| (stone, value)));
        let (mut last, mut covered) = ([[None; LETTERS]; LETTERS], Covered::default());
        for (stone, value) in values.clone().rev() {
            for point in covered.add(value).unwrap_or_default() {
                last[usize::from(point.row)][usize::from(point.col)] = stone;
            }
        }
        let (mut named, mut covered) = (Vec::new(), Covered::default());
        for (_, value) in values {
            let points = covered.add(value).ok_or(value.as_str())?.into_iter();
            named.extend(points.map(|point| (point, last[usize::from(point.row)][usize::from(point.col)])));
        }
        Ok(named)
    }

    pub fn annotate(&mut self) -> &mut Annotations {
        self.annotations.get_or_insert_default()
    }

    /// Whether it does what a game cannot: it passes, or adds or removes stones.
    pub fn interrupts(&self) -> bool {
        match self.kind {
            NodeKind::Move(..) => false,
            NodeKind::Pass(_) => true,
            NodeKind::Setup => self.properties().iter().any(|property| setup_stone(&property.name).is_some()),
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
    pub fn remark(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment += text;
    }

    pub fn add(&mut self, name: &str, value: String) {
        // Setup stones keep their order. For the rest, a search of bounded length keeps the time linear.
        let searched = if setup_stone(name).is_some() { 1 } else { 64 };
        match self.properties.iter_mut().rev().take(searched).find(|property| property.name == name) {
            Some(property) => property.values.push(value),
            None => self.properties.push(Property { name: name.into(), values: vec![value] }),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.properties.is_empty()
    }

    /// Takes out the names, the date and the result.
    pub fn take_game_info(&mut self) -> Vec<Property> {
        self.properties.extract_if(.., |property| is_game_info(&property.name)).collect()
    }

    pub fn append(&mut self, other: Self) {
        self.remark(&other.comment);
        for Property { name, values } in other.properties {
            values.into_iter().for_each(|value| self.add(&name, value));
        }
    }
}

pub(crate) fn is_game_info(name: &str) -> bool {
    matches!(name, "PB" | "PW" | "DT" | "RE")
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

/// The points that have been named so far, a bit for each. A file can name the same ones a million times.
#[derive(Default)]
pub(crate) struct Covered([u32; LETTERS]);

impl Covered {
    /// Adds `hh`, or a rectangle such as `aa:cc`, and gives the points that are new.
    pub fn add(&mut self, value: &str) -> Option<Vec<Point>> {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to, mut points) = (sgf_point(from)?, sgf_point(to)?, Vec::new());
        let cols = (2 << from.col.max(to.col)) - (1 << from.col.min(to.col));
        for row in from.row.min(to.row)..=from.row.max(to.row) {
            let mut new: u32 = cols & !self.0[usize::from(row)];
            self.0[usize::from(row)] |= cols;
            while new != 0 {
                points.push(Point::new(new.trailing_zeros() as u8, row));
                new &= new - 1;
            }
        }
        Some(points)
    }
}

pub(crate) fn sgf_letters(point: Point) -> [char; 2] {
    [point.col, point.row].map(|line| char::from(b'a'.saturating_add(line)))
}

pub(crate) fn sgf_side(side: Colour) -> &'static str {
    if side == Colour::Black { "B" } else { "W" }
}

/// As SGF's `RE` says it.
pub(crate) fn sgf_result(outcome: Outcome) -> String {
    let Some(winner) = outcome.winner else { return "0".into() };
    let how = match outcome.ending {
        Ending::Resign => "+R",
        Ending::Time => "+T",
        Ending::Foul => "+F",
        _ => "+",
    };
    [sgf_side(winner), how].concat()
}
