//! The calls of the library, each of which runs the layers below in order.

pub mod bundle;
pub mod generate;
pub mod index;
pub mod lint;
