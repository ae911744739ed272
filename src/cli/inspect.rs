//! The commands that only look: `lint` and `index`.

use loaddefs_gen::{Autoloaded, Diagnostic, Error};
use serde_json::json;

use crate::arguments::{Format, Index, Lint};
use crate::report::{Reporter, Status, print, printable};

/// Repairing one fault can bring the next to light.
const MAX_FIX_ROUNDS: usize = 4;
/// One long name should not push every row's other columns off the screen.
const MAX_COLUMN_WIDTH: usize = 48;

pub fn lint(arguments: &Lint) -> Status {
    if let Some(rule) = arguments.explain {
        return print(
            format!("{}: {}\n\n{}\n", rule.name, rule.summary, rule.explanation).as_bytes(),
        );
    }
    let reporter = Reporter::new(&arguments.common);
    match findings(arguments) {
        Err(error) => reporter.error(&error),
        Ok(findings) if findings.is_empty() => {
            reporter.summarize("no findings");
            Status::Success
        }
        Ok(findings) => reporter.print_findings(&findings).max(Status::Difference),
    }
}

fn findings(arguments: &Lint) -> Result<Vec<Diagnostic>, Error> {
    let options = arguments.common.options(Some(&arguments.walk));
    let mut rounds = 0..MAX_FIX_ROUNDS;
    loop {
        let mut findings = loaddefs_gen::lint(&arguments.sources, &options)?;
        findings.retain(|finding| !arguments.allow.contains(&finding.rule));
        if !arguments.fix || rounds.next().is_none() || loaddefs_gen::apply_fixes(&findings)? == 0 {
            return Ok(findings);
        }
    }
}

pub fn index(arguments: &Index) -> Status {
    match loaddefs_gen::index(&arguments.sources, &arguments.common.options(Some(&arguments.walk)))
    {
        Err(error) => Reporter::new(&arguments.common).error(&error),
        Ok(names) if arguments.common.format == Format::Json => {
            print(names.iter().map(as_json).collect::<String>().as_bytes())
        }
        Ok(names) => print(table(&names).as_bytes()),
    }
}

fn as_json(name: &Autoloaded) -> String {
    let object = json!({
        "name": name.name,
        "kind": name.kind.to_string(),
        "command": name.is_command,
        "file": name.file.to_string_lossy(),
        "line": name.line,
        "load_name": name.load_name,
        "loads": name.loads.as_ref().map(|path| path.to_string_lossy()),
        "stale": name.is_stale,
    });
    format!("{object}\n")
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
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    let width = |column: usize| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(MAX_COLUMN_WIDTH)
    };
    let widths = [0, 1, 2, 3, 4].map(width);
    let mut table = String::new();
    for row in &rows {
        row.iter()
            .zip(widths)
            .for_each(|(cell, width)| table += &format!("{:width$}  ", printable(cell)));
        table.extend([&printable(&row[5]), "\n"]);
    }
    table
}
