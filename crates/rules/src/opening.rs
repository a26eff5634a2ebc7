//! The 26 named openings of renju. The table agrees with those in ef81sp/holorenju and lg0125/FiveChess.

use super::{Colour, Point, Setup, Size, Symmetry};

/// Points to the right of the centre, and points above it.
type Offset = (i8, i8);

/// How many of the openings are direct: White's stone touches Black's along a line. The rest are indirect.
const DIRECT: u8 = 13;

/// Each opening's Chinese name, its Japanese name in Latin letters, and its third stone.
const TABLE: [(&str, &str, Offset); 26] = [
    ("寒星", "Kansei", (0, 2)),
    ("溪月", "Keigetsu", (1, 2)),
    ("疏星", "Sosei", (2, 2)),
    ("花月", "Kagetsu", (1, 1)),
    ("残月", "Zangetsu", (2, 1)),
    ("雨月", "Ugetsu", (1, 0)),
    ("金星", "Kinsei", (2, 0)),
    ("松月", "Shogetsu", (0, -1)),
    ("丘月", "Kyugetsu", (1, -1)),
    ("新月", "Shingetsu", (2, -1)),
    ("瑞星", "Zuisei", (0, -2)),
    ("山月", "Sangetsu", (1, -2)),
    ("游星", "Yusei", (2, -2)),
    ("长星", "Chosei", (2, 2)),
    ("峡月", "Kyogetsu", (2, 1)),
    ("恒星", "Kosei", (2, 0)),
    ("水月", "Suigetsu", (2, -1)),
    ("流星", "Ryusei", (2, -2)),
    ("云月", "Ungetsu", (1, 0)),
    ("浦月", "Hogetsu", (1, -1)),
    ("岚月", "Rangetsu", (1, -2)),
    ("银月", "Gingetsu", (0, -1)),
    ("明星", "Myojo", (0, -2)),
    ("斜月", "Shagetsu", (-1, -1)),
    ("名月", "Meigetsu", (-1, -2)),
    ("彗星", "Suisei", (-2, -2)),
];

/// A named way to play the first three stones, from the centre of the board.
///
/// ```
/// use wuziqi_rules::{Opening, Point, Setup, Size};
///
/// let moves = [Point::new(7, 7), Point::new(6, 7), Point::new(6, 8)];
/// let opening = Opening::of(Size::default(), &Setup::default(), &moves);
/// assert_eq!(opening.map(Opening::chinese_name), Some("花月"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening(u8);

impl Opening {
    /// The 13 direct openings and then the 13 indirect ones, in their usual order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len() as u8).map(Self)
    }

    /// The opening with which these moves begin, in any rotation or reflection.
    /// A game has none unless Black begins it on an empty board.
    pub fn of(size: Size, setup: &Setup, moves: &[Point]) -> Option<Self> {
        let is_plain = setup.black.is_empty() && setup.white.is_empty() && setup.turn == Colour::Black;
        let first = moves.get(..3).filter(|_| is_plain)?;
        Self::all().find(|opening| {
            let turned = |symmetry: Symmetry| Some(opening.moves(size)?.map(|at| symmetry.apply(size, at)));
            Symmetry::all().filter_map(turned).any(|stones| stones == first)
        })
    }

    /// The three moves, as books print them. A board with an even number of lines has no centre, so no openings.
    pub fn moves(self, size: Size) -> Option<[Point; 3]> {
        let centre = (size.lines() % 2 == 1).then_some(size.lines() / 2)?;
        let second = (i8::from(!self.is_direct()), 1);
        Some([(0, 0), second, TABLE[usize::from(self.0)].2].map(|(right, up)| {
            Point::new(centre.wrapping_add_signed(right), centre.wrapping_add_signed(-up))
        }))
    }

    /// Whether the second stone touches the first along a line (直指), and not along a diagonal (斜指).
    pub fn is_direct(self) -> bool {
        self.0 < DIRECT
    }

    /// The name in Simplified Chinese, such as 花月.
    pub fn chinese_name(self) -> &'static str {
        TABLE[usize::from(self.0)].0
    }

    /// The name used in English, which is the Japanese one, such as Kagetsu.
    pub fn name(self) -> &'static str {
        TABLE[usize::from(self.0)].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name_of(size: Size, setup: &Setup, names: &str) -> Option<&'static str> {
        let moves: Vec<_> = names.split(' ').map(|name| Point::from_name(name, size).unwrap()).collect();
        Opening::of(size, setup, &moves).map(Opening::chinese_name)
    }

    #[test]
    fn names_the_openings_as_they_are_printed() {
        let direct =
            "寒星h10 溪月i10 疏星j10 花月i9 残月j9 雨月i8 金星j8 松月h7 丘月i7 新月j7 瑞星h6 山月i6 游星j6";
        let indirect =
            "长星j10 峡月j9 恒星j8 水月j7 流星j6 云月i8 浦月i7 岚月i6 银月h7 明星h6 斜月g7 名月g6 彗星f6";
        for (second, openings) in [("h9", direct), ("i9", indirect)] {
            for (name, third) in openings.split(' ').map(|opening| opening.split_at("寒星".len())) {
                let moves = format!("h8 {second} {third} a1");
                assert_eq!(name_of(Size::default(), &Setup::default(), &moves), Some(name));
            }
        }
    }

    #[test]
    fn every_start_in_the_middle_has_one_name_in_all_its_reflections() {
        let (size, centre) = (Size::MIN, Point::new(2, 2));
        let of = |moves: [Point; 3]| Opening::of(size, &Setup::default(), &moves);
        let is_beside = |point: &Point| point.col.abs_diff(2).max(point.row.abs_diff(2)) == 1;
        for second in size.points().filter(is_beside) {
            for third in size.points().filter(|&point| point != centre && point != second) {
                let moves = [centre, second, third];
                assert!(of(moves).is_some());
                assert_eq!(of(moves.map(|Point { col, row }| Point::new(row, col))), of(moves));
                assert_eq!(of(moves.map(|Point { col, row }| Point::new(4 - col, row))), of(moves));
            }
        }
        assert!(Opening::all().all(|opening| of(opening.moves(size).unwrap()) == Some(opening)));
    }

    #[test]
    fn other_starts_have_no_name() {
        let (size, plain) = (Size::default(), Setup::default());
        for moves in ["h8 h9", "g8 g9 h9", "h8 h10 i9", "h8 h9 k8"] {
            assert_eq!(name_of(size, &plain, moves), None, "{moves}");
        }
        assert_eq!(name_of(Size::new(16).unwrap(), &plain, "i8 i9 j9"), None);
        assert_eq!(name_of(size, &Setup { black: vec![Point::new(0, 0)], ..plain }, "h8 h9 i9"), None);
    }
}
