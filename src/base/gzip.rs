//! Inflates gzip as the program of that name does: all members, and nothing that follows them.

use libdeflater::{DecompressionError, Decompressor};
use memchr::memmem;

const MAGIC: [u8; 3] = [0x1F, 0x8B, 0x08];

/// One member of a file, inflated.
pub struct Member<'c> {
    pub length: usize,
    /// The file from the next member on, if there is one.
    pub rest: Option<&'c [u8]>,
}

/// The size that the file gives for its last member. Zeros that pad the file make it too small.
pub fn likely_length(compressed: &[u8]) -> usize {
    compressed.last_chunk().map_or(0, |&size| u32::from_le_bytes(size) as usize)
}

/// Inflates the member that `compressed` starts with into `room`.
pub fn inflate<'c>(
    compressed: &'c [u8],
    room: &mut [u8],
) -> Result<Member<'c>, DecompressionError> {
    let length = Decompressor::new().gzip_decompress(compressed, room)?;
    // The library does not say where a member ends. Its last field is its length.
    let seam = [&(length as u32).to_le_bytes()[..], &MAGIC].concat();
    let rest = memmem::find(compressed, &seam).map(|at| &compressed[at + size_of::<u32>()..]);
    Ok(Member { length, rest })
}
