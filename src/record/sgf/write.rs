use super::scan::OPENING;
use crate::record::{fold, names};
use crate::rules::Colour;
use crate::study::node::{Node, NodeId, NodeKind, ROOT, setup_stone, sgf_letters, sgf_side};
use crate::study::{Tree, Visit};

const MOVES_ON_A_LINE: usize = 10;
const SETUPS: [(&str, Option<Colour>); 3] =
    [("AB", Some(Colour::Black)), ("AW", Some(Colour::White)), ("AE", None)];

/// What is remembered from one node of a game to the next.
#[derive(Clone, Debug, Default)]
pub(in crate::record) struct Page {
    written: usize,
    /// The result belongs to one line, and is written only while that is the main one.
    has_result: bool,
}

impl Page {
    /// Call it with each visit of a walk.
    pub fn write(&mut self, tree: &Tree, visit: Visit, out: &mut String) {
        match visit {
            Visit::Enter(ROOT) => {
                *self = Self { written: 0, has_result: tree.line_from(ROOT).any(|id| id == tree.end) };
                self.write_root(tree, out);
            }
            Visit::Enter(id) => {
                let parent = tree.node(id).parent;
                if self.is_end(tree, parent) && tree.node(parent).first_child == id {
                    // An empty main line, so that what follows is not taken for moves of the game.
                    *out += "(;)";
                }
                if self.written.is_multiple_of(MOVES_ON_A_LINE) {
                    out.push('\n');
                }
                self.written += 1;
                out.extend(self.branches(tree, parent).then_some('('));
                write_node(out, tree.node(id));
            }
            Visit::Leave(ROOT) => *out += ")\n",
            Visit::Leave(id) => out.extend(self.branches(tree, tree.node(id).parent).then_some(')')),
        }
    }

    fn is_end(&self, tree: &Tree, id: NodeId) -> bool {
        self.has_result && tree.stops_at(id)
    }

    fn branches(&self, tree: &Tree, id: NodeId) -> bool {
        let (node, first) = (tree.node(id), tree.node(tree.node(id).first_child));
        // Without brackets, two setups in a row would be read as one, which has only one turn.
        let is_second_setup =
            node.kind == NodeKind::Setup && first.kind == NodeKind::Setup && first.interrupts();
        node.first_child != node.last_child || self.is_end(tree, id) || is_second_setup
    }

    fn write_root(&self, tree: &Tree, out: &mut String) {
        *out += &format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]", tree.size.lines());
        let mut written = Vec::new();
        let opening = tree.kept_opening();
        let rules = match opening {
            Some(opening) => &names::rules_name(tree.rule, opening.protocol),
            None if tree.rule_text.is_empty() => names::rule_name(tree.rule),
            None => &tree.rule_text,
        };
        for (name, value) in [
            ("RU", rules),
            ("PB", &tree.black),
            ("PW", &tree.white),
            ("DT", &sgf_date(&tree.date).unwrap_or_else(|| tree.date.clone())),
            ("RE", if self.has_result { &tree.result_text } else { "" }),
        ] {
            if !value.is_empty() {
                write_property(out, name, value);
                written.push(name);
            }
        }
        if let Some(opening) = opening {
            let names: Vec<_> = opening.actions.iter().map(|action| action.name(tree.size)).collect();
            write_property(out, OPENING, &names.join(" "));
            written.push(OPENING);
        }
        write_annotations(out, tree.node(ROOT), &written);
    }
}

/// Puts a day such as `2020.1.2` or 2020年1月2日 in SGF's form. Whatever follows it stays.
fn sgf_date(date: &str) -> Option<String> {
    let (year, rest) = fold::leading_number(date).filter(|(year, _)| (1000..10_000).contains(year))?;
    let (month, rest) =
        fold::leading_number(fold::after_any(rest, ".|/|-|年")?).filter(|(month, _)| *month <= 12)?;
    let (day, rest) =
        fold::leading_number(fold::after_any(rest, ".|/|-|月")?).filter(|(day, _)| *day <= 31)?;
    Some(format!("{year}-{month:02}-{day:02}{}", rest.strip_prefix('日').unwrap_or(rest)))
}

fn write_node(out: &mut String, node: &Node) {
    out.push(';');
    if let NodeKind::Move(side, _) | NodeKind::Pass(side) = node.kind {
        *out += sgf_side(side);
        out.push('[');
        node.point().into_iter().flat_map(sgf_letters).for_each(|letter| out.push(letter));
        out.push(']');
    }
    write_annotations(out, node, &[]);
}

/// SGF allows a property only once in a node, so those that are `written` already are left out.
fn write_annotations(out: &mut String, node: &Node, written: &[&str]) {
    let is_setup = |name: &str| setup_stone(name).is_some();
    let times = |name: &str| node.properties().iter().filter(|property| property.name == name).count();
    let repeats_setup = node.annotations.is_some() && SETUPS.iter().any(|(name, _)| times(name) > 1);
    if repeats_setup {
        write_setup(out, node);
    }
    for property in node.properties() {
        if !(repeats_setup && is_setup(&property.name) || written.contains(&property.name.as_str())) {
            *out += &property.name;
            property.values.iter().for_each(|value| write_property(out, "", value));
        }
    }
    if !node.comment().is_empty() {
        write_property(out, "C", node.comment());
    }
}

fn write_setup(out: &mut String, node: &Node) {
    let setup = node.setup().unwrap_or_default();
    for (mut name, stone) in SETUPS {
        for &(point, _) in setup.iter().filter(|named| named.1 == stone) {
            write_property(out, std::mem::take(&mut name), &String::from_iter(sgf_letters(point)));
        }
    }
}

/// SGF lets any character be escaped; `[` is, so that no comment can be taken for one that has swallowed
/// a move.
fn write_property(out: &mut String, name: &str, mut value: &str) {
    out.extend([name, "["]);
    while let Some(at) = value.bytes().position(|byte| matches!(byte, b'\\' | b'[' | b']')) {
        out.extend([&value[..at], "\\", &value[at..=at]]);
        value = &value[at + 1..];
    }
    out.extend([value, "]"]);
}
