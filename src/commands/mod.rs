//! The calls of the library, each of which runs the layers below in order.

mod allow;
pub mod bundle;
pub mod generate;
pub mod index;
pub mod lint;
