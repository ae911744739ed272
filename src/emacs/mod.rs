//! What Emacs is, as data: its versions, facts that it was asked for, and its fixed texts.

pub mod definers;
pub mod dialect;
pub mod facts;
pub mod forms;
pub mod texts;
pub mod version;
