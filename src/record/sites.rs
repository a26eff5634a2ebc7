//! The forms in which PlayOK, renju.net and the Chinese computer contests save games. Each has a fixed
//! grammar, so whatever does not fit it is a bad move.

use super::draft::{Draft, Reader};
use super::note::Remark;
use super::opening::{Marks, Others};
use super::result::{self, Stated};
use super::{Error, Fault, fold, names, text};
use crate::game::{Action, Protocol};
use crate::rules::{Colour, Rule, Size};

/// Reads the game at the start of a text, and gives the rest of the text.
type Form<'a> = Box<dyn Fn(&'a str, &mut Draft) -> &'a str + 'a>;

const CONTEST: &str = "[C5][";
const RENJU_NET: &str = "<game ";
/// Several times as many as renju.net has.
const MOST_RULES: usize = 200;

/// `head` is the start of `text`.
pub(super) fn reader<'a>(text: &'a str, head: &str) -> Option<Box<dyn Reader + 'a>> {
    let (start, form): (&str, Form) = if is_contest(head) {
        (CONTEST, Box::new(contest))
    } else if is_renju_net(text, head) {
        let rules = rule_table(text);
        (RENJU_NET, Box::new(move |text, draft| renju_net(text, &rules, draft)))
    } else if fold::has_any(head, "[GameType \"|[Site \"PlayOK") {
        ("[", Box::new(play_ok))
    } else if is_play_ok_without_tags(head) {
        ("1. ", Box::new(play_ok))
    } else {
        return None;
    };
    Some(Box::new(Games { rest: text, start, form }))
}

/// A whole database lists its players and tournaments before its first game.
fn is_renju_net(text: &str, head: &str) -> bool {
    let searched = if fold::trim(head).starts_with('<') { text } else { head };
    searched.contains(RENJU_NET) && searched.contains("<move>")
}

pub(super) fn is_contest(text: &str) -> bool {
    fold::has_any(text, CONTEST)
}

struct Games<'a> {
    rest: &'a str,
    /// What each game starts with.
    start: &'static str,
    form: Form<'a>,
}

impl Reader for Games<'_> {
    fn advance(&mut self, games: &mut Vec<Draft>) -> Option<usize> {
        let (before, _) = fold::split(self.rest, self.start)?;
        let (game, mut draft) = (&self.rest[before.len()..], Draft::default());
        let rest = (self.form)(game, &mut draft);
        self.rest = if rest.len() < game.len() { rest } else { &game[1..] };
        if draft.moves > 0 || draft.broken.is_some() {
            games.push(draft);
        }
        Some(self.rest.len())
    }
}

/// Splits a text where the game after its first one starts.
fn one_game<'a>(text: &'a str, start: &str) -> (&'a str, &'a str) {
    text.split_at(fold::split(&text[1..], start).map_or(text.len(), |(game, _)| game.len() + 1))
}

fn play(draft: &mut Draft, side: Option<Colour>, name: &str, spelled: &str) {
    draft.play_for(side, text::point_named(name, draft.size.unwrap_or_default()), spelled);
}

fn cut_short(draft: &mut Draft) {
    draft.broken = Some(Error::Syntax { after: draft.moves, cause: "it stops before its end".into() });
}

/// `{[C5][Black's team][White's team][先手胜][date and place][event];B(H,8);W(I,9)}`
fn contest<'a>(text: &'a str, draft: &mut Draft) -> &'a str {
    let (game, rest) = one_game(text, CONTEST);
    (draft.size, draft.usual_rule) = (Some(Size::default()), Some(Rule::Renju));
    let (mut fields, mut moves) = (Vec::new(), game);
    while let Some((field, after)) =
        moves.trim_start().strip_prefix('[').and_then(|open| fold::split(open, "]"))
    {
        fields.push(fold::trim(field));
        moves = after;
    }
    let field = |index| fields.get(index).copied().unwrap_or("");
    let team = |index, side| field(index).strip_suffix(side).unwrap_or(field(index)).trim_end().into();
    (draft.tree.black, draft.tree.white, draft.tree.date) = (team(1, " B"), team(2, " W"), field(4).into());
    draft.stated = result::of_field(field(3));
    draft.comment(field(5));
    let plain = fold::text(moves);
    let closed = fold::split(&plain, "}");
    for spelled in closed.map_or(&*plain, |(moves, _)| moves).split(';').map(str::trim) {
        let side = result::leading_side(spelled).map(|(side, _)| side);
        match fold::between(spelled, "(", ")").filter(|_| side.is_some() && spelled.matches('(').count() == 1)
        {
            Some(name) => play(draft, side, &name.replace([',', ' '], ""), spelled),
            None if spelled.is_empty() => {}
            // Some programs put the result here, without its brackets.
            None if draft.moves == 0 && !fold::has_any(spelled, "(|)") => {}
            None => draft.play(Err(Fault::Unreadable), spelled),
        }
    }
    if closed.is_none() {
        cut_short(draft);
    }
    rest
}

/// `<game bresult="1" …><move>h8 h9 i8</move></game>`. Its rule and its players are numbers in other tables.
fn renju_net<'a>(text: &'a str, rules: &[(&str, &str)], draft: &mut Draft) -> &'a str {
    let (game, rest) = one_game(text, RENJU_NET);
    (draft.size, draft.usual_rule) = (Some(Size::default()), Some(Rule::Renju));
    draft.stated = match fold::between(game, "bresult=\"", "\"") {
        Some("1") => Some(Stated::win(Colour::Black)),
        Some("0") => Some(Stated::win(Colour::White)),
        Some("0.5") => Some(Stated::DRAW),
        _ => None,
    };
    match fold::between(game, "<move>", "</move>") {
        Some(moves) => moves.split_ascii_whitespace().for_each(|name| play(draft, None, name, name)),
        None if fold::has_any(game, "<move>") => cut_short(draft),
        None => {}
    }
    draft.comment(fold::between(game, "<info>", "</info>").unwrap_or("").trim());
    let rule = attribute(game, "rule");
    take_swaps(game, rules.iter().find(|(id, _)| *id == rule).map(|&(_, name)| name), draft);
    rest
}

/// The value in an element's first tag, or empty.
fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    let tag = fold::split(element, ">").map_or(element, |(tag, _)| tag);
    fold::between(tag, &[name, "=\""].concat(), "\"").unwrap_or("")
}

/// The number and the name of each rule. Only a whole database has them.
fn rule_table(text: &str) -> Vec<(&str, &str)> {
    let rules = fold::between(text, "<rules>", "</rules>").unwrap_or("").split("<rule ").skip(1);
    rules.take(MOST_RULES).map(|rule| (attribute(rule, "id"), attribute(rule, "name"))).collect()
}

/// `swap` has an `R` or a `-` for each choice, and `alt` has the fifth moves that were not picked.
fn take_swaps(game: &str, rule: Option<&str>, draft: &mut Draft) {
    let choice = |mark| match mark {
        'R' | 'r' | '+' => Some(Action::Swap),
        '-' => Some(Action::Stay),
        _ => None,
    };
    let (swaps, mut others) = (fold::excerpt(attribute(game, "swap")), attribute(game, "alt"));
    let choices: Option<Vec<_>> =
        swaps.chars().filter(|mark| !matches!(mark, ' ' | ',')).map(choice).collect();
    let (count, offers) =
        (choices.as_ref().map(Vec::len), 1 + others.bytes().filter(u8::is_ascii_alphabetic).count());
    let protocol = match (rule, count) {
        (_, Some(0)) if offers == 1 => return,
        // The classic rule is Yamaguchi's with a count of two.
        (Some("Classic" | "RIF"), _) => (offers == 2).then_some(Protocol::Yamaguchi),
        // The marks do not say after how many stones swap2's choice was made.
        (Some(name), _) => names::protocol_named(name).filter(|&protocol| protocol != Protocol::Swap2),
        (None, Some(1)) if offers > 1 => Some(Protocol::Yamaguchi),
        (None, Some(2)) => Some(Protocol::Soosyrv8),
        (None, Some(3..=5)) => Some(Protocol::Taraguchi10),
        (None, _) => None,
    };
    let (Some(protocol), Some(choices)) = (protocol, choices) else {
        return draft.remarks.add(Remark::OpeningLeftOut);
    };
    if rule.is_none() {
        draft.remarks.add(Remark::ProtocolGuessed);
    }
    // Where Taraguchi had no offers, `alt` may hold a number.
    if protocol == Protocol::Taraguchi10 && offers == 1 {
        others = "";
    }
    draft.marks = Some(Marks::Choices { protocol, choices, others: Others::Named(others.into()) });
}

/// Tags such as `[Black "name"]`, then moves numbered in pairs, and the result. `white`, `black` and `--`
/// stand in a move's place where colours were chosen.
fn play_ok<'a>(mut text: &'a str, draft: &mut Draft) -> &'a str {
    draft.usual_rule = Some(Rule::Standard);
    while text.starts_with('[') {
        let (line, rest) = fold::split_line(text);
        let (tag, rest) =
            fold::split(line, "\"]").map_or((line, rest), |(tag, _)| (tag, &text[tag.len() + 2..]));
        take_tag(&tag[1..], draft);
        text = rest.trim_start();
    }
    let (mut turns, mut is_swapped, mut chosen_after) = (0, false, None);
    while !text.is_empty() && !text.starts_with('[') {
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        text = rest.trim_start();
        let plain = fold::text(word);
        let mut name = plain.as_str();
        if let Some((number, rest)) = fold::leading_number(name).filter(|(_, rest)| rest.starts_with('.')) {
            if number != turns / 2 + 1 || turns % 2 == 1 {
                draft.play(Err(Fault::Misnumbered), word);
            }
            name = &rest[1..];
        }
        match (result::leading(name), chosen_colour(name)) {
            _ if name.is_empty() => continue,
            (Some((stated, "")), _) => {
                draft.stated = Some(stated);
                break;
            }
            _ if name == "*" => break,
            // The first to sit down takes the first turn of each pair.
            (_, Some(colour)) => {
                is_swapped = (colour == Colour::Black) != (turns % 2 == 0);
                chosen_after = Some(draft.moves);
            }
            _ if name == "--" => {}
            _ if draft.broken.is_some() => {}
            _ => play(draft, None, name, word),
        }
        turns += 1;
    }
    let choice = if is_swapped { Action::Swap } else { Action::Stay };
    let swap2 =
        |choices| Marks::Choices { protocol: Protocol::Swap2, choices, others: Others::Named(String::new()) };
    match chosen_after {
        Some(3) => draft.marks = Some(swap2(vec![choice])),
        Some(5) => draft.marks = Some(swap2(vec![Action::Extend, choice])),
        Some(_) => draft.remarks.add(Remark::OpeningLeftOut),
        None => {}
    }
    // The tags and the result name the players as they sat before any swap.
    if is_swapped {
        std::mem::swap(&mut draft.tree.black, &mut draft.tree.white);
        draft.stated.iter_mut().for_each(|stated| stated.winner = stated.winner.map(Colour::opponent));
    }
    text
}

fn take_tag(tag: &str, draft: &mut Draft) {
    let Some((name, value)) = fold::split(tag, " \"") else { return };
    match name {
        "Black" => draft.tree.black = value.into(),
        "White" => draft.tree.white = value.into(),
        "Date" => draft.tree.date = value.into(),
        "Result" => draft.stated = result::of_field(value),
        "GameType" => match fold::split(value, ",").map(|(_, size)| names::size_named(size)) {
            Some(Ok(size)) => draft.size = Some(size),
            Some(Err(error)) => draft.broken = Some(error),
            None => {}
        },
        _ => {}
    }
}

fn chosen_colour(word: &str) -> Option<Colour> {
    result::leading_side(word).filter(|(_, rest)| rest.is_empty() && word.len() == 5).map(|(side, _)| side)
}

/// Moves copied without their tags are known by their numbering, and by one colour in a move's place.
fn is_play_ok_without_tags(text: &str) -> bool {
    let words: Vec<_> = text.split_ascii_whitespace().take(15).collect();
    let is_numbered = (1..)
        .zip(words.iter().step_by(3))
        .take(3)
        .all(|(number, word)| fold::leading_number(word) == Some((number, ".")));
    let colours = || words.iter().filter_map(|word| chosen_colour(word));
    is_numbered
        && words.len() > 7
        && colours().count() == 1
        && words[5..].iter().take(7).any(|word| chosen_colour(word).is_some())
}
