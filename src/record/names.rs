//! How files spell rules, protocols and board sizes.

use super::{Error, fold};
use crate::game::Protocol;
use crate::rules::{Rule, Size};

/// The rule that a name in a file stands for. An opening protocol implies the rule that it is used with.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    // In this order, as "standard renju" is renju.
    const NAMES: [(Rule, &str); 4] = [
        (Rule::Freestyle, "freestyle|free-style|free style|fastgame"),
        (Rule::Renju, "renju|rif|soosyrv|soosõrv|yamaguchi|taraguchi|tarannikov|sakata|jonsson"),
        (Rule::Renju, "连珠|連珠|索索夫|山口|塔拉"),
        (Rule::Standard, "standard|exact"),
    ];
    let name = fold::text(name).to_ascii_lowercase();
    if name.strip_prefix("standard, ").is_some_and(|rest| protocol_named(rest).is_some()) {
        return Some(Rule::Standard);
    }
    let named = || NAMES.into_iter().find(|(_, spellings)| fold::has_any(&name, spellings));
    has_fouls(&name).map(|has| if has { Rule::Renju } else { Rule::Freestyle }).or_else(|| Some(named()?.0))
}

/// What Chinese text says of 禁手, the forbidden moves: an answer after the word, or else the words before.
fn has_fouls(text: &str) -> Option<bool> {
    let (before, after) = fold::split(text, "禁")?;
    let answer = after.trim_start_matches(['手', '规', '则', ' ']).strip_prefix([':', '?', '=']);
    let answer = answer.unwrap_or("").trim_start_matches([':', ' ']);
    let lead = before.char_indices().nth_back(1).map_or(before, |(at, _)| &before[at..]);
    if fold::after_any(answer, "否|无|無|没|沒|不|关|no|off|false").is_some() {
        Some(false)
    } else if fold::after_any(answer, "是|有|开|yes|on|true").is_some() {
        Some(true)
    } else if lead.contains(['无', '無', '没', '沒', '不', '非']) {
        Some(false)
    } else {
        lead.ends_with(['有', '带']).then_some(true)
    }
}

pub(super) fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
    }
}

fn protocol_name(protocol: Protocol) -> &'static str {
    match protocol {
        Protocol::Swap2 => "Swap2",
        Protocol::Yamaguchi => "Yamaguchi",
        Protocol::Soosyrv8 => "Soosyrv-8",
        Protocol::Taraguchi10 => "Taraguchi-10",
    }
}

/// The protocol that a name ends with.
pub(super) fn protocol_named(name: &str) -> Option<Protocol> {
    let letters = |name: &str| -> Vec<u8> {
        fold::text(name).to_ascii_lowercase().bytes().filter(u8::is_ascii_alphanumeric).collect()
    };
    let name = letters(name);
    Protocol::ALL.into_iter().find(|&protocol| name.ends_with(&letters(protocol_name(protocol))))
}

/// As SGF's `RU` says both. A protocol of renju is named alone, as other programs name it.
pub(super) fn rules_name(rule: Rule, protocol: Protocol) -> String {
    let name = protocol_name(protocol);
    if rule_named(name) == Some(rule) { name.into() } else { [rule_name(rule), ", ", name].concat() }
}

/// Reads `15`, `15x15` or `15:15`.
pub(super) fn size_named(spelled: &str) -> Result<Size, Error> {
    let plain = fold::text(spelled);
    let mut sides = plain.split([':', 'x', 'X', '×', '*']).map(|side| side.trim().parse::<u32>().ok());
    let lines = sides.next().flatten().filter(|&lines| sides.all(|side| side == Some(lines)));
    lines.and_then(|lines| Size::new(lines).ok()).ok_or_else(|| Error::BadSize(fold::excerpt(spelled)))
}
