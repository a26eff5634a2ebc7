//! Games as text: records and share codes.
//!
//! ```
//! use wuziqi::record::{self, Format, Options, WriteOptions};
//!
//! let game = record::read("1．Ｈ８，2．ｉ９", Options::default())?;
//! assert_eq!(record::write(&game, Format::Text, WriteOptions::default())?, "h8 i9");
//! assert_eq!(record::read("h8 h8", Options::default()).unwrap_err().move_number(), Some(2));
//! # Ok::<(), record::Error>(())
//! ```

mod check;
mod decode;
mod draft;
mod error;
mod fold;
mod limits;
mod names;
mod note;
mod opening;
mod options;
mod prune;
mod psq;
mod renlib;
mod result;
mod sgf;
pub mod share;
mod sites;
mod source;
mod text;
mod writer;

pub use error::{Error, Fault};
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
pub(crate) use limits::check_room;
pub use limits::{MAX_BYTES, MAX_MESSAGE_BYTES};
pub use options::Options;
pub use source::{Source, read};
pub use writer::{Format, StudyFormat, WriteOptions, Writer, write};
