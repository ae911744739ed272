//! `lint`: reports autoloads that would fail in a user's Emacs.

use std::io::{self, Read};
use std::path::PathBuf;

use clap::Args;
use loaddefs_gen::{Diagnostic, Error, Options, Repair, Rule, lint, lint_unsaved, plan_repairs};

use crate::common::{Common, ScanArgs};
use crate::config::rule_named;
use crate::report::{Reporter, Status, print};
use crate::settings::Settings;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Args)]
pub struct LintArgs {
    /// Directories or files to check
    #[arg(value_name = "SOURCE", required_unless_present_any = ["explain", "stdin_filename"])]
    pub sources: Vec<PathBuf>,
    /// Do not report this rule
    #[arg(long, value_name = "RULE", value_parser = rule_named, value_delimiter = ',')]
    pub allow: Vec<&'static Rule>,
    /// Also check this rule, which is off by default
    #[arg(long, value_name = "RULE", value_parser = rule_named, value_delimiter = ',')]
    pub warn: Vec<&'static Rule>,
    /// Say what a rule means, and stop
    #[arg(long, value_name = "RULE", value_parser = rule_named)]
    pub explain: Option<&'static Rule>,
    /// Apply the fixes that are safe, and list them
    #[arg(long)]
    pub fix: bool,
    /// Show the fixes as a diff, and write nothing
    #[arg(long)]
    pub diff: bool,
    /// Check standard input as the text of FILE, within its package
    #[arg(long, value_name = "FILE", conflicts_with_all = ["sources", "fix", "diff"])]
    pub stdin_filename: Option<PathBuf>,
    #[command(flatten)]
    pub walk: ScanArgs,
    #[command(flatten)]
    pub common: Common,
}

pub fn run(arguments: &LintArgs, settings: &Settings, reporter: &Reporter) -> Status {
    if let Some(rule) = arguments.explain {
        return print(explanation(rule).as_bytes());
    }
    let mut options = settings.options_for(&arguments.walk);
    options.warn.extend(&arguments.warn);
    options.allow.extend(&arguments.allow);
    let status = if arguments.diff {
        show_repairs(&arguments.sources, &options)
    } else {
        report(arguments, &options, reporter)
    };
    status.unwrap_or_else(|error| reporter.error(error))
}

fn report(arguments: &LintArgs, options: &Options, reporter: &Reporter) -> Result<Status, Error> {
    let sources = &arguments.sources;
    let status = if arguments.fix { repair(sources, options, reporter)? } else { Status::Success };
    let findings = match &arguments.stdin_filename {
        Some(file) => {
            let mut text = Vec::new();
            if let Err(error) = io::stdin().read_to_end(&mut text) {
                let message = format!("cannot read standard input: {error}");
                return Err(Diagnostic::new(Rule::IO, file, message).into());
            }
            // The mark says that the text is UTF-8, whatever its `coding:` cookie says of the file.
            let marked = [BYTE_ORDER_MARK, text.trim_prefix(BYTE_ORDER_MARK)].concat();
            lint_unsaved(file, &marked, options)?
        }
        None => lint(sources, options)?,
    };
    if findings.is_empty() {
        reporter.summarize("no findings");
        return Ok(status);
    }
    Ok(reporter.print_findings(&findings).max(Status::Difference).max(status))
}

fn repairs(sources: &[PathBuf], options: &Options) -> Result<Vec<Repair>, Error> {
    plan_repairs(sources, &lint(sources, options)?, options)
}

fn show_repairs(sources: &[PathBuf], options: &Options) -> Result<Status, Error> {
    let diff: Vec<_> = repairs(sources, options)?.iter().flat_map(Repair::diff).collect();
    Ok(if diff.is_empty() { Status::Success } else { print(&diff).max(Status::Difference) })
}

fn repair(sources: &[PathBuf], options: &Options, reporter: &Reporter) -> Result<Status, Error> {
    let mut status = Status::Success;
    for repair in repairs(sources, options)? {
        if let Err(error) = repair.write() {
            status = reporter.error(error);
            continue;
        }
        for Diagnostic { file, location, rule, .. } in repair.findings() {
            let line = location.as_ref().map_or(1, |location| location.line);
            reporter.note(&format!("fixed {}:{line} [{}]", file.display(), rule.name));
        }
    }
    Ok(status)
}

fn explanation(rule: &Rule) -> String {
    let indented = |example: &str| {
        let lines = example.split_terminator('\n');
        lines
            .map(|line| format!("    {}\n", line.replace('\r', "^M").replace('\x0c', "^L")))
            .collect::<String>()
    };
    let (bad, good) = (indented(rule.bad_example()), indented(rule.good_example()));
    let Rule { name, summary, explanation, .. } = rule;
    let commands = rule.commands().join(", ");
    let default = if rule.is_on_by_default() { "" } else { ", with `--warn`" };
    format!(
        "{name}: {summary}\n\n{explanation}\n\nReported by: {commands}{default}\n\nBad:\n\n{bad}\nGood:\n\n{good}"
    )
}
