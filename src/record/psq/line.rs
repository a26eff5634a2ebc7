//! Tells what one line of a psq file is, also after a spreadsheet or a person has rewritten it.

use crate::record::fold;

/// Piskvork takes any name without this prefix for the path of an engine.
pub(super) const HUMAN: &str = "homo-";

pub(super) enum Line {
    Blank,
    Header {
        /// As it is spelled.
        size: String,
        /// What its last number says. `None` for `11:11, 0`, which Gomocup's judge writes whoever began.
        second_began: Option<bool>,
    },
    /// A header that has lost its line end, so that moves follow it.
    CrowdedHeader,
    /// Counted from 1. `timed` unless it took no time, as the moves of a set opening do.
    Move {
        x: u32,
        y: u32,
        timed: bool,
    },
    /// A move with a field lost or mangled.
    Broken,
    /// A lone number, such as the `-1` after the names.
    Code,
    /// `1,Renju`: a number and the league.
    League,
    Name,
}

pub(super) fn classify(typed: &str) -> Line {
    let plain = fold::text(typed);
    let has_commas = plain.contains([',', ';']);
    let plain = plain.trim_start_matches([' ', '"']).trim_end_matches([' ', '"', ',', ';']);
    if let Some(size) = size_in_header(plain) {
        let numbers = plain.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
        let usual = if plain.contains(':') { 5 } else { 3 };
        let second_began = match plain.bytes().last().filter(|_| numbers == 5) {
            Some(b'1') => Some(true),
            Some(b'0') if !fold::has_any(plain, "11:11") => Some(false),
            _ => None,
        };
        return if numbers > usual { Line::CrowdedHeader } else { Line::Header { size, second_began } };
    }
    if fold::after(plain, HUMAN).is_some() {
        return Line::Name;
    }
    let fields = fields(without_number(plain));
    let is_prose = |field: &str| field.contains(' ') && field.starts_with(char::is_alphabetic);
    let has_letters = plain.contains(char::is_alphabetic);
    match fields[..] {
        [] => Line::Blank,
        // `9,` is half a move, but `-1,,` is a code that a spreadsheet has padded.
        [only] if integer(only).is_some_and(|code| !has_commas || code < 3) => Line::Code,
        ["0" | "1" | "2", league]
            if (has_commas || typed.contains('\t')) && league.len() > 2 && !is_numeric(league) =>
        {
            Line::League
        }
        [title] | [title, _] if is_prose(title) => Line::Name,
        _ if has_commas && fields.iter().any(|field| integer(field).is_some()) => as_move(&fields),
        _ if !has_letters && fields.iter().any(|field| is_numeric(field)) => as_move(&fields),
        _ => Line::Name,
    }
}

/// The `15x15` of `Piskvorky 15x15, 11:11, 0`.
fn size_in_header(line: &str) -> Option<String> {
    let rest = fold::after(line, "piskvor")?.trim_start_matches(char::is_alphabetic);
    let size: String =
        rest.split([',', ';', '"']).next()?.split(' ').take_while(|part| !part.contains(':')).collect();
    size.contains(['x', 'X', '×', '*']).then_some(size)
}

fn without_number(line: &str) -> &str {
    let rest = fold::leading_number(line).and_then(|(_, rest)| rest.strip_prefix(['.', ')']));
    rest.and_then(|rest| rest.strip_prefix(' ')).unwrap_or(line)
}

/// One more than a move can have is enough to tell that there are too many.
fn fields(line: &str) -> Vec<&str> {
    if line.contains([',', ';']) {
        line.split([',', ';']).map(|field| field.trim_matches([' ', '"'])).take(4).collect()
    } else {
        line.split([' ', '|', '"']).filter(|field| !field.is_empty()).take(4).collect()
    }
}

fn as_move(fields: &[&str]) -> Line {
    let [x, y, rest @ ..] = fields else { return Line::Broken };
    match (integer(x), integer(y)) {
        (Some(x), Some(y)) if rest.len() <= 1 && rest.iter().all(|millis| is_time(millis)) => {
            let timed = rest.first().is_some_and(|&millis| millis != "0");
            Line::Move { x: x.try_into().unwrap_or(0), y: y.try_into().unwrap_or(0), timed }
        }
        _ => Line::Broken,
    }
}

fn is_time(field: &str) -> bool {
    let whole =
        field.split_once('.').filter(|(_, part)| integer(part).is_some()).map_or(field, |(whole, _)| whole);
    let digits = whole.strip_prefix('-').unwrap_or(whole);
    digits.bytes().all(|digit| digit.is_ascii_digit())
}

fn integer(field: &str) -> Option<i32> {
    field.parse().ok()
}

fn is_numeric(field: &str) -> bool {
    field.starts_with(|first: char| first.is_ascii_digit() || first == '-')
}
