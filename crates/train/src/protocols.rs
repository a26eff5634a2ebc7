//! How well the top grade takes the opening protocols' steps: against itself, and against choices made at random.

use anyhow::{Result, ensure};
use fastrand::Rng;
use wuziqi_engine::training::{Player, SHIPPED};
use wuziqi_engine::{Engine, Grade};
use wuziqi_rules::game::{Action, ActionType, Game, Protocol, Seat, Settings};
use wuziqi_rules::{Colour, Point};

use crate::duel::moments;
use crate::openings::Opening;
use crate::parallel;
use crate::play::{self, Conditions, Limit, after_nodes};

/// A random stone lies in the central square that has this side, unless its step names a smaller one.
const RANDOM_SQUARE: u8 = 7;

/// The nodes for a step of the opening, and for a move after it.
#[derive(Clone, Copy)]
pub struct Nodes {
    pub step: u32,
    pub later: u32,
}

/// Plays `games` of each kind under each protocol, and fails if a score is outside its range.
pub fn measure(protocols: &[Protocol], games: usize, nodes: Nodes, rng: &mut Rng) -> Result<()> {
    let mut workers: Vec<_> = (0..parallel::cores()).map(|_| [Player::new(SHIPPED)]).collect();
    let mut is_met = true;
    for &protocol in protocols {
        let mut scores = |random: Option<Seat>, games: usize| -> Result<Vec<f64>> {
            let seeds: Vec<_> = (0..games).map(|_| rng.u64(..)).collect();
            let scorer = random.map_or(Seat::First, Seat::other);
            let results = parallel::map(&mut workers, &seeds, |players, &seed| {
                let rng = &mut Rng::with_seed(seed);
                let game = open(protocol, random, nodes.step, rng)?;
                let black = play_out(players, &game, nodes.later, rng);
                Ok(if game.colour(scorer) == Colour::Black { black } else { 1.0 - black })
            });
            results.into_iter().collect()
        };
        let itself = scores(None, games)?;
        let seats =
            [scores(Some(Seat::Second), games.div_ceil(2))?, scores(Some(Seat::First), games.div_ceil(2))?];
        let both = seats.concat();
        println!(
            "{protocol:?}: first seat against itself {}; against random {} (first seat {}, second {})",
            percent(&itself),
            percent(&both),
            percent(&seats[0]),
            percent(&seats[1])
        );
        is_met &= (0.35..=0.65).contains(&moments(&itself).0) && moments(&both).0 >= 0.75;
    }
    ensure!(is_met, "the first seat must score 35% to 65% against itself, and the engine 75% against random");
    Ok(())
}

fn percent(scores: &[f64]) -> String {
    let (mean, variance) = moments(scores);
    format!("{:.1}% ± {:.0}", 100.0 * mean, 196.0 * (variance / scores.len() as f64).sqrt())
}

/// A game at the end of its opening. Each seat has an engine of its own, so neither sees the other's search.
fn open(protocol: Protocol, random: Option<Seat>, nodes: u32, rng: &mut Rng) -> Result<Game> {
    let mut game = Game::new(Settings {
        rule: protocol.default_rule(),
        protocol: Some(protocol),
        ..Settings::default()
    })?;
    let mut engines = [Engine::new(), Engine::new()];
    while let Some(phase) = game.phase().filter(|phase| phase.opening) {
        let engine = &mut engines[usize::from(phase.seat == Seat::Second)];
        game.act(if random == Some(phase.seat) {
            random_action(&game, rng)
        } else {
            engine.best_action(&game, Grade::STRONGEST, rng.u32(..), after_nodes(nodes))?
        })?;
    }
    Ok(game)
}

/// Black's score.
fn play_out(players: &mut [Player], game: &Game, nodes: u32, rng: &mut Rng) -> f64 {
    let opening =
        Opening { size: game.size().lines(), rule: game.settings().rule, moves: game.moves().to_vec() };
    let conditions = Conditions { limit: Limit::Exactly(nodes), exploration: None };
    play::game(players, 0, &opening, &conditions, rng).result.into()
}

/// Each type of action that the step allows is as likely as another, and so is each count and each point.
fn random_action(game: &Game, rng: &mut Rng) -> Action {
    let (mut phase, position) = (game.phase().expect("the game is in a step"), game.position());
    phase.types.retain(|kind| !matches!(kind, ActionType::Resign | ActionType::Draw));
    let side = phase.within.unwrap_or(RANDOM_SQUARE).min(RANDOM_SQUARE);
    let mut free: Vec<Point> = position.board().empty_points().collect();
    rng.shuffle(&mut free);
    free.sort_by_key(|&point| !game.size().is_within(side, point));
    match phase.types[rng.usize(..phase.types.len())] {
        ActionType::Swap => Action::Swap,
        ActionType::Stay => Action::Stay,
        ActionType::Extend => Action::Extend,
        ActionType::Declare => Action::Declare { count: rng.u8(1..=phase.most.unwrap_or(1).min(10)) },
        ActionType::Pick => Action::Pick { point: phase.points[rng.usize(..phase.points.len())] },
        ActionType::Offer => {
            let mut points = Vec::new();
            for point in free {
                if points.len() < phase.count.unwrap_or(1).into() && position.twin(point, &points).is_none() {
                    points.push(point);
                }
            }
            Action::Offer { points }
        }
        _ => Action::Place { point: free[0] },
    }
}
