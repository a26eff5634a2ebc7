//! Analysis: the best few moves, each with its line and its chance of winning.

use wuziqi_rules::game::{ActionType, Game};
use wuziqi_rules::{Colour, Point, Position};

use super::board::point_of;
use super::score::{Score, chance, is_decided, is_win};
use super::search::{Limits, Lines, MOST_NODES, Roots, Search, State};
use super::solver::{By, Proved, Verdict};
use super::{Engine, EngineError};
use crate::different::Different;
use crate::task::{Progress, Stop, Task, Work, pause};

/// The nodes of the first round of search. Each round doubles them.
const FIRST_ROUND_NODES: u32 = 512;

/// No protocol but Yamaguchi's has more fifth moves offered.
pub const MOST_FIFTHS: usize = 10;

type AnalysisTask<'a> = Task<'a, Result<Analysis, EngineError>, Analysis>;

/// The best moves of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first. There are fewer than were asked for if the other moves lose at once, or if a five can be made.
    pub lines: Vec<Variation>,
    /// The depth of the last search that was completed for every line.
    pub depth: u8,
    /// How many positions were searched.
    pub nodes: u32,
}

/// A move, and what follows it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variation {
    /// The move, and then the best play of both sides as far as it is known. With a verdict, it ends in
    /// the five or in Black's forced foul.
    pub moves: Vec<Point>,
    /// The chance of the side to move, where a draw counts half. It is 0 or 1 only with a verdict.
    pub chance: f32,
    /// The result for the side to move, if it has been proved.
    pub verdict: Option<Proved>,
}

impl Engine {
    /// Finds the best `lines` moves, at full strength and with no noise. It goes on until `should_stop`, which
    /// is asked every few milliseconds, returns true, unless the result is certain before that.
    /// `moves` are as in [`Request::new`](super::Request::new).
    ///
    /// ```
    /// use wuziqi_engine::{Engine, Proved};
    /// use wuziqi_rules::game::{Game, Settings};
    /// use wuziqi_rules::Point;
    ///
    /// let mut game = Game::new(Settings::default())?;
    /// for name in ["h8", "a1", "i8", "c1", "j8", "o1"] {
    ///     game.play(Point::from_name(name, game.size())?)?;
    /// }
    /// let analysis = Engine::new().analyse(game.position(), game.moves(), 2, || false)?;
    /// assert!(analysis.lines.iter().all(|line| line.verdict == Some(Proved::Win) && line.moves.len() == 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`EngineError::GameOver`] as for [`best_move`](Self::best_move), and [`EngineError::BadLines`] if `lines`
    /// is 0.
    pub fn analyse(
        &mut self,
        position: &Position,
        moves: &[Point],
        lines: usize,
        should_stop: impl FnMut() -> bool,
    ) -> Result<Analysis, EngineError> {
        self.start_analyse(position, moves, lines).run_until(should_stop)
    }

    /// [`analyse`](Self::analyse) as a task that runs in slices. It reports each improvement.
    pub fn start_analyse<'a>(
        &'a mut self,
        position: &'a Position,
        moves: &'a [Point],
        lines: usize,
    ) -> AnalysisTask<'a> {
        self.start_rounds(position, moves, lines, Ok(Scope::All))
    }

    /// [`start_analyse`](Self::start_analyse) for a game, which may be in a protocol's step. The lines then begin
    /// with the stones that the step lets a seat place, offer or pick, and go on as if there were no protocol.
    /// The task fails with [`EngineError::InOpening`] if the step has no such stones.
    pub fn start_analyse_game<'a>(&'a mut self, game: &'a Game, lines: usize) -> AnalysisTask<'a> {
        let scope = game.phase().ok_or(EngineError::GameOver).and_then(|phase| match phase.within {
            Some(side) => Ok(Scope::Within(side)),
            None if phase.allows(ActionType::Place) => Ok(Scope::All),
            None if phase.allows(ActionType::Offer) => Ok(Scope::Different),
            None if phase.allows(ActionType::Pick) => Ok(Scope::Only(phase.points)),
            None => Err(EngineError::InOpening),
        });
        self.start_rounds(game.position(), game.moves(), lines, scope)
    }

    /// Analyses Black's best `count` fifth moves, of which no two are [twins](Position::twin).
    /// The task fails with [`EngineError::BadCount`] unless `count` is from 1 to 10, and with
    /// [`EngineError::NoFifthMove`] unless each side has two stones and Black is to move.
    pub fn start_rank_fifths<'a>(
        &'a mut self,
        position: &'a Position,
        moves: &'a [Point],
        count: usize,
    ) -> AnalysisTask<'a> {
        let has_two = |colour| position.board().stones().filter(|stone| stone.1 == colour).count() == 2;
        let scope = if !(1..=MOST_FIFTHS).contains(&count) {
            Err(EngineError::BadCount)
        } else if has_two(Colour::Black) && has_two(Colour::White) && position.turn() == Colour::Black {
            Ok(Scope::Different)
        } else {
            Err(EngineError::NoFifthMove)
        };
        self.start_rounds(position, moves, count, scope)
    }

    #[inline(never)]
    fn start_rounds<'a>(
        &'a mut self,
        position: &'a Position,
        moves: &'a [Point],
        count: usize,
        scope: Result<Scope, EngineError>,
    ) -> AnalysisTask<'a> {
        Task::new(|stop, progress| async move {
            let only = match scope? {
                Scope::All => None,
                Scope::Only(points) => Some(points),
                Scope::Different => Some(self.different_moves(position, count, &stop).await),
                Scope::Within(side) => {
                    let mut points = self.ranked_moves(position).await;
                    points.retain(|&point| position.size().is_within(side, point));
                    Some(points)
                }
            };
            let roots = only.as_deref().map_or(Roots::ALL, Roots::Only);
            self.analyse_in_rounds(position, moves, count, roots, &stop, &progress).await
        })
    }

    /// The search and the solver take turns, with ever more nodes.
    async fn analyse_in_rounds(
        &mut self,
        position: &Position,
        moves: &[Point],
        count: usize,
        roots: Roots<'_>,
        stop: &Stop,
        progress: &Progress<Analysis>,
    ) -> Result<Analysis, EngineError> {
        let state = self.prepare(position, moves, true).await?;
        if count == 0 {
            return Err(EngineError::BadLines);
        }
        let mut lines = search(state, MOST_NODES, stop).first_lines(count, roots).await;
        if lines.best.is_empty() {
            return Err(EngineError::GameOver);
        }
        let (mut proofs, mut nodes) = (Proofs::new(position, roots), FIRST_ROUND_NODES);
        loop {
            let report = |lines: &Lines| progress.report(proofs.apply(estimates(position, lines)));
            report(&lines);
            let state = self.prepare(position, moves, true).await?;
            search(state, MOST_NODES, stop).deepen(&mut lines, nodes, &report).await;
            let is_open = proofs.extend(self, &lines, nodes / 2, stop).await || !lines.is_final();
            let analysis = proofs.apply(estimates(position, &lines));
            let is_proved = analysis.lines.iter().all(|line| line.verdict.is_some());
            if is_proved || !is_open || stop.is_requested() || nodes >= MOST_NODES {
                return Ok(analysis);
            }
            nodes *= 2;
        }
    }

    /// The search's best line that begins with no `excluded` move, in at most about `nodes`. It has no verdict.
    pub fn best_line_within<'a>(
        &'a mut self,
        position: &'a Position,
        moves: &'a [Point],
        excluded: &'a [Point],
        nodes: u32,
        stop: &'a Stop,
    ) -> Work<'a, Option<Variation>> {
        let nodes = nodes.div_ceil(2).min(MOST_NODES);
        Box::pin(async move {
            let state = self.prepare(position, moves, true).await.ok()?;
            let mut lines = search(state, nodes, stop).first_lines(1, Roots::Except(excluded)).await;
            lines.best.first()?;
            search(state, nodes, stop).deepen(&mut lines, nodes, &|_| {}).await;
            estimates(position, &lines).lines.pop()
        })
    }

    /// The legal moves worth trying, best first by the network, with no search: the fives, or else the blocks of a
    /// five, or else the answers to an open three, or else the points near a stone. None if the game is over.
    pub fn ranked_moves<'a>(&'a mut self, position: &'a Position) -> Work<'a, Vec<Point>> {
        Box::pin(async move {
            let Ok(state) = self.set_up(position, &[]).await else { return Vec::new() };
            state.ranked_moves().0.into_iter().map(|cell| state.board.point(cell)).collect()
        })
    }

    /// The ranked moves without their twins, and then other points until there are `least`. Once it is
    /// stopped, `least` are enough.
    pub(crate) fn different_moves<'a>(
        &'a mut self,
        position: &'a Position,
        least: usize,
        stop: &'a Stop,
    ) -> Work<'a, Vec<Point>> {
        Box::pin(async move {
            let mut points = self.ranked_moves(position).await;
            let (ranked, mut different) = (points.len(), Different::new(position));
            points.extend(position.board().empty_points());
            for (index, point) in points.into_iter().enumerate() {
                if (index >= ranked || stop.is_requested()) && different.points.len() >= least {
                    break;
                }
                if !different.add(point) {
                    pause().await;
                }
            }
            different.points
        })
    }
}

/// Which moves an analysis looks at.
enum Scope {
    All,
    /// Those in the central square that has this side.
    Within(u8),
    /// One of each set of twins.
    Different,
    Only(Vec<Point>),
}

fn search<'a>(state: &'a mut State, nodes: u32, stop: &'a Stop) -> Search<'a> {
    Search::new(state, Limits { nodes, noise: 0, seed: 0 }, stop)
}

/// What the search alone says.
fn estimates(position: &Position, lines: &Lines) -> Analysis {
    let size = position.size().lines();
    let variations = lines.best.iter().map(|root| Variation {
        moves: root.line.iter().map(|&cell| point_of(cell, size)).collect(),
        chance: chance(root.score),
        verdict: None,
    });
    Analysis { lines: variations.collect(), depth: lines.depth, nodes: lines.nodes }
}

/// What has been proved of one position's moves. The search only suspects a result, since it leaves moves out.
struct Proofs<'a> {
    position: &'a Position,
    roots: Roots<'a>,
    /// The shortest first.
    wins: Vec<Variation>,
    losses: Vec<Variation>,
    /// Whether the solver has no win by threats to add: it found none, or one that begins outside `roots`.
    has_no_attack: bool,
    nodes: u32,
}

impl<'a> Proofs<'a> {
    fn new(position: &'a Position, roots: Roots<'a>) -> Self {
        Self { position, roots, wins: Vec::new(), losses: Vec::new(), has_no_attack: false, nodes: 0 }
    }

    /// Gives the solver so many nodes for each result that the search suspects, and some to look for a win of
    /// its own. Returns whether more nodes might prove more.
    async fn extend(&mut self, engine: &mut Engine, lines: &Lines, nodes: u32, stop: &Stop) -> bool {
        let mut is_open = false;
        for root in lines.best.iter().filter(|root| is_decided(root.score)) {
            let point = point_of(root.line[0], self.position.size().lines());
            if find(&self.wins, point).or(find(&self.losses, point)).is_none() {
                is_open |= self.prove_move(engine, point, root.score, nodes, stop).await == Verdict::Unknown;
            }
        }
        if self.wins.is_empty() && !self.has_no_attack && !stop.is_requested() {
            let solution = engine.solve_within(self.position, By::Threats, nodes / 4, stop).await;
            self.nodes = self.nodes.saturating_add(solution.nodes);
            match solution.verdict {
                Verdict::Win if self.roots.allow(solution.line[0]) => self.add(solution.line, Proved::Win),
                Verdict::Win | Verdict::None => self.has_no_attack = true,
                Verdict::Unknown => is_open = true,
            }
        }
        is_open
    }

    /// The search's lines, with what is proved in place of its estimates.
    fn apply(&self, estimates: Analysis) -> Analysis {
        let (count, mut lines, mut lost) = (estimates.lines.len(), self.wins.clone(), Vec::new());
        for line in estimates.lines.into_iter().filter(|line| find(&self.wins, line.moves[0]).is_none()) {
            match find(&self.losses, line.moves[0]) {
                Some(loss) => lost.push(loss.clone()),
                None => lines.push(line),
            }
        }
        lines.append(&mut lost);
        lines.truncate(count);
        Analysis { lines, depth: estimates.depth, nodes: estimates.nodes.saturating_add(self.nodes) }
    }

    async fn prove_move(
        &mut self,
        engine: &mut Engine,
        point: Point,
        score: Score,
        nodes: u32,
        stop: &Stop,
    ) -> Verdict {
        if self.position.fives_through(point, self.position.turn()).next().is_some() {
            self.add(vec![point], Proved::Win);
            return Verdict::Win;
        }
        if stop.is_requested() {
            return Verdict::Unknown;
        }
        let claim = if is_win(score) { Proved::Win } else { Proved::Loss };
        let mut solution = engine.prove_move(self.position, point, claim, nodes, stop).await;
        self.nodes = self.nodes.saturating_add(solution.nodes);
        if solution.verdict == Verdict::Win {
            solution.line.insert(0, point);
            self.add(solution.line, claim);
        }
        solution.verdict
    }

    fn add(&mut self, moves: Vec<Point>, verdict: Proved) {
        let (list, chance) =
            if verdict == Proved::Win { (&mut self.wins, 1.0) } else { (&mut self.losses, 0.0) };
        let index = list.partition_point(|other| other.moves.len() <= moves.len());
        list.insert(index, Variation { moves, chance, verdict: Some(verdict) });
    }
}

fn find(lines: &[Variation], first: Point) -> Option<&Variation> {
    lines.iter().find(|line| line.moves[0] == first)
}
