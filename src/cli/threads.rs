//! The command's own threads. Without them, the library starts its own when a run is large enough.

use std::num::NonZeroUsize;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;

/// Runs `work` in a pool of `count` threads, or of one for each core. If the system refuses them,
/// the work runs on this thread.
pub fn in_pool<R: Send>(count: Option<NonZeroUsize>, work: impl FnOnce() -> R + Send) -> R {
    let count = count.map_or_default(|count| count.get().min(MAX_THREADS));
    match ThreadPoolBuilder::new().num_threads(count).build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}

/// The results of `work` on `items`, in order. Inside [`in_pool`] they are made in parallel.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    if rayon::current_thread_index().is_some() {
        items.par_iter().with_max_len(1).map(&work).collect()
    } else {
        items.iter().map(work).collect()
    }
}
