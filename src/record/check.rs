//! The one place where a draft is checked, and gets its size, its rule and its result.

use super::draft::Draft;
use super::note::Remark;
use super::result::Stated;
use super::source::Pace;
use super::{Error, Fault, Options, names};
use crate::game::{Ending, Game, Outcome};
use crate::rules::{Point, Rule};
use crate::study::node::{Action, NodeId, ROOT};
use crate::study::replay::{LONGEST_LINE, Undo};
use crate::study::{Problem, Tree};

/// A file can hold a fault every few bytes. The rest are only counted.
const MOST_PROBLEMS: usize = 20;
const NODES_IN_A_SLICE: u32 = 64;

/// What was wrong with a tree under one rule.
#[derive(Default)]
struct Faults {
    /// The nodes that cannot be played, in the order of the file.
    nodes: Vec<NodeId>,
    first: Vec<(Error, Problem)>,
    /// Whether another rule might let more of them stand.
    has_move_after_end: bool,
}

impl Draft {
    /// The tree with only its main line checked, which must be a game with no fault.
    #[inline(never)]
    pub fn into_main_line(mut self, options: Options) -> Result<Tree, Error> {
        self.broken.take().map_or(Ok(()), Err)?;
        if self.tree.has_variations() {
            self.remarks.add(Remark::Variations);
        }
        self.tree.rule = self.settle(options)[0];
        let line: Vec<_> = self.tree.playable_line().collect();
        let game = self.replay(self.tree.rule, &line)?;
        let rest: Vec<_> = self.tree.line_from(ROOT).skip(line.len()).collect();
        if let Some(&id) = rest.first() {
            if rest.iter().any(|&later| self.tree.node(later).point().is_some()) {
                return Err(self.error_at(id, game.moves().len() + 1, Fault::NotAStone));
            }
            let is_pass = matches!(self.tree.node(id).action, Action::Pass(_));
            self.remarks.add(if is_pass { Remark::FinalPasses } else { Remark::Variations });
        }
        Ok(self.finish(&game))
    }

    /// The whole tree, less each variation from its first bad move on, and the first fault. The work is this
    /// share of the progress.
    pub async fn into_tree(
        mut self,
        options: Options,
        pace: &Pace,
        share: f64,
    ) -> Result<(Tree, Option<Error>), Error> {
        let mut best: Option<Faults> = None;
        for rule in self.settle(options) {
            let faults = self.find_faults(rule, pace, share).await?;
            let is_settled = !faults.has_move_after_end;
            if best.as_ref().is_none_or(|best| faults.nodes.len() < best.nodes.len()) {
                (self.tree.rule, best) = (rule, Some(faults));
            }
            if is_settled {
                break;
            }
        }
        Ok(self.without(best.unwrap_or_default()))
    }

    #[inline(never)]
    fn without(mut self, mut faults: Faults) -> (Tree, Option<Error>) {
        self.tree.problem_count = faults.nodes.len() + usize::from(self.broken.is_some());
        if let Some(error) = self.broken.take() {
            faults.first.insert(0, with_problem(error, &[]));
        }
        let mut is_bad = vec![false; self.tree.next_id() as usize];
        let mut is_pruned = is_bad.clone();
        faults.nodes.iter().for_each(|&id| is_bad[id as usize] = true);
        let is_cut_short = self.tree.line_from(ROOT).any(|id| is_bad[id as usize]);
        if is_bad[ROOT as usize] {
            *self.tree.node_mut(ROOT) = Tree::default().node(ROOT).clone();
        }
        for &id in &faults.nodes {
            let parent = self.tree.node(id).parent;
            if !std::mem::replace(&mut is_pruned[parent as usize], true) {
                self.tree.retain_children(parent, &|child| !is_bad[child as usize]);
            }
        }
        if is_cut_short && self.stated.take().is_some() {
            self.tree.result_text.clear();
            self.remarks.add(Remark::ResultLeftOut);
        }
        let line: Vec<_> = self.tree.line_from(ROOT).collect();
        let game =
            self.replay(self.tree.rule, &line).unwrap_or_else(|_| self.tree.empty_game(self.tree.rule));
        if self.tree.playable_line().count() < line.len() {
            self.remarks.add(Remark::Interrupted);
        }
        let first = faults.first.first().map(|(error, _)| error.clone());
        self.tree.problems = faults.first.into_iter().map(|(_, problem)| problem).collect();
        (self.finish(&game), first)
    }

    /// Sets the size, and gives the rules that the game may have, from the likeliest.
    #[inline(never)]
    fn settle(&mut self, options: Options) -> Vec<Rule> {
        self.tree.size = self.size.or(options.size).unwrap_or_else(|| {
            self.remarks.add(Remark::SizeAssumed);
            self.usual_size()
        });
        if let Some(rule) = options.rule.or(self.rule) {
            return vec![rule];
        }
        self.remarks.add(Remark::RuleGuessed);
        let line: Vec<_> = self.tree.line_from(ROOT).take(LONGEST_LINE).collect();
        let mut ranked = Vec::new();
        for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju] {
            let merit = self.merit(rule, &line);
            ranked.insert(ranked.partition_point(|&(other, _)| other >= merit), (merit, rule));
        }
        ranked.into_iter().map(|(_, rule)| rule).collect()
    }

    /// How well a rule explains the main line. Legal moves count most, then a result that agrees with the
    /// stated one, then the source's usual rule, and then a last move that ends the game.
    fn merit(&self, rule: Rule, line: &[NodeId]) -> (usize, bool, bool, bool) {
        let is_usual = self.usual_rule == Some(rule);
        match (self.replay(rule, line).map(|game| game.outcome()), self.stated) {
            (Err(error), _) => (error.move_number().unwrap_or(0), false, is_usual, false),
            (Ok(None), _) => (usize::MAX, true, is_usual, false),
            (Ok(Some(_)), None) => (usize::MAX, true, is_usual, true),
            (Ok(Some(outcome)), Some(stated)) => {
                (usize::MAX, outcome.winner == stated.winner, is_usual, stated.ending.is_none())
            }
        }
    }

    /// Whether the main line ends the game under some rule.
    pub fn is_decided(&mut self, options: Options) -> bool {
        let (rule, line) = (self.settle(options)[0], Vec::from_iter(self.tree.line_from(ROOT)));
        self.replay(rule, &line).is_ok_and(|game| game.outcome().is_some())
    }

    #[inline(never)]
    fn replay(&self, rule: Rule, line: &[NodeId]) -> Result<Game, Error> {
        let mut game = self.tree.empty_game(rule);
        for (depth, &id) in line.iter().enumerate() {
            self.enter(&mut game, id, depth)?;
        }
        Ok(game)
    }

    #[inline(never)]
    fn enter(&self, game: &mut Game, id: NodeId, depth: usize) -> Result<Undo, Error> {
        let fault = match (depth > LONGEST_LINE, self.tree.node(id).action) {
            (true, _) => Fault::NotAStone,
            (_, action) => match self.tree.enter(game, id) {
                Ok(undo) => return Ok(undo),
                Err(cause) if action == Action::Setup => return Err(Error::BadSetup(cause.to_string())),
                Err(crate::Error::OffBoard(_, size)) => Fault::OffBoard(size),
                Err(crate::Error::Occupied(..)) => Fault::Occupied,
                Err(crate::Error::GameOver) => Fault::AfterEnd,
                Err(_) => Fault::OutOfTurn,
            },
        };
        Err(self.error_at(id, game.moves().len() + 1, fault))
    }

    /// Plays every node once, taking moves back on the way out of each variation.
    async fn find_faults(&self, rule: Rule, pace: &Pace, share: f64) -> Result<Faults, Error> {
        let (mut game, mut faults) = (self.tree.empty_game(rule), Faults::default());
        let mut path: Vec<(NodeId, Undo)> = Vec::new();
        let mut id = ROOT;
        for count in 0.. {
            if count % NODES_IN_A_SLICE == 0 {
                pace.advance(share / f64::from(self.tree.next_id().div_ceil(NODES_IN_A_SLICE))).await?;
            }
            let node = self.tree.node(id);
            id = match self.enter(&mut game, id, path.len()) {
                Ok(undo) => {
                    path.push((id, undo));
                    node.first_child
                }
                Err(error) => {
                    faults.add(id, error, &game);
                    node.next_sibling
                }
            };
            while id == ROOT {
                let Some((done, undo)) = path.pop() else { return Ok(faults) };
                undo.apply(&mut game);
                id = self.tree.node(done).next_sibling;
            }
        }
        Ok(faults)
    }

    /// `game` is the main line. The board outranks what the record says of it.
    #[inline(never)]
    fn finish(mut self, game: &Game) -> Tree {
        let tree = &mut self.tree;
        tree.end = tree.line_from(ROOT).last().unwrap_or(ROOT);
        // An empty first variation says that the game stops here, and that the others only analyse it.
        let (last, node) = (tree.end, tree.node(tree.end));
        if last != ROOT && node.action == Action::Setup && node.annotations.is_none() && self.stated.is_some()
        {
            tree.end = node.parent;
            tree.retain_children(tree.end, &|child| child != last);
        }
        match (self.stated, game.outcome()) {
            (Some(Stated { winner, ending }), None) => {
                tree.declared = Some(Outcome { winner, ending: ending.unwrap_or(Ending::Resign) });
                if ending.is_none() {
                    self.remarks.add(Remark::EndingGuessed);
                }
            }
            (Some(stated), Some(outcome)) if stated.winner != outcome.winner => {
                self.remarks.add(Remark::ResultLeftOut);
            }
            _ => {}
        }
        if tree.result_text.is_empty() {
            tree.result_text = tree.declared.or(game.outcome()).map(Outcome::sgf_result).unwrap_or_default();
        }
        if names::rule_named(&tree.rule_text) != Some(tree.rule) {
            tree.rule_text.clear();
        }
        tree.notes = self.remarks.notes();
        self.tree
    }
}

impl Faults {
    #[inline(never)]
    fn add(&mut self, id: NodeId, error: Error, game: &Game) {
        self.nodes.push(id);
        self.has_move_after_end |= matches!(error, Error::Move { fault: Fault::AfterEnd, .. });
        if self.first.len() < MOST_PROBLEMS {
            self.first.push(with_problem(error, game.moves()));
        }
    }
}

fn with_problem(error: Error, line: &[Point]) -> (Error, Problem) {
    let (code, message, move_number) =
        (error.code(), error.to_string(), error.move_number().map(|number| number as u32));
    (error, Problem { code, message, move_number, line: line.to_vec() })
}
