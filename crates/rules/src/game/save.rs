//! A game as versioned JSON, with its clocks and details. Reading replays the moves, so no save can hold an
//! impossible game.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Action, Comment, Game, Note, Outcome, Protocol, Settings, Spent, TimeLimit};
use crate::Error;
use crate::versioned::{self, Format};
use crate::{Colour, Point, Rule, Setup, Size};

/// Version 2 adds the protocol, the increment, fouls that lose, and actions other than stones. A game that has none
/// of them is written as version 1, which more releases read.
const FORMAT: Format = Format { name: "wuziqi-game", version: 2 };

/// Lists of points and of actions are their names, with spaces between.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    size: Size,
    rule: Rule,
    black_setup: String,
    white_setup: String,
    first: Colour,
    limit: TimeLimit,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    protocol: Option<Protocol>,
    #[serde(default, skip_serializing_if = "Not::not")]
    fouls_lose: bool,
    moves: String,
    declared: Option<Outcome>,
    /// Milliseconds: Black's, White's, and those of the move in hand.
    spent: [u32; 3],
    id: u32,
    black_name: String,
    white_name: String,
    sender: Option<Colour>,
    comments: Vec<(u32, String)>,
    notes: Vec<(String, String)>,
}

impl Game {
    /// The whole game as text that [`Self::restore`] reads, in this release and every later one.
    ///
    /// ```
    /// use wuziqi_rules::game::{Game, Settings};
    /// use wuziqi_rules::Point;
    ///
    /// let mut game = Game::new(Settings::default())?;
    /// game.play(Point::new(7, 7))?;
    /// assert_eq!(Game::restore(&game.save())?, game);
    /// # Ok::<(), wuziqi_rules::Error>(())
    /// ```
    pub fn save(&self) -> String {
        let Settings { size, rule, ref setup, limit, protocol, fouls_lose } = *self.settings();
        let names =
            |points: &[Point]| points.iter().map(|point| point.name(size)).collect::<Vec<_>>().join(" ");
        let (details, spent) = (self.details(), self.spent);
        let saved = Saved {
            size,
            rule,
            black_setup: names(&setup.black),
            white_setup: names(&setup.white),
            first: setup.turn,
            limit,
            protocol,
            fouls_lose,
            moves: self.log.iter().map(|entry| entry.action.name(size)).collect::<Vec<_>>().join(" "),
            declared: self.outcome().filter(|outcome| outcome.is_declared()),
            spent: [spent.black, spent.white, spent.this_move],
            id: details.id,
            black_name: details.black.clone(),
            white_name: details.white.clone(),
            sender: details.sender,
            comments: details.comments.iter().map(|comment| (comment.after, comment.text.clone())).collect(),
            notes: details.notes.iter().map(|note| (note.code.clone(), note.message.clone())).collect(),
        };
        versioned::write(if self.is_plain() { Format { version: 1, ..FORMAT } } else { FORMAT }, &saved)
    }

    /// Whether it is stones alone, with no protocol, increment or fouls that lose, so that version 1 of a save or of a
    /// share code holds it.
    pub fn is_plain(&self) -> bool {
        let Settings { limit, protocol, fouls_lose, .. } = self.settings;
        protocol.is_none() && limit.increment.is_none() && !fouls_lose && self.log.len() == self.moves.len()
    }

    /// Reads a save. It fails with [`Error::NewerSave`] or [`Error::BadSave`].
    pub fn restore(text: &str) -> Result<Self, Error> {
        versioned::read::<Saved>(FORMAT, text)?.replay().map_err(|cause| Error::BadSave(cause.to_string()))
    }
}

impl Saved {
    fn replay(self) -> Result<Game, Error> {
        let points = |names: &str| -> Result<Vec<Point>, Error> {
            names.split_ascii_whitespace().map(|name| Point::from_name(name, self.size)).collect()
        };
        let setup =
            Setup { black: points(&self.black_setup)?, white: points(&self.white_setup)?, turn: self.first };
        let Self { size, rule, limit, protocol, fouls_lose, .. } = self;
        let mut game = Game::new(Settings { size, rule, setup, limit, protocol, fouls_lose })?;
        for name in self.moves.split_ascii_whitespace() {
            game.act(Action::from_name(name, size)?)?;
        }
        if let Some(outcome) = self.declared {
            game.declare(outcome)?;
        }
        let [black, white, this_move] = self.spent;
        game.spent = Spent { black, white, this_move };

        let details = game.details_mut();
        (details.id, details.sender) = (self.id, self.sender);
        (details.black, details.white) = (self.black_name, self.white_name);
        details.comments = self.comments.into_iter().map(|(after, text)| Comment { after, text }).collect();
        details.notes = self.notes.into_iter().map(|(code, message)| Note { code, message }).collect();
        Ok(game)
    }
}
