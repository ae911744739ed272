//! Times things in turn, so that a slow spell of the machine falls on all of them alike.

use std::process::{Child, Command, Stdio};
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
            std::assert_matches!(
                command.status().unwrap().code(),
                Some(0 | 1),
                "{command:?} failed"
            )
        })
    })
}

/// A whole process that ends with `status`.
pub fn process_with_status<'t>(mut command: Command, status: i32) -> Trial<'t> {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    Box::new(move || {
        time(|| assert_eq!(command.status().unwrap().code(), Some(status), "{command:?}"))
    })
}

/// A `--watch` that runs until this is dropped.
pub struct Watcher(Child);

impl Watcher {
    pub fn start(mut command: Command) -> Self {
        Watcher(command.stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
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
