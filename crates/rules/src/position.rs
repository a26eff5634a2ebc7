use super::board::DIRECTIONS;
use super::{Board, Colour, Foul, Line, Point, Rule, Setup, Size, foul};
use crate::Error;

/// A board, its rule and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    rule: Rule,
    turn: Colour,
}

impl Position {
    /// Checks a setup: every stone on the board, none on another, and at most one side with five.
    pub fn new(size: Size, rule: Rule, setup: &Setup) -> Result<Self, Error> {
        let position = Self::unjudged(size, rule, setup)?;
        if position.has_five(Colour::Black) && position.has_five(Colour::White) {
            return Err(Error::BothHaveFive);
        }
        Ok(position)
    }

    /// As [`Self::new`], but both sides may have five.
    pub fn unjudged(size: Size, rule: Rule, setup: &Setup) -> Result<Self, Error> {
        let mut position = Self { board: Board::empty(size), rule, turn: setup.turn };
        for colour in [Colour::Black, Colour::White] {
            for &point in setup.stones(colour) {
                position.check_empty(point)?;
                position.board.set(point, Some(colour));
            }
        }
        Ok(position)
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of lines.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whose stone comes next.
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// Places the next stone and passes the turn. It does not judge the move: a
    /// [`Game`](crate::game::Game) does.
    pub fn place(&mut self, point: Point) -> Result<(), Error> {
        self.check_empty(point)?;
        self.board.set(point, Some(self.turn));
        self.turn = self.turn.opponent();
        Ok(())
    }

    /// The winning rows that a stone of this colour on `point` makes, or would make.
    pub fn fives_through(&self, point: Point, colour: Colour) -> impl Iterator<Item = Line> {
        DIRECTIONS
            .into_iter()
            .filter(move |_| self.size().contains(point))
            .map(move |direction| Line::through(&self.board, point, colour, direction))
            .filter(move |line| self.rule.wins(colour, line.length()))
    }

    /// Why Black may not play this empty point, whoever's turn it is. Always `None` outside renju.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        let applies = self.rule == Rule::Renju
            && self.check_empty(point).is_ok()
            && foul::is_possible(&self.board, point);
        if applies { foul::judge(&mut self.board.clone(), point) } else { None }
    }

    /// The stones of the threes, the fours or the overline that make a black stone on this point a foul, with the
    /// point itself. The stone may be there already. Empty if it is no foul.
    pub fn foul_rows(&self, point: Point) -> Vec<Point> {
        if self.rule != Rule::Renju
            || !self.size().contains(point)
            || self.board.stone(point) == Some(Colour::White)
        {
            return Vec::new();
        }
        let mut board = self.board.clone();
        board.set(point, None);
        foul::rows(&mut board, point)
    }

    /// Every point that Black may not play, row by row from the top left.
    pub fn forbidden_points(&self) -> Vec<(Point, Foul)> {
        self.board.empty_points().filter_map(|point| Some((point, self.foul_at(point)?))).collect()
    }

    /// Whether the side to move may play this point: it is on the board, empty and not forbidden.
    pub fn is_legal(&self, point: Point) -> bool {
        self.check_empty(point).is_ok() && (self.turn == Colour::White || self.foul_at(point).is_none())
    }

    /// Every winning row of one colour, each once.
    pub fn fives(&self, colour: Colour) -> impl Iterator<Item = Line> {
        let stones = self.board.stones().filter(move |&(_, stone)| stone == colour);
        stones.flat_map(move |(point, _)| {
            self.fives_through(point, colour).filter(move |line| line.ends()[0] == point)
        })
    }

    /// The empty points on which this colour would make five.
    pub fn five_points(&self, colour: Colour) -> impl Iterator<Item = Point> {
        self.board.empty_points().filter(move |&point| self.fives_through(point, colour).next().is_some())
    }

    pub(crate) fn has_five(&self, colour: Colour) -> bool {
        self.fives(colour).next().is_some()
    }

    /// The position after a move. It is unchanged unless the point is empty.
    pub fn with_stone(&self, point: Point) -> Self {
        let mut next = self.clone();
        _ = next.place(point);
        next
    }

    /// The same stones, with this side to move.
    pub fn with_turn(&self, turn: Colour) -> Self {
        Self { turn, ..self.clone() }
    }

    /// Lifts the last stone placed. It is that side's turn again.
    pub fn take_back(&mut self, point: Point) {
        self.turn = self.board.stone(point).unwrap_or(self.turn);
        self.board.set(point, None);
    }

    /// Renju lets a side pass once five stones are down.
    pub(crate) fn allows_pass(&self) -> bool {
        self.rule == Rule::Renju && self.board.count(Colour::Black) + self.board.count(Colour::White) >= 5
    }

    /// Hands the turn over, or back.
    pub(crate) fn pass(&mut self) {
        self.turn = self.turn.opponent();
    }

    /// Whether the side to move has a legal move.
    pub(crate) fn has_move(&self) -> bool {
        let [black, white] = [Colour::Black, Colour::White].map(|colour| self.board.count(colour));
        // A foul needs four black stones within four points, and a stone is so near to 32 points at most.
        self.size().area() - black - white > 8 * black
            || self.board.empty_points().any(|point| self.is_legal(point))
    }

    pub(crate) fn check_empty(&self, point: Point) -> Result<(), Error> {
        self.size().check(point)?;
        match self.board.stone(point) {
            Some(_) => Err(Error::Occupied(point, self.size())),
            None => Ok(()),
        }
    }
}
