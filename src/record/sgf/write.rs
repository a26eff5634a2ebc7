use super::stones;
use crate::game::{Ending, Game, Outcome};
use crate::record::names;
use crate::rules::{Colour, Setup};

pub(in crate::record) fn write(game: &Game, date: &str) -> String {
    let (settings, details) = (game.settings(), game.details());
    let mut out = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]", settings.size.lines());
    text(&mut out, "RU", names::rule_name(settings.rule));
    text(&mut out, "PB", &details.black);
    text(&mut out, "PW", &details.white);
    text(&mut out, "DT", date);
    text(&mut out, "RE", &game.outcome().map(result).unwrap_or_default());
    setup(&mut out, &settings.setup);
    comments(&mut out, game, 0);
    let mut side = settings.setup.turn;
    for (played, &point) in (0..).zip(game.moves()) {
        out += if played % 10 == 0 { "\n;" } else { ";" };
        text(&mut out, letter(side), &stones::name(point));
        comments(&mut out, game, played + 1);
        side = side.opponent();
    }
    out + ")\n"
}

fn letter(side: Colour) -> &'static str {
    if side == Colour::Black { "B" } else { "W" }
}

pub(in crate::record) fn result(outcome: Outcome) -> String {
    let Some(winner) = outcome.winner else { return "0".into() };
    let how = match outcome.ending {
        Ending::Resign => "+R",
        Ending::Time => "+T",
        Ending::Foul => "+F",
        _ => "+",
    };
    [letter(winner), how].concat()
}

fn setup(out: &mut String, setup: &Setup) {
    for (name, points) in [("AB", &setup.black), ("AW", &setup.white)] {
        for (index, &point) in points.iter().enumerate() {
            text(out, if index == 0 { name } else { "" }, &stones::name(point));
        }
    }
    if *setup != Setup::default() {
        text(out, "PL", letter(setup.turn));
    }
}

/// A node may hold only one comment.
fn comments(out: &mut String, game: &Game, after: u32) {
    let here = game.details().comments.iter().filter(|comment| comment.after == after);
    text(out, "C", &here.map(|comment| comment.text.as_str()).collect::<Vec<_>>().join("\n"));
}

/// Writes a property unless its value is empty. SGF lets any character be escaped; `[` is, so that no
/// comment can be taken for one that has swallowed a move.
fn text(out: &mut String, name: &str, value: &str) {
    if value.is_empty() {
        return;
    }
    out.extend([name, "["]);
    for character in value.chars() {
        out.extend(matches!(character, '\\' | '[' | ']').then_some('\\'));
        out.push(character);
    }
    out.push(']');
}
