//! Turns what a record says of swaps and offers into the actions of a protocol.

use super::note::{Remark, Remarks};
use super::{fold, text};
use crate::game::{Action, ActionType, Game, Protocol, Settings};
use crate::rules::{Point, Size};
use crate::study::{Opening, Tree};

/// More steps than any opening has stones.
const FIRST_STEPS: usize = 10;
/// No opening has longer marks, so the rest of a file's need not be looked at.
const LONGEST_MARKS: usize = 400;

/// What a record says of its opening, before that is checked.
#[derive(Debug)]
pub(super) enum Marks {
    /// The name of every action.
    Actions(Protocol, String),
    /// A site's account, which leaves the stones to the moves.
    Choices {
        protocol: Protocol,
        /// Each swap, stay and extension, in order.
        choices: Vec<Action>,
        /// The fifth moves that were offered and not picked.
        others: Others,
    },
}

#[derive(Debug)]
pub(super) enum Others {
    /// Points as in move text.
    Named(String),
    /// As on iwzq.com's diagrams: rows count from the top, and a point that was played later is that move's number.
    OnDiagram(String),
}

impl Marks {
    /// Gives a checked tree its opening, or else a remark says that the marks do not fit.
    pub fn apply(self, tree: &mut Tree, remarks: &mut Remarks) {
        let mut assumed = None;
        tree.opening = match self {
            Self::Actions(protocol, names) => {
                let action = |name: &str| Action::from_name(name, tree.size).ok();
                let actions =
                    plain(&names).and_then(|names| names.split_ascii_whitespace().map(action).collect());
                actions.map(|actions| Opening { protocol, actions })
            }
            Self::Choices { protocol, choices, others } => {
                let stones: Vec<_> = tree.playable_line().filter_map(|id| tree.node(id).point()).collect();
                others.points(&stones, tree.size).and_then(|others| {
                    let actions = interleave(tree, protocol, &stones, &choices, &others)?;
                    assumed =
                        actions.contains(&Action::Declare { count: 1 }).then_some(Remark::OffersUnknown);
                    Some(Opening { protocol, actions })
                })
            }
        };
        if tree.after_opening().is_none() {
            tree.opening = None;
        }
        let start = tree.replay(&Vec::from_iter(tree.playable_line().take(FIRST_STEPS)));
        let remark = if tree.with_opening(&start).is_some() { assumed } else { Some(Remark::OpeningLeftOut) };
        remark.into_iter().for_each(|remark| remarks.add(remark));
    }
}

fn plain(marks: &str) -> Option<String> {
    (marks.len() <= LONGEST_MARKS).then(|| fold::text(marks).to_ascii_lowercase())
}

impl Others {
    /// They may have any punctuation between them, or none. The move played may be among them, and is left out.
    fn points(&self, stones: &[Point], size: Size) -> Option<Vec<Point>> {
        let (Self::Named(names) | Self::OnDiagram(names)) = self;
        let (names, mut points) = (plain(names)?, Vec::new());
        let mut rest = names.as_str();
        while let Some(start) = rest.find(char::is_alphanumeric) {
            let word = &rest[start..];
            let letters = usize::from(word.as_bytes()[0].is_ascii_lowercase());
            let number;
            (number, rest) = fold::leading_number(&word[letters..])?;
            let named = || text::point_named(&word[..word.len() - rest.len()], size).ok();
            points.push(match self {
                Self::Named(_) => named()?,
                Self::OnDiagram(_) if letters == 0 => *stones.get((number as usize).checked_sub(1)?)?,
                Self::OnDiagram(_) => Point::new(named()?.col, u8::try_from(number).ok()?.checked_sub(1)?),
            });
        }
        points.retain(|point| stones.get(4) != Some(point));
        Some(points)
    }
}

/// Walks the protocol, and gives each step what the record has for it, for as long as it has anything.
fn interleave(
    tree: &Tree,
    protocol: Protocol,
    stones: &[Point],
    choices: &[Action],
    others: &[Point],
) -> Option<Vec<Action>> {
    let settings =
        Settings { size: tree.size, rule: tree.rule, protocol: Some(protocol), ..Settings::default() };
    let (mut game, mut choices) = (Game::new(settings).ok()?, choices.iter().cloned());
    while let Some(phase) = game.phase().filter(|phase| phase.opening) {
        let stone = stones.get(game.moves().len()).copied();
        let action = match phase.types[0] {
            ActionType::Place => stone.map(|point| Action::Place { point }),
            ActionType::Pick => stone.map(|point| Action::Pick { point }),
            ActionType::Declare if stones.len() < 5 => None,
            ActionType::Declare => Some(Action::Declare { count: u8::try_from(others.len() + 1).ok()? }),
            ActionType::Swap if others.is_empty() || !phase.allows(ActionType::Offer) => choices.next(),
            _ => stone.map(|point| Action::Offer { points: [&[point], others].concat() }),
        };
        let Some(action) = action else { break };
        game.act(action).ok()?;
    }
    // A site may fill the choices that never came with the mark for no swap.
    choices.all(|choice| choice == Action::Stay).then(|| game.actions())
}
