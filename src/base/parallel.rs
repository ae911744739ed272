//! Runs work on rayon's threads, unless there is too little of it or no thread can be had.

use std::error::Error;
use std::sync::OnceLock;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// Up to this many files take less time than starting threads does.
pub const FEW_FILES: usize = 12;
/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;

static THREAD_COUNT: OnceLock<usize> = OnceLock::new();

/// Sets how many threads rayon's global pool gets, if this crate is the first to need it.
pub fn use_threads(count: usize) {
    THREAD_COUNT.get_or_init(|| count.min(MAX_THREADS));
}

/// The results of `work` on `items`, in order, from as many threads as there are to be had.
pub fn map_in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    map(items, 1, work)
}

/// The results of `work` on `items`, in order. Up to `few` items stay on this thread.
pub fn map<T: Sync, R: Send>(items: &[T], few: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    if items.len() > few && has_threads() {
        items.par_iter().with_max_len(few).map(&work).collect()
    } else {
        items.iter().map(work).collect()
    }
}

/// Starts the global pool if need be. Left to itself, rayon panics when the system refuses a thread.
fn has_threads() -> bool {
    static HAS_STARTED: OnceLock<bool> = OnceLock::new();
    let start = || {
        let count = THREAD_COUNT.get().copied().unwrap_or_default();
        // An error without a cause only means that the pool exists already.
        let error = ThreadPoolBuilder::new().num_threads(count).build_global().err();
        error.is_none_or(|error| error.source().is_none())
    };
    rayon::current_thread_index().is_some() || *HAS_STARTED.get_or_init(start)
}
