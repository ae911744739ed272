//! Times things in turn, so that a slow spell of the machine falls on all of them alike.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::common::Sandbox;

/// Something to time, which returns its milliseconds.
pub type Trial<'t> = Box<dyn FnMut() -> f64 + 't>;

pub fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// A whole process, from start to exit, with `prepare` run before each timing.
pub fn process<'t>(mut command: Command, prepare: impl Fn() + 't) -> Trial<'t> {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    Box::new(move || {
        prepare();
        time(|| {
            assert!(matches!(command.status().unwrap().code(), Some(0 | 1)), "{command:?} failed")
        })
    })
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median of each trial. In each round, each runs for a third of a second, or once.
pub fn medians<const N: usize>(mut trials: [Trial; N]) -> [f64; N] {
    const ROUNDS: usize = 5;
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..ROUNDS {
        for (trial, times) in trials.iter_mut().zip(&mut times) {
            let start = Instant::now();
            while times.is_empty() || start.elapsed().as_millis() < 300 {
                times.push(trial());
            }
        }
    }
    times.map(median)
}

/// The files that a run writes in a sandbox.
pub struct Outputs(pub Vec<PathBuf>);

impl Outputs {
    pub fn of(sandbox: &Sandbox, mut command: Command) -> Self {
        let written = sandbox.changes(|| assert!(command.output().unwrap().status.success()));
        let outputs = Outputs(written.into_keys().map(|name| sandbox.path(name)).collect());
        outputs.remove();
        outputs
    }

    pub fn remove(&self) {
        self.0.iter().for_each(|path| drop(fs::remove_file(path)));
    }
}

/// The most memory that a command holds at once, in MiB. Needs GNU time.
pub fn peak_memory(sandbox: &Sandbox, arguments: &str) -> f64 {
    let mut command = sandbox.command("time");
    command
        .args(["-o", "../peak", "-f", "\n%M", crate::common::PROGRAM])
        .args(arguments.split(' '))
        .output()
        .unwrap();
    sandbox.read("../peak").lines().last().unwrap().parse::<f64>().unwrap() / 1024.0
}
