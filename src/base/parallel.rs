//! Runs work on rayon's threads, unless there is too little of it or no thread can be had.

use std::error::Error;
use std::sync::OnceLock;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// Up to this many files take less time than starting threads does.
pub const FEW_FILES: usize = 12;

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
        // An error without a cause only means that the pool exists already.
        let error = ThreadPoolBuilder::new().build_global().err();
        error.is_none_or(|error| error.source().is_none())
    };
    rayon::current_thread_index().is_some() || *HAS_STARTED.get_or_init(start)
}
