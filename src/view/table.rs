use super::{
    Choosable, Clocks, Diagram, Frame, Mark, MarkShape, Notice, OnDiagram, Options, Shown, Tone, View,
};
use crate::Error;
use crate::game::{Action, ActionType, Game, Seat};
use crate::rules::Point;

/// A game and the canvas that shows it. A finger places the stone that it previewed, or in an opening protocol marks
/// or picks a fifth move.
#[derive(Clone, Debug)]
pub struct Table {
    game: Game,
    diagram: Diagram,
}

impl Table {
    /// Sets a game out. The first frame paints everything.
    pub fn new(game: Game, options: Options) -> Result<Self, Error> {
        let mut diagram = Diagram::new(Shown::latest(&game), Vec::new(), options)?;
        diagram.clocks = Clocks::of(&game);
        Ok(Self { game, diagram })
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Takes an action for either seat, whatever [`Options::movable`] says.
    pub fn act(&mut self, action: Action) -> Result<Frame, Error> {
        let placed = action.stone();
        let placed_colour = placed.and(self.game.turn());
        self.game.act(action.clone())?;
        Ok(Frame { action: Some(action), placed, placed_colour, ..self.frame_after_change(false) })
    }

    /// The fifth moves that show, as in [`Frame::offers`].
    pub fn offers(&self) -> &[Point] {
        self.diagram.offers()
    }

    /// Replaces the fifth moves that are marked for an offer. They are no part of the game until
    /// [`Action::Offer`] sends them.
    pub fn mark_offers(&mut self, points: Vec<Point>) -> Result<Frame, Error> {
        let most = self.offer_count().ok_or(Error::NotNow(ActionType::Offer))?;
        if points.len() > most.into() {
            return Err(Error::BadCount { least: 0, most });
        }
        self.game.position().check_offers(&points)?;
        self.diagram.set_offers(points);
        Ok(self.frame())
    }

    /// Takes back what [`Game::undo`] does.
    pub fn undo(&mut self) -> Frame {
        self.change(|game| _ = game.undo())
    }

    /// Takes back what [`Game::take_back`] does.
    pub fn take_back(&mut self, seat: Seat) -> Frame {
        if self.game.take_back(seat) { self.frame_after_change(false) } else { self.frame() }
    }

    /// Goes back to the setup.
    pub fn reset(&mut self) -> Frame {
        self.change(Game::reset)
    }

    /// Charges time to the seat that is to act. It leaves a gesture alone, unless time runs out.
    pub fn tick(&mut self, elapsed_millis: u32) -> Frame {
        let was_over = self.game.outcome().is_some();
        self.game.tick(elapsed_millis);
        if was_over || self.game.outcome().is_none() { self.frame() } else { self.frame_after_change(false) }
    }

    /// Shows the position after `count` moves, and loses none. Until the last is shown again, a finger places nothing.
    pub fn show_move(&mut self, count: usize) -> Result<Frame, Error> {
        let choosable =
            if count < self.game.moves().len() { Choosable::Nothing } else { Choosable::LegalMove };
        self.diagram.set_position(Shown::of_game(&self.game, count)?, choosable);
        Ok(self.frame())
    }

    /// Replaces the marks with a good ring and dot, a target, on an empty point, or with `None` clears them.
    pub fn show_hint(&mut self, point: Option<Point>) -> Result<Frame, Error> {
        point.map_or(Ok(()), |point| self.game.size().check(point))?;
        let hint = |point| [MarkShape::Ring, MarkShape::Dot].map(|shape| Mark::new(point, shape, Tone::Good));
        let vacant = point.filter(|&point| self.diagram.is_vacant(point));
        self.show_marks(vacant.map_or_else(Vec::new, |point| hint(point).into()))
    }

    /// A small picture of the position shown, as the `data:` URL of an SVG.
    pub fn thumbnail(&self) -> String {
        self.diagram.thumbnail()
    }

    /// Changes the game in a way that cannot be refused.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Game)) -> Frame {
        let was_over = self.game.outcome().is_some();
        change(&mut self.game);
        self.frame_after_change(was_over)
    }

    /// How many fifth moves may be marked now.
    fn offer_count(&self) -> Option<u8> {
        self.diagram.step().filter(|step| step.allows(ActionType::Offer))?.count
    }

    /// Marks a point for the offer, or unmarks it.
    fn toggle_offer(&mut self, point: Point) -> Frame {
        let marked = self.offers();
        let mut points: Vec<_> = marked.iter().copied().filter(|&other| other != point).collect();
        if points.len() == marked.len() {
            points.push(point);
        }
        let (notice, marks) = match self.mark_offers(points) {
            Ok(frame) => return frame,
            Err(Error::Symmetric { twin, .. }) => {
                let marks = [(point, MarkShape::Warning), (twin, MarkShape::Ring)];
                (Notice::Symmetric, marks.map(|(at, shape)| Mark::new(at, shape, Tone::Bad)).into())
            }
            Err(_) => (Notice::OfferFull, Vec::new()),
        };
        self.diagram.set_reasons(marks);
        Frame { notice: Some(notice), ..self.frame() }
    }

    fn frame_after_change(&mut self, was_over: bool) -> Frame {
        self.diagram.set_position(Shown::latest(&self.game), Choosable::LegalMove);
        let frame = self.frame();
        Frame { just_ended: frame.over && !was_over, ..frame }
    }

    fn frame(&mut self) -> Frame {
        self.diagram.clocks = Clocks::of(&self.game);
        self.diagram.frame()
    }
}

impl OnDiagram for Table {
    fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    fn diagram_mut(&mut self) -> &mut Diagram {
        &mut self.diagram
    }

    fn take(&mut self, point: Point) -> Option<Frame> {
        if self.offer_count().is_some() {
            return Some(self.toggle_offer(point));
        }
        let picks = self.diagram.step().is_some_and(|step| step.allows(ActionType::Pick));
        self.act(if picks { Action::Pick { point } } else { Action::Place { point } }).ok()
    }
}
