//! The docstring that `define-derived-mode` makes.

use super::Columns;
use super::case::downcase;
use super::fill::fill_simply;
use crate::base::lines::contains;
use crate::emacs::texts;

pub struct Derived<'t> {
    pub name: &'t str,
    pub parent: Option<&'t str>,
    pub doc: Option<&'t [u8]>,
    pub abbrev_table: Option<&'t str>,
    pub syntax_table: Option<&'t str>,
}

pub fn derived(mode: &Derived, columns: Columns) -> Vec<u8> {
    let (map, hook) = (format!("{}-map", mode.name), format!("{}-hook", mode.name));
    let mut doc = mode.doc.map_or_else(|| stock(mode, &map, columns).into_bytes(), <[u8]>::to_vec);
    let lowered = downcase(&String::from_utf8_lossy(&doc)).replace('‘', "`").replace('’', "'");
    if !lowered.contains(&downcase(&hook)) {
        let parent = mode.parent.map(|parent| match format!("`{parent}'") {
            quoted if lowered.contains(&downcase(&quoted)) => String::new(),
            quoted => quoted + " ",
        });
        let sentence =
            fill_simply(&texts::derived_mode_hook(parent.as_deref(), &hook), columns.line);
        doc.extend(format!("\n\n{sentence}").bytes());
    }
    if !contains(&doc, "\\{") && !contains(&doc, "\\[") {
        doc.extend(format!("\n\n\\{{{map}}}").bytes());
    }
    doc
}

fn stock(mode: &Derived, map: &str, columns: Columns) -> String {
    let (abbrev, syntax) = (mode.abbrev_table, mode.syntax_table);
    let Some(parent) = mode.parent else {
        let tables = fill_simply(&texts::parentless_mode_tables(map, abbrev, syntax), columns.line);
        return texts::PARENTLESS_MODE_SUMMARY.to_owned() + &tables;
    };
    let tables = match (abbrev, syntax) {
        (Some(abbrev), Some(syntax)) => format!("  `{map}', `{abbrev}' and `{syntax}'"),
        (Some(table), None) | (None, Some(table)) => format!("  `{map}' and `{table}'"),
        (None, None) => format!("  `{map}'"),
    };
    texts::derived_mode(
        parent,
        abbrev.is_some(),
        syntax.is_some(),
        &fill_simply(&tables, columns.line),
    )
}
