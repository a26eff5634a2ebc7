//! The messages of the live protocol, and their reader. `docs/contributors/protocol.md` says what they mean.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use wuziqi_rules::game::{Action, Clock, Ending, Protocol, Seat, TimeLimit};
use wuziqi_rules::{Colour, Rule, Size};

/// The most bytes in a client's message or in a request's body.
pub const MAX_MESSAGE: usize = 2048;

/// A room's name: 12 decimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(pub i64);

impl RoomCode {
    /// The code that these random bits choose. It has no leading zero, which a reader might drop.
    pub fn from_random(bits: u64) -> Self {
        Self(100_000_000_000 + (bits % 900_000_000_000) as i64)
    }

    /// Reads exactly 12 digits.
    pub fn read(text: &str) -> Option<Self> {
        let is_digits = text.len() == 12 && text.bytes().all(|byte| byte.is_ascii_digit());
        text.parse().ok().filter(|_| is_digits).map(Self)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:012}", self.0)
    }
}

/// A seat's secret. It is hashed as it is read, so no later code can store or log it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl Token {
    /// Its SHA-256 in hexadecimal. 128 random bits need no salt and no slow hash.
    pub fn hash(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.len() != 32 || !text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err("a token is 32 hexadecimal digits");
        }
        Ok(Self(format!("{:x}", Sha256::digest(text.to_ascii_lowercase()))))
    }
}

/// One of the 32 pictures, or of the 32 phrases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Choice(u8);

impl TryFrom<u8> for Choice {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        if number < 32 { Ok(Self(number)) } else { Err("a picture or a phrase is 0 to 31") }
    }
}

/// Why a message or a request is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
#[allow(missing_docs)]
pub enum Refusal {
    NoRoom,
    BadMessage,
    BadOption,
    NoSeat,
    Stale,
    NotYourTurn,
    GameOver,
    Illegal,
    NotNow,
    TooFast,
    Full,
    Storage,
}

impl From<Refusal> for &str {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoRoom => "no-room",
            Refusal::BadMessage => "bad-message",
            Refusal::BadOption => "bad-option",
            Refusal::NoSeat => "no-seat",
            Refusal::Stale => "stale",
            Refusal::NotYourTurn => "not-your-turn",
            Refusal::GameOver => "game-over",
            Refusal::Illegal => "illegal",
            Refusal::NotNow => "not-now",
            Refusal::TooFast => "too-fast",
            Refusal::Full => "full",
            Refusal::Storage => "storage",
        }
    }
}

/// What needs both seats' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum What {
    Undo,
    Draw,
    Rematch,
}

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Incoming {
    Join { token: Token, picture: Option<Choice> },
    Watch,
    Act { seq: Option<usize>, action: Action, epoch: Option<u32> },
    Ask { what: What, seq: Option<usize>, epoch: Option<u32> },
    Answer { what: What, agrees: bool, seq: Option<usize>, epoch: Option<u32> },
    Claim,
    Say { phrase: Choice },
    Ping,
}

impl Incoming {
    /// Reads a message.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        read_object(text.as_bytes())
    }

    /// Its `type`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Join { .. } => "join",
            Self::Watch => "watch",
            Self::Act { .. } => "act",
            Self::Ask { .. } => "ask",
            Self::Answer { .. } => "answer",
            Self::Claim => "claim",
            Self::Say { .. } => "say",
            Self::Ping => "ping",
        }
    }
}

/// Reads a JSON object. Serde alone would also take an array of the fields' values.
pub fn read_object<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Refusal> {
    if bytes.len() > MAX_MESSAGE || !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(Refusal::BadMessage);
    }
    serde_json::from_slice(bytes).map_err(|_| Refusal::BadMessage)
}

/// The body of `POST /api/rooms`.
#[derive(Debug, Deserialize)]
#[allow(missing_docs)]
pub struct NewRoom {
    pub token: Token,
    pub seat: Seat,
    /// Read apart, because a fault here has a code of its own.
    pub options: Option<serde_json::Value>,
    pub picture: Option<Choice>,
}

/// What a room's games are played with. A client may leave any out, and the server only the last two.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Options {
    pub size: Option<Size>,
    pub rule: Option<Rule>,
    pub time_limit: Option<TimeLimit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub protocol: Option<Protocol>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fouls_lose: Option<bool>,
}

/// What one seat has asked of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Request {
    pub seat: Seat,
    pub what: What,
}

/// Both sides' time.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs)]
pub struct Clocks {
    pub black: Clock,
    pub white: Clock,
}

/// The games won by whoever holds each seat now, and those drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Score {
    pub first: u32,
    pub second: u32,
    pub draws: u32,
}

/// The fields that `state` and `acted` share.
#[derive(Debug, Serialize)]
#[allow(missing_docs)]
pub struct Standing {
    pub clocks: Clocks,
    pub running: Option<Colour>,
    pub winner: Option<Colour>,
    pub ending: Option<Ending>,
    pub score: Score,
    pub epoch: u32,
    pub version: i64,
}

/// What anyone may know of a seat's holder.
#[derive(Debug, Serialize)]
#[allow(missing_docs)]
pub struct Holder {
    pub picture: Choice,
}

/// Who holds the seats.
#[derive(Debug, Serialize)]
#[allow(missing_docs)]
pub struct Seats {
    pub first: Option<Holder>,
    pub second: Option<Holder>,
}

/// Who is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Presence {
    pub first: bool,
    pub second: bool,
    pub watchers: i32,
    pub may_claim: Option<Seat>,
}

/// A message from the server.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Outgoing {
    State {
        you: Option<Seat>,
        options: Options,
        actions: Vec<Action>,
        seats: Seats,
        request: Option<Request>,
        declined: Option<Request>,
        round: u32,
        #[serde(flatten)]
        standing: Standing,
    },
    Acted {
        seq: usize,
        seat: Seat,
        action: Action,
        #[serde(flatten)]
        standing: Standing,
    },
    Presence(Presence),
    Said {
        seat: Seat,
        phrase: Choice,
    },
    Pong {
        version: Option<i64>,
    },
    Refused {
        code: Refusal,
        of: Option<&'static str>,
    },
}

impl Outgoing {
    /// Its JSON.
    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a message has only text for keys")
    }
}
