//! `--watch`: runs again whenever something changes that a run depends on.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use loaddefs_gen::Generated;
use notify::{Event, EventKind, RecursiveMode, Watcher};

use crate::report::Status;

/// A save is several events. A run starts after this much quiet, or after the longest wait.
const QUIET: Duration = Duration::from_millis(15);
const LONGEST_WAIT: Duration = Duration::from_millis(250);

/// Returns only if watching fails.
pub fn watch(sources: &[PathBuf], run: impl Fn() -> Vec<Generated>) -> notify::Result<Status> {
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender)?;
    let mut watched = HashSet::<PathBuf>::new();
    loop {
        let interest = Interest::new(sources, &run());
        for gone in watched.difference(&interest.directories) {
            // The system may have dropped the watch already.
            let _ = watcher.unwatch(gone);
        }
        for new in interest.directories.difference(&watched) {
            watcher
                .watch(new, RecursiveMode::NonRecursive)
                .or_else(|error| if new.exists() { Err(error) } else { Ok(()) })?;
        }
        let has_new = !interest.directories.is_subset(&watched);
        watched.clone_from(&interest.directories);
        // A directory may have changed between the run and the start of its watch.
        if !has_new {
            wait(&events, &interest, &mut watched);
        }
    }
}

fn wait(
    events: &Receiver<notify::Result<Event>>,
    interest: &Interest,
    watched: &mut HashSet<PathBuf>,
) {
    let mut matters = |event: notify::Result<Event>| {
        let Ok(event) = event else { return true };
        if matches!(event.kind, EventKind::Access(_)) {
            return false;
        } else if event.kind.is_remove()
            || matches!(event.kind, EventKind::Modify(notify::event::ModifyKind::Name(_)))
        {
            // A directory that comes back under the same name needs a new watch.
            watched.retain(|directory| !event.paths.iter().any(|path| directory.starts_with(path)));
        }
        event.need_rescan() || event.paths.iter().any(|path| interest.includes(path))
    };
    events.iter().any(&mut matters);
    let start = Instant::now();
    while start.elapsed() < LONGEST_WAIT
        && let Ok(event) = events.recv_timeout(QUIET)
    {
        matters(event);
    }
}

/// All by their real paths, which is how events name them.
struct Interest {
    directories: HashSet<PathBuf>,
    /// The sources, and the files that links among the inputs point at.
    named: HashSet<PathBuf>,
    outputs: HashSet<PathBuf>,
}

/// The real path of the part that exists, and the rest as it is.
fn real(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_default();
    let resolved = path
        .ancestors()
        .find_map(|start| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?)));
    resolved.unwrap_or_default().components().collect()
}

impl Interest {
    fn new(sources: &[PathBuf], runs: &[Generated]) -> Self {
        let links = runs.iter().flat_map(Generated::inputs).filter(|input| input.is_symlink());
        let targets = links.filter_map(|link| Some(link.parent()?.join(link.read_link().ok()?)));
        let named: HashSet<_> =
            sources.iter().cloned().chain(targets).map(|path| real(&path)).collect();
        let parents = named
            .iter()
            .filter_map(|path| path.ancestors().skip(1).find(|parent| parent.is_dir()))
            .map(Path::to_owned);
        Interest {
            directories: runs
                .iter()
                .flat_map(Generated::directories)
                .map(|path| real(path))
                .chain(parents)
                .collect(),
            outputs: runs
                .iter()
                .flat_map(Generated::outputs)
                .map(|output| real(&output.path))
                .collect(),
            named,
        }
    }

    fn includes(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match &*name {
            _ if self.outputs.contains(path) => !path.exists(),
            _ if self.named.contains(path) || self.directories.contains(path) => true,
            ".nosearch" | ".gitignore" | ".ignore" => true,
            _ => {
                !name.starts_with('.')
                    && (name.ends_with(".el") || name.ends_with(".el.gz") || path.is_dir())
            }
        }
    }
}
