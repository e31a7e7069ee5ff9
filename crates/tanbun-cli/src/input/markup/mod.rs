//! HTML and XML.

mod cdata;
mod charset;
mod html;
mod names;
mod outline;
mod paragraph;
mod reading;
mod tokens;
mod xml;

pub use self::charset::{HEAD_BYTES, declared_encoding};
pub use self::html::Html;
pub use self::xml::Xml;
