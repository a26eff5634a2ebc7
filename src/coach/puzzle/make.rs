//! Making a puzzle of a position that has a proved win, or a proved defence against one.

use super::answer::{defence, win_within};
use super::{Goal, Puzzle};
use crate::Task;
use crate::engine::{Budget, Engine, Moves, UNLIMITED, Verdict};
use crate::rules::Position;

/// The nodes for finding a shorter win than the first. The shortest is the one that a puzzle should ask for.
const SHORTENING_NODES: u32 = 50_000;

impl Puzzle {
    /// Makes a puzzle for the side to move. With no `goal` it is a win if there is one, and else a defence.
    /// The error is [`Verdict::None`] if the position has no such puzzle, or [`Verdict::Unknown`].
    pub fn make<'a>(
        engine: &'a mut Engine,
        position: &'a Position,
        goal: Option<Goal>,
    ) -> Task<'a, Result<Self, Verdict>, ()> {
        Task::new(move |stop, _| async move {
            let budget = &mut Budget::new(u32::MAX, &stop);
            let mut found = Err(Verdict::None);
            for goal in
                [Goal::Win, Goal::Defend].into_iter().filter(|&each| goal.is_none_or(|goal| goal == each))
            {
                if found == Err(Verdict::None) {
                    found = moves_of(engine, position, goal, budget).await.map(|moves| (goal, moves));
                }
            }
            let (goal, moves) = found?;
            Self::new(position, goal, moves.into()).map_err(|_| Verdict::None)
        })
    }
}

async fn moves_of(
    engine: &mut Engine,
    position: &Position,
    goal: Goal,
    budget: &mut Budget<'_>,
) -> Result<Moves, Verdict> {
    let turn = if goal == Goal::Win { position.turn() } else { position.turn().opponent() };
    let attack = position.with_turn(turn);
    let win = win_within(engine, &attack, UNLIMITED, budget).await;
    let verdict = match (win.verdict, goal) {
        (Verdict::Win, Goal::Defend) => defence(engine, position, budget).await.0,
        (verdict, _) => verdict,
    };
    if verdict != Verdict::Win {
        return Err(verdict);
    }
    let mut moves = win.moves;
    budget.narrow(SHORTENING_NODES);
    loop {
        let shorter = win_within(engine, &attack, moves - 1, budget).await;
        if shorter.verdict != Verdict::Win {
            return Ok(moves);
        }
        moves = shorter.moves;
    }
}
