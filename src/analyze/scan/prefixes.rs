//! Works out the definition prefixes: the few beginnings that a file's defined names share.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::base::lines::starts_with_any_case;
use crate::emacs::facts::Character;
use crate::lisp::simd::run_length;
use crate::lisp::text;

/// This limit keeps the scan linear in a file that has no white space.
const MAX_DEFINER_BYTES: usize = 1000;

/// If `(defSOMETHING NAME ` is at `start`, the definer and the place of the name.
///
/// The definer ends at one of `gaps`; where there are several kinds, any run of them is a gap.
#[inline(always)]
pub fn definition<'t, const N: usize>(
    text: &'t [u8],
    start: usize,
    gaps: &[u8; N],
) -> Option<(&'t [u8], Range<usize>)> {
    if !starts_with_any_case(&text[start..], "(def") {
        return None;
    }
    let reach = &text[start + 4..text.len().min(start + MAX_DEFINER_BYTES)];
    let definer_end = start
        + 4
        + Some(run_length(reach, |chunk| chunk.any_of(gaps)))
            .filter(|&length| length < reach.len())?;
    let skip = |from: usize, bytes: &[u8]| {
        from + text[from..].iter().take_while(|byte| bytes.iter().any(|one| one == *byte)).count()
    };
    let name_start = skip(if N > 1 { skip(definer_end, gaps) } else { definer_end + 1 }, b"'(");
    let mut name_end =
        name_start + run_length(&text[name_start..], |chunk| chunk.any_of(b"' ()\"\n"));
    if !matches!(text.get(name_end), Some(b' ' | b'\n')) {
        name_end =
            name_start + text[name_start..name_end].iter().rposition(|&byte| byte == b'\t')?;
    }
    (definer_end > start + 4 && name_end > name_start)
        .then(|| (&text[start + 1..definer_end], name_start..name_end))
}

/// The sorted prefixes of `names`.
pub fn of_names<'n>(names: &[&'n [u8]]) -> Vec<&'n [u8]> {
    let (general, roots): (BTreeMap<_, _>, BTreeMap<_, _>) =
        (common_prefixes(names.iter().map(|name| (*name, 0))).into_iter())
            .partition(|(_, root)| !root.is_a_name && is_too_general(root.text));
    // Names whose common prefix is too general are grouped again by the character after it.
    let regrouped = names
        .iter()
        .take_while(|_| !general.is_empty())
        .filter_map(|name| Some((*name, general.get(through_next_char(name, 0))?.text.len())));
    let branches = common_prefixes(regrouped);
    let mut prefixes: Vec<_> =
        roots.values().chain(branches.values()).map(|shared| shared.text).collect();
    prefixes.retain(|prefix| match text::chars(prefix).take(3).count() {
        3 => true,
        2 => text::chars(prefix).any(is_punctuation),
        _ => false,
    });
    prefixes.sort_unstable();
    prefixes
}

struct CommonPrefix<'n> {
    text: &'n [u8],
    is_a_name: bool,
}

/// Groups names by their text up to one character past a given length, and finds what each group
/// has in common.
fn common_prefixes<'n>(
    names: impl Iterator<Item = (&'n [u8], usize)>,
) -> BTreeMap<&'n [u8], CommonPrefix<'n>> {
    let mut groups = BTreeMap::new();
    let mut last_shared: &[u8] = &[];
    for (name, known) in names {
        // Most names have the same prefix as the one before, and so change nothing.
        if !last_shared.is_empty()
            && name.len() > last_shared.len()
            && name.starts_with(last_shared)
        {
            continue;
        }
        let shared = groups
            .entry(through_next_char(name, known))
            .or_insert(CommonPrefix { text: name, is_a_name: true });
        if !name.starts_with(shared.text) {
            let mut length = name.iter().zip(shared.text).take_while(|(a, b)| a == b).count();
            while length > 0 && shared.text[length] & 0xC0 == 0x80 {
                length -= 1;
            }
            *shared = CommonPrefix { text: &name[..length], is_a_name: false };
        }
        shared.is_a_name |= name.len() == shared.text.len();
        last_shared = if shared.text.len() > known { shared.text } else { &[] };
    }
    groups
}

fn through_next_char(name: &[u8], known: usize) -> &[u8] {
    let next = text::first_char(&name[known..]).map_or(1, |(_, length)| length);
    &name[..name.len().min(known + next)]
}

fn is_too_general(prefix: &[u8]) -> bool {
    match *text::chars(prefix).take(3).collect::<Vec<_>>() {
        [_, last] => !is_punctuation(last),
        [_, _, _] => prefix == b"def",
        _ => true,
    }
}

fn is_punctuation(char: u32) -> bool {
    match u8::try_from(char) {
        Ok(byte @ ..0x80) => byte.is_ascii_punctuation(),
        _ => !Character::of(char).is_word(),
    }
}
