//! Writes a game, or a study a piece at a time, since a library's SGF can be too large to make in one go.

use std::ops::Range;

use super::limits::check_length;
use super::{Error, Options, names, psq, read, renlib, sgf};
use crate::game::{Action, Ending, Game};
use crate::rules::{Rule, Setup, Size};
use crate::study::node::{ROOT, sgf_result};
use crate::study::{Study, Tree, Visit};

const PIECE_BYTES: usize = 4 << 10;

/// A way to write a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Smart Game Format, which also holds names, comments, setup stones, swaps, offers, passes and the result.
    Sgf,
    /// Piskvork's and Gomocup's format.
    Psq,
    /// The moves alone, as in `h8 i9`.
    Text,
}

/// What a writer adds to a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WriteOptions<'a> {
    /// For SGF: the day of the game, as in `2026-03-01`, or empty.
    pub date: &'a str,
    /// For move text: also give the size, the rule and the result, where the moves do not show them.
    pub header: bool,
}

/// Writes a game. Only [`Format::Sgf`] takes one that has a setup, or a stone after a pass.
pub fn write(game: &Game, format: Format, options: WriteOptions) -> Result<String, Error> {
    match format {
        Format::Sgf => {
            let mut tree = Tree::of_game(game);
            tree.date = options.date.into();
            Study::new(vec![tree]).to_sgf(None)
        }
        _ if game.settings().setup != Setup::default() || plays_after_pass(game) => Err(Error::NeedsSgf),
        Format::Psq => Ok(psq::write(game)),
        Format::Text => {
            let moves =
                game.moves().iter().map(|point| point.name(game.size())).collect::<Vec<_>>().join(" ");
            Ok(if options.header { with_header(game, &moves) } else { moves })
        }
    }
}

/// A list of stones alone would give the later ones the wrong colours.
fn plays_after_pass(game: &Game) -> bool {
    game.log().iter().any(|entry| entry.action == Action::Pass && (entry.after as usize) < game.moves().len())
}

/// Adds to move text whatever a reader of the moves alone would get wrong.
fn with_header(game: &Game, moves: &str) -> String {
    let (size, rule) = (game.size(), game.settings().rule);
    let mut out = String::new();
    if size != Size::default() {
        out += &format!("{0}x{0}\n", size.lines());
    }
    let guess = read(moves, Options::default().with_size(size));
    if rule != Rule::Freestyle || guess.is_ok_and(|guess| guess.settings().rule != rule) {
        out.extend(["Rule: ", names::rule_name(rule), "\n"]);
    }
    out += moves;
    if let Some(outcome) =
        game.outcome().filter(|outcome| outcome.is_declared() || outcome.ending == Ending::Passed)
    {
        out.extend(["\n", &outcome.winner.map_or("Draw".into(), |_| sgf_result(outcome))]);
    }
    out
}

/// A way to write a study down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyFormat {
    /// Smart Game Format, in UTF-8. It holds everything.
    Sgf,
    /// A RenLib library: the moves, comments, labels and circles of one game on 15 lines with no setup stones.
    RenLib,
}

/// How far a study has been written. The study must not be edited until it is done.
#[derive(Clone, Debug)]
pub struct Writer {
    format: StudyFormat,
    /// Those that are not finished.
    games: Range<usize>,
    next: Visit,
    sgf: sgf::Page,
    bytes: usize,
    nodes: usize,
    all_nodes: usize,
}

impl Writer {
    /// Begins to write one game, or else all of them.
    ///
    /// # Errors
    /// [`Error::NeedsSgf`] for several games as RenLib, which holds one tree.
    pub fn new(study: &Study, format: StudyFormat, game: Option<usize>) -> Result<Self, Error> {
        let games = game.map_or(0..study.games().len(), |index| index..index + 1);
        if format == StudyFormat::RenLib && games.len() > 1 {
            return Err(Error::NeedsSgf);
        }
        let trees = study.games().get(games.clone()).unwrap_or_default();
        let all_nodes = trees.iter().map(|tree| tree.move_count() + 1).sum();
        Ok(Self {
            format,
            games,
            next: Visit::Enter(ROOT),
            sgf: sgf::Page::default(),
            bytes: 0,
            nodes: 0,
            all_nodes,
        })
    }

    /// The next few kilobytes, or `None` at the end. SGF is cut between characters.
    ///
    /// # Errors
    /// [`Error::NeedsSgf`] for what RenLib cannot hold, and [`Error::TooLarge`] for more than can be read again.
    pub fn piece(&mut self, study: &Study) -> Result<Option<Vec<u8>>, Error> {
        let (mut text, mut bytes) = (String::new(), Vec::new());
        while text.len() + bytes.len() < PIECE_BYTES
            && let Some(tree) = self.games.clone().next().and_then(|index| study.games().get(index))
        {
            match (self.format, self.next) {
                (StudyFormat::Sgf, visit) => self.sgf.write(tree, visit, &mut text),
                (StudyFormat::RenLib, Visit::Enter(id)) => renlib::write_node(tree, id, &mut bytes)?,
                (StudyFormat::RenLib, Visit::Leave(_)) => {}
            }
            self.step(tree);
        }
        bytes.extend(text.as_bytes());
        self.bytes += bytes.len();
        check_length(self.bytes)?;
        Ok(Some(bytes).filter(|bytes| !bytes.is_empty()))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.nodes as f64 / self.all_nodes.max(1) as f64).min(1.0)
    }

    fn step(&mut self, tree: &Tree) {
        self.nodes += usize::from(matches!(self.next, Visit::Enter(_)));
        self.next = tree.after(self.next, ROOT).unwrap_or_else(|| {
            self.games.start += 1;
            Visit::Enter(ROOT)
        });
    }
}

impl Study {
    /// One game, or else all of them, as the bytes of a file.
    ///
    /// # Errors
    /// As for [`Writer`], and [`Error::OutOfMemory`].
    pub fn to_bytes(&self, format: StudyFormat, game: Option<usize>) -> Result<Vec<u8>, Error> {
        let (mut writer, mut file) = (Writer::new(self, format, game)?, Vec::new());
        while let Some(piece) = writer.piece(self)? {
            file.try_reserve(piece.len())?;
            file.extend(piece);
        }
        Ok(file)
    }

    /// The text of what [`Self::to_bytes`] gives as SGF.
    pub fn to_sgf(&self, game: Option<usize>) -> Result<String, Error> {
        Ok(String::from_utf8(self.to_bytes(StudyFormat::Sgf, game)?).expect("SGF is written as text"))
    }
}
