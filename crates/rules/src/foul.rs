use serde::Serialize;

use super::board::{DIRECTIONS, Direction};
use super::{Board, Colour, Line, Point};

/// Why renju forbids a point to Black. Where several apply, the first of these is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, on two lines or on one.
    DoubleFour,
    /// Two threes at once, each of which could lawfully become a straight four.
    DoubleThree,
}

/// A quick test that passes every foul and few other points, so that most moves need not be [judged](judge).
pub(super) fn is_possible(board: &Board, point: Point) -> bool {
    let (mut fours, mut threes) = (0, 0);
    for direction in DIRECTIONS {
        let (black, free) = board.span(point, direction, Colour::Black);
        match black.count_ones() {
            ..3 => continue,
            5.. => return true,
            _ => {}
        }
        let holds =
            |room: u32, stones: u32, count| free & room == room && (black & stones).count_ones() == count;
        fours += u32::from((0..5).any(|start| holds(0b11111 << start, 0b11111 << start, 4)));
        threes += u32::from((0..4).any(|start| holds(0b111111 << start, 0b011110 << start, 3)));
    }
    fours >= 2 || threes >= 2
}

/// Judges a black stone on an empty point. The board is scratch space, and is left as it was found.
pub(super) fn judge(board: &mut Board, point: Point) -> Option<Foul> {
    if makes_five(board, point) {
        return None;
    }
    if DIRECTIONS.iter().any(|&direction| row(board, point, direction).length() > 5) {
        return Some(Foul::Overline);
    }
    with_stone(board, point, |board| {
        if DIRECTIONS.iter().map(|&direction| fours(board, point, direction)).sum::<usize>() >= 2 {
            Some(Foul::DoubleFour)
        } else {
            has_two_threes(board, point).then_some(Foul::DoubleThree)
        }
    })
}

/// The stones of the rows that make a foul, with the point itself. The point is empty, as for [`judge`].
pub(super) fn rows(board: &mut Board, point: Point) -> Vec<Point> {
    let Some(foul) = judge(board, point) else { return Vec::new() };
    let mut stones = Vec::new();
    board.set(point, Some(Colour::Black));
    for direction in DIRECTIONS {
        let mut openings = row(board, point, direction).openings(board);
        // A four or a three may have a gap, so it is read from the point that would complete it.
        let candidates = [openings.next(), openings.next(), Some(point)];
        drop(openings);
        for through in candidates {
            let Some(through) = through else { continue };
            let line = row(board, through, direction);
            let counts = match foul {
                Foul::Overline => through == point && line.length() > 5,
                Foul::DoubleFour => line.length() == 5,
                Foul::DoubleThree => {
                    straight_four_points(board, point, direction).contains(&Some(through))
                        && is_playable(board, through)
                }
            };
            for stone in line.points().filter(|&stone| counts && board.stone(stone).is_some()) {
                if !stones.contains(&stone) {
                    stones.push(stone);
                }
            }
        }
    }
    board.set(point, None);
    stones
}

/// A point that makes five ends the game, so it never leaves a straight four on the board.
fn is_playable(board: &mut Board, point: Point) -> bool {
    !makes_five(board, point) && judge(board, point).is_none()
}

fn row(board: &Board, point: Point, direction: Direction) -> Line {
    Line::through(board, point, Colour::Black, direction)
}

fn makes_five(board: &Board, point: Point) -> bool {
    DIRECTIONS.iter().any(|&direction| row(board, point, direction).length() == 5)
}

fn with_stone<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Colour::Black));
    let answer = look(board);
    board.set(point, None);
    answer
}

/// How many points would turn the row through the stone into an exact five.
fn ways_to_five(board: &Board, stone: Point, direction: Direction) -> usize {
    let openings = row(board, stone, direction).openings(board);
    openings.filter(|&opening| row(board, opening, direction).length() == 5).count()
}

fn fours(board: &Board, stone: Point, direction: Direction) -> usize {
    let ways = ways_to_five(board, stone, direction);
    // Four in a row is one four, even when both of its ends make five.
    if row(board, stone, direction).length() == 4 { ways.min(1) } else { ways }
}

/// The points that would turn the row through the stone into four in a row with two ways to five.
fn straight_four_points(board: &mut Board, stone: Point, direction: Direction) -> [Option<Point>; 2] {
    let openings = {
        let mut openings = row(board, stone, direction).openings(board);
        [openings.next(), openings.next()]
    };
    openings.map(|opening| {
        opening.filter(|&opening| {
            row(board, opening, direction).length() == 4
                && with_stone(board, opening, |board| ways_to_five(board, opening, direction) == 2)
        })
    })
}

fn has_two_threes(board: &mut Board, stone: Point) -> bool {
    let candidates = DIRECTIONS.map(|direction| straight_four_points(board, stone, direction));
    // Shapes are counted first, so that the recursion runs only where it can matter.
    if candidates.iter().filter(|points| points.iter().any(Option::is_some)).count() < 2 {
        return false;
    }
    candidates
        .into_iter()
        .filter(|points| points.iter().flatten().any(|&point| is_playable(board, point)))
        .nth(1)
        .is_some()
}
