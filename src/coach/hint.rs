//! A move for the side to move, with the reason for it and the threats that show the reason.

use serde::Serialize;

use super::finding::{Finding, LEAST_CHANCE, PROBES_AFTER_STOP, Standing};
use super::threat::{Attack, Threat, ThreatKind, made_by, threats, threats_of};
use crate::engine::{By, Engine, EngineError, Grade, Verdict};
use crate::game::{Action, Game};
use crate::rules::{Point, Position};
use crate::task::{Progress, Stop, Task};

/// A hint ends by itself after probes of this size.
const MOST_NODES: u32 = 1_000_000;
/// For finding what the opponent threatens. A threat that takes more is too deep to explain a move with.
const DANGER_NODES: u32 = 300;

/// Why a move is hinted. Only with `Five`, `Win` and `Lost` is its result proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum HintReason {
    /// It makes five.
    Five,
    /// It begins a win that the solver has proved.
    Win,
    /// It blocks the opponent's four or open three.
    Block,
    /// After a pass the opponent would have a proved win from `danger`, and none was found after this move.
    Prevent,
    /// It makes a four or an open three, with no win proved.
    Attack,
    /// It makes open twos.
    Build,
    /// It stands in the way of the opponent's open twos.
    Hinder,
    /// It looked best to the search.
    Search,
    /// Every move that was tried loses, but the loss is not proved.
    Doubtful,
    /// Every move is proved to lose. This one loses most slowly.
    Lost,
}

/// A move, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// A legal move. If the action puts down no stone, it is the best of those offered, or else the stone that is
    /// expected next.
    pub point: Point,
    /// What to do. Outside a protocol's steps it is to place a stone on `point`.
    pub action: Action,
    /// Why it is hinted.
    pub reason: HintReason,
    /// What the reason speaks of: the threats that the move makes, or the opponent's that it must stop.
    pub threats: Vec<Threat>,
    /// What players call those threats together.
    pub attack: Option<Attack>,
    /// Where the opponent would begin to win, if the reason is not yet on the board.
    pub danger: Option<Point>,
    /// The best play from here. It ends in a five or a forced foul where the result is proved.
    pub line: Vec<Point>,
    /// The chance of the seat that is to act.
    pub chance: f32,
    /// In a lost or doubtful position, the number of moves in the last one where this side had a move that
    /// seems to hold.
    pub back_to: Option<u32>,
}

/// Finds a hint, ever more deeply until it is certain or the task is stopped. Its progress is the hint so far.
///
/// # Errors
/// [`EngineError::GameOver`] if the game has ended.
pub fn hint<'a>(engine: &'a mut Engine, game: &Game) -> Result<Task<'a, Hint>, EngineError> {
    let game = game.turn().map(|_| game.clone()).ok_or(EngineError::GameOver)?;
    Ok(Task::new(|stop, progress| async move {
        match advise_step(engine, &game, &stop).await {
            Some(hint) => hint,
            None => find(engine, game, stop, progress).await,
        }
    }))
}

/// What the top grade would do, if the game is in a protocol's step.
async fn advise_step(engine: &mut Engine, game: &Game, stop: &Stop) -> Option<Hint> {
    let advice = engine.decide(game, Grade::STRONGEST, 0, stop).await.ok()?;
    let (mut later, mut action) = (game.clone(), advice.action.clone());
    let point = loop {
        match action {
            Action::Place { point } | Action::Pick { point } => break point,
            Action::Offer { points } => break points[0],
            _ => later.act(action).ok()?,
        }
        action = engine.start_best_action(&later, Grade::STRONGEST, 0).finish().ok()?;
    };
    Some(Hint {
        point,
        line: advice.action.stone().into_iter().collect(),
        action: advice.action,
        reason: HintReason::Search,
        threats: Vec::new(),
        attack: None,
        danger: None,
        chance: advice.chance,
        back_to: None,
    })
}

async fn find(engine: &mut Engine, game: Game, stop: Stop, progress: Progress<Hint>) -> Hint {
    let count = game.moves().len();
    let finding = |n| Some(Finding::new(game.position_after(n).ok()?, &game.moves()[..n], None));
    // This position, and then the earlier ones in which the same side was free to move.
    let is_ours = |&n: &usize| n == count || game.position().board().stone(game.moves()[n]) == game.turn();
    let laid = game.opening_log().iter().filter_map(|entry| entry.action.stone()).count();
    let counts: Vec<_> = (laid..=count).rev().filter(is_ours).collect();
    let mut turns: Vec<_> = counts.iter().copied().filter_map(finding).collect();
    // The first probe is small and cannot be stopped, so that there is always a move.
    turns[0].deepen(engine, true, &Stop::default()).await;
    let danger = danger(engine, game.position(), &stop).await;
    let mut spare_probes = 0..PROBES_AFTER_STOP;
    loop {
        turns[0].shorten(engine, &stop).await;
        let had_hope = has_hope(&turns[0]);
        let is_held = |turn: &Finding| turn.standing == Standing::Won || turn.advice().is_some();
        let held = if had_hope { Some(0) } else { turns.iter().position(is_held) };
        let back_to = held.filter(|&back| back > 0).map(|back| counts[back] as u32);
        let hint = Hint { back_to, ..explain(engine, &turns[0], danger).await };
        let is_forced = hint.reason == HintReason::Block && hint.threats[0].kind >= ThreatKind::Four;
        let most_nodes = if is_forced { MOST_NODES / 100 } else { MOST_NODES };
        let open = turns.iter_mut().take(held.map_or(usize::MAX, |back| back + 1));
        let next = open.filter(|turn| !turn.is_proved()).min_by_key(|turn| turn.nodes);
        let Some(turn) = next.filter(|turn| turn.nodes <= most_nodes) else { return hint };
        if stop.checkpoint().await {
            if !turn.is_fresh() || spare_probes.next().is_none() {
                return hint;
            }
            turn.deepen(engine, true, &Stop::default()).await;
            continue;
        }
        progress.report(hint);
        turn.deepen(engine, true, &stop).await;
        // The move was refuted just as time ran out, which says nothing yet of the other moves.
        if had_hope && !has_hope(turn) && stop.is_requested() {
            turn.refresh();
        }
    }
}

/// Whether there is a move that neither the solver nor the search has seen to lose.
fn has_hope(finding: &Finding) -> bool {
    finding.chance() > LEAST_CHANCE
}

/// The first move of the opponent's win, if the side to move were to pass.
async fn danger(engine: &mut Engine, position: &Position, stop: &Stop) -> Option<Point> {
    let solution = engine
        .solve_within(&position.with_turn(position.turn().opponent()), By::Threats, DANGER_NODES, stop)
        .await;
    solution.line.first().copied().filter(|_| solution.verdict == Verdict::Win)
}

async fn explain(engine: &mut Engine, finding: &Finding, danger: Option<Point>) -> Hint {
    let (position, line) =
        (&finding.position, finding.best().map_or(&finding.proof, |best| &best.line).clone());
    // A lost line may begin with the foul that Black is forced into.
    let point = match line.first() {
        Some(&point) if position.is_legal(point) => point,
        _ => engine.ranked_moves(position).await[0],
    };
    let (reason, threats, danger) = reason(finding, point, danger);
    let (attack, chance) = (Attack::of(&threats), finding.chance());
    Hint {
        point,
        action: Action::Place { point },
        reason,
        threats,
        attack,
        danger,
        line,
        chance,
        back_to: None,
    }
}

fn reason(
    finding: &Finding,
    point: Point,
    danger: Option<Point>,
) -> (HintReason, Vec<Threat>, Option<Point>) {
    let position = &finding.position;
    let (us, them) = (position.turn(), position.turn().opponent());
    let (theirs, made) = (threats(position, them), made_by(position, point));
    let at_point = |mut threats: Vec<Threat>| {
        threats.retain(|threat| threat.points.contains(&point));
        threats
    };
    let facing = |reason| match danger.filter(|_| theirs.is_empty()) {
        Some(danger) => (reason, made_by(&position.with_turn(them), danger), Some(danger)),
        None => (reason, theirs.clone(), None),
    };
    let strongest = |threats: &[Threat]| threats.first().map(|threat| threat.kind);
    let is_counter_four =
        strongest(&made) >= Some(ThreatKind::Four) && strongest(&theirs) < Some(ThreatKind::Four);
    let (reason, shown) = match finding.standing {
        _ if position.fives_through(point, us).next().is_some() => {
            (HintReason::Five, at_point(threats(position, us)))
        }
        Standing::Won => (HintReason::Win, made),
        Standing::Lost => return facing(HintReason::Lost),
        _ if !has_hope(finding) => return facing(HintReason::Doubtful),
        _ if is_counter_four => (HintReason::Attack, made),
        _ if !theirs.is_empty() => return facing(HintReason::Block),
        _ if !made.is_empty() => (HintReason::Attack, made),
        _ if danger.is_some() => return facing(HintReason::Prevent),
        _ => quiet_reason(position, point),
    };
    (reason, shown, None)
}

/// The open twos that a move makes, or those that it hinders if they are more.
fn quiet_reason(position: &Position, point: Point) -> (HintReason, Vec<Threat>) {
    let mut built = threats_of(&position.with_stone(point), position.turn(), &[ThreatKind::Two]);
    built.retain(|two| two.stones.contains(&point));
    let mut hindered = threats_of(position, position.turn().opponent(), &[ThreatKind::Two]);
    hindered.retain(|two| two.points.contains(&point));
    match (built.len(), hindered.len()) {
        (0, 0) => (HintReason::Search, Vec::new()),
        (ours, theirs) if ours >= theirs => (HintReason::Build, built),
        _ => (HintReason::Hinder, hindered),
    }
}
