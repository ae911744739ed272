//! Keeps what stands around the sections of an output, as Emacs 28 does.

use memchr::memmem;

use super::{Existing, forms, is_bundle};
use crate::base::lines::end_paragraph;
use crate::emit::load_path;

/// `new`, with what someone has put around the sections of `old` in place of its own head and tail.
///
/// In a run that `has_extra_data`, code after Emacs's own heading is taken for that of an earlier run.
pub fn with_frame_of(old: &[u8], new: Vec<u8>, has_extra_data: bool) -> Vec<u8> {
    let (old, mut new_parts) = (Existing::parse(old), Existing::parse(&new));
    if !old.is_to_fill_in() || is_bundle(&old.head) {
        return new;
    }
    let lines = old.head.split_inclusive(|&byte| byte == b'\n');
    let own_head = lines.filter(|line| !load_path::is_form(line)).collect::<Vec<_>>().concat();
    let keeps_head = !old.has_stock_heading() || !has_extra_data && !forms(&own_head).is_empty();
    if keeps_head {
        let ours = std::mem::replace(&mut new_parts.head, own_head);
        for form in forms(&ours) {
            if memmem::find(&new_parts.head, form).is_none() {
                end_paragraph(&mut new_parts.head);
                new_parts.head.extend_from_slice(form);
                end_paragraph(&mut new_parts.head);
            }
        }
    }
    if keeps_head || !old.has_stock_tail() {
        new_parts.tail = old.tail;
    }
    [new_parts.head, new_parts.sections.concat(), new_parts.tail].concat()
}
