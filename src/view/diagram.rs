use super::animation::Animation;
use super::geometry::Geometry;
use super::gesture::{Gesture, Lift};
use super::render::Renderer;
use super::scene::{Scene, Shown};
use super::theme::Theme;
use super::{Choice, Clocks, Frame, Mark, Notice, Options, Touch, mark, thumbnail};
use crate::Error;
use crate::rules::{Point, Rule, Setup, Size};

/// A canvas that shows any position with marks, and reports the point that a finger chooses. It plays no move.
///
/// ```
/// use wuziqi::rules::{Point, Rule, Setup, Size};
/// use wuziqi::view::{Diagram, Mark, MarkShape, Options, Tone, Touch};
///
/// let mut diagram = Diagram::new(Options::default())?;
/// diagram.show(Size::default(), Rule::Renju, &Setup::default(), &[Point::new(6, 6)])?;
/// diagram.show_marks(vec![Mark::new(Point::new(7, 7), MarkShape::Ring, Tone::Good)])?;
/// let finger = Touch { identifier: 0.0, x: 180.0, y: 180.0 };
/// diagram.touch_start(finger);
/// assert_eq!(diagram.touch_end(finger).chosen, Some(Point::new(7, 7)));
/// # Ok::<(), wuziqi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram {
    shown: Shown,
    choice: Choice,
    options: Options,
    geometry: Geometry,
    gesture: Gesture,
    animation: Animation,
    scene: Scene,
    painted: Option<Scene>,
}

impl Diagram {
    /// An empty board of 15 lines. The first frame paints everything.
    pub fn new(options: Options) -> Result<Self, Error> {
        Self::of(Shown::new(Size::default(), Rule::default(), &Setup::default(), &[])?, options)
    }

    /// Shows a setup and the moves after it, with no marks. The position need not be one that a game can reach.
    pub fn show(&mut self, size: Size, rule: Rule, setup: &Setup, moves: &[Point]) -> Result<Frame, Error> {
        self.show_marked(Shown::new(size, rule, setup, moves)?, Choice::LegalMove, Vec::new())
    }

    /// Shows a setup as an editor does: a finger may choose any point, also one with a stone.
    pub fn edit(&mut self, size: Size, rule: Rule, setup: &Setup) -> Result<Frame, Error> {
        self.show_marked(Shown::new(size, rule, setup, &[])?, Choice::AnyPoint, Vec::new())
    }

    /// Replaces the marks. They stay until another position is shown.
    pub fn show_marks(&mut self, marks: Vec<Mark>) -> Result<Frame, Error> {
        self.scene.marks = mark::resolve(marks, &self.shown.position)?.into();
        Ok(self.frame())
    }

    /// The options in force.
    pub fn options(&self) -> Options {
        self.options
    }

    /// A point's centre, as `(x, y)` in CSS pixels.
    pub fn center_of(&self, point: Point) -> Result<(f64, f64), Error> {
        self.geometry.size.check(point)?;
        Ok(self.geometry.centre(point))
    }

    /// A finger comes down, and previews the nearest point. While it is down, other fingers are ignored.
    pub fn touch_start(&mut self, touch: Touch) -> Frame {
        self.gesture.start(touch, &self.geometry);
        self.frame()
    }

    /// The finger moves. The preview follows once it is a fifth of a cell into another point's square.
    pub fn touch_move(&mut self, touch: Touch) -> Frame {
        self.gesture.follow(touch, &self.geometry);
        self.frame()
    }

    /// The finger lifts. The frame has the point that it chose, or a notice that says why there is none.
    pub fn touch_end(&mut self, touch: Touch) -> Frame {
        let lifted = self.lift(touch);
        Frame { chosen: lifted.and_then(Result::ok), notice: lifted.and_then(Result::err), ..self.frame() }
    }

    /// The finger's gesture ends with no choice.
    pub fn touch_cancel(&mut self, touch: Touch) -> Frame {
        self.gesture.cancel(touch);
        self.frame()
    }

    /// Lets time pass in the animation. A time longer than is left gives the still picture.
    pub fn animate(&mut self, elapsed_millis: f64) -> Frame {
        self.animation.advance(elapsed_millis);
        self.frame()
    }

    /// A frame that paints everything.
    pub fn redraw(&mut self) -> Frame {
        self.painted = None;
        self.frame()
    }

    /// Changes the view, and paints everything. A gesture ends if its meaning would change.
    pub fn configure(&mut self, options: Options) -> Result<Frame, Error> {
        options.check()?;
        let meaning =
            |options: Options| (options.width, options.pixel_ratio, options.confirm, options.movable);
        if meaning(options) != meaning(self.options) {
            self.gesture = Gesture::default();
        }
        if !options.animate {
            self.animation = Animation::default();
        }
        self.options = options;
        self.geometry = Geometry::new(self.geometry.size, &options);
        Ok(self.redraw())
    }

    pub(super) fn of(shown: Shown, options: Options) -> Result<Self, Error> {
        options.check()?;
        let (geometry, scene) = (Geometry::new(shown.position.size(), &options), Scene::of(&shown));
        Ok(Self {
            shown,
            choice: Choice::LegalMove,
            options,
            geometry,
            gesture: Gesture::default(),
            animation: Animation::default(),
            scene,
            painted: None,
        })
    }

    /// Starts with a marked position, of which nothing has been painted yet.
    #[cfg(all(feature = "wasm", target_arch = "wasm32"))]
    pub(crate) fn marked(shown: Shown, marks: Vec<Mark>, options: Options) -> Result<Self, Error> {
        let mut diagram = Self::of(shown, options)?;
        diagram.scene.marks = mark::resolve(marks, &diagram.shown.position)?.into();
        Ok(diagram)
    }

    pub(crate) fn show_marked(
        &mut self,
        shown: Shown,
        choice: Choice,
        marks: Vec<Mark>,
    ) -> Result<Frame, Error> {
        let marks = mark::resolve(marks, &shown.position)?;
        self.set_position(shown, choice);
        self.scene.marks = marks.into();
        Ok(self.frame())
    }

    pub(super) fn set_position(&mut self, shown: Shown, choice: Choice) {
        self.scene = Scene::of(&shown);
        if shown.position.size() != self.geometry.size {
            self.geometry = Geometry::new(shown.position.size(), &self.options);
            self.painted = None;
        }
        if !self.options.animate || self.painted.is_none() {
            self.animation = Animation::default();
        } else if shown.position.board() != self.shown.position.board() {
            self.animation = Animation::between(&self.shown, &shown, &self.scene.fives, self.gesture.chosen);
        }
        (self.shown, self.choice) = (shown, choice);
        self.gesture = Gesture::default();
    }

    pub(super) fn thumbnail(&self) -> String {
        thumbnail::data_url(self.shown.position.board(), Theme::of(&self.options))
    }

    /// Whether the point shows neither a stone nor the sign of a forbidden move.
    pub(super) fn is_vacant(&self, point: Point) -> bool {
        self.scene.is_vacant(self.geometry.size.index(point))
    }

    /// What a lifted finger chose. `None` if it was not the gesture's finger.
    pub(super) fn lift(&mut self, touch: Touch) -> Option<Result<Point, Notice>> {
        let lift = self.gesture.end(touch, &self.geometry)?;
        Some(self.choose(lift))
    }

    pub(super) fn frame(&mut self) -> Frame {
        self.scene.preview =
            self.gesture.preview().zip(self.choice.mover(&self.shown, self.options.movable).ok());
        self.scene.poses = self.animation.poses();
        let Self { geometry, options, scene, painted, .. } = self;
        let mut commands = Vec::new();
        if painted.as_ref() != Some(scene) {
            commands =
                Renderer { geometry, options, theme: Theme::of(options), scene }.render(painted.as_ref());
            *painted = Some(scene.clone());
        }
        let Shown { position, moves, outcome } = &self.shown;
        Frame {
            commands,
            canvas: self.geometry.canvas(),
            animating: self.animation.is_running(),
            winner: outcome.and_then(|outcome| outcome.winner),
            over: outcome.is_some(),
            ending: outcome.map(|outcome| outcome.ending),
            just_ended: false,
            placed: None,
            placed_colour: None,
            chosen: None,
            turn: outcome.is_none().then(|| position.turn()),
            move_number: moves.len() as u32,
            clocks: Clocks::UNUSED,
            notice: None,
        }
    }

    fn choose(&mut self, lift: Lift) -> Result<Point, Notice> {
        let aimed = self.gesture.aimed.take();
        let Lift::On(point) = lift else { return Err(Notice::OffBoard) };
        self.choice.allow(point, &self.shown, self.options.movable)?;
        if self.options.confirm && aimed != Some(point) {
            self.gesture.aimed = Some(point);
            return Err(Notice::Confirm);
        }
        self.gesture.chosen = Some(point);
        Ok(point)
    }
}
