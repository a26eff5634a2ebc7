use super::{Movable, Notice, Shown};
use crate::game::{ActionType, Seat};
use crate::rules::{Colour, Point};

/// The actions for which a finger chooses points.
const BY_POINT: [ActionType; 3] = [ActionType::Place, ActionType::Offer, ActionType::Pick];

/// The points that a finger may choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choosable {
    /// None: the position is for looking at.
    Nothing,
    /// Those that the side to move may play.
    LegalMove,
    /// All, also those with a stone, as in an editor.
    AnyPoint,
}

impl Choosable {
    /// The colour that a finger would place now.
    pub(super) fn mover(self, shown: &Shown, movable: Movable) -> Result<Colour, Notice> {
        match (movable, shown.actor()) {
            _ if self == Self::Nothing => Err(Notice::ReadOnly),
            _ if self == Self::LegalMove && shown.outcome.is_some() => Err(Notice::GameOver),
            (Movable::None, _) => Err(Notice::ReadOnly),
            (Movable::Black, (_, Colour::White))
            | (Movable::White, (_, Colour::Black))
            | (Movable::First, (Seat::Second, _))
            | (Movable::Second, (Seat::First, _)) => Err(Notice::NotYourTurn),
            _ if shown.step.as_ref().is_some_and(|step| !BY_POINT.iter().any(|&kind| step.allows(kind))) => {
                Err(Notice::ChooseFirst)
            }
            _ => Ok(shown.position.turn()),
        }
    }

    pub(super) fn allow(self, point: Point, shown: &Shown, movable: Movable) -> Result<(), Notice> {
        let position = &shown.position;
        self.mover(shown, movable)?;
        if self == Self::AnyPoint {
            return Ok(());
        }
        if position.board().stone(point).is_some() {
            return Err(Notice::Occupied);
        }
        match &shown.step {
            Some(step) if step.within.is_some_and(|side| !position.size().is_within(side, point)) => {
                Err(Notice::OutsideSquare)
            }
            Some(step) if step.allows(ActionType::Pick) && !step.points.contains(&point) => {
                Err(Notice::NotOffered)
            }
            _ => position
                .foul_at(point)
                .filter(|_| shown.guards_fouls())
                .map_or(Ok(()), |foul| Err(foul.into())),
        }
    }
}
