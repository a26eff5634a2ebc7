use std::ops::Not;

use serde::Serialize;

use super::{Action, ActionType, Seat};
use crate::{Error, Point, Position};

/// What an unfinished game waits for. In JSON, a field that does not apply is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Phase {
    /// The seat that is to act.
    pub seat: Seat,
    /// The types of action that it may take.
    pub types: Vec<ActionType>,
    /// Whether this is a step of the opening protocol.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub opening: bool,
    /// The side of the central square in which the stone must lie.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within: Option<u8>,
    /// The highest count that may be declared. The lowest is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most: Option<u8>,
    /// How many fifth moves are to be offered, from when that is known until they are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u8>,
    /// The offered fifth moves, of which one is to be picked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<Point>,
}

impl Phase {
    /// Whether an action of this type may be taken.
    pub fn allows(&self, kind: ActionType) -> bool {
        self.types.contains(&kind)
    }

    pub(super) fn check(&self, action: &Action, position: &Position) -> Result<(), Error> {
        let size = position.size();
        if !self.allows(action.kind()) {
            return Err(Error::NotNow(action.kind()));
        }
        match *action {
            Action::Place { point } => {
                position.check_empty(point)?;
                let missed = self.within.filter(|&side| !size.is_within(side, point));
                missed.map_or(Ok(()), |side| Err(Error::OutsideSquare { point, size, side }))
            }
            Action::Declare { count } => check_count(count.into(), 1, self.most.unwrap_or(0)),
            Action::Offer { ref points } => {
                let count = self.count.unwrap_or(0);
                check_count(points.len(), count, count)?;
                position.check_offers(points)
            }
            Action::Pick { point } if !self.points.contains(&point) => {
                size.check(point).and(Err(Error::NotOffered(point, size)))
            }
            _ => Ok(()),
        }
    }
}

fn check_count(count: usize, least: u8, most: u8) -> Result<(), Error> {
    let fits = (least.into()..=most.into()).contains(&count);
    if fits { Ok(()) } else { Err(Error::BadCount { least, most }) }
}
