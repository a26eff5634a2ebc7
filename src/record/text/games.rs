//! Splits move text into games.

use super::game::{Gap, Text};
use super::steps::Step;
use crate::record::draft::{Draft, Reader};
use crate::record::{Options, fold};
use crate::rules::Size;

/// Fewer moves than this on a line are part of a game, not a game.
pub(super) const SHORTEST: usize = 3;

/// The caller's size serves where the text gives none, or if `is_forced` in any case.
pub(in crate::record) fn reader(text: &str, size: Option<Size>, is_forced: bool) -> Box<dyn Reader + '_> {
    let forced_size = size.filter(|_| is_forced);
    let game = Text::new(text, forced_size, (size, None));
    Box::new(Games { start: text, rest: text, title: text, forced_size, gap: None, game })
}

struct Games<'a> {
    /// The text from the game in hand, from its next line, and from what may be the next game's title.
    start: &'a str,
    rest: &'a str,
    title: &'a str,
    forced_size: Option<Size>,
    /// What parts the games, once the text has shown that nothing else does.
    gap: Option<Gap>,
    game: Text,
}

impl Reader for Games<'_> {
    fn advance(&mut self, games: &mut Vec<Draft>) -> Option<usize> {
        let (line, rest) = fold::split_line(self.rest);
        let is_taken = self.game.take(line, self.gap);
        if is_taken {
            self.rest = rest;
            if self.game.owns_last_line {
                self.title = rest;
            }
            if !rest.is_empty() && !self.game.steps.is_full() {
                return Some(rest.len());
            }
        }
        let found = self.gap.is_none().then(|| gap_between_games(&self.game)).flatten();
        self.gap = self.gap.or(found);
        self.rest = match found {
            Some(_) => self.start,
            None if is_taken => self.rest,
            None => self.title,
        };
        // A size or a rule above the first game holds for the others too.
        let next = Text::new(self.rest, self.forced_size, self.game.settings());
        let game = std::mem::replace(&mut self.game, next);
        games.extend(found.is_none().then(|| game.finish()).flatten());
        (self.start, self.title) = (self.rest, self.rest);
        (!self.rest.is_empty()).then_some(self.rest.len())
    }
}

/// Tells several games, one to a line or a paragraph, from one game that has been wrapped.
fn gap_between_games(text: &Text) -> Option<Gap> {
    let steps = &text.steps.list;
    [(Gap::Line, &text.lines), (Gap::Paragraph, &text.paragraphs)].into_iter().find_map(|(gap, starts)| {
        let (&end, next) = (starts.first()?, starts.get(1).copied().unwrap_or(steps.len()));
        let is_long = end.min(next - end) >= SHORTEST;
        // One game may be wrapped and followed by another, so a line must show it by itself.
        let rest =
            if gap == Gap::Line && !text.paragraphs.is_empty() { &steps[end..next] } else { &steps[end..] };
        (is_long && starts_anew(&steps[..end], rest, text.size())).then_some(gap)
    })
}

/// A single point played twice is a slip, to be reported. A second game shows more than that: it meets the
/// first game's stones again and again, or follows a win.
fn starts_anew(first: &[Step], rest: &[Step], size: Size) -> bool {
    let repeats =
        rest.iter().filter(|step| step.place.is_ok() && first.iter().any(|old| old.place == step.place));
    let is_won = || {
        let mut draft = Draft::default();
        first.iter().for_each(|step| step.play(&mut draft, size));
        draft.is_decided(Options::default().with_size(size))
    };
    repeats.count() >= 2 || (rest.len() >= 5 && is_won())
}
