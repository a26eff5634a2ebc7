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

mod number;
mod pack;

use self::number::Number;
use super::{Error, check_length, fold};
use crate::game::{Ending, Game, Outcome};
use crate::rules::Colour;

const PREFIX: &str = "WZQ";
const VERSION: u8 = b'1';
const CHECK_LENGTH: usize = 6;
/// Longer than the code of any game. It bounds the work of unpacking, which is quadratic.
const MAX_LENGTH: usize = 1000;
const MAX_CODES: usize = 8;
/// Of a user name, or of a word typed straight after a code.
const LONGEST_NAME: usize = 16;

/// Writes a game's id, settings, moves and result, and who sends it. With no `sender` that is the side
/// that acted last. Names, comments and time used are not included.
pub fn write(game: &Game, sender: Option<Colour>) -> String {
    let last_to_act = match game.outcome() {
        Some(Outcome { winner: Some(winner), ending: Ending::Resign }) => winner.opponent(),
        _ => game.position().turn().opponent(),
    };
    let body = pack::pack(game, sender.unwrap_or(last_to_act)).into_text(1);
    let code = format!("{PREFIX}{}{body}", char::from(VERSION));
    let check = checksum(&code);
    code + &check
}

/// Reads the code in a text, whatever words surround it. Where a reply quotes earlier codes of the same
/// game, the one that has got furthest counts. A quoted code may be cut short.
pub fn read(text: &str) -> Result<Game, Error> {
    check_length(text.len())?;
    let plain = fold::text(text);
    let words = plain.split(|character: char| !character.is_ascii_alphanumeric());
    let (mut latest, mut absent) = (None::<Game>, Error::NoCode);
    let (mut count, mut longest_whole, mut is_reply_damaged) = (0, 0, false);
    for word in words.filter_map(from_prefix) {
        let reading = read_word(word);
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
        let progress = |game: &Game| (game.moves().len(), game.outcome().is_some());
        let agrees = |other: &Game| {
            other.details().id == game.details().id
                && other.moves().iter().zip(game.moves()).all(|(a, b)| a == b)
        };
        if !latest.iter().all(agrees) {
            return Err(Error::SeveralCodes);
        }
        latest = latest.filter(|other| progress(other) > progress(&game)).or(Some(game));
    }
    latest.filter(|_| !is_reply_damaged).ok_or(absent)
}

/// The word from where a code seems to start in it. `WZQ` alone is just the game's name, abbreviated.
fn from_prefix(word: &str) -> Option<&str> {
    let starts = |head: &[u8]| head[..3].eq_ignore_ascii_case(PREFIX.as_bytes()) && head[3].is_ascii_digit();
    word.as_bytes().windows(4).position(starts).map(|start| &word[start..])
}

/// The checksum shows where a code ends if a word such as `ok` runs on from it.
fn read_word(word: &str) -> Result<Game, Error> {
    let extras = 0..LONGEST_NAME.min(word.len());
    let mut readings = extras.map(|extra| read_code(&word[..word.len() - extra]));
    readings.find(|reading| !matches!(reading, Err(Error::DamagedCode))).unwrap_or(Err(Error::DamagedCode))
}

/// Every version keeps the prefix and the checksum, so that a newer code is told from a damaged one.
fn read_code(code: &str) -> Result<Game, Error> {
    let (checked, check) = code.split_at(code.len().saturating_sub(CHECK_LENGTH));
    if code.len() > MAX_LENGTH || checksum(checked) != check {
        return Err(Error::DamagedCode);
    }
    match checked.strip_prefix(PREFIX).map(str::as_bytes) {
        Some([VERSION, ..]) => {
            Number::from_text(&checked[PREFIX.len() + 1..]).and_then(pack::unpack).ok_or(Error::DamagedCode)
        }
        Some([b'2'..=b'9', ..]) => Err(Error::NewerCode),
        _ => Err(Error::DamagedCode),
    }
}

/// CRC-32, which catches every change to four characters in a row.
fn checksum(text: &str) -> String {
    const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    Number::from(CRC.checksum(text.as_bytes())).into_text(CHECK_LENGTH)
}
