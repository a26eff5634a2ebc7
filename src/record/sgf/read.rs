use super::scan::{Item, OPENING, Scanner, find_root};
use crate::game::{Action, Protocol};
use crate::record::draft::{Draft, Reader};
use crate::record::opening::{Marks, Others};
use crate::record::{Error, Fault, fold, names, result};
use crate::rules::{Colour, Point, Rule, Size};
use crate::study::Tree;
use crate::study::node::{
    Annotations, NodeId, NodeKind, ROOT, is_game_info, setup_stone, sgf_point, sgf_side,
};

/// `text` starts with its first game.
pub(in crate::record) fn reader(text: &str) -> Box<dyn Reader + '_> {
    Box::new(Collection { scanner: Scanner::new(text), game: GameTree::default() })
}

struct Collection<'a> {
    scanner: Scanner<'a>,
    game: GameTree,
}

impl Reader for Collection<'_> {
    fn advance(&mut self, games: &mut Vec<Draft>) -> Option<usize> {
        let (game, item) = (&mut self.game, self.scanner.next());
        let mut cause = match item {
            Ok(Some(Item::Close)) if game.branches.len() <= 1 => None,
            Ok(Some(item)) => {
                game.take(item, &self.scanner);
                return Some(self.scanner.rest.len());
            }
            Ok(None) => (!game.branches.is_empty()).then(|| "it stops before its closing bracket".into()),
            Err(cause) => Some(cause),
        };
        let rest = self.scanner.rest;
        let mut next = if cause.is_none() { super::find(rest) } else { None };
        if next.is_some_and(|at| rest[at..].chars().find_map(fold::character) != Some('(')) {
            cause = Some("it goes on after its closing bracket".into());
        }
        if cause.is_some() {
            next = find_root(rest);
        }
        games.extend(std::mem::take(game).finish(cause));
        self.scanner = Scanner::new(&rest[next?..]);
        Some(self.scanner.rest.len())
    }
}

/// Builds one game. A node with no move joins the one before it, or the move after it if it starts a
/// variation, so that a step is nearly always a move.
#[derive(Default)]
struct GameTree {
    draft: Draft,
    at: NodeId,
    /// Where each open bracket branches off.
    branches: Vec<NodeId>,
    /// What has been said since a semicolon, before it is known whether a move comes with it.
    pending: Option<Annotations>,
    /// Whether a variation has been opened and has no node yet.
    is_branch_empty: bool,
    has_left_main_line: bool,
    has_properties: bool,
    /// Files of Gomoku often give Go's number for the game, but never the reverse.
    is_called_gomoku: bool,
}

impl GameTree {
    fn take(&mut self, item: Item, scanner: &Scanner) {
        match item {
            Item::Value => self.take_value(&scanner.name, &scanner.value),
            Item::Node if !self.has_properties || self.is_branch_empty => {}
            Item::Node => {
                self.flush();
                self.pending = Some(Annotations::default());
            }
            Item::Open => {
                self.flush();
                self.branches.push(self.at);
                self.is_branch_empty = self.has_properties;
                self.pending = self.has_properties.then(Annotations::default);
            }
            Item::Close => {
                if self.is_branch_empty {
                    self.add(NodeKind::Setup);
                }
                self.flush();
                self.at = self.branches.pop().unwrap_or(ROOT);
                self.has_left_main_line = true;
            }
        }
    }

    fn take_value(&mut self, name: &str, value: &str) {
        self.has_properties = true;
        match name {
            "B" => return self.play(Colour::Black, value),
            "W" => return self.play(Colour::White, value),
            "C" => return self.annotations().remark(value),
            _ => {}
        }
        let trimmed = fold::trim(value);
        if setup_stone(name).is_some() {
            self.set_up(name, trimmed);
        } else if name == "PL" {
            let plain = fold::text(trimmed).replace('1', "B").replace('2', "W");
            if let Some((side, _)) = result::leading_side(&plain) {
                self.annotations().add(name, sgf_side(side).into());
            }
        } else if !self.describe(name, trimmed) {
            self.annotations().add(name, value.into());
        }
    }

    /// Takes a property of the game as a whole, and says whether that is all there is to do with it.
    fn describe(&mut self, name: &str, value: &str) -> bool {
        let draft = &mut self.draft;
        match name {
            "GM" => self.is_called_gomoku |= value == "4",
            "FF" | "CA" => {}
            // A variation may be another game, but on the same board. Were it promoted, these would change that.
            "SZ" | "RU" if self.has_left_main_line => {}
            _ if self.has_left_main_line => return false,
            _ if is_game_info(name) => draft.set_game_info(name, value),
            "SZ" | "RU" if value.is_empty() => {}
            "SZ" => match names::size_named(value) {
                Ok(size) => draft.size = Some(size),
                Err(error) => draft.broken = Some(error),
            },
            "RU" => (draft.rule, draft.tree.rule_text) = (names::rule_named(value), value.into()),
            _ => {
                if name == "5A" || (name == "US" && value.contains("iwzq.com")) {
                    draft.usual_rule = Some(Rule::Renju);
                }
                return false;
            }
        }
        true
    }

    fn play(&mut self, side: Colour, value: &str) {
        let point = sgf_point(value).or_else(|| sgf_point(&letters(value)));
        let is_tt_a_point = self.draft.size.is_some_and(|size| size.lines() > 19);
        match point {
            Some(point) if is_tt_a_point || Some(point) != sgf_point("tt") => {
                self.reach(point);
                self.add(NodeKind::Move(side, point));
            }
            None if !fold::trim(value).is_empty() => {
                let node = self.draft.add_spelled(self.at, side, Err(Fault::Unreadable), value);
                self.start_node(node);
            }
            _ => self.add(NodeKind::Pass(side)),
        }
    }

    fn set_up(&mut self, name: &str, value: &str) {
        if value.is_empty() {
            return;
        }
        if self.is_branch_empty || self.draft.tree.node(self.at).kind != NodeKind::Setup {
            self.add(NodeKind::Setup);
        }
        self.flush();
        let value = letters(value);
        value.split(':').filter_map(sgf_point).for_each(|point| self.reach(point));
        self.annotations().add(name, value);
    }

    fn reach(&mut self, point: Point) {
        if !self.has_left_main_line {
            self.draft.reach(point);
        }
    }

    fn annotations(&mut self) -> &mut Annotations {
        match &mut self.pending {
            Some(pending) => pending,
            None => self.draft.tree.node_mut(self.at).annotate(),
        }
    }

    fn add(&mut self, kind: NodeKind) {
        let node = self.draft.tree.add(self.at, kind);
        self.start_node(node);
    }

    fn start_node(&mut self, node: NodeId) {
        (self.at, self.is_branch_empty) = (node, false);
        self.flush();
    }

    /// Gives what is pending to the current node, or to a node of its own if it starts a variation.
    fn flush(&mut self) {
        let Some(pending) = self.pending.take() else { return };
        if pending.is_empty() {
            return;
        }
        if std::mem::take(&mut self.is_branch_empty) {
            self.at = self.draft.tree.add(self.at, NodeKind::Setup);
        }
        self.annotations().append(pending);
    }

    /// A site for Gomoku on 15 lines might give the winner a whole point.
    fn is_go(&self) -> bool {
        let is_other_size = self.draft.size.is_some_and(|size| size != Size::default());
        let is_go_score = |points: &str| points.contains('.') || is_other_size;
        let is_gomoku = self.is_called_gomoku || self.draft.rule.is_some();
        !is_gomoku && result::points_of(&self.draft.tree.result_text).is_some_and(is_go_score)
    }

    fn take_marks(&mut self) -> Option<Marks> {
        let tree = &mut self.draft.tree;
        let value = |name| tree.node(ROOT).values(name).next().map(String::from);
        if tree.rule_text.is_empty() {
            return iwzq_marks(&value("SW")?, value("5A")?);
        }
        let marks = Marks::Actions(names::protocol_named(&tree.rule_text)?, value(OPENING)?);
        // Both are written afresh, and only while the stones bear them out.
        tree.rule_text.clear();
        tree.node_mut(ROOT).annotate().properties.retain(|property| property.name != OPENING);
        Some(marks)
    }

    /// `cause` says what is wrong with the syntax, if the game stops for that.
    fn finish(mut self, cause: Option<String>) -> Option<Draft> {
        self.flush();
        if self.is_go() {
            self.draft.broken = Some(Error::NotGomoku);
        }
        let (tree, broken) = (&mut self.draft.tree, &mut self.draft.broken);
        if broken.is_some() {
            // The board or the game is not known, and so the points mean nothing.
            *tree = Tree::default();
        } else if let Some(cause) = cause {
            let after = tree.ancestors(self.at).filter_map(|id| tree.node(id).point()).count();
            *broken = Some(Error::Syntax { after, cause });
        }
        self.draft.marks = self.take_marks();
        (self.has_properties || self.draft.broken.is_some()).then_some(self.draft)
    }
}

/// iwzq.com writes both properties for every game, so no swap and no offer may mean that there was no protocol.
fn iwzq_marks(swap: &str, others: String) -> Option<Marks> {
    let choice = match letters(swap).as_str() {
        "true" => Action::Swap,
        "false" if !fold::trim(&others).is_empty() => Action::Stay,
        _ => return None,
    };
    Some(Marks::Choices {
        protocol: Protocol::Yamaguchi,
        choices: vec![choice],
        others: Others::OnDiagram(others),
    })
}

/// No board here is large enough for capitals to mean anything but the small letters.
fn letters(value: &str) -> String {
    fold::text(value)
        .chars()
        .filter(|&plain| !matches!(plain, ' ' | '\n'))
        .map(|c| c.to_ascii_lowercase())
        .collect()
}
