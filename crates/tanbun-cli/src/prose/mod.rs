//! A line of prose in its document, and how a change or a translation is written back there.

mod cell;
mod inline;
pub mod json;
mod line;
mod restore;
mod spelling;

pub use self::cell::{Cell, Row, inside_quotes, unquote};
pub use self::inline::{Inline, Inset, MAX_OPEN_TAGS, Role, stand_in, tag_name};
pub use self::line::{Batch, Line, Unit, split_ending};
pub use self::spelling::{Spelling, Splice};
