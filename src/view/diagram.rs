use super::animation::Animation;
use super::geometry::Geometry;
use super::gesture::{Gesture, Lift};
use super::render::Renderer;
use super::scene::Scene;
use super::{
    Arrow, Choosable, Clocks, Frame, Mark, Notice, Options, Shown, Spot, Touch, cursor, mark, thumbnail,
};
use crate::Error;
use crate::game::{ActionType, Phase};
use crate::rules::Point;

/// A canvas that shows any position with marks, and reports the point that a finger chooses. It plays no move.
///
/// ```
/// use wuziqi::rules::{Point, Rule, Setup, Size};
/// use wuziqi::view::{Diagram, Mark, MarkShape, Options, Shown, Tone, Touch, View};
///
/// let shown = Shown::new(Size::default(), Rule::Renju, &Setup::default(), &[Point::new(6, 6)])?;
/// let marks = vec![Mark::new(Point::new(7, 7), MarkShape::Ring, Tone::Good)];
/// let mut diagram = Diagram::new(shown, marks, Options::default())?;
/// let finger = Touch { identifier: 0.0, x: 180.0, y: 180.0 };
/// diagram.touch_start(finger);
/// assert_eq!(diagram.touch_end(finger).chosen, Some(Point::new(7, 7)));
/// # Ok::<(), wuziqi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram {
    shown: Shown,
    choosable: Choosable,
    /// What its frames report, if it shows a game.
    pub(super) clocks: Clocks,
    options: Options,
    geometry: Geometry,
    gesture: Gesture,
    /// Unlike a gesture, it outlasts a move.
    cursor: Option<Point>,
    animation: Animation,
    scene: Scene,
    painted: Option<Scene>,
}

impl Diagram {
    /// Starts with a position in which a finger may choose a legal move. The first frame paints everything.
    pub fn new(shown: Shown, marks: Vec<Mark>, options: Options) -> Result<Self, Error> {
        options.check()?;
        let mut scene = Scene::of(&shown);
        scene.marks = mark::resolve(marks, &shown.position)?.into();
        Ok(Self {
            geometry: Geometry::new(shown.position.size(), &options),
            shown,
            choosable: Choosable::LegalMove,
            clocks: Clocks::UNUSED,
            options,
            gesture: Gesture::default(),
            cursor: None,
            animation: Animation::default(),
            scene,
            painted: None,
        })
    }

    /// Shows another position, with its marks.
    pub fn show(&mut self, shown: Shown, choosable: Choosable, marks: Vec<Mark>) -> Result<Frame, Error> {
        let marks = mark::resolve(marks, &shown.position)?;
        self.set_position(shown, choosable);
        self.scene.marks = marks.into();
        Ok(self.frame())
    }

    pub(super) fn set_position(&mut self, shown: Shown, choosable: Choosable) {
        self.scene = Scene::of(&shown);
        if shown.position.size() != self.geometry.size {
            self.geometry = Geometry::new(shown.position.size(), &self.options);
            self.painted = None;
            self.cursor = self.cursor.map(|_| cursor::start(&shown));
        }
        if !self.options.animate || self.painted.is_none() {
            self.animation = Animation::default();
        } else if shown.position.board() != self.shown.position.board() {
            self.animation = Animation::between(&self.shown, &shown, &self.scene.fives, self.gesture.chosen);
        }
        (self.shown, self.choosable) = (shown, choosable);
        self.gesture = Gesture::default();
    }

    pub(super) fn thumbnail(&self) -> String {
        thumbnail::data_url(self.shown.position.board(), self.options.theme.style(self.options.dark))
    }

    /// Whether the point shows neither a stone nor the sign of a forbidden move.
    pub(super) fn is_vacant(&self, point: Point) -> bool {
        self.scene.is_vacant(self.geometry.size.index(point))
    }

    /// The step of an opening protocol that it shows.
    pub(super) fn step(&self) -> Option<&Phase> {
        self.shown.step.as_ref()
    }

    pub(super) fn offers(&self) -> &[Point] {
        &self.scene.offers
    }

    pub(super) fn set_offers(&mut self, offers: Vec<Point>) {
        self.scene.offers = offers;
    }

    /// Marks why a touch was refused, until the next one ends.
    pub(super) fn set_reasons(&mut self, marks: Vec<Mark>) {
        self.scene.reasons = marks;
    }

    pub(super) fn frame(&mut self) -> Frame {
        self.scene.preview =
            self.gesture.preview().zip(self.choosable.mover(&self.shown, self.options.movable).ok());
        self.scene.cursor = self.cursor;
        self.scene.poses = self.animation.poses();
        let Self { geometry, options, scene, painted, .. } = self;
        let mut commands = Vec::new();
        if painted.as_ref() != Some(scene) {
            commands = Renderer { geometry, options, style: options.theme.style(options.dark), scene }
                .render(painted.as_ref());
            *painted = Some(scene.clone());
        }
        let Shown { position, moves, outcome, .. } = &self.shown;
        Frame {
            commands,
            canvas: self.geometry.canvas(),
            animating: self.animation.is_running(),
            winner: outcome.and_then(|outcome| outcome.winner),
            over: outcome.is_some(),
            ending: outcome.map(|outcome| outcome.ending),
            just_ended: false,
            action: None,
            placed: None,
            placed_colour: None,
            chosen: None,
            last_move: moves.last().map(|&point| self.spot(point)),
            cursor: self.cursor.map(|point| self.spot(point)),
            offers: self.scene.offers.clone(),
            turn: outcome.is_none().then(|| position.turn()),
            move_number: moves.len() as u32,
            clocks: self.clocks,
            notice: None,
        }
    }

    fn spot(&self, point: Point) -> Spot {
        let size = self.geometry.size;
        Spot {
            name: point.name(size),
            stone: self.shown.position.board().stone(point),
            forbidden: self.scene.is_forbidden(size.index(point)),
        }
    }

    fn choose(&mut self, lift: Lift) -> Result<Point, Notice> {
        let aimed = self.gesture.aimed.take();
        if self.shown.outcome.is_none() {
            self.scene.reasons.clear();
        }
        let Lift::On(point) = lift else { return Err(Notice::OffBoard) };
        let allowed = self.choosable.allow(point, &self.shown, self.options.movable);
        if let Err(Notice::Overline | Notice::DoubleFour | Notice::DoubleThree) = allowed {
            self.set_reasons(mark::of_foul(&self.shown.position, point));
        }
        allowed?;
        // A point of an offer can be taken back, so it needs no confirming.
        let is_final = !self.step().is_some_and(|step| step.allows(ActionType::Offer));
        if self.options.confirm && is_final && aimed != Some(point) {
            self.gesture.aimed = Some(point);
            return Err(Notice::Confirm);
        }
        self.gesture.chosen = Some(point);
        Ok(point)
    }
}

/// The frame that follows a choice, a refusal or neither.
fn answer(view: &mut (impl OnDiagram + ?Sized), choice: Option<Result<Point, Notice>>) -> Frame {
    let chosen = choice.and_then(Result::ok);
    let frame = chosen.and_then(|point| view.take(point)).unwrap_or_else(|| view.diagram_mut().frame());
    let notice = choice.and_then(Result::err).or(frame.notice);
    Frame { chosen: chosen.filter(|_| notice.is_none()), notice, ..frame }
}

/// What the kinds of [`View`] differ in. It is not exported, so that nobody draws on a game's diagram.
pub trait OnDiagram {
    fn diagram(&self) -> &Diagram;

    fn diagram_mut(&mut self) -> &mut Diagram;

    /// Acts on the point that a finger has chosen. `None` if nothing changes.
    fn take(&mut self, point: Point) -> Option<Frame>;

    /// The marks that come with the position.
    fn own_marks(&self) -> Vec<Mark> {
        Vec::new()
    }
}

impl OnDiagram for Diagram {
    fn diagram(&self) -> &Diagram {
        self
    }

    fn diagram_mut(&mut self) -> &mut Diagram {
        self
    }

    fn take(&mut self, _: Point) -> Option<Frame> {
        None
    }
}

impl<T: OnDiagram> View for T {}

/// The calls on any board: a [`Diagram`], a [`Table`](super::Table) or a [`StudyBoard`](crate::study::StudyBoard).
/// Each frame assumes that all earlier ones were painted, in order.
pub trait View: OnDiagram {
    /// The options in force.
    fn options(&self) -> Options {
        self.diagram().options
    }

    /// A point's centre, as `(x, y)` in CSS pixels.
    fn center_of(&self, point: Point) -> Result<(f64, f64), Error> {
        let geometry = &self.diagram().geometry;
        geometry.size.check(point)?;
        Ok(geometry.centre(point))
    }

    /// A finger comes down, and previews the nearest point. While it is down, other fingers are ignored.
    fn touch_start(&mut self, touch: Touch) -> Frame {
        let diagram = self.diagram_mut();
        diagram.gesture.start(touch, &diagram.geometry);
        diagram.frame()
    }

    /// The finger moves. The preview follows once it is a fifth of a cell into another point's square.
    fn touch_move(&mut self, touch: Touch) -> Frame {
        let diagram = self.diagram_mut();
        diagram.gesture.follow(touch, &diagram.geometry);
        diagram.frame()
    }

    /// The finger lifts. The frame has the point that it chose, which a game or a study has played, or a notice
    /// that says why there is none.
    fn touch_end(&mut self, touch: Touch) -> Frame {
        let diagram = self.diagram_mut();
        let lifted = diagram.gesture.end(touch, &diagram.geometry).map(|lift| diagram.choose(lift));
        answer(self, lifted)
    }

    /// The finger's gesture ends with no choice.
    fn touch_cancel(&mut self, touch: Touch) -> Frame {
        let diagram = self.diagram_mut();
        diagram.gesture.cancel(touch);
        diagram.frame()
    }

    /// A mouse is at `(x, y)` in CSS pixels, or has left. It previews the point that a press would choose, until a
    /// touch, a key or a change of position.
    fn hover(&mut self, place: Option<(f64, f64)>) -> Frame {
        let diagram = self.diagram_mut();
        diagram.gesture.hovered = place.and_then(|(x, y)| diagram.geometry.snap(x, y, None));
        diagram.frame()
    }

    /// Shows or hides the keyboard's cursor. It appears on the last move, or else in the centre.
    fn show_cursor(&mut self, is_shown: bool) -> Frame {
        let diagram = self.diagram_mut();
        diagram.cursor = is_shown.then(|| diagram.cursor.unwrap_or_else(|| cursor::start(&diagram.shown)));
        diagram.frame()
    }

    /// Moves the cursor by one point, as far as the edge. A hidden cursor only appears.
    fn move_cursor(&mut self, arrow: Arrow) -> Frame {
        let diagram = self.diagram_mut();
        let geometry = &diagram.geometry;
        let step = |from| geometry.point_at(cursor::step(geometry.place_of(from), arrow, geometry.size));
        diagram.cursor = diagram.cursor.map(step);
        (diagram.gesture.aimed, diagram.gesture.hovered) = (None, None);
        self.show_cursor(true)
    }

    /// Does what a tap on the cursor's point does, but needs no confirming. A hidden cursor only appears.
    fn press_cursor(&mut self) -> Frame {
        let diagram = self.diagram_mut();
        let Some(point) = diagram.cursor else { return self.show_cursor(true) };
        (diagram.gesture.aimed, diagram.gesture.hovered) = (Some(point), None);
        let choice = diagram.choose(Lift::On(point));
        answer(self, Some(choice))
    }

    /// Replaces the marks, until the position changes. A study's own stay on the points that these leave free.
    fn show_marks(&mut self, marks: Vec<Mark>) -> Result<Frame, Error> {
        let mut all = self.own_marks();
        all.retain(|own| marks.iter().all(|mark| mark.point != own.point));
        all.truncate(Mark::MAX_COUNT.saturating_sub(marks.len()));
        all.extend(marks);
        let diagram = self.diagram_mut();
        diagram.scene.marks = mark::resolve(all, &diagram.shown.position)?.into();
        Ok(diagram.frame())
    }

    /// Lets time pass in the animation, but not on the clocks. A time longer than is left gives the still picture.
    fn animate(&mut self, elapsed_millis: f64) -> Frame {
        let diagram = self.diagram_mut();
        diagram.animation.advance(elapsed_millis);
        diagram.frame()
    }

    /// Draws the winning line again, stone by stone. Without a five or [`Options::animate`], nothing changes.
    fn show_five(&mut self) -> Frame {
        let diagram = self.diagram_mut();
        if diagram.options.animate && !diagram.animation.is_running() {
            diagram.animation.strike(&diagram.scene.fives, 0.0);
        }
        diagram.frame()
    }

    /// A frame that paints everything.
    fn redraw(&mut self) -> Frame {
        let diagram = self.diagram_mut();
        diagram.painted = None;
        diagram.frame()
    }

    /// Changes the options, and paints everything. A gesture ends if its meaning would change.
    fn configure(&mut self, options: Options) -> Result<Frame, Error> {
        options.check()?;
        let diagram = self.diagram_mut();
        let meaning = |Options { width, pixel_ratio, turns, mirrored, confirm, movable, .. }| {
            (width, pixel_ratio, turns, mirrored, confirm, movable)
        };
        if meaning(options) != meaning(diagram.options) {
            diagram.gesture = Gesture::default();
        }
        if !options.animate {
            diagram.animation = Animation::default();
        }
        diagram.options = options;
        diagram.geometry = Geometry::new(diagram.geometry.size, &options);
        Ok(self.redraw())
    }
}
