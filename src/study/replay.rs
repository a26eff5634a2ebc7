//! Turns the nodes of a line into a game.

use super::node::{Node, NodeId, NodeKind, ROOT};
use super::tree::{Opening, Tree};
use crate::Error;
use crate::game::{Action, Comment, Ending, Game, Settings};
use crate::rules::{Colour, Point, Rule, Setup};

/// Twice the points of the largest board. Only passes and setup stones can make a line longer.
pub(crate) const LONGEST_LINE: usize = 1000;

/// How to take back what [`Tree::enter`] did.
pub(crate) enum Undo {
    Nothing,
    Move,
    Restore(Box<Game>),
}

impl Undo {
    pub fn apply(self, game: &mut Game) {
        match self {
            Self::Nothing => {}
            Self::Move => _ = game.undo(),
            Self::Restore(before) => *game = *before,
        }
    }
}

impl Tree {
    /// The main line as a game, with its opening, names, comments and result. It stops at a pass that the rule does
    /// not allow, and where stones are added or removed after the first move.
    pub fn main_line(&self) -> Game {
        let (mut game, mut comments) = (self.empty_game(self.rule), Vec::<Comment>::new());
        for id in self.playable_line() {
            _ = self.enter(&mut game, id);
            let (node, after) = (self.node(id), game.moves().len() as u32);
            for text in node.values("GC").chain([node.comment()]) {
                match comments.last_mut() {
                    _ if text.is_empty() => {}
                    Some(last) if last.after == after => last.text.extend(["\n", text]),
                    _ => comments.push(Comment { after, text: text.into() }),
                }
            }
        }
        let mut game = self.with_opening(&game).unwrap_or(game);
        let declared = self.declared.filter(|_| self.line_from(ROOT).any(|id| id == self.end));
        // Two passes are no draw in a record that names a winner, or goes on.
        if is_passed_out(&game)
            && (declared.is_some() || self.playable_line().last() != self.kept_line().last())
        {
            game.undo();
            game.undo();
        }
        if let Some(outcome) = declared {
            _ = game.declare(outcome);
        }
        let details = game.details_mut();
        (details.black, details.white) = (self.black.clone(), self.white.clone());
        (details.comments, details.notes) = (comments, self.notes.clone());
        game
    }

    /// The part of the main line that a game can hold.
    pub(crate) fn playable_line(&self) -> impl Iterator<Item = NodeId> {
        self.playable(self.kept_line().collect())
    }

    /// The part of a line from the root that a game can hold.
    pub(super) fn playable(&self, line: Vec<NodeId>) -> impl Iterator<Item = NodeId> {
        let is_pass = |id| matches!(self.node(id).kind, NodeKind::Pass(_));
        // Only the game can say whether a pass is allowed, and most lines need not be played to find out.
        let mut game = line.iter().any(|&id| is_pass(id)).then(|| self.empty_game(self.rule));
        let mut has_moved = false;
        line.into_iter().take_while(move |&id| {
            let (node, is_late) = (self.node(id), has_moved || is_pass(id));
            has_moved |= node.kind != NodeKind::Setup;
            let restarts =
                game.as_mut().is_some_and(|game| matches!(self.enter(game, id), Ok(Undo::Restore(_))));
            !(is_late && (restarts || (node.kind == NodeKind::Setup && node.interrupts())))
        })
    }

    /// The game after its opening's actions, if it has an opening and they are legal.
    pub(crate) fn after_opening(&self) -> Option<Game> {
        let Opening { protocol, actions } = self.opening.as_ref()?;
        let settings =
            Settings { size: self.size, rule: self.rule, protocol: Some(*protocol), ..Settings::default() };
        let mut game = Game::new(settings).ok()?;
        actions.iter().all(|action| game.is_opening() && game.act(action.clone()).is_ok()).then_some(game)
    }

    /// A line's game under the protocol, if the line has all the stones of the opening. An opening that was never
    /// finished holds only for a line that stops with it.
    pub(crate) fn with_opening(&self, plain: &Game) -> Option<Game> {
        let mut game = self.after_opening()?;
        let begins_alike =
            plain.settings().setup == Setup::default() && plain.moves().starts_with(game.moves());
        let later = plain.log().get(game.moves().len()..).filter(|_| begins_alike)?;
        let is_whole = later.is_empty() || !game.is_opening();
        (is_whole && later.iter().all(|entry| game.act(entry.action.clone()).is_ok())).then_some(game)
    }

    /// The opening, while some line still has its stones.
    pub(crate) fn kept_opening(&self) -> Option<&Opening> {
        let opening = self.opening.as_ref()?;
        let follow = |id, point| {
            let next = |id| self.children(id).find(|&child| self.node(child).kind == NodeKind::Setup);
            std::iter::successors(Some(id), |&id| next(id))
                .flat_map(|id| self.children(id))
                .find(|&child| self.node(child).point() == Some(point))
        };
        opening.actions.iter().filter_map(Action::stone).try_fold(ROOT, follow).map(|_| opening)
    }

    /// The game at the end of a line from the root. Every node was checked when it was added.
    pub(crate) fn replay(&self, line: &[NodeId]) -> Game {
        let mut game = self.empty_game(self.rule);
        line.iter().for_each(|&id| _ = self.enter(&mut game, id));
        game
    }

    /// What the root is entered from.
    pub(crate) fn empty_game(&self, rule: Rule) -> Game {
        Game::new(Settings { size: self.size, rule, ..Settings::default() }).expect("an empty board is legal")
    }

    /// Does what a node does. After setup stones, or a pass that the rule does not allow, the game starts afresh.
    /// Any error but those of a point and of the game's end means that a move is out of turn.
    pub(crate) fn enter(&self, game: &mut Game, id: NodeId) -> Result<Undo, Error> {
        let node = self.node(id);
        let restarted = match node.kind {
            NodeKind::Move(side, point) => return play_as(game, side, point),
            NodeKind::Pass(side) if game.turn() == Some(side) && game.act(Action::Pass).is_ok() => {
                return Ok(Undo::Move);
            }
            NodeKind::Pass(side) => restart(game, stones(game), Some(side.opponent()))?,
            NodeKind::Setup if !node.interrupts() && (!is_either_turn(game) || is_passed_out(game)) => {
                return Ok(Undo::Nothing);
            }
            NodeKind::Setup => {
                let is_by_count = node.interrupts() && is_either_turn(game);
                let turn = self.stated_turn(id).or((!is_by_count).then(|| game.position().turn()));
                if !node.interrupts() && turn == game.turn() {
                    return Ok(Undo::Nothing);
                }
                restart(game, edited(stones(game), node)?, turn)?
            }
        };
        Ok(Undo::Restore(Box::new(std::mem::replace(game, restarted))))
    }

    /// The next move's colour, or else what `PL` says.
    fn stated_turn(&self, id: NodeId) -> Option<Colour> {
        if let Some(NodeKind::Move(side, _)) = self.children(id).next().map(|child| self.node(child).kind) {
            return Some(side);
        }
        let stated = self.node(id).properties().iter().find(|property| property.name == "PL")?;
        Some(if stated.values.last()? == "W" { Colour::White } else { Colour::Black })
    }
}

/// Whether two passes have drawn the game.
pub(crate) fn is_passed_out(game: &Game) -> bool {
    game.outcome().is_some_and(|outcome| outcome.ending == Ending::Passed)
}

/// In a study, either side may make the first move from a position, or the first after a pass.
fn is_either_turn(game: &Game) -> bool {
    game.log().last().is_none_or(|entry| entry.action == Action::Pass)
}

pub(super) fn play_as(game: &mut Game, side: Colour, point: Point) -> Result<Undo, Error> {
    game.size().check(point)?;
    if !is_passed_out(game) && game.turn().ok_or(Error::GameOver)? == side {
        return game.play(point).map(|()| Undo::Move);
    }
    if !is_either_turn(game) {
        return Err(Error::BadOption(String::new()));
    }
    let mut restarted = restart(game, stones(game), Some(side))?;
    restarted.play(point)?;
    Ok(Undo::Restore(Box::new(std::mem::replace(game, restarted))))
}

type Stones = Vec<(Point, Colour)>;

fn stones(game: &Game) -> Stones {
    let mut stones = Vec::new();
    for side in [Colour::Black, Colour::White] {
        stones.extend(game.points(side).map(|point| (point, side)));
    }
    stones
}

/// The stones after a node's `AB`, `AW` and `AE`, in the order in which they were first named.
fn edited(stones: Stones, node: &Node) -> Result<Stones, Error> {
    let mut cells: Vec<_> = stones.into_iter().map(|(point, side)| (point, Some(side))).collect();
    let before = cells.len();
    for (point, stone) in node.setup().map_err(|value| Error::BadPoint(value.chars().take(24).collect()))? {
        match cells[..before].iter_mut().find(|cell| cell.0 == point) {
            Some(cell) => cell.1 = stone,
            None => cells.push((point, stone)),
        }
    }
    Ok(cells.into_iter().filter_map(|(point, stone)| Some((point, stone?))).collect())
}

fn restart(game: &Game, stones: Stones, turn: Option<Colour>) -> Result<Game, Error> {
    let of = |side| stones.iter().filter(|stone| stone.1 == side).map(|stone| stone.0).collect();
    let mut setup = Setup::new(of(Colour::Black), of(Colour::White));
    setup.turn = turn.unwrap_or(setup.turn);
    Game::new(Settings { size: game.size(), rule: game.settings().rule, setup, ..Settings::default() })
}
