//! A game on a canvas: touches go in, draw commands come out.
//!
//! ```
//! use wuziqi::game::{Game, Settings};
//! use wuziqi::rules::Point;
//! use wuziqi::view::{Options, Table, Touch, View};
//!
//! let mut table = Table::new(Game::new(Settings::default())?, Options::default())?;
//! let finger = Touch { identifier: 0.0, x: 180.0, y: 180.0 };
//! table.touch_start(finger);
//! assert_eq!(table.touch_end(finger).placed, Some(Point::new(7, 7)));
//! # Ok::<(), wuziqi::Error>(())
//! ```

mod animation;
mod choosable;
mod command;
mod cursor;
mod diagram;
mod frame;
mod geometry;
mod gesture;
mod mark;
mod options;
mod pen;
mod render;
mod scene;
mod shown;
mod sign;
mod table;
mod theme;
mod thumbnail;

pub use choosable::Choosable;
pub use command::{Command, Fill, Stops};
pub use cursor::Arrow;
pub(crate) use diagram::OnDiagram;
pub use diagram::{Diagram, View};
pub use frame::{Canvas, Clocks, Frame, Notice, Spot};
pub use gesture::Touch;
pub use mark::{Mark, MarkShape, Tone};
pub use options::{Movable, Options};
pub use shown::Shown;
pub use table::Table;
pub use theme::Theme;
