//! A game on a canvas: touches go in, draw commands come out.
//!
//! ```
//! use wuziqi::game::{Game, Settings};
//! use wuziqi::rules::Point;
//! use wuziqi::view::{Options, Table, Touch};
//!
//! let mut table = Table::new(Game::new(Settings::default())?, Options::default())?;
//! let finger = Touch { identifier: 0.0, x: 180.0, y: 180.0 };
//! table.touch_start(finger);
//! assert_eq!(table.touch_end(finger).placed, Some(Point::new(7, 7)));
//! # Ok::<(), wuziqi::Error>(())
//! ```

mod animation;
mod choice;
mod command;
mod diagram;
mod frame;
mod geometry;
mod gesture;
mod mark;
mod options;
mod pen;
mod render;
mod scene;
mod table;
mod theme;
mod thumbnail;
mod tile;

pub(crate) use choice::Choice;
pub use command::{Command, Fill, Stops};
pub use diagram::Diagram;
pub use frame::{Canvas, Clocks, Frame, Notice};
pub use gesture::Touch;
pub use mark::{Mark, MarkShape, Tone};
pub use options::{Look, Movable, Options};
pub(crate) use scene::Shown;
pub use table::Table;
