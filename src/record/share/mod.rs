//! The share code: a whole game in a few letters and digits, for a card's path or a chat message.
//!
//! ```
//! use wuziqi::record::{self, Options, share};
//! use wuziqi::rules::Colour;
//!
//! let game = record::read("h8 i9 j10", Options::default())?;
//! let card = share::read(&format!("该你了：{}。", share::write(&game, None)))?;
//! assert_eq!((card.moves(), card.details().sender), (game.moves(), Some(Colour::Black)));
//! # Ok::<(), record::Error>(())
//! ```

pub(crate) mod envelope;
mod number;
mod pack;

pub(crate) use self::number::Number;

use self::envelope::LONGEST_NAME;
use super::Error;
use crate::game::{Ending, Game, Outcome};
use crate::rules::Colour;

const PREFIX: &str = "WZQ";
const MAX_CODES: usize = 8;

/// Writes a game's id, settings, actions and result, and who sends it. With no `sender` that is the side
/// that acted last. Names, comments and time used are not included.
pub fn write(game: &Game, sender: Option<Colour>) -> String {
    let (version, body) = pack::pack(game, sender.unwrap_or(last_to_act(game)));
    envelope::seal(PREFIX, version, body)
}

/// The colour that the seat which acted last has now. Before any action, it is the side that waits.
pub(crate) fn last_to_act(game: &Game) -> Colour {
    match (game.outcome(), game.log().last()) {
        (Some(Outcome { winner: Some(winner), ending: Ending::Resign }), _) => winner.opponent(),
        (_, Some(entry)) => game.colour(entry.seat),
        _ => game.position().turn().opponent(),
    }
}

/// Reads the code in a text, whatever words surround it. Where a reply quotes earlier codes of the same
/// game, the one that has got furthest counts. A quoted code may be cut short.
pub fn read(text: &str) -> Result<Game, Error> {
    let plain = envelope::plain(text)?;
    let (mut latest, mut absent) = (None::<Game>, Error::NoCode);
    let (mut count, mut longest_whole, mut is_reply_damaged) = (0, 0, false);
    for word in envelope::words(&plain, PREFIX) {
        let reading = envelope::open(word, PREFIX, pack::NEWEST)
            .and_then(|(version, body)| pack::unpack(version, body).ok_or(Error::DamagedCode));
        // A short word may be a user name such as `wzq123`.
        let is_long = word.len() >= LONGEST_NAME;
        count += usize::from(is_long || reading.is_ok());
        if count > MAX_CODES {
            return Err(Error::SeveralCodes);
        }
        if matches!(reading, Err(Error::DamagedCode)) {
            if is_long || word.starts_with(PREFIX) {
                absent = Error::DamagedCode;
            }
            // Codes grow with the game, so a longer one below the whole ones is the news, and not a quote.
            is_reply_damaged |= is_long && word.len() > longest_whole;
            continue;
        }
        let game = reading?;
        (longest_whole, is_reply_damaged) = (longest_whole.max(word.len()), false);
        let progress = |game: &Game| (game.log().len(), game.outcome().is_some());
        let agrees = |other: &Game| {
            other.details().id == game.details().id && other.log().iter().zip(game.log()).all(|(a, b)| a == b)
        };
        if !latest.iter().all(agrees) {
            return Err(Error::SeveralCodes);
        }
        latest = latest.filter(|other| progress(other) > progress(&game)).or(Some(game));
    }
    latest.filter(|_| !is_reply_damaged).ok_or(absent)
}
