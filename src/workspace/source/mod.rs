//! Turns a file into text: read, gunzip, decode, and LF line ends.

mod codec;
mod coding;
mod iso2022;
mod line_ends;
pub mod variables;

use std::borrow::Cow;
use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};
use std::time::SystemTime;

use libdeflater::DecompressionError;
use memmap2::MmapMut;

use super::SourceFile;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{gzip, rules};

const MAX_SOURCE_BYTES: usize = 256 << 20;
/// A buffer that has grown past this is freed, not kept for the next file.
const KEPT_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Source<'b> {
    /// The text as UTF-8, except for bytes that did not decode.
    pub text: Cow<'b, [u8]>,
    pub modified: Option<SystemTime>,
    /// Whether Emacs would guess the encoding, because the file names none.
    pub declares_no_coding: bool,
    pub warnings: Vec<Problem>,
}

impl Source<'_> {
    pub fn to_kept(&self) -> Source<'static> {
        Source { text: self.text.to_vec().into(), warnings: self.warnings.clone(), ..*self }
    }
}

thread_local! {
    static BUFFERS: Cell<[Buffer; 2]> = Cell::default();
}

/// Calls `work` with the text of `file`, which lies in a buffer that the next file reuses.
pub fn with_text<R>(file: &SourceFile, work: impl FnOnce(&Source) -> R) -> Result<R, Diagnostic> {
    let mut buffers = BUFFERS.take();
    let result = load(file, &mut buffers).map(|source| work(&source));
    BUFFERS.set(
        buffers.map(|buffer| if buffer.len() > KEPT_BYTES { Buffer::default() } else { buffer }),
    );
    result.map_err(|problem| problem.in_file(&file.path))
}

fn load<'b>(file: &'b SourceFile, buffers: &'b mut [Buffer; 2]) -> Result<Source<'b>, Problem> {
    let [stored, inflated] = buffers;
    let (mut bytes, modified) = match &file.content {
        Some(content) => (&**content, None),
        None => read(file, stored)?,
    };
    if file.name.ends_with(".gz") {
        bytes = gunzip(bytes, inflated)?;
    }
    if bytes.len() > MAX_SOURCE_BYTES {
        return Err(too_large());
    } else if bytes.starts_with(b";ELC") {
        let problem =
            Problem::new(&rules::UNREADABLE_SOURCE, "this is a byte-compiled file, not source");
        return Err(problem.help("restore the source, or rename the file to *.elc"));
    }
    let mut source = Source { modified, ..Source::default() };
    let has_controls = memchr::memchr2(b'\r', b'\x1b', bytes).is_some();
    let named_line_end = coding::decode(bytes, has_controls, &mut source)?;
    if has_controls {
        line_ends::normalize(&mut source, named_line_end);
    }
    Ok(source)
}

fn too_large() -> Problem {
    Problem::new(&rules::UNREADABLE_SOURCE, "the source is larger than the limit of 256 MiB")
}

fn read<'b>(
    file: &SourceFile,
    buffer: &'b mut Buffer,
) -> Result<(&'b [u8], Option<SystemTime>), Problem> {
    let failed = |error| Problem::io("read", error);
    let mut handle = File::open(&file.path).map_err(failed)?;
    let metadata = handle.metadata().map_err(failed)?;
    let length = usize::try_from(metadata.len()).ok().filter(|&length| length <= MAX_SOURCE_BYTES);
    let bytes = buffer.room(0, length.ok_or_else(too_large)?).map_err(failed)?;
    handle.read_exact(bytes).map_err(failed)?;
    Ok((bytes, metadata.modified().ok()))
}

fn gunzip<'b>(compressed: &[u8], buffer: &'b mut Buffer) -> Result<&'b [u8], Problem> {
    let no_memory = |error| Problem::io("read", error);
    let (mut length, mut rest) = (0, Some(compressed));
    let mut wanted = gzip::likely_length(compressed);
    while let Some(compressed) = rest {
        let end = MAX_SOURCE_BYTES.min(length + wanted);
        match gzip::inflate(compressed, &mut buffer.room(length, end).map_err(no_memory)?[length..])
        {
            Ok(member) => (length, rest) = (length + member.length, member.rest),
            Err(DecompressionError::InsufficientSpace) if end == MAX_SOURCE_BYTES => {
                return Err(too_large());
            }
            Err(DecompressionError::InsufficientSpace) => wanted = 4 * wanted.max(compressed.len()),
            Err(DecompressionError::BadData) => {
                return Err(Problem::new(&rules::UNREADABLE_SOURCE, "the file is not valid gzip"));
            }
        }
    }
    Ok(buffer.room(length, length).map_err(no_memory)?)
}

#[derive(Default)]
struct Buffer(Option<MmapMut>);

impl Buffer {
    fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |memory| memory.len())
    }

    /// The first `length` bytes, of which the first `kept` are as they were.
    fn room(&mut self, kept: usize, length: usize) -> io::Result<&mut [u8]> {
        let memory = match self.0.take() {
            Some(memory) if memory.len() >= length => memory,
            smaller => {
                let mut larger = zeroed(length)?;
                larger[..kept].copy_from_slice(&smaller.as_deref().unwrap_or_default()[..kept]);
                larger
            }
        };
        Ok(&mut self.0.insert(memory)[..length])
    }
}

/// Zeroed memory, in huge pages if it is large and the system has them: a fault for each small
/// page costs several times as much as reading a file into it.
fn zeroed(length: usize) -> io::Result<MmapMut> {
    const HUGE_PAGE: usize = 2 << 20;
    if length <= HUGE_PAGE / 4 {
        return MmapMut::map_anon(HUGE_PAGE / 4);
    }
    let buffer = MmapMut::map_anon(length.next_power_of_two().max(4 * HUGE_PAGE))?;
    #[cfg(target_os = "linux")]
    let _ = buffer.advise(memmap2::Advice::HugePage);
    Ok(buffer)
}
