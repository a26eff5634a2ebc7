use crate::record::names;
use crate::study::node::{Action, Node, NodeId, ROOT, sgf_letters, sgf_side};
use crate::study::{Study, Tree};

const MOVES_ON_A_LINE: usize = 10;

impl Study {
    /// Every game as SGF, with its variations, comments and labels.
    pub fn to_sgf(&self) -> String {
        let mut out = String::new();
        self.games().iter().for_each(|tree| write(tree, &mut out));
        out
    }
}

impl Tree {
    /// The game as SGF, with its variations, comments and labels.
    pub fn to_sgf(&self) -> String {
        let mut out = String::new();
        write(self, &mut out);
        out
    }
}

#[inline(never)]
fn write(tree: &Tree, out: &mut String) {
    *out += &format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]", tree.size.lines());
    let has_result = tree.line_from(ROOT).any(|id| id == tree.end);
    for (name, value) in [
        ("RU", if tree.rule_text.is_empty() { names::rule_name(tree.rule) } else { &tree.rule_text }),
        ("PB", &tree.black),
        ("PW", &tree.white),
        ("DT", &tree.date),
        ("RE", if has_result { &tree.result_text } else { "" }),
    ] {
        if !value.is_empty() {
            write_property(out, name, value);
        }
    }
    write_annotations(out, tree.node(ROOT));
    // The first node of each variation whose bracket is open.
    let mut open: Vec<NodeId> = Vec::new();
    let mut id = ROOT;
    for written in 0.. {
        let (node, is_past_end) = (tree.node(id), has_result && tree.stops_at(id));
        let mut branches = node.first_child != node.last_child || is_past_end;
        id = node.first_child;
        if id != ROOT && is_past_end {
            // An empty main line, so that what follows is not taken for moves of the game.
            *out += "(;)";
        }
        while id == ROOT {
            out.push(')');
            let Some(done) = open.pop() else { return out.push('\n') };
            (id, branches) = (tree.node(done).next_sibling, true);
        }
        if written % MOVES_ON_A_LINE == 0 {
            out.push('\n');
        }
        if branches {
            open.push(id);
            out.push('(');
        }
        write_node(out, tree.node(id));
    }
}

fn write_node(out: &mut String, node: &Node) {
    out.push(';');
    if let Action::Move(side, _) | Action::Pass(side) = node.action {
        *out += sgf_side(side);
        out.push('[');
        node.point().into_iter().flat_map(sgf_letters).for_each(|letter| out.push(letter));
        out.push(']');
    }
    write_annotations(out, node);
}

#[inline(never)]
fn write_annotations(out: &mut String, node: &Node) {
    for property in node.properties() {
        *out += &property.name;
        property.values.iter().for_each(|value| write_property(out, "", value));
    }
    if !node.comment().is_empty() {
        write_property(out, "C", node.comment());
    }
}

/// SGF lets any character be escaped; `[` is, so that no comment can be taken for one that has swallowed
/// a move.
#[inline(never)]
fn write_property(out: &mut String, name: &str, mut value: &str) {
    out.extend([name, "["]);
    while let Some(at) = value.bytes().position(|byte| matches!(byte, b'\\' | b'[' | b']')) {
        out.extend([&value[..at], "\\", &value[at..=at]]);
        value = &value[at + 1..];
    }
    out.extend([value, "]"]);
}
