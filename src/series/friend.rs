//! A game with a friend, played by passing cards: what a phone makes of the card that it opens.
//!
//! A card is a game read from a [share code](crate::record::share). The games that a phone holds are
//! cards too, with the phone's own colour as their [sender](crate::game::Details::sender).

use crate::game::{Action, Ending, Entry, Game, Outcome, Seat};
use crate::record::share;

/// How a card stands to the games that a phone holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It belongs to none of them.
    New,
    /// It is the latest position held.
    Same,
    /// It is an earlier position of a game held.
    Older,
    /// It carries a game on.
    Newer,
    /// It carries a game on, and somebody else has acted for this phone's seat.
    Overtaken,
    /// It contradicts a game held, from this move on, counted from 1. A choice counts with the stone after it.
    Conflict(usize),
}

/// What opening a card comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    /// How the card stands.
    pub verdict: Verdict,
    /// Which of the games held it was matched with. `None` for a new one.
    pub held: Option<usize>,
    /// The latest position known, with this phone's colour as its sender. In a conflict it is the
    /// card's position, to be kept as a separate game if the player wishes.
    pub game: Game,
    /// In a conflict, whether the card's position is the one to go on from. The friend's phone, which has
    /// the two the other way round, prefers the same position.
    pub prefers_card: bool,
}

/// Matches a card with the games held. Several of them share an id once a conflict has been kept; the
/// card goes to the one that it fits best, or to the first of equals.
///
/// ```
/// use wuziqi::record::{self, Options, share};
/// use wuziqi::rules::Colour;
/// use wuziqi::series::friend::{Verdict, receive};
///
/// let card = |moves, sender| share::read(&share::write(&record::read(moves, Options::default())?, Some(sender)));
/// let held = [card("h8 i9", Colour::Black)?];
/// assert_eq!(receive(&held, &card("h8", Colour::Black)?).verdict, Verdict::Older);
/// assert_eq!(receive(&held, &card("h8 g7", Colour::White)?).verdict, Verdict::Conflict(2));
/// # Ok::<(), record::Error>(())
/// ```
pub fn receive(held: &[Game], card: &Game) -> Receipt {
    let related = held
        .iter()
        .enumerate()
        .filter(|(_, game)| game.details().id == card.details().id && game.settings() == card.settings());
    let receipts = related.map(|(index, game)| {
        let (verdict, latest) = merge(game, card);
        let prefers_card = matches!(verdict, Verdict::Conflict(_)) && rank(card) > rank(game);
        Receipt { verdict, held: Some(index), game: played_as(latest, sender(game)), prefers_card }
    });
    receipts.min_by_key(|receipt| distance(receipt.verdict)).unwrap_or_else(|| Receipt {
        verdict: Verdict::New,
        held: None,
        game: played_as(card.clone(), sender(card).other()),
        prefers_card: false,
    })
}

fn merge(held: &Game, card: &Game) -> (Verdict, Game) {
    let agreed = held.log().iter().zip(card.log()).take_while(|(ours, theirs)| ours == theirs).count();
    let (only_held, only_card) = (&held.log()[agreed..], &card.log()[agreed..]);
    let is_one_turn = |entries: &[Entry]| entries.iter().all(|entry| entry.seat == entries[0].seat);
    match (only_held, only_card, held.outcome(), card.outcome()) {
        ([], [], ours, theirs) if ours == theirs => (Verdict::Same, held.clone()),
        (_, [], _, None) => (Verdict::Older, held.clone()),
        ([], _, None, _) if only_card.iter().any(|entry| entry.seat == sender(held)) => {
            (Verdict::Overtaken, card.clone())
        }
        ([], _, None, _) => (Verdict::Newer, card.clone()),
        // A resignation crossed a turn or another resignation in the chat. The earlier stands, on both
        // phones; of two at the same action, that of the seat to act.
        ([], [_, ..], ..) if is_resigned(held) && is_one_turn(only_card) => (Verdict::Older, held.clone()),
        ([_, ..], [], ..) if is_resigned(card) && is_one_turn(only_held) => (Verdict::Newer, card.clone()),
        ([], [], ..) if is_resigned(held) && is_resigned(card) => {
            if held.actions().last() == Some(&Action::Resign { seat: None }) {
                (Verdict::Older, held.clone())
            } else {
                (Verdict::Newer, card.clone())
            }
        }
        _ => {
            let stones = only_held.first().map_or(held.moves().len(), |entry| entry.after as usize);
            (Verdict::Conflict(stones + 1), card.clone())
        }
    }
}

fn is_resigned(game: &Game) -> bool {
    game.outcome().is_some_and(|outcome| outcome.ending == Ending::Resign)
}

/// Orders the branches of one game: a finished one first, then the longer. The rest only breaks ties.
fn rank(game: &Game) -> impl Ord {
    let points: Vec<_> = game.moves().iter().map(|point| (point.col, point.row)).collect();
    let actions: String = game.log().iter().map(|entry| entry.action.name(game.size())).collect();
    let result = |Outcome { winner, ending }| (winner.map(|colour| colour as u8), ending as u8);
    (game.outcome().is_some(), game.log().len(), points, actions, game.outcome().map(result))
}

/// Smaller for a better fit. Of two conflicts, the later is the closer.
fn distance(verdict: Verdict) -> usize {
    match verdict {
        Verdict::Same => 0,
        Verdict::Older => 1,
        Verdict::Newer => 2,
        Verdict::Overtaken => 3,
        Verdict::Conflict(number) => usize::MAX - number,
        Verdict::New => usize::MAX,
    }
}

/// A seat, because two positions of one game may give it different colours.
fn sender(game: &Game) -> Seat {
    game.seat(game.details().sender.unwrap_or(share::last_to_act(game)))
}

fn played_as(mut game: Game, seat: Seat) -> Game {
    game.details_mut().sender = Some(game.colour(seat));
    game
}
