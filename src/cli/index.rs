//! `index`: lists each autoloaded name, and the file that loads it.

use std::path::PathBuf;

use clap::Args;
use loaddefs_gen::Autoloaded;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::common::{Common, Format, ScanArgs};
use crate::formats::{self, printable};
use crate::report::{Reporter, Status, print};
use crate::settings::Settings;

/// One long name should not push every row's other columns off the screen.
const MAX_COLUMN_WIDTH: usize = 48;

#[derive(Args)]
pub struct IndexArgs {
    /// Directories or files to list, in load-path order
    #[arg(value_name = "SOURCE", required = true)]
    pub sources: Vec<PathBuf>,
    #[command(flatten)]
    pub walk: ScanArgs,
    #[command(flatten)]
    pub common: Common,
}

pub fn run(arguments: &IndexArgs, settings: &Settings, reporter: &Reporter) -> Status {
    match loaddefs_gen::index(&arguments.sources, &settings.options_for(&arguments.walk)) {
        Err(error) => reporter.error(error),
        Ok(names) if arguments.common.format == Format::Json => {
            print(names.iter().map(as_json).collect::<String>().as_bytes())
        }
        Ok(names) => print(table(&names).as_bytes()),
    }
}

fn as_json(name: &Autoloaded) -> String {
    formats::json_line(&json!({
        "name": name.name,
        "kind": name.kind.to_string(),
        "command": name.is_command,
        "file": name.file.to_string_lossy(),
        "line": name.line,
        "load_name": name.load_name,
        "loads": name.loads.as_ref().map(|path| path.to_string_lossy()),
        "stale": name.is_stale,
    }))
}

fn table(names: &[Autoloaded]) -> String {
    let heading = ["NAME", "KIND", "COMMAND", "DEFINED", "LOAD NAME", "LOADS"].map(String::from);
    let rows = names.iter().map(|name| {
        let loads =
            name.loads.as_ref().map_or("(not found)".into(), |path| path.display().to_string());
        [
            name.name.clone(),
            name.kind.to_string(),
            if name.is_command { "yes" } else { "no" }.into(),
            format!("{}:{}", name.file.display(), name.line),
            name.load_name.clone(),
            loads + if name.is_stale { " (stale: older than its source)" } else { "" },
        ]
    });
    let rows = rows.map(|row| row.map(|cell| printable(&cell).into_owned()));
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    let width = |column: usize| {
        rows.iter().map(|row| row[column].width()).max().unwrap_or(0).min(MAX_COLUMN_WIDTH)
    };
    let widths = [0, 1, 2, 3, 4].map(width);
    let mut table = String::new();
    for [cells @ .., last] in &rows {
        for (cell, width) in cells.iter().zip(widths) {
            table += cell;
            table += &" ".repeat(width.saturating_sub(cell.width()) + 2);
        }
        table.extend([last, "\n"]);
    }
    table
}
