//! Keeps what stands around the sections of an output, as Emacs 28 does.

use std::collections::HashMap;
use std::mem;

use memchr::memmem;

use super::{Existing, forms, is_bundle};
use crate::base::lines::end_paragraph;
use crate::emit::load_path;

/// The sections of `new`, with the text that someone has put around those of `old`.
///
/// In a run that `has_extra_data`, code in the head is taken for that of an earlier run.
pub fn with_frame_of(old: &[u8], new: Vec<u8>, has_extra_data: bool) -> Vec<u8> {
    let mut old = Existing::parse(old);
    if !old.is_to_fill_in() || is_bundle(&old.head) {
        return new;
    }
    let mut new = Existing::parse(&new);
    let lines = old.head.split_inclusive(|&byte| byte == b'\n');
    old.head = lines.filter(|line| !load_path::is_form(line)).collect::<Vec<_>>().concat();
    if old.head.last().is_some_and(|&byte| byte != b'\n') {
        old.head.push(b'\n');
    }
    let is_edited = |added: &[u8]| !has_extra_data && !added.trim_ascii().is_empty();
    let keeps_head = old.after_stock_heading().is_none_or(is_edited);
    if keeps_head {
        new.head = merged_head(&old.head, &new.head, has_extra_data);
    }
    if keeps_head || !old.has_stock_tail() {
        new.tail = mem::take(&mut old.tail);
    }
    move_additions(&old, &mut new);
    let sections = new.sections.into_iter().flat_map(|section| [section.text, section.after]);
    [new.head].into_iter().chain(sections).chain([new.tail]).collect::<Vec<_>>().concat()
}

/// `old`, and then those forms of `new` that it lacks.
fn merged_head(old: &[u8], new: &[u8], has_extra_data: bool) -> Vec<u8> {
    let is_in = |head: &[u8], form: &[u8]| memmem::find(head, form).is_some();
    let mut merged = old.to_vec();
    // New extra data replaces the old. The guard refuses the write if other code would be lost.
    let has_changed = forms(new).iter().any(|form| !load_path::is_form(form) && !is_in(old, form));
    if has_extra_data
        && has_changed
        && let Some(first) = forms(old).first().and_then(|form| old.subslice_range(form))
    {
        merged.truncate(first.start);
    }
    for form in forms(new) {
        if !is_in(&merged, form) {
            end_paragraph(&mut merged);
            merged.extend_from_slice(form);
            end_paragraph(&mut merged);
        }
    }
    merged
}

/// Keeps the text that followed each section after it. If the section is gone, the text follows the
/// nearest earlier one.
fn move_additions(old: &Existing, new: &mut Existing) {
    let names = new.sections.iter().map(|section| section.source_name().map(str::to_owned));
    let places: HashMap<_, _> = names.zip(0..).collect();
    let mut place = None;
    for section in &old.sections {
        place = places.get(&section.source_name().map(str::to_owned)).copied().or(place);
        let before = place.map_or(&mut new.head, |index: usize| &mut new.sections[index].after);
        before.extend_from_slice(&section.after);
    }
}
