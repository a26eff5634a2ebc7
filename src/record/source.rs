//! From a file or a text to checked trees: the encoding, the format, and the pace of the work.

use std::cell::Cell;

use super::decode::{self, Encoding};
use super::draft::{Draft, Reader};
use super::note::Remark;
use super::{Error, Options, check_length, fold, psq, renlib, sgf, sites, text};
use crate::game::Game;
use crate::study::{Study, Tree};
use crate::task::{Progress, Stop, Task};

/// The format is told from this many bytes at the start.
const HEAD: usize = 16 << 10;
const BYTES_IN_A_SLICE: usize = 1 << 10;
/// The shares of the progress that decoding, parsing and checking the moves are given.
const SHARES: [f64; 3] = [0.1, 0.4, 0.5];

/// A record as text, or a file's bytes in any encoding that is read.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Source<'a> {
    /// Text.
    Text(&'a str),
    /// A file in UTF-8, UTF-16, GBK or Windows-1252, or a RenLib library.
    Bytes(&'a [u8]),
}

impl<'a> From<&'a str> for Source<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a [u8]> for Source<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self::Bytes(bytes)
    }
}

impl Study {
    /// Reads every game and variation of a record, and opens the first game.
    ///
    /// A bad move costs the rest of its variation, and is among that game's [problems](Tree::problems). It
    /// is an error only where the record holds nothing else: one game with no variations.
    pub fn from_record<'a>(source: impl Into<Source<'a>>, options: Options) -> Result<Self, Error> {
        Self::start_reading(source.into(), options).run_until(|| false)
    }

    /// As [`Self::from_record`], in slices. The progress runs from 0 to 1. A task that is finished early
    /// gives [`Error::Stopped`].
    pub fn start_reading(source: Source<'_>, options: Options) -> Task<'_, Result<Self, Error>, f64> {
        start(source, options, true)
    }
}

pub(crate) fn first_game(source: Source, options: Options) -> Result<Game, Error> {
    Ok(start(source, options, false).run_until(|| false)?.games()[0].main_line())
}

#[inline(never)]
fn start(source: Source<'_>, options: Options, is_whole: bool) -> Task<'_, Result<Study, Error>, f64> {
    Task::new(move |stop, progress| async move {
        let pace = Pace { stop, progress, done: Cell::default() };
        Ok(Study::new(Reading { options, is_whole, pace }.read(source).await?))
    })
}

/// Ends slices, and reports how much of the work is done.
pub(super) struct Pace {
    stop: Stop,
    progress: Progress<f64>,
    done: Cell<f64>,
}

impl Pace {
    pub async fn advance(&self, share: f64) -> Result<(), Error> {
        self.done.set((self.done.get() + share).min(1.0));
        self.progress.report(self.done.get());
        if self.stop.checkpoint().await { Err(Error::Stopped) } else { Ok(()) }
    }
}

struct Reading {
    options: Options,
    /// Otherwise only the first game's main line is wanted, and it must have no fault.
    is_whole: bool,
    pace: Pace,
}

impl Reading {
    /// A file whose syntax is broken in its likeliest encoding is tried in the other one that it may have.
    async fn read(&self, source: Source<'_>) -> Result<Vec<Tree>, Error> {
        let (bytes, mut encoding) = match source {
            Source::Text(text) => (text.as_bytes(), None),
            Source::Bytes(bytes) if renlib::recognises(bytes) => (bytes, None),
            Source::Bytes(bytes) => (bytes, Some(Encoding::of(bytes))),
        };
        check_length(bytes.len())?;
        self.pace.done.set(if encoding.is_none() { SHARES[0] } else { 0.0 });
        let mut broken = None;
        loop {
            let mut decoded = String::new();
            if let Some(encoding) = encoding {
                for piece in decode::pieces(bytes, encoding) {
                    encoding.decode(piece, &mut decoded);
                    self.pace.advance(SHARES[0] * piece.len() as f64 / bytes.len() as f64).await?;
                }
            }
            let (reader, length) = match (source, encoding) {
                (Source::Text(text), _) => (self.reader_of(text), text.len()),
                (_, Some(_)) => (self.reader_of(&decoded), decoded.len()),
                (_, None) => (renlib::reader(bytes), bytes.len()),
            };
            let trees = self.read_games(reader?, length).await;
            let is_broken = has_broken_syntax(&trees);
            encoding = encoding.and_then(Encoding::otherwise).filter(|_| is_broken);
            match broken {
                Some(first) if is_broken || trees.is_err() => return first,
                None if encoding.is_some() => broken = Some(trees),
                _ => return trees,
            }
        }
    }

    #[inline(never)]
    fn reader_of<'a>(&self, text: &'a str) -> Result<Box<dyn Reader + 'a>, Error> {
        let start = text.trim_ascii_start();
        let head = &start[..(0..=HEAD.min(start.len())).rfind(|&at| start.is_char_boundary(at)).unwrap_or(0)];
        let is_binary = |text: &str| text.bytes().any(|byte| matches!(byte, 0x01..=0x08 | 0x0E..=0x19));
        match sgf::find(head).filter(|_| !psq::has_header(head)) {
            // Names and comments may hold anything, and the SGF reader checks what lies between them.
            Some(at) if !is_binary(&head[..at]) && !sites::is_contest(&head[..at]) => {
                Ok(sgf::reader(&start[at..]))
            }
            _ if !is_binary(head) => Ok(match sites::reader(start, head) {
                Some(reader) => reader,
                None if psq::recognises(head) => psq::reader(start, head),
                None => text::reader(start, self.options.size, !self.is_whole),
            }),
            _ if fold::excerpt(head).contains("RenLib") => Err(Error::RenLib),
            _ => Err(Error::NotText),
        }
    }

    async fn read_games(&self, mut reader: Box<dyn Reader + '_>, length: usize) -> Result<Vec<Tree>, Error> {
        let (mut drafts, mut trees) = (Vec::<Draft>::new(), Vec::<Tree>::new());
        let (mut first_error, mut has_variations) = (None, false);
        // What was left to read at the last pause, and at the end of the last game.
        let (mut paused, mut checked) = (length, length);
        let share = |from: usize, to: usize| from.saturating_sub(to) as f64 / length.max(1) as f64;
        loop {
            let left = reader.advance(&mut drafts);
            let unread = left.unwrap_or(0);
            if paused.abs_diff(unread) >= BYTES_IN_A_SLICE {
                self.pace.advance(SHARES[1] * share(std::mem::replace(&mut paused, unread), unread)).await?;
            }
            if !self.is_whole && (left.is_none() || drafts.len() > 1) {
                return Ok(vec![only_first(drafts)?.inshow_main_line(self.options)?]);
            }
            while self.is_whole && !drafts.is_empty() {
                let (draft, from) = (drafts.remove(0), std::mem::replace(&mut checked, unread));
                has_variations |= draft.tree.has_variations();
                let (tree, error) =
                    draft.into_tree(self.options, &self.pace, SHARES[2] * share(from, unread)).await?;
                first_error = first_error.or(error);
                trees.push(tree);
            }
            if left.is_none() {
                let has_more = (trees.len() > 1 || has_variations) && !trees.iter().all(Tree::is_blank);
                return match first_error {
                    Some(error) if !has_more => Err(error),
                    _ if trees.is_empty() => Err(Error::Empty),
                    _ => Ok(trees),
                };
            }
        }
    }
}

#[inline(never)]
fn only_first(drafts: Vec<Draft>) -> Result<Draft, Error> {
    let mut drafts = drafts.into_iter();
    let mut first = drafts.next().ok_or(Error::Empty)?;
    if drafts.next().is_some() {
        first.remarks.add(Remark::MoreGames);
    }
    Ok(first)
}

fn has_broken_syntax(trees: &Result<Vec<Tree>, Error>) -> bool {
    match trees {
        Ok(trees) => trees.iter().flat_map(Tree::problems).any(|problem| problem.code == "record-syntax"),
        Err(error) => matches!(error, Error::Syntax { .. }),
    }
}
