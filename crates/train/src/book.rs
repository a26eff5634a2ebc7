//! The book: how each named opening stands under renju, for each count of offers.

use std::fmt::Write;

use anyhow::Result;
use wuziqi_engine::Engine;
use wuziqi_rules::{Opening, Point, Position, Rule, Setup, Size};

use crate::parallel;
use crate::play::after_nodes;

const COUNTS: usize = 10;
/// White's fourth moves that get a glance, which has this share of a full search's nodes.
const FOURTHS: usize = 20;
const GLANCE: u32 = 16;

/// Black's chance with one offer, with two, and so on.
type Chances = [f32; COUNTS];

/// The source of `crates/engine/src/opening/book.rs`.
pub fn source(nodes: u32) -> Result<String> {
    let openings: Vec<_> = Opening::all().collect();
    let rows = parallel::map(&mut vec![(); parallel::cores()], &openings, |(), &opening| row(opening, nodes));
    let mut text = format!(
        "//! Written by `npm run train -- book --nodes {nodes}`.\n\n\
         /// For each named opening, Black's chance in percent after White's best fourth move, with 1 to 10 offers.\n\
         #[rustfmt::skip]\n\
         pub const PERCENTS: [[u8; {COUNTS}]; {}] = [\n",
        openings.len()
    );
    for (opening, row) in openings.iter().zip(rows) {
        let percents = row?.map(|chance| format!("{:2.0}", (100.0 * chance).clamp(1.0, 99.0)));
        writeln!(text, "    [{}], // {}", percents.join(", "), opening.name())?;
    }
    Ok(text + "];\n")
}

/// For each count, the fourth move that looks best gets a full search, until all the best ones have had theirs.
fn row(opening: Opening, nodes: u32) -> Result<Chances> {
    let (size, engine) = (Size::default(), &mut Engine::new());
    let moves = opening.moves(size).expect("15 lines have a centre");
    let empty = Position::new(size, Rule::Renju, &Setup::default())?;
    let position = moves.iter().fold(empty, |position, &point| position.with_stone(point));
    let mut fourths: Vec<Point> = Vec::new();
    for line in engine.analyse(&position, &moves, 2 * FOURTHS, after_nodes(nodes))?.lines {
        if fourths.len() < FOURTHS && position.twin(line.moves[0], &fourths).is_none() {
            fourths.push(line.moves[0]);
        }
    }
    let mut search = |fourth, nodes| -> Result<Chances> {
        let (position, moves) = (position.with_stone(fourth), [&moves[..], &[fourth]].concat());
        let ranking = engine.start_rank_fifths(&position, &moves, COUNTS).run_until(after_nodes(nodes))?;
        Ok(std::array::from_fn(|index| ranking.lines[index].chance))
    };
    let mut chances =
        fourths.iter().map(|&fourth| search(fourth, nodes / GLANCE)).collect::<Result<Vec<_>>>()?;
    let mut is_searched = vec![false; fourths.len()];
    loop {
        let best: [usize; COUNTS] = std::array::from_fn(|count| {
            (0..chances.len()).min_by(|&a, &b| chances[a][count].total_cmp(&chances[b][count])).unwrap_or(0)
        });
        let Some(&next) = best.iter().find(|&&index| !is_searched[index]) else {
            return Ok(std::array::from_fn(|count| chances[best[count]][count]));
        };
        (chances[next], is_searched[next]) = (search(fourths[next], nodes)?, true);
    }
}
