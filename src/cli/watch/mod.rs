//! `--watch`: runs again whenever something changes that a run depends on.
//!
//! Polling the files decides whether anything has changed, and the system's events only say when to
//! poll. Events alone are not enough: there are none for a replaced parent or a symlink's
//! target, none from network file systems, and macOS watches only a few directories.

mod dependencies;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use loaddefs_gen::Generated;
use notify::{Config, EventKindMask, PathOp, RecommendedWatcher, Watcher};

use crate::report::{Reporter, Status};
use crate::settings::Settings;
pub use dependencies::Watched;
use dependencies::{Dependencies, OutputBytes, Snapshot};

/// A save causes several events. Polling waits for this much quiet, or for the longest burst to end.
const QUIET: Duration = Duration::from_millis(15);
const LONGEST_BURST: Duration = Duration::from_millis(250);
/// Without events, the pause between polls is at least this long, and this many times a poll's time.
const SHORTEST_IDLE: Duration = Duration::from_millis(500);
const IDLE_PER_POLL: u32 = 50;
/// If an output is overwritten with the same text again this soon, another watcher is writing it.
const RIVAL_WINDOW: Duration = Duration::from_secs(2);

/// Calls `generate` for each change, and then `finish` to report and write its result.
pub fn watch(
    watched: &Watched,
    reporter: &Reporter,
    generate: impl Fn(&Settings) -> Vec<Generated>,
    finish: impl Fn(&[Generated], &Settings) -> Status,
) -> ! {
    let attempt = || {
        let settings = Settings::load(watched.common, watched.source_directory, reporter);
        let runs = settings.as_ref().map_or_default(&generate);
        (Dependencies::of(watched, settings.as_ref().ok(), &runs), settings, runs)
    };
    let mut state = WatchState::default();
    loop {
        let (mut needed, mut settings, mut runs) = attempt();
        // Only a snapshot from before a run shows what has changed during it.
        if needed != state.dependencies {
            state.snapshot = needed.snapshot();
            state.dependencies = needed;
            (needed, settings, runs) = attempt();
        }
        // In the middle of a checkout, say, files vanish during a run. Such errors are not shown.
        let has_errors = runs.iter().any(|run| run.outputs().is_empty());
        if has_errors && state.poll() {
            continue;
        }
        let status = match settings {
            Ok(settings) => finish(&runs, &settings),
            Err(error) => reporter.error(error),
        };
        if needed == state.dependencies {
            // Reading them back would miss what happened to them just after they were written.
            let written = runs.iter().flat_map(Generated::outputs).map(|one| one.contents.clone());
            let outputs =
                if status == Status::Success { written.collect() } else { needed.output_bytes() };
            state.wait_for_change(outputs);
        }
    }
}

#[derive(Default)]
struct WatchState {
    dependencies: Dependencies,
    /// The state of the dependencies before the latest run.
    snapshot: Snapshot,
    /// What another program last wrote into the outputs.
    foreign_contents: OutputBytes,
}

impl WatchState {
    /// Takes a new snapshot, and says whether anything has changed.
    fn poll(&mut self) -> bool {
        let before = std::mem::replace(&mut self.snapshot, self.dependencies.snapshot());
        before != self.snapshot
    }

    fn wait_for_change(&mut self, mut outputs: OutputBytes) {
        let start = Instant::now();
        let (sender, events) = mpsc::channel();
        // A watch stays with a directory that is moved, so each wait gets new ones.
        let _watcher = self.start_watcher(sender.clone());
        // The first poll finds changes from before the watches began, once a save has finished.
        let mut longest_wait = QUIET;
        loop {
            wait_for_events(&events, longest_wait);
            let poll_start = Instant::now();
            if self.poll() {
                return;
            }
            let found = self.dependencies.output_bytes();
            if found != outputs {
                if !(start.elapsed() < RIVAL_WINDOW && self.is_rival(&found)) {
                    self.foreign_contents = found;
                    return;
                }
                outputs = found;
            }
            longest_wait = SHORTEST_IDLE.max(poll_start.elapsed() * IDLE_PER_POLL);
        }
    }

    /// Two watchers would restore one output in turn forever. An empty output is never a watcher's.
    fn is_rival(&self, found: &OutputBytes) -> bool {
        *found == self.foreign_contents && found.iter().all(|bytes| !bytes.is_empty())
    }

    /// Failures are ignored, because polling covers what cannot be watched.
    fn start_watcher(&self, sender: Sender<()>) -> Option<RecommendedWatcher> {
        // Reading is no event, or each poll would cause the next.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let wake = move |_| sender.send(()).unwrap_or_default();
        let mut watcher = RecommendedWatcher::new(wake, config).ok()?;
        let folders = self.dependencies.folders().into_iter().map(PathOp::watch_non_recursive);
        let _ = watcher.update_paths(folders.collect());
        Some(watcher)
    }
}

fn wait_for_events(events: &Receiver<()>, longest: Duration) {
    if events.recv_timeout(longest).is_ok() {
        let start = Instant::now();
        while start.elapsed() < LONGEST_BURST && events.recv_timeout(QUIET).is_ok() {}
    }
}
