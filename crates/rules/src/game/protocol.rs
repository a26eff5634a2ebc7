//! The opening protocols, each a table of steps, and the one interpreter that walks them.

use serde::{Deserialize, Serialize};

use super::{Action, ActionType, Phase, Seat};
use crate::{Colour, Error, Point, Position, Rule, Size};

/// How a tournament game begins, so that neither player gains by starting.
///
/// ```
/// use wuziqi_rules::game::{Action, Game, Protocol, Seat, Settings};
/// use wuziqi_rules::{Colour, Point};
///
/// let mut game = Game::new(Settings { protocol: Some(Protocol::Swap2), ..Settings::default() })?;
/// for col in [7, 8, 10] {
///     game.play(Point::new(col, 7))?;
/// }
/// game.act(Action::Swap)?;
/// assert_eq!(game.colour(Seat::Second), Colour::Black);
/// # Ok::<(), wuziqi_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Protocol {
    /// Three stones anywhere; the other seat chooses a colour, or adds two stones and hands the choice back.
    #[serde(rename = "swap2")]
    Swap2,
    /// Three stones and a count; one choice of colour; Black offers that many fifth moves.
    #[serde(rename = "yamaguchi")]
    Yamaguchi,
    /// A choice of colour after three stones, and another after the fourth and a count of up to eight.
    #[serde(rename = "soosyrv-8")]
    Soosyrv8,
    /// A choice of colour after each of five stones, or ten fifth moves in place of the last two choices.
    #[serde(rename = "taraguchi-10")]
    Taraguchi10,
}

/// Who takes a step.
#[derive(Clone, Copy)]
enum Actor {
    /// The seat that took the last one.
    Same,
    /// The seat that did not.
    Other,
    Black,
    White,
}

#[derive(Clone, Copy)]
enum Task {
    /// A stone, within the central square that has this side.
    Place(Option<u8>),
    /// Swap or stay.
    Choose,
    /// Swap or stay, which ends the opening, or else extend.
    ChooseOrExtend,
    /// Swap or stay, or else offer this many fifth moves and go on at the table's last step.
    ChooseOrOffer(u8),
    /// A count from 1 to this.
    Declare(u8),
    Offer,
    Pick,
    /// The opening is over.
    Done,
}

use Actor::{Black, Other, Same, White};
use Task::{Choose, ChooseOrExtend, ChooseOrOffer, Declare, Done, Offer, Pick, Place};

type Step = (Actor, Task);

/// A fifth move has at most three twins, so even nine lines always have this many different ones.
const MOST_OFFERS: u8 = 20;
/// The widest square that a protocol names.
const LEAST_LINES: u8 = 9;

const SWAP2: &[Step] = &[
    (Black, Place(None)),
    (Same, Place(None)),
    (Same, Place(None)),
    (Other, ChooseOrExtend),
    (Same, Place(None)),
    (Same, Place(None)),
    (Other, Choose),
];

const YAMAGUCHI: &[Step] = &[
    (Black, Place(Some(1))),
    (Same, Place(Some(3))),
    (Same, Place(Some(5))),
    (Same, Declare(MOST_OFFERS)),
    (Other, Choose),
    (White, Place(None)),
    (Black, Offer),
    (White, Pick),
];

const SOOSYRV_8: &[Step] = &[
    (Black, Place(Some(1))),
    (Same, Place(Some(3))),
    (Same, Place(Some(5))),
    (Other, Choose),
    (White, Place(None)),
    (Same, Declare(8)),
    (Other, Choose),
    (Black, Offer),
    (White, Pick),
];

const TARAGUCHI_10: &[Step] = &[
    (Black, Place(Some(1))),
    (Other, Choose),
    (White, Place(Some(3))),
    (Other, Choose),
    (Black, Place(Some(5))),
    (Other, Choose),
    (White, Place(Some(7))),
    (Other, ChooseOrOffer(10)),
    (Black, Place(Some(9))),
    (Other, Choose),
    (White, Done),
    (White, Pick),
];

impl Protocol {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Swap2, Self::Yamaguchi, Self::Soosyrv8, Self::Taraguchi10];

    /// The rule to play it under where none is named.
    pub fn default_rule(self) -> Rule {
        if self == Self::Swap2 { Rule::default() } else { Rule::Renju }
    }

    /// Whether the board suits it. Squares around the centre need an odd number of lines, and room.
    pub fn fits(self, size: Size) -> bool {
        self == Self::Swap2 || (size.lines() % 2 == 1 && size.lines() >= LEAST_LINES)
    }

    fn steps(self) -> &'static [Step] {
        match self {
            Self::Swap2 => SWAP2,
            Self::Yamaguchi => YAMAGUCHI,
            Self::Soosyrv8 => SOOSYRV_8,
            Self::Taraguchi10 => TARAGUCHI_10,
        }
    }
}

/// How far the actions so far have taken a protocol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stage {
    protocol: Option<Protocol>,
    step: usize,
    /// The seat that plays Black.
    pub black: Seat,
    last: Seat,
    count: Option<u8>,
    offered: Vec<Point>,
}

impl Stage {
    pub fn new(protocol: Option<Protocol>) -> Self {
        Self { protocol, step: 0, black: Seat::First, last: Seat::First, count: None, offered: Vec::new() }
    }

    fn steps(&self) -> &'static [Step] {
        self.protocol.map_or(&[], Protocol::steps)
    }

    fn current(&self) -> Option<Step> {
        self.steps().get(self.step).copied().filter(|(_, task)| !matches!(task, Done))
    }

    pub fn is_opening(&self) -> bool {
        self.current().is_some()
    }

    /// The seat that is to act, where the next stone has this colour.
    pub fn actor(&self, turn: Colour) -> Seat {
        match (self.current(), turn) {
            (Some((Same, _)), _) => self.last,
            (Some((Other, _)), _) => self.last.other(),
            (Some((Black, _)), _) | (None, Colour::Black) => self.black,
            (Some((White, _)), _) | (None, Colour::White) => self.black.other(),
        }
    }

    /// What may be done, besides resigning and agreeing to a draw.
    pub fn phase(&self, position: &Position) -> Phase {
        use ActionType as Type;
        let task = self.current().map(|(_, task)| task);
        let types: &[Type] = match task {
            None | Some(Done) if position.allows_pass() => &[Type::Place, Type::Pass],
            None | Some(Done | Place(_)) => &[Type::Place],
            Some(Choose) => &[Type::Swap, Type::Stay],
            Some(ChooseOrExtend) => &[Type::Swap, Type::Stay, Type::Extend],
            Some(ChooseOrOffer(_)) => &[Type::Swap, Type::Stay, Type::Offer],
            Some(Declare(_)) => &[Type::Declare],
            Some(Offer) => &[Type::Offer],
            Some(Pick) => &[Type::Pick],
        };
        Phase {
            seat: self.actor(position.turn()),
            types: types.into(),
            opening: task.is_some(),
            within: if let Some(Place(side)) = task { side } else { None },
            most: if let Some(Declare(most)) = task { Some(most) } else { None },
            count: if let Some(ChooseOrOffer(count)) = task { Some(count) } else { self.count },
            points: self.offered.clone(),
        }
    }

    /// Refuses an action that the step does not allow. Whether a point is empty is left to the position.
    pub fn check(&self, action: &Action, position: &Position) -> Result<(), Error> {
        // Libraries of millions of moves are checked through here.
        if !self.is_opening() && matches!(action, Action::Place { .. }) {
            return Ok(());
        }
        self.phase(position).check(action, position)
    }

    /// Moves on after a seat's action, which has been checked.
    pub fn advance(&mut self, seat: Seat, action: &Action) {
        let Some((_, task)) = self.current() else { return };
        self.step = match (task, action) {
            (ChooseOrExtend, Action::Swap | Action::Stay) => self.steps().len(),
            (ChooseOrOffer(_), Action::Offer { .. }) => self.steps().len() - 1,
            _ => self.step + 1,
        };
        self.last = seat;
        match action {
            Action::Swap => self.black = self.black.other(),
            Action::Declare { count } => self.count = Some(*count),
            Action::Offer { points } => (self.count, self.offered) = (None, points.clone()),
            Action::Pick { .. } => self.offered.clear(),
            _ => {}
        }
    }
}
