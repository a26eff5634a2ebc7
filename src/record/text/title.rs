//! Finds where the moves evidently start, which settles what the lines above them are.

use super::line;
use super::token::{self, Kind, Token};
use crate::record::fold;

/// Only so many lines of a title are looked through, kept, and searched for the rule.
pub(super) const LONGEST: usize = 100;
const USUAL_CENTRE: Kind = Kind::Point(7, 8);

/// From the weakest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Evidence {
    /// The line starts at the centre, as nearly every game does.
    Centre,
    /// The line starts with a move numbered 1.
    Number,
}

/// How many lines are a title, even if they hold something like a move: `花月 D4`, `Tom vs R2D2`, `PK`.
pub(super) fn length(text: &str) -> usize {
    let mut needed = Evidence::Centre;
    for (index, typed) in fold::lines(text).take(LONGEST).enumerate() {
        let (plain, _) = line::plain(typed);
        let tokens = token::tokens(&plain);
        if let Some(evidence) = evidence_on(&tokens) {
            return if evidence >= needed { index } else { 0 };
        }
        match needed_to_pass_over(&tokens) {
            Some(Evidence::Number) => needed = Evidence::Number,
            Some(Evidence::Centre) => {}
            None => break,
        }
    }
    0
}

/// Whether these moves are evidently the first of a game.
pub(super) fn opens_game(moves: &[Token]) -> bool {
    evidence(moves).is_some()
}

/// After words, one point shows nothing: `Opening from h8` is a title.
fn evidence_on(line: &[Token]) -> Option<Evidence> {
    let (lead, moves, _) = line::parts(line);
    evidence(moves).filter(|_| lead.is_empty() || moves.iter().filter(|token| token.is_point()).count() > 1)
}

#[inline(never)]
fn evidence(moves: &[Token]) -> Option<Evidence> {
    let mut said = moves
        .iter()
        .filter(|token| !matches!(token.kind, Kind::Side(_)) && !token.is_mark() && token.text != "R");
    match (said.next()?.kind, said.next().map(|token| token.kind)) {
        (Kind::Number { value: 1, .. }, Some(Kind::Point(..))) => Some(Evidence::Number),
        (USUAL_CENTRE, _) => Some(Evidence::Centre),
        _ => None,
    }
}

/// `None` for a line that no evidence makes a title.
fn needed_to_pass_over(tokens: &[Token]) -> Option<Evidence> {
    let has_prose = tokens.iter().any(Token::is_title);
    let Some(first) = tokens.iter().position(Token::is_point) else {
        let is_initials =
            |token: &Token| token.text.len() > 1 && token.text.bytes().all(|byte| byte.is_ascii_uppercase());
        return Some(if has_prose || tokens.iter().all(is_initials) {
            Evidence::Centre
        } else {
            Evidence::Number
        });
    };
    let points = tokens.iter().filter(|token| token.is_point()).count();
    let is_a_game = points > 2 || (points == 2 && tokens[first].kind == USUAL_CENTRE);
    // `g7 好棋` and `棋谱：g7` may well be a first move away from the centre.
    let is_set_apart = first == 0 || tokens[first - 1].kind == Kind::Colon;
    (has_prose && !is_a_game).then_some(if is_set_apart { Evidence::Number } else { Evidence::Centre })
}
