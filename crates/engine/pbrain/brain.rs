//! The protocol's commands. One that is refused changes nothing.

use std::time::Instant;

use wuziqi_engine::{BestMove, Engine, Request};
use wuziqi_rules::game::{self, Action, Game, Protocol};
use wuziqi_rules::{Colour, Point, Position, Setup, Size};

use crate::settings::Settings;

pub enum Reply {
    Nothing,
    Text(String),
    End,
}

type Outcome<T = Reply> = Result<T, String>;

/// The protocol does not name colours: it only says whose a stone is.
#[derive(Clone, Copy)]
struct Stone {
    point: Point,
    own: bool,
}

#[derive(Default)]
pub struct Brain {
    settings: Settings,
    /// With the limit on its table that it was made for.
    engine: Option<(Engine, usize)>,
    size: Option<Size>,
    stones: Vec<Stone>,
    /// Between `BOARD` or `SWAP2BOARD` and `DONE`: the stones so far, or the first fault among them.
    incoming: Option<Outcome<Vec<Stone>>>,
    /// Whether they follow `SWAP2BOARD`, which lists them in the order played and names no owners.
    is_swap2: bool,
    /// Whether the last command was an unknown one that lists stones up to a `DONE`, as `SWAPBOARD` does.
    is_skipping_stones: bool,
    /// The manager reads no answer to `INFO`, so its first fault waits for the next request for a move.
    bad_info: Option<String>,
}

impl Brain {
    pub fn read(&mut self, line: &str) -> Outcome {
        let (command, rest) = first_word(line);
        match command.to_ascii_uppercase().as_str() {
            "" => Ok(Reply::Nothing),
            "END" => Ok(Reply::End),
            _ if self.is_skipping_stones
                && command.starts_with(|first: char| !first.is_ascii_alphabetic()) =>
            {
                Ok(Reply::Nothing)
            }
            done if std::mem::take(&mut self.is_skipping_stones) && done == "DONE" => Ok(Reply::Nothing),
            "DONE" => {
                let stones = self.incoming.take().ok_or("DONE needs a BOARD before it")??;
                if self.is_swap2 { self.answer_swap2(&stones) } else { self.answer(stones) }
            }
            _ if self.incoming.is_some() => {
                self.incoming = self.incoming.take().map(|stones| self.with_board_line(stones?, line.trim()));
                Ok(Reply::Nothing)
            }
            "START" => self.start(rest.parse().ok().and_then(|lines| Size::new(lines).ok()).ok_or(BAD_SIZE)?),
            "RESTART" => self.start(self.size()?),
            "BEGIN" if self.stones.is_empty() => self.answer(Vec::new()),
            "BEGIN" => Err("BEGIN needs an empty board".into()),
            "TURN" => self.answer(self.with_stone(self.stones.clone(), rest, false)?),
            board @ ("BOARD" | "SWAP2BOARD") => {
                (self.incoming, self.is_swap2) = (Some(Ok(Vec::new())), board != "BOARD");
                Ok(Reply::Nothing)
            }
            "TAKEBACK" => self.take_back(rest),
            "INFO" => {
                let (key, value) = first_word(rest);
                let fault = self.settings.set(key, value).err();
                self.bad_info = self.bad_info.take().or(fault);
                Ok(Reply::Nothing)
            }
            "ABOUT" => Ok(Reply::Text(format!("name=\"Wuziqi\", version=\"{}\"", env!("CARGO_PKG_VERSION")))),
            unknown => {
                self.is_skipping_stones = unknown.ends_with("BOARD");
                Ok(Reply::Text(format!("UNKNOWN command {}", command.escape_debug())))
            }
        }
    }

    fn start(&mut self, size: Size) -> Outcome {
        (self.size, self.engine) = (Some(size), None);
        self.stones.clear();
        self.settings.new_game();
        Ok(Reply::Text("OK".into()))
    }

    fn size(&self) -> Outcome<Size> {
        Ok(self.size.ok_or("START must come first")?)
    }

    fn point(&self, text: &str) -> Outcome<Point> {
        let size = self.size()?;
        let point = text
            .split_once(',')
            .and_then(|(x, y)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        point
            .filter(|&point| size.contains(point))
            .ok_or_else(|| format!("{text:?} is not a point x,y on the board"))
    }

    fn with_stone(&self, mut stones: Vec<Stone>, text: &str, own: bool) -> Outcome<Vec<Stone>> {
        let point = self.point(text)?;
        if stones.iter().any(|stone| stone.point == point) {
            return Err(format!("{text} is occupied"));
        }
        stones.push(Stone { point, own });
        Ok(stones)
    }

    fn with_board_line(&self, stones: Vec<Stone>, line: &str) -> Outcome<Vec<Stone>> {
        if self.is_swap2 {
            return self.with_stone(stones, line, false);
        }
        match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
            Some((point, owner @ ("1" | "2"))) => self.with_stone(stones, point, owner == "1"),
            _ => Err(format!("{line:?} is not x,y,1 or x,y,2")),
        }
    }

    fn take_back(&mut self, text: &str) -> Outcome {
        let point = self.point(text)?;
        let index = self.stones.iter().position(|stone| stone.point == point);
        self.stones.remove(index.ok_or_else(|| format!("{text} is empty"))?);
        Ok(Reply::Text("OK".into()))
    }

    /// Finds a move among these stones, and only then keeps them.
    fn answer(&mut self, mut stones: Vec<Stone>) -> Outcome {
        self.bad_info.take().map_or(Ok(()), Err)?;
        let (start, time) = (Instant::now(), self.settings.thinking_time());
        let position = Position::new(self.size()?, self.settings.rule()?, &setup(&stones));
        let position = &position.map_err(|error| error.to_string())?;
        let moves: Vec<Point> = stones.iter().map(|stone| stone.point).collect();
        let request = Request::new(position, &moves, self.settings.grade, self.settings.seed);
        let choice = self
            .engine()
            .best_move(&request, || start.elapsed() >= time)
            .map_err(|error| error.to_string())?;
        stones.push(Stone { point: choice.point, own: true });
        self.stones = stones;
        self.settings.spend(start.elapsed());
        Ok(Reply::Text(report(choice, start.elapsed().as_millis())))
    }

    /// Takes a turn of swap2. The answer is the stones that it adds, or `SWAP` if it takes Black.
    fn answer_swap2(&mut self, stones: &[Stone]) -> Outcome {
        self.bad_info.take().map_or(Ok(()), Err)?;
        let (start, time) = (Instant::now(), self.settings.thinking_time());
        let (mut game, grade, seed) = (self.swap2_game(stones)?, self.settings.grade, self.settings.seed);
        let seat = game.phase().map(|phase| phase.seat);
        while let Some(phase) = game.phase().filter(|phase| Some(phase.seat) == seat) {
            // After three stones or five, another search may follow this one.
            let is_last = !phase.opening || game.moves().len() < 3 || game.moves().len() == 4;
            let until = if is_last { time } else { (start.elapsed() + time) / 2 };
            let action = self.engine().best_action(&game, grade, seed, || start.elapsed() >= until);
            game.act(action.map_err(|error| error.to_string())?).map_err(|error| error.to_string())?;
        }
        // A `TURN` that follows is the opponent's, so the last stone's colour is ours.
        let ours = (game.moves().len() - 1) % 2;
        let all = game.moves().iter().enumerate();
        self.stones = all.map(|(index, &point)| Stone { point, own: index % 2 == ours }).collect();
        self.settings.spend(start.elapsed());
        let added: Vec<_> =
            game.moves()[stones.len()..].iter().map(|at| format!("{},{}", at.col, at.row)).collect();
        Ok(Reply::Text(if added.is_empty() { "SWAP".into() } else { added.join(" ") }))
    }

    fn swap2_game(&self, stones: &[Stone]) -> Outcome<Game> {
        if ![0, 3, 5].contains(&stones.len()) {
            return Err("SWAP2BOARD needs no stones, three or five".into());
        }
        let (size, rule, protocol) = (self.size()?, self.settings.rule()?, Some(Protocol::Swap2));
        let mut actions: Vec<_> = stones.iter().map(|stone| Action::Place { point: stone.point }).collect();
        if stones.len() == 5 {
            actions.insert(3, Action::Extend);
        }
        let game = Game::new(game::Settings { size, rule, protocol, ..Default::default() });
        game.and_then(|mut game| actions.into_iter().try_for_each(|action| game.act(action)).map(|()| game))
            .map_err(|error| error.to_string())
    }

    fn engine(&mut self) -> &mut Engine {
        let limit = self.settings.table_limit();
        self.engine.take_if(|engine| engine.1 != limit);
        &mut self.engine.get_or_insert_with(|| (Engine::with_table_limit(limit), limit)).0
    }
}

fn report(BestMove { point, reason, depth, nodes, .. }: BestMove, millis: u128) -> String {
    format!(
        "MESSAGE {} depth {depth} nodes {nodes} millis {millis}\n{},{}",
        reason.code(),
        point.col,
        point.row
    )
}

const BAD_SIZE: &str = "the size must be from 5 to 22";

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// The side to move is White if it has fewer stones.
fn setup(stones: &[Stone]) -> Setup {
    let points =
        |own| stones.iter().filter(|stone| stone.own == own).map(|stone| stone.point).collect::<Vec<_>>();
    let (own, other) = (points(true), points(false));
    if own.len() < other.len() {
        Setup { black: other, white: own, turn: Colour::White }
    } else {
        Setup { black: own, white: other, turn: Colour::Black }
    }
}
