//! Smart Game Format, as Gomoku programs really write it.

mod read;
mod scan;
mod stones;
mod write;

pub(super) use read::read;
pub(super) use write::{result, write};

use super::fold;

/// The text from where its SGF starts, if it is SGF: a title or a chat message may come first.
pub(super) fn find(text: &str) -> Option<&str> {
    let starts = text.char_indices().filter_map(|(at, typed)| Some((&text[at..], fold::character(typed)?)));
    let mut starts = starts.filter(|&(_, first)| matches!(first, '(' | ';' | 'B' | 'W' | 'b' | 'w'));
    starts.find(|&(rest, _)| opens_tree(rest)).map(|(rest, _)| rest)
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
