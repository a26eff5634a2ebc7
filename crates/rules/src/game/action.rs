use serde::{Deserialize, Serialize};

use crate::{Colour, Error, Point, Size};

/// One of a game's two players. [`Game::colour`](super::Game::colour) says which stones it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// It begins as Black.
    First,
    /// It begins as White.
    Second,
}

impl Seat {
    /// The seat opposite.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// What a seat does. Its JSON is the same in JavaScript and on the wire.
///
/// ```
/// use wuziqi_rules::game::Action;
/// use wuziqi_rules::Point;
///
/// let action: Action = serde_json::from_str(r#"{"type":"place","point":{"col":7,"row":7}}"#)?;
/// assert_eq!(action, Action::Place { point: Point::new(7, 7) });
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Action {
    /// A stone of the colour that is next.
    Place {
        /// Where it goes.
        point: Point,
    },
    /// The seats exchange colours.
    Swap,
    /// The seats keep their colours.
    Stay,
    /// Swap2's third choice: the seat places two more stones, and the other chooses a colour.
    Extend,
    /// Says how many fifth moves Black must offer.
    Declare {
        /// How many.
        count: u8,
    },
    /// Black proposes fifth moves.
    Offer {
        /// No two of them are [twins](crate::Position::twin).
        points: Vec<Point>,
    },
    /// White chooses the fifth move that stays.
    Pick {
        /// One of those offered.
        point: Point,
    },
    /// In renju, a side gives up its turn.
    Pass,
    /// A seat gives up.
    Resign {
        /// Which one, if not the seat that is to act.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
    },
    /// Both seats have agreed to a draw.
    Draw,
}

/// The `type` of an [`Action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ActionType {
    /// [`Action::Place`].
    Place,
    /// [`Action::Swap`].
    Swap,
    /// [`Action::Stay`].
    Stay,
    /// [`Action::Extend`].
    Extend,
    /// [`Action::Declare`].
    Declare,
    /// [`Action::Offer`].
    Offer,
    /// [`Action::Pick`].
    Pick,
    /// [`Action::Pass`].
    Pass,
    /// [`Action::Resign`].
    Resign,
    /// [`Action::Draw`].
    Draw,
}

impl ActionType {
    /// As in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Place => "place",
            Self::Swap => "swap",
            Self::Stay => "stay",
            Self::Extend => "extend",
            Self::Declare => "declare",
            Self::Offer => "offer",
            Self::Pick => "pick",
            Self::Pass => "pass",
            Self::Resign => "resign",
            Self::Draw => "draw",
        }
    }
}

impl Action {
    /// Its type.
    pub const fn kind(&self) -> ActionType {
        match self {
            Self::Place { .. } => ActionType::Place,
            Self::Swap => ActionType::Swap,
            Self::Stay => ActionType::Stay,
            Self::Extend => ActionType::Extend,
            Self::Declare { .. } => ActionType::Declare,
            Self::Offer { .. } => ActionType::Offer,
            Self::Pick { .. } => ActionType::Pick,
            Self::Pass => ActionType::Pass,
            Self::Resign { .. } => ActionType::Resign,
            Self::Draw => ActionType::Draw,
        }
    }

    /// The point on which it puts a stone, if it does.
    pub const fn stone(&self) -> Option<Point> {
        if let Self::Place { point } | Self::Pick { point } = *self { Some(point) } else { None }
    }

    /// One word, as saves spell it: `h8`, `swap`, `declare:2`, `offer:g7,i9` or `pick:g7`.
    pub fn name(&self, size: Size) -> String {
        let detail = match self {
            Self::Place { point } => return point.name(size),
            Self::Declare { count } => count.to_string(),
            Self::Offer { points } => points.iter().map(|at| at.name(size)).collect::<Vec<_>>().join(","),
            Self::Pick { point } => point.name(size),
            _ => return self.kind().name().into(),
        };
        format!("{}:{detail}", self.kind().name())
    }

    /// Reads the [name](Self::name) of any action but a resignation or a draw.
    ///
    /// ```
    /// use wuziqi_rules::game::Action;
    /// use wuziqi_rules::Size;
    ///
    /// assert_eq!(Action::from_name("declare:2", Size::default())?, Action::Declare { count: 2 });
    /// # Ok::<(), wuziqi_rules::Error>(())
    /// ```
    pub fn from_name(name: &str, size: Size) -> Result<Self, Error> {
        let point = |name| Point::from_name(name, size);
        Ok(match name.split_once(':').unwrap_or((name, "")) {
            ("swap", "") => Self::Swap,
            ("stay", "") => Self::Stay,
            ("extend", "") => Self::Extend,
            ("pass", "") => Self::Pass,
            // No protocol allows a count of zero, so it stands for one that cannot be read.
            ("declare", count) => Self::Declare { count: count.parse().unwrap_or(0) },
            ("offer", names) => {
                Self::Offer { points: names.split(',').map(point).collect::<Result<_, _>>()? }
            }
            ("pick", name) => Self::Pick { point: point(name)? },
            _ => Self::Place { point: point(name)? },
        })
    }
}

/// An action that has been taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Entry {
    /// Who took it.
    pub seat: Seat,
    /// The colour that the seat played just before.
    pub colour: Colour,
    /// How many moves were on the board just before.
    pub after: u32,
    /// What it did.
    pub action: Action,
}
