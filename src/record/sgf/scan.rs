//! SGF's brackets and properties as a flat stream, so that no depth of nesting uses the stack.

use crate::record::fold;

/// SGF has no property for swaps and offers. This private one, in the root, names the actions of the opening.
pub(super) const OPENING: &str = "OPENING";
/// Also keeps the work for each of a property's values constant.
const LONGEST_NAME: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Open,
    Close,
    /// A semicolon, which files may leave out.
    Node,
    /// One value of a property. The scanner holds both.
    Value,
}

pub(super) struct Scanner<'a> {
    /// The text that has not been scanned.
    pub rest: &'a str,
    /// The last property, in its short form and in capitals.
    pub name: String,
    /// The last value, with its escapes undone.
    pub value: String,
    /// A name must be followed by a value, and only then can further values follow.
    has_value: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self { rest, name: String::new(), value: String::new(), has_value: false }
    }

    /// The next item, or what is wrong with the text.
    pub fn next(&mut self) -> Result<Option<Item>, String> {
        while let Some(typed) = self.take() {
            let item = match if typed.is_ascii_graphic() { Some(typed) } else { fold::character(typed) } {
                None | Some(' ' | '\n') => continue,
                Some(letter) if letter.is_ascii_alphanumeric() => {
                    self.extend_name(letter)?;
                    continue;
                }
                Some('[') if !self.name.is_empty() => {
                    return self.read_value(typed).map(|()| Some(Item::Value));
                }
                Some(';') => Item::Node,
                Some('(') => Item::Open,
                Some(')') => Item::Close,
                Some(_) => {
                    return Err(fault(&fold::excerpt(typed.encode_utf8(&mut [0; 4])), "is out of place"));
                }
            };
            if !std::mem::take(&mut self.has_value) && !self.name.is_empty() {
                return Err(fault(&self.name, "has no value in brackets"));
            }
            self.name.clear();
            return Ok(Some(item));
        }
        Ok(None)
    }

    fn take(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let typed = characters.next()?;
        self.rest = characters.as_str();
        Some(typed)
    }

    fn extend_name(&mut self, letter: char) -> Result<(), String> {
        if std::mem::take(&mut self.has_value) {
            self.name.clear();
        }
        self.name.push(letter);
        if self.name.len() > LONGEST_NAME { Err(fault(&self.name, "is not a property")) } else { Ok(()) }
    }

    /// Old files spell names out, as in `AddBlack`, where only the capitals count. Typed ones have any case.
    fn shorten_name(&mut self) -> Result<(), String> {
        let name = &mut self.name;
        if name.len() > 2 {
            let capitals = name.bytes().filter(u8::is_ascii_uppercase).count();
            if capitals > 1 || ["Black", "White", "Comment"].contains(&name.as_str()) {
                name.retain(|letter| !letter.is_ascii_lowercase());
            }
        }
        name.make_ascii_uppercase();
        // iwzq.com has a property `5A`, but in `12B` a move would be lost.
        let letters = name.trim_start_matches(|first: char| first.is_ascii_digit());
        let hides_move = letters.len() < name.len() && matches!(letters, "" | "B" | "W");
        if hides_move { Err(fault(name, "is not a property")) } else { Ok(()) }
    }

    /// A full-width bracket closes only a value that one opened: elsewhere it is part of a comment.
    fn read_value(&mut self, opener: char) -> Result<(), String> {
        if !std::mem::replace(&mut self.has_value, true) {
            self.shorten_name()?;
        }
        self.value.clear();
        let (source, mut inner_brackets) = (self.rest, 0_u32);
        loop {
            if opener == '[' {
                let is_special = |byte| matches!(byte, b'[' | b']' | b'\\' | b'\r');
                let (plain, rest) = self.rest.split_at(self.rest.bytes().position(is_special).unwrap_or(0));
                self.value += plain;
                self.rest = rest;
                if !rest.bytes().next().is_some_and(is_special) {
                    self.rest = "";
                }
            }
            let before = &source[..source.len() - self.rest.len()];
            let Some(typed) = self.take_in_value() else { break };
            match if opener == '[' { Some(typed) } else { fold::character(typed) } {
                Some('\\') => {
                    let escaped = self.take_in_value();
                    self.value.extend(escaped.filter(|&escaped| escaped != '\n'));
                    continue;
                }
                Some('[') => inner_brackets += 1,
                Some(']') if inner_brackets > 0 && ends_in_move(before) => break,
                Some(']') if !self.is_inner_bracket(inner_brackets > 0) => return Ok(()),
                Some(']') => inner_brackets = inner_brackets.saturating_sub(1),
                _ => {}
            }
            self.value.push(typed);
        }
        Err(fault(&self.name, "has a bracket that is not closed"))
    }

    fn take_in_value(&mut self) -> Option<char> {
        let typed = self.take()?;
        if typed == '\r' {
            self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        }
        Some(if typed == '\r' { '\n' } else { typed })
    }

    /// Whether the `]` just read belongs to the text, as in `PB[[甲队]一号]`: what follows it is not SGF, and
    /// it closes a `[` of the text or stands in a name.
    fn is_inner_bracket(&self, is_open: bool) -> bool {
        if !is_open && !matches!(self.name.as_str(), "PB" | "PW") {
            return false;
        }
        let next: String = self.rest.chars().take(64).filter_map(fold::character).collect();
        let follows_sgf = match next.trim_ascii_start().as_bytes() {
            [b'[', ..] => !is_open || self.name == "LB",
            [first, ..] if !is_open => first.is_ascii() && *first != b']',
            _ => {
                let name = next.trim_start_matches([';', '(', ')', ' ', '\n']);
                let after = name.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
                let is_typed = name.starts_with(|first: char| first.is_ascii_lowercase());
                (if is_typed { after } else { after.trim_ascii_start() })
                    .chars()
                    .next()
                    .is_none_or(|c| c == '[')
            }
        };
        !follows_sgf && self.rest.contains(']')
    }
}

fn fault(text: &str, what: &str) -> String {
    ["\"", text, "\" ", what].concat()
}

/// Whether a value has lost its bracket and swallowed a move, as in `C[good;W[ii]`.
fn ends_in_move(source: &str) -> bool {
    let [before @ .., b'B' | b'W' | b'b' | b'w', b'[', col, row] = source.as_bytes() else { return false };
    col.is_ascii_alphabetic()
        && row.is_ascii_alphabetic()
        && matches!(before.trim_ascii_end(), [.., b';' | b']'])
}

/// Where a text's SGF starts, if it has any: a title or a chat message may come first.
pub(in crate::record) fn find(text: &str) -> Option<usize> {
    let may_open = |typed| matches!(fold::character(typed), Some('(' | ';' | 'B' | 'W' | 'b' | 'w'));
    text.char_indices().find(|&(at, typed)| may_open(typed) && opens_tree(&text[at..])).map(|(at, _)| at)
}

/// Where the next game starts after a broken one, whose brackets no longer tell games from variations.
pub(super) fn find_root(text: &str) -> Option<usize> {
    let opens_root = |&at: &usize| {
        let node = text[at + 1..].trim_ascii_start().strip_prefix(';');
        node.is_some_and(|node| fold::after_any(node.trim_ascii_start(), "GM[|FF[|SZ[|CA[|AP[|US[").is_some())
    };
    text.match_indices('(').map(|(at, _)| at).find(opens_root)
}

/// Whether the text starts like `(;GM[`, `(GM[` or `(;)`, or like `;B[hh]` or `B[hh]` copied out of a tree.
fn opens_tree(text: &str) -> bool {
    let mut visible = text.chars().filter_map(fold::character).filter(|&plain| plain != ' ' && plain != '\n');
    let is_letter = |next: Option<char>| next.is_some_and(|letter| letter.is_ascii_alphabetic());
    match (visible.next(), visible.next()) {
        (Some('('), Some(';')) => true,
        (Some('(' | ';'), second) if is_letter(second) => match visible.next() {
            third if is_letter(third) => visible.next() == Some('['),
            third => third == Some('['),
        },
        (Some('B' | 'W' | 'b' | 'w'), Some('[')) => {
            is_letter(visible.next()) && is_letter(visible.next()) && visible.next() == Some(']')
        }
        _ => false,
    }
}
