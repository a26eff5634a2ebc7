//! Checks a draft's main line, and gives the draft its size, its rule and its result.

use super::draft::Draft;
use super::note::Remark;
use super::result::{self, Stated};
use super::{Error, Fault, Options, fold, names};
use crate::game::{Ending, Game, Outcome};
use crate::rules::Rule;
use crate::study::Tree;
use crate::study::node::{NodeId, NodeKind, Property, ROOT};
use crate::study::replay::{LONGEST_LINE, Undo, is_passed_out};

impl Draft {
    /// The tree with only its main line checked, which must be a game with no fault.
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
            let is_pass = matches!(self.tree.node(id).kind, NodeKind::Pass(_));
            self.remarks.add(if is_pass { Remark::FinalPasses } else { Remark::Variations });
        }
        Ok(self.finish(&game))
    }

    /// Sets the size, and gives the rules that the game may have, from the likeliest.
    pub fn settle(&mut self, options: Options) -> Vec<Rule> {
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
        // Programs made for Go end any game with two passes, so those say nothing of the rule.
        let outcome = |game: Game| game.outcome().filter(|_| !is_passed_out(&game));
        match (self.replay(rule, line).map(outcome), self.stated) {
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

    pub fn replay(&self, rule: Rule, line: &[NodeId]) -> Result<Game, Error> {
        let mut game = self.tree.empty_game(rule);
        for (depth, &id) in line.iter().enumerate() {
            self.enter(&mut game, id, depth)?;
        }
        Ok(game)
    }

    pub fn enter(&self, game: &mut Game, id: NodeId, depth: usize) -> Result<Undo, Error> {
        let fault = match (depth > LONGEST_LINE, self.tree.node(id).kind) {
            (true, _) => Fault::NotAStone,
            (_, kind) => match self.tree.enter(game, id) {
                Ok(undo) => return Ok(undo),
                Err(cause) if kind == NodeKind::Setup => return Err(Error::BadSetup(cause.to_string())),
                Err(crate::Error::OffBoard(_, size)) => Fault::OffBoard(size),
                Err(crate::Error::Occupied(..)) => Fault::Occupied,
                Err(crate::Error::GameOver) => Fault::AfterEnd,
                Err(_) => Fault::OutOfTurn,
            },
        };
        Err(self.error_at(id, game.moves().len() + 1, fault))
    }

    /// A variation may be a game of its own, and is the main line once those before it are cut.
    fn adopt_game_info(&mut self) {
        for id in Vec::from_iter(self.tree.line_from(ROOT)) {
            let Some(annotations) = &mut self.tree.node_mut(id).annotations else { continue };
            for Property { name, values } in annotations.take_game_info() {
                values.iter().for_each(|value| self.set_game_info(&name, fold::trim(value)));
            }
        }
    }

    /// `game` is the main line. The board outranks what the record says of it, but a winner outranks two passes.
    pub fn finish(mut self, game: &Game) -> Tree {
        self.adopt_game_info();
        let tree = &mut self.tree;
        tree.end = tree.line_from(ROOT).last().unwrap_or(ROOT);
        let is_overruled = is_passed_out(game) && self.stated.is_some_and(|stated| stated.winner.is_some());
        if is_overruled {
            self.remarks.add(Remark::FinalPasses);
        }
        let on_board = game.outcome().filter(|_| !is_overruled);
        // An empty first variation says that the game stops here, and that the others only analyse it.
        let (last, node) = (tree.end, tree.node(tree.end));
        // Where the board has ended the game it stays, because nothing else would end the line there.
        let has_end = self.stated.is_some() && on_board.is_none();
        let is_empty =
            node.kind == NodeKind::Setup && node.annotations.as_ref().is_none_or(|said| said.is_empty());
        if last != ROOT && is_empty && has_end {
            tree.end = node.parent;
            tree.retain_children(tree.end, &|child| child != last);
        }
        match (self.stated, on_board) {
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
        tree.result_text = result::sgf_text(&tree.result_text, self.stated, on_board);
        if !tree.rule_text.is_empty() && names::rule_named(&tree.rule_text) != Some(tree.rule) {
            tree.rule_text.clear();
        }
        if let Some(marks) = self.marks {
            marks.apply(tree, &mut self.remarks);
        }
        tree.notes = self.remarks.notes();
        self.tree
    }
}
