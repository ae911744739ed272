//! What the commands that write have in common.

use std::path::{Path, PathBuf};

use clap::Args;
use loaddefs_gen::{Depfile, Error, Generated};
use rayon::prelude::*;

use crate::report::{Reporter, Status, print};
use crate::watch::watch;

/// The options of the commands that write.
#[derive(Args)]
pub struct Build {
    /// Print a diff for each stale output; write nothing
    #[arg(long, group = "dry")]
    pub check: bool,
    /// Print the output; write nothing
    #[arg(long, group = "dry")]
    pub stdout: bool,
    /// Replace OUT even if it was not generated
    #[arg(long, conflicts_with_all = ["check", "stdout"])]
    pub force: bool,
    /// Write again whenever a source changes
    #[arg(long, conflicts_with_all = ["check", "stdout"])]
    pub watch: bool,
    /// Also write a depfile for Make or Ninja
    #[arg(long, value_name = "FILE", conflicts_with_all = ["check", "stdout"])]
    pub depfile: Option<PathBuf>,
    /// On a warning, write nothing and exit with 1
    #[arg(long)]
    pub deny_warnings: bool,
    /// Leave out the definition prefixes
    #[arg(long)]
    pub no_prefixes: bool,
}

/// In parallel, but without starting threads for a single item.
pub fn each<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    match items {
        [only] => vec![work(only)],
        _ => items.par_iter().with_max_len(1).map(work).collect(),
    }
}

pub struct Job<'j> {
    pub build: &'j Build,
    pub golden: Option<&'j Path>,
    pub reporter: &'j Reporter,
}

/// What became of one run.
#[derive(Default)]
struct Outcome {
    written: usize,
    printed: Vec<u8>,
}

impl Job<'_> {
    pub fn run(&self, sources: &[PathBuf], generate: impl Fn() -> Vec<Generated>) -> Status {
        let once = || {
            let runs = generate();
            (self.finish(&runs), runs)
        };
        if self.build.watch {
            return watch(sources, || once().1)
                .unwrap_or_else(|error| self.reporter.fail(&format!("cannot watch: {error}")));
        }
        let (status, runs) = once();
        // The process is about to end, which frees it all faster.
        std::mem::forget(runs);
        status
    }

    fn finish(&self, runs: &[Generated]) -> Status {
        let status_of = |run: &Generated| match run.diagnostics() {
            found if found.iter().any(|diagnostic| diagnostic.is_error()) => Status::Error,
            [_, ..] if self.build.deny_warnings => Status::Difference,
            _ => Status::Success,
        };
        let diagnostics = runs.iter().flat_map(Generated::diagnostics);
        self.reporter.diagnose(diagnostics.filter(|found| {
            found.is_error() || self.build.deny_warnings || !self.reporter.is_quiet
        }));
        let status = runs.iter().map(status_of).max().unwrap_or(Status::Success);
        let is_dry = self.build.check || self.build.stdout || self.golden.is_some();
        let worst_allowed = if is_dry { Status::Difference } else { Status::Success };
        let sound: Vec<_> = runs.iter().filter(|run| status_of(run) <= worst_allowed).collect();
        status.max(self.deliver(&sound, is_dry).unwrap_or_else(|error| self.reporter.error(&error)))
    }

    fn deliver(&self, runs: &[&Generated], is_dry: bool) -> Result<Status, Error> {
        let depfile = self.build.depfile.as_ref().filter(|_| !runs.is_empty());
        let depfile =
            depfile.map(|path| Depfile::prepare(path, runs.iter().copied())).transpose()?;
        let (mut status, mut total, mut delivered) = (Status::Success, Outcome::default(), 0);
        for result in each(runs, |run| self.deliver_one(run)) {
            match result {
                Ok(outcome) => {
                    delivered += 1;
                    total.written += outcome.written;
                    total.printed.extend(outcome.printed);
                }
                Err(error) => status = self.reporter.error(&error),
            }
        }
        depfile.filter(|_| delivered > 0).map(Depfile::commit).transpose()?;
        if !total.printed.is_empty() {
            let verdict = if self.build.stdout { Status::Success } else { Status::Difference };
            return Ok(status.max(verdict).max(print(&total.printed)));
        } else if status == Status::Success && delivered > 0 {
            let sources: usize = runs.iter().map(|run| run.inputs().len()).sum();
            let outputs: usize = runs.iter().map(|run| run.outputs().len()).sum();
            self.reporter.summarize(&match total.written {
                0 if is_dry => format!("up to date ({sources} scanned)"),
                written => format!(
                    "{written} written, {} up to date ({sources} scanned)",
                    outputs - written
                ),
            });
        }
        Ok(status)
    }

    fn deliver_one(&self, run: &Generated) -> Result<Outcome, Error> {
        let printed = match self.golden {
            Some(golden) => run.outputs()[0].diff(golden)?.unwrap_or_default(),
            None if self.build.check => run.check()?.concat(),
            None if self.build.stdout => run.outputs()[0].contents.clone(),
            None => {
                let written = if self.build.force { run.force_write() } else { run.write() }?;
                return Ok(Outcome { written, ..Outcome::default() });
            }
        };
        Ok(Outcome { printed, ..Outcome::default() })
    }
}
