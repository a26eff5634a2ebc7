//! The engine's tables, and the call that finds a move.

use wuziqi_rules::game::{Action, Game};
use wuziqi_rules::{Point, Position};

use crate::board::point_of;
use crate::score::is_win;
use crate::search::{Found, State, Tuning};
use crate::solver::{Proved, Solver, Verdict};
use crate::task::{Progress, Stop, Task, block_on, pause};
use crate::{BestMove, EngineError, Grade, Reason, Request, network};

/// The hash table of the strongest grade, and of analysis.
const LARGE_TABLE_BYTES: usize = 4 << 20;
/// The hash table of the grades that are bounded by work, which is cleared for every move.
const SMALL_TABLE_BYTES: usize = 128 << 10;
/// To prove a win that the search has found, the solver gets the grade's own nodes, within these bounds.
const LEAST_PROOF_NODES: u32 = 3_000;
const MOST_PROOF_NODES: u32 = 30_000;

type MoveTask<'a> = Task<'a, Result<BestMove, EngineError>, BestMove>;

/// Finds moves, analyses and solves. Its tables are built by the first call, and serve any number of games.
#[derive(Default)]
pub struct Engine {
    pub(crate) state: Option<State>,
    pub(crate) solver: Option<Solver>,
    table_limit: Option<usize>,
}

impl Engine {
    /// An engine that has not built its tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// An engine whose hash table takes at most `bytes`. The other tables of a move's search take under 6 MB.
    /// Proving a win that it has found may take about 7 MB more.
    pub fn with_table_limit(bytes: usize) -> Self {
        Self { table_limit: Some(bytes), ..Self::default() }
    }

    /// Finds a move. `should_stop` is asked every 128 nodes, and ends the search by returning true;
    /// grade 10 goes on until then, unless the result is certain.
    ///
    /// # Errors
    /// [`EngineError::GameOver`] if the position holds a five, or the side to move has no legal point.
    pub fn best_move(
        &mut self,
        request: &Request,
        should_stop: impl FnMut() -> bool,
    ) -> Result<BestMove, EngineError> {
        self.prepared_search(request)?.run_until(should_stop)
    }

    /// The tables are built first, so that a caller may count the search's nodes by its questions.
    fn prepared_search<'a>(&'a mut self, request: &Request<'a>) -> Result<MoveTask<'a>, EngineError> {
        block_on(self.prepare(request.position, request.moves, request.skill.keeps_table()))?;
        Ok(Task::new(|stop, progress| self.find_move(*request, stop, progress)))
    }

    /// [`best_move`](Self::best_move) as a task that runs in slices. Its progress is the best move so far.
    /// The answer is the same however the task is sliced.
    #[inline(never)]
    pub fn start_best_move<'a>(&'a mut self, request: &Request<'a>) -> MoveTask<'a> {
        let request = *request;
        Task::new(|stop, progress| async move {
            self.prepare(request.position, request.moves, request.skill.keeps_table()).await?;
            self.find_move(request, stop, progress).await
        })
    }

    /// Finds the next action of a game, in a protocol's step or outside one, where it is the
    /// [best move](Self::best_move). It is legal however soon `should_stop` returns true.
    ///
    /// ```
    /// use wuziqi_engine::{Engine, Grade};
    /// use wuziqi_rules::game::{Game, Protocol, Settings};
    ///
    /// let mut game = Game::new(Settings { protocol: Some(Protocol::Yamaguchi), ..Settings::default() })?;
    /// let mut engine = Engine::new();
    /// while game.moves().len() < 6 {
    ///     game.act(engine.best_action(&game, Grade::new(5)?, 1, || false)?)?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`EngineError::GameOver`] if the game has ended.
    pub fn best_action(
        &mut self,
        game: &Game,
        grade: Grade,
        seed: u32,
        should_stop: impl FnMut() -> bool,
    ) -> Result<Action, EngineError> {
        block_on(self.prepare(game.position(), game.moves(), grade.skill().keeps_table()))?;
        self.start_best_action(game, grade, seed).run_until(should_stop)
    }

    /// [`best_action`](Self::best_action) as a task that runs in slices. It reports no progress.
    #[inline]
    pub fn start_best_action<'a>(
        &'a mut self,
        game: &'a Game,
        grade: Grade,
        seed: u32,
    ) -> Task<'a, Result<Action, EngineError>, ()> {
        Task::new(|stop, _| async move {
            if game.phase().ok_or(EngineError::GameOver)?.opening {
                return Ok(self.decide(game, grade, seed, &stop).await?.action);
            }
            let task = self.start_best_move(&Request::new(game.position(), game.moves(), grade, seed));
            Ok(Action::Place { point: task.join(&stop).await?.point })
        })
    }

    /// The search of a position that has been [prepared](Self::prepare).
    async fn find_move(
        &mut self,
        Request { position, skill, seed, .. }: Request<'_>,
        stop: Stop,
        progress: Progress<BestMove>,
    ) -> Result<BestMove, EngineError> {
        let choice = |Found { cell, depth, nodes, .. }, reason| BestMove {
            point: point_of(cell, position.size().lines()),
            reason,
            depth,
            nodes,
        };
        let report = |found| progress.report(choice(found, Reason::Search));
        let state = self.state.as_mut().ok_or(EngineError::GameOver)?;
        let (found, reason) = state.choose(skill, seed, &stop, &report).await.ok_or(EngineError::GameOver)?;
        let mut choice = choice(found, reason);
        // The search leaves moves out, so a win that it finds is called forced only if the solver agrees.
        if reason == Reason::Search && is_win(found.score) && !stop.is_requested() {
            // A new solver, so that the answer does not depend on earlier calls, and its memory does not grow.
            self.solver = None;
            let nodes = skill.nodes.clamp(LEAST_PROOF_NODES, MOST_PROOF_NODES);
            let proof = self.prove_move(position, choice.point, Proved::Win, nodes, &stop).await;
            if proof.verdict == Verdict::Win {
                choice.reason = Reason::ForcedWin;
            }
        }
        Ok(choice)
    }

    /// Builds the tables if need be, and puts a position on the board.
    pub(crate) async fn set_up(
        &mut self,
        position: &Position,
        moves: &[Point],
    ) -> Result<&mut State, EngineError> {
        let state = match &mut self.state {
            Some(state) => state,
            none => {
                let (size, rule) = (position.size().lines(), position.rule());
                none.insert(State::new(network::SHIPPED, Tuning::default(), size, rule).await)
            }
        };
        pause().await;
        state.board.set_up(position, moves);
        pause().await;
        if state.board.has_five() { Err(EngineError::GameOver) } else { Ok(state) }
    }

    /// Sets a position up for a search, with the large hash table as it was left, or else an empty small one.
    pub(crate) async fn prepare(
        &mut self,
        position: &Position,
        moves: &[Point],
        keeps_table: bool,
    ) -> Result<&mut State, EngineError> {
        let bytes = if keeps_table { LARGE_TABLE_BYTES } else { SMALL_TABLE_BYTES };
        let bytes = bytes.min(self.table_limit.unwrap_or(bytes));
        let state = self.set_up(position, moves).await?;
        if !(keeps_table && state.table.is_kept) {
            state.forget(bytes).await;
            state.table.is_kept = keeps_table;
        }
        Ok(state)
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Engine").finish_non_exhaustive()
    }
}
