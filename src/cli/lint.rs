//! `lint`: reports autoloads that would fail in a user's Emacs.

use std::path::PathBuf;

use clap::Args;
use loaddefs_gen::{Diagnostic, Error, Rule};

use crate::common::{Common, Walk};
use crate::report::{Reporter, Status, print};
use crate::settings::{Settings, rule_named};

/// Repairing one fault can bring the next to light.
const MAX_FIX_ROUNDS: usize = 4;

#[derive(Args)]
pub struct Lint {
    /// Directories or files to check
    #[arg(value_name = "SOURCE", required_unless_present = "explain")]
    pub sources: Vec<PathBuf>,
    /// Do not report this rule
    #[arg(long, value_name = "RULE", value_parser = rule_named, value_delimiter = ',')]
    pub allow: Vec<&'static Rule>,
    /// Say what a rule means, and stop
    #[arg(long, value_name = "RULE", value_parser = rule_named)]
    pub explain: Option<&'static Rule>,
    /// Apply the repairs that have one right answer
    #[arg(long)]
    pub fix: bool,
    #[command(flatten)]
    pub walk: Walk,
    #[command(flatten)]
    pub common: Common,
}

pub fn run(arguments: &Lint, settings: &Settings, reporter: &Reporter) -> Status {
    if let Some(rule) = arguments.explain {
        return print(explanation(rule).as_bytes());
    }
    match findings(arguments, settings) {
        Err(error) => reporter.error(&error),
        Ok(findings) if findings.is_empty() => {
            reporter.summarize("no findings");
            Status::Success
        }
        Ok(findings) => reporter.print_findings(&findings).max(Status::Difference),
    }
}

fn findings(arguments: &Lint, settings: &Settings) -> Result<Vec<Diagnostic>, Error> {
    let options = arguments.walk.options(settings);
    let mut rounds = 0..MAX_FIX_ROUNDS;
    loop {
        let mut findings = loaddefs_gen::lint(&arguments.sources, &options)?;
        findings.retain(|finding| {
            !arguments.allow.contains(&finding.rule) && !settings.allows(finding)
        });
        if !arguments.fix || rounds.next().is_none() || loaddefs_gen::apply_fixes(&findings)? == 0 {
            return Ok(findings);
        }
    }
}

fn explanation(rule: &Rule) -> String {
    let indented = |example: &str| {
        let lines = example.split_terminator('\n');
        lines.map(|line| format!("    {}\n", line.replace('\r', "^M"))).collect::<String>()
    };
    let (bad, good) = (indented(rule.bad_example()), indented(rule.good_example()));
    let Rule { name, summary, explanation, .. } = rule;
    format!("{name}: {summary}\n\n{explanation}\n\nBad:\n\n{bad}\nGood:\n\n{good}")
}
