//! Runs work on rayon's threads, unless there is too little to pay for starting them.

use rayon::prelude::*;

/// The results of `work` on `items`, in order. Up to `few` items stay on this thread.
pub fn map<T: Sync, R: Send>(items: &[T], few: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    match items.len() <= few {
        true => items.iter().map(work).collect(),
        false => items.par_iter().map(&work).collect(),
    }
}

/// So few files take less time than starting threads does.
pub const FEW_FILES: usize = 12;
