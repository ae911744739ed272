//! The steps that `package`, `bundle` and the main command share: report, then write, compare or print.

use std::path::PathBuf;

use loaddefs_gen::{BuildTool, Depfile, DepfileOptions, Diagnostic, Error, Generated};

use crate::common::Common;
use crate::mode::{Build, Mode, Tool};
use crate::report::{Reporter, Status, print};
use crate::settings::Settings;
use crate::threads;
use crate::watch::{Watched, watch};

pub struct Job<'j> {
    pub mode: Mode,
    pub build: &'j Build,
    pub common: &'j Common,
    /// The paths that were named as inputs. They are watched even while they are missing.
    pub sources: &'j [PathBuf],
    pub reporter: &'j Reporter,
}

impl Job<'_> {
    /// When watching, `generate` is called for each change, with the settings read again.
    pub fn run(
        &self,
        settings: &Settings,
        generate: impl Fn(&Settings) -> Vec<Generated>,
    ) -> Status {
        if self.build.watch {
            let watched = Watched {
                common: self.common,
                sources: self.sources,
                source_directory: settings.source_directory.as_deref(),
            };
            watch(&watched, self.reporter, generate, |runs, settings| self.finish(runs, settings));
        }
        let runs = generate(settings);
        let status = self.finish(&runs, settings);
        // The process is about to end, which frees it all faster.
        std::mem::forget(runs);
        status
    }

    /// A run that has failed does not stop the others.
    fn finish(&self, runs: &[Generated], settings: &Settings) -> Status {
        let is_writing = self.mode == Mode::Write;
        let (mut status, mut usable) = (Status::Success, Vec::new());
        for run in runs {
            let outcome = self.diagnose(run);
            if outcome == Status::Success || outcome == Status::Difference && !is_writing {
                usable.push(run);
            }
            status = status.max(outcome);
        }
        if usable.is_empty() {
            return status;
        }
        let delivered = match &self.mode {
            Mode::Write => self.write(&usable, settings),
            Mode::Check => self.compare(&usable, |run| {
                Ok(run.differences()?.into_iter().map(|one| (one.path, one.diff)).collect())
            }),
            Mode::Golden(file) => self.compare(&usable, |run| {
                Ok(run.outputs()[0]
                    .diff(file)?
                    .into_iter()
                    .map(|diff| (file.clone(), diff))
                    .collect())
            }),
            Mode::Print => print(&usable[0].outputs()[0].contents),
        };
        if let Mode::Golden(_) | Mode::Print = self.mode {
            for other in &usable[0].outputs()[1..] {
                let name = other.path.display();
                self.reporter.note(&format!(
                    "loaddefs-gen: some autoloads go to {name}, which is left out here"
                ));
            }
        }
        status.max(delivered)
    }

    fn diagnose(&self, run: &Generated) -> Status {
        let shows_warnings = self.build.deny_warnings || !self.reporter.is_quiet;
        let is_shown = |found: &&Diagnostic| found.is_error() || shows_warnings;
        let shown: Vec<_> = run.diagnostics().iter().filter(is_shown).collect();
        self.reporter.report(shown.iter().copied());
        if shown.iter().any(|found| found.is_error()) {
            Status::Error
        } else if self.build.deny_warnings && !shown.is_empty() {
            Status::Difference
        } else {
            Status::Success
        }
    }

    fn write(&self, runs: &[&Generated], settings: &Settings) -> Status {
        let mut options = DepfileOptions::default();
        options.extra_inputs.extend(settings.file.clone());
        options.tool = self.build.depfile_for.map(|tool| match tool {
            Tool::Make => BuildTool::Make,
            Tool::Ninja => BuildTool::Ninja,
        });
        let prepare = |path| Depfile::prepare_with(path, runs.iter().copied(), &options);
        let depfile = match self.build.depfile.as_ref().map(prepare).transpose() {
            Ok(depfile) => depfile,
            Err(error) => return self.reporter.error(error),
        };
        let results =
            threads::map(
                runs,
                |run| if self.build.force { run.force_write() } else { run.write() },
            );
        let errors = results.iter().filter_map(|result| result.as_ref().err());
        self.reporter.report(errors.flat_map(|error| &error.diagnostics));
        // It touches the outputs, and Make must not take one that failed for up to date.
        if results.iter().any(Result::is_err) {
            return Status::Error;
        }
        if let Some(Err(error)) = depfile.map(Depfile::commit) {
            return self.reporter.error(error);
        }
        let written: usize = results.into_iter().flatten().sum();
        let unchanged = runs.iter().map(|run| run.outputs().len()).sum::<usize>() - written;
        self.summarize(runs, &format!("{written} written, {unchanged} up to date"));
        Status::Success
    }

    /// Prints the `diffs` of each run, which come with the files that they are for.
    fn compare(
        &self,
        runs: &[&Generated],
        diffs: impl Fn(&Generated) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> + Sync,
    ) -> Status {
        let mut status = Status::Success;
        for result in threads::map(runs, |run| diffs(run)) {
            match result {
                Ok(diffs) => {
                    for (file, diff) in diffs {
                        status = status.max(self.reporter.print_diff(&file, &diff));
                    }
                }
                Err(error) => status = self.reporter.error(error),
            }
        }
        if status == Status::Success {
            self.summarize(runs, "up to date");
        }
        status
    }

    fn summarize(&self, runs: &[&Generated], summary: &str) {
        let scanned: usize = runs.iter().map(|run| run.inputs().len()).sum();
        self.reporter.summarize(&format!("{summary} ({scanned} scanned)"));
    }
}
