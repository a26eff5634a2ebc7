//! Move text, such as `h8 i9`, as people type and paste it.

mod games;
mod line;
mod steps;
mod title;
mod token;

use self::line::Line;
use self::steps::Steps;
use self::token::{Kind, Token};
use super::draft::{Draft, Place, Step};
use super::note::Remark;
use super::{Error, Fault, Options, fold, names};
use crate::game::Game;
use crate::rules::{Rule, Size};

pub(super) fn write(game: &Game) -> String {
    game.moves().iter().map(|point| point.name(game.size())).collect::<Vec<_>>().join(" ")
}

/// Adds whatever a reader of the moves alone would get wrong.
pub(super) fn write_with_header(game: &Game) -> String {
    let (size, rule, moves) = (game.size(), game.settings().rule, write(game));
    let mut out = String::new();
    if size != Size::default() {
        out += &format!("{0}x{0}\n", size.lines());
    }
    let guess = super::read(&moves, Options::default().with_size(size));
    if rule != Rule::Freestyle || guess.is_ok_and(|guess| guess.settings().rule != rule) {
        out.extend(["Rule: ", names::rule_name(rule), "\n"]);
    }
    out += &moves;
    if let Some(outcome) = game.outcome().filter(|outcome| outcome.is_declared()) {
        out.extend(["\n", &outcome.winner.map_or("Draw".into(), |_| super::sgf::result(outcome))]);
    }
    out
}

pub(super) fn has_point(line: &str) -> bool {
    token::tokens(&fold::text(line)).iter().any(Token::is_point)
}

/// A size in the title counts only where the caller gives none.
pub(super) fn read(text: &str, size: Option<Size>) -> Result<Draft, Error> {
    let mut reader = Reader::default();
    reader.draft.size = size;
    let title_length = title::length(text);
    for (index, typed) in fold::lines(text).enumerate() {
        reader.take(typed, index < title_length)?;
        if reader.steps.restarted || reader.steps.is_full() {
            break;
        }
    }
    reader.steps.end_text();
    reader.finish()
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    steps: Steps,
    /// The steps at which a line starts, and those at which a paragraph does.
    lines: Vec<usize>,
    paragraphs: Vec<usize>,
    /// The first words that may stand in the place of a move, and which step that would be.
    stray: Option<(usize, String)>,
    title_lines: usize,
}

impl Reader {
    fn take(&mut self, typed: &str, is_title: bool) -> Result<(), Error> {
        // Spares a long text, such as a file chosen by mistake, most of the work.
        if self.title_lines > title::LONGEST && self.steps.list.is_empty() && !fold::has_digit(typed) {
            return Ok(());
        }
        let plain = fold::text(typed);
        let (plain, remark) = split_remark(&plain);
        let mut tokens = token::tokens(plain);
        let (started, is_cut) = (!self.steps.list.is_empty(), tokens.len() == token::MAX_TOKENS);
        if !started {
            self.take_size(&tokens)?;
        }
        let mut skips_point = line::remove_remarks(&mut tokens) || has_point(remark);
        line::name_centre(&mut tokens, self.draft.size.unwrap_or_default());
        match if is_title { Line::Prose } else { line::classify(&tokens, started) } {
            Line::Moves { title, .. } if started && !title.is_empty() => self.steps.restarted = true,
            Line::Moves { title, moves } => {
                title.iter().for_each(|word| self.take_rule(word.text));
                self.take_moves(moves);
            }
            Line::Doubtful(point) => self.steps.fault(Fault::Ambiguous, point.text),
            Line::Stray(word) => {
                mark(&mut self.paragraphs, self.steps.list.len());
                self.note_stray(word);
            }
            Line::Blank | Line::Prose if started => mark(&mut self.paragraphs, self.steps.list.len()),
            Line::Blank | Line::Prose => {
                skips_point |= tokens.iter().any(Token::is_point);
                self.take_title(typed);
            }
        }
        if is_cut {
            self.steps.fault(Fault::Unreadable, typed);
        }
        if skips_point {
            self.draft.remark(Remark::SkippedText);
        }
        Ok(())
    }

    fn take_size(&mut self, tokens: &[Token]) -> Result<(), Error> {
        for token in tokens {
            if let (Kind::Size(lines), None) = (token.kind, self.draft.size) {
                self.draft.size =
                    Some(Size::new(lines).map_err(|_| Error::BadSize(fold::excerpt(token.text)))?);
            }
        }
        Ok(())
    }

    fn take_title(&mut self, title: &str) {
        self.title_lines += 1;
        if self.title_lines <= title::LONGEST && title.contains(char::is_alphanumeric) {
            self.draft.comment(fold::trim(title));
            self.take_rule(title);
        }
    }

    /// A title may call any game renju or standard, so only one that speaks of the rule counts.
    fn take_rule(&mut self, title: &str) {
        let plain = fold::text(title).to_ascii_lowercase();
        if ["rule", "规则", "禁手"].iter().any(|word| plain.contains(word)) {
            self.draft.rule = self.draft.rule.or(names::rule_named(title));
        }
    }

    fn take_moves(&mut self, tokens: &[Token]) {
        mark(&mut self.lines, self.steps.list.len());
        // Where the next move has a number, the number shows whether one is missing.
        if tokens.iter().take_while(|token| !token.is_point()).any(Token::is_numbering) {
            self.stray.take_if(|(step, _)| *step == self.steps.list.len());
        }
        let (moves, phrase) = line::split_final_phrase(tokens);
        moves.iter().for_each(|&token| self.steps.take(token));
        self.steps.end_line();
        phrase.into_iter().for_each(|phrase| self.note_stray(phrase));
    }

    fn note_stray(&mut self, word: Token) {
        self.stray.get_or_insert_with(|| (self.steps.list.len(), word.text.into()));
    }

    fn finish(self) -> Result<Draft, Error> {
        let Self { mut draft, steps: Steps { mut list, restarted, .. }, lines, paragraphs, stray, .. } = self;
        let end = games::first_game(&list, [&paragraphs, &lines], draft.size.unwrap_or_default());
        if restarted || end < list.len() {
            draft.remark(Remark::MoreGames);
        }
        list.truncate(end);
        if let Some((step, word)) = stray.filter(|&(step, _)| step < end) {
            list[step] = Step::new(Place::Faulty(Fault::Unreadable), &word);
        }
        draft.steps = list;
        if draft.steps.is_empty() { Err(Error::Empty) } else { Ok(draft) }
    }
}

fn mark(breaks: &mut Vec<usize>, step: usize) {
    if step > 0 && breaks.last() != Some(&step) {
        breaks.push(step);
    }
}

/// Splits a line where `//` or `# ` starts a remark.
fn split_remark(line: &str) -> (&str, &str) {
    let starts = |pair: &[u8]| pair == b"//" || pair == b"# ";
    line.split_at(line.as_bytes().windows(2).position(starts).unwrap_or(line.len()))
}
