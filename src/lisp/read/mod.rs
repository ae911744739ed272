//! The Lisp reader: lists, symbols and numbers here, the rest in the modules below.

mod escape;
mod hash_syntax;
mod head;
mod labels;

use std::cell::Cell;
use std::fmt;
use std::ops::Range;

use bumpalo::Bump;
use memchr::memchr;

pub use head::Head;

use super::simd::run_length;
use super::skim::Skimmer;
use super::{ArrayKind, Heap, MAX_DEPTH, MAX_FORM_BYTES, PrintError, Value, descend, number, text};

const NO_BREAK_SPACE: &[u8] = "\u{A0}".as_bytes();

#[derive(Debug, PartialEq)]
pub struct ReadError {
    pub offset: usize,
    pub kind: ReadErrorKind,
}

#[derive(Debug, PartialEq)]
pub enum ReadErrorKind {
    EndOfInput,
    TooDeep,
    TooLong,
    Invalid(&'static str),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            ReadErrorKind::EndOfInput => f.write_str("the form is never closed"),
            ReadErrorKind::TooDeep => PrintError::TooDeep.fmt(f),
            ReadErrorKind::TooLong => f.write_str("the form goes on past the size limit of 16 MiB"),
            ReadErrorKind::Invalid(what) => write!(f, "invalid read syntax: {what}"),
        }
    }
}

type Result<T> = std::result::Result<T, ReadError>;

/// One entry of `read-symbol-shorthands`.
#[derive(Clone)]
pub struct Shorthand {
    pub short: String,
    pub long: String,
}

pub struct Reader<'a> {
    heap: Heap<'a>,
    text: &'a [u8],
    pub position: usize,
    /// The first shorthand that matches is used.
    shorthands: Vec<Shorthand>,
    /// Where the last form read had bytes that became [`text::REPLACEMENT`].
    pub undecodable: Option<usize>,
    /// Whether the last form read had syntax with `#` other than `#'`.
    pub has_rare_syntax: bool,
    /// Whether [`read_head`](Self::read_head) may read less than all.
    pub skips_bodies: bool,
    depth: usize,
    labels: labels::Labels<'a>,
    /// Where strings with escapes are put together.
    scratch: Vec<u8>,
}

const DELIMITERS: &[u8; 10] = b"\"';#()[]`,";

/// The length of the start of `text` that is ASCII, and stands in a symbol for itself.
#[inline(always)]
pub fn plain_length(text: &[u8]) -> usize {
    run_length(text, |chunk| {
        chunk.up_to(b' ') | chunk.non_ascii() | chunk.any_of(DELIMITERS) | chunk.any_of(b"\\")
    })
}

/// Whether an ASCII byte cannot be part of a symbol unless it is escaped.
pub fn ends_symbol(byte: u8) -> bool {
    // `contains` would call a search that is made for long slices.
    DELIMITERS.iter().fold(byte <= b' ', |ends, &delimiter| ends | (byte == delimiter))
}

/// Whether the delimiter that `word` ends in is read as a character, as in `?(` or `?a?"`.
pub(super) fn ends_in_character(word: &[u8]) -> bool {
    let arena = Bump::new();
    let mut reader = Reader::new(Heap(&arena), word);
    while reader.skip_blank() && reader.position < word.len() - 1 {
        if reader.is_at_dot() {
            reader.position += 1;
        } else if reader.read().is_err() {
            return false;
        } else if reader.position == word.len() {
            return true;
        }
    }
    false
}

impl<'a> Reader<'a> {
    pub fn new(heap: Heap<'a>, text: &'a [u8]) -> Self {
        let labels = labels::Labels::default();
        Reader {
            heap,
            text,
            position: 0,
            shorthands: Vec::new(),
            undecodable: None,
            has_rare_syntax: false,
            skips_bodies: false,
            depth: 0,
            scratch: Vec::new(),
            labels,
        }
    }

    pub fn with_shorthands(self, shorthands: Vec<Shorthand>) -> Self {
        Reader { shorthands, ..self }
    }

    /// Reads the next form.
    pub fn read(&mut self) -> Result<Value<'a>> {
        self.read_with_labels(&[])
    }

    pub fn read_at(&mut self, offset: usize) -> Result<Value<'a>> {
        self.position = offset;
        self.read()
    }

    pub(super) fn read_with_labels(&mut self, labelled: &[Value<'a>]) -> Result<Value<'a>> {
        self.start_form(labelled);
        self.skip_blank();
        let start = self.position;
        self.form_within_limit().map_err(|error| match error.kind {
            ReadErrorKind::EndOfInput | ReadErrorKind::TooLong => {
                ReadError { offset: start, ..error }
            }
            _ => error,
        })
    }

    fn start_form(&mut self, labelled: &[Value<'a>]) {
        self.labels.reset(labelled);
        self.undecodable = None;
        self.has_rare_syntax = false;
        self.depth = 0;
    }

    /// Reads a form, but not past the size limit: values take many times the memory of their text.
    fn form_within_limit(&mut self) -> Result<Value<'a>> {
        let (start, whole) = (self.position, self.text);
        let Some(allowed) = whole.get(..=start + MAX_FORM_BYTES) else { return self.form() };
        if whole[start] == b'(' && Skimmer::end_of_list(allowed, start).is_none() {
            return self.fail(ReadErrorKind::TooLong);
        }
        self.text = allowed;
        let form = self.form();
        self.text = whole;
        if self.position >= allowed.len() { self.fail(ReadErrorKind::TooLong) } else { form }
    }

    /// The name of the symbol that the text in `range` starts with.
    pub fn symbol_name_in(&mut self, range: Range<usize>) -> Option<&'a [u8]> {
        let (whole, spelling) = (self.text, &self.text[range.clone()]);
        let is_plain = spelling.first().is_some_and(u8::is_ascii_alphabetic)
            && plain_length(&whole[range.start..]) == spelling.len();
        if is_plain && self.shorthands.is_empty() {
            return Some(spelling);
        }
        self.text = &whole[..range.end];
        (self.position, self.undecodable, self.depth) = (range.start, None, 0);
        let slot = Cell::default();
        let symbol =
            self.peek().and_then(|byte| self.form_into(&slot, byte).ok()).map(|()| slot.get());
        self.text = whole;
        match self.undecodable {
            Some(_) => Some(spelling),
            None => symbol?.symbol_name().map(str::as_bytes).filter(|name| !name.is_empty()),
        }
    }

    /// The offset of each element of the list that is at `offset`, and has been read before.
    pub fn element_offsets(&mut self, offset: usize) -> Vec<usize> {
        self.position = offset + 1;
        let mut offsets = Vec::new();
        while self.skip_blank() {
            let start = self.position;
            if self.read().is_err() {
                break;
            }
            offsets.push(start);
        }
        offsets
    }

    /// Skips white space and comments, and says whether a form follows.
    pub fn skip_blank(&mut self) -> bool {
        self.next_significant().is_some()
    }

    // In a debug build, inlining would make each level of nesting take kilobytes of stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_significant(&mut self) -> Option<u8> {
        loop {
            self.position += run_length(self.rest(), |chunk| !chunk.up_to(b' '));
            match self.peek()? {
                b';' => self.skip_line(),
                b'#' if self.rest().starts_with(b"#!") => self.skip_line(),
                0xC2 if self.rest().starts_with(NO_BREAK_SPACE) => self.position += 2,
                byte => return Some(byte),
            }
        }
    }

    fn skip_line(&mut self) {
        self.position += memchr(b'\n', self.rest()).unwrap_or(self.rest().len());
    }

    fn peek(&self) -> Option<u8> {
        self.text.get(self.position).copied()
    }

    fn rest(&self) -> &'a [u8] {
        self.text.get(self.position..).unwrap_or_default()
    }

    fn eat(&mut self, expected: &[u8]) -> bool {
        let found = self.rest().starts_with(expected);
        self.position += if found { expected.len() } else { 0 };
        found
    }

    fn take_while(&mut self, accept: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| !accept(byte)).unwrap_or(rest.len());
        self.position += length;
        &rest[..length]
    }

    fn next_char(&mut self) -> Result<u32> {
        if self.peek().is_none() {
            return self.fail(ReadErrorKind::EndOfInput);
        }
        let (char, length) = text::first_source_char(self.rest()).unwrap_or_else(|| {
            self.undecodable.get_or_insert(self.position);
            (char::REPLACEMENT_CHARACTER.into(), 1)
        });
        self.position += length;
        Ok(char)
    }

    fn fail<T>(&self, kind: ReadErrorKind) -> Result<T> {
        Err(ReadError { offset: self.position.min(self.text.len()), kind })
    }

    fn invalid<T>(&self, what: &'static str) -> Result<T> {
        self.fail(ReadErrorKind::Invalid(what))
    }

    fn form(&mut self) -> Result<Value<'a>> {
        let slot = Cell::default();
        match self.next_significant() {
            Some(byte) => self.form_into(&slot, byte).map(|()| slot.get()),
            None => self.fail(ReadErrorKind::EndOfInput),
        }
    }

    /// Reads the form that starts with `byte` into `slot`, which is faster than returning it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn form_into(&mut self, slot: &Cell<Value<'a>>, byte: u8) -> Result<()> {
        match byte {
            b'(' => self.deeper(|this| this.list_into(slot))?,
            b'[' | b'#' | b'\'' | b'`' | b',' => slot.set(self.deeper(|this| this.prefixed(byte))?),
            b')' | b']' => return self.invalid("a closing bracket that closes nothing"),
            b'"' => slot.set(self.string()?),
            b'?' => slot.set(self.character()?),
            b'.' if self.is_at_dot() => return self.invalid("a dot in the wrong place"),
            _ => match self.token()? {
                (name, false) if let Some(number) = number::parse(self.heap, name) => {
                    slot.set(number)
                }
                (name, _) if !self.shorthands.is_empty() => slot.set(self.longhand(name)),
                ("nil", _) => slot.set(Value::Nil),
                (name, _) => slot.set(Value::Symbol(name)),
            },
        }
        Ok(())
    }

    /// Passes an opening byte, and reads what is inside it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deeper<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            return self.fail(ReadErrorKind::TooDeep);
        }
        self.depth += 1;
        self.position += 1;
        descend(self.depth, || inside(self)).inspect(|_| self.depth -= 1)
    }

    fn prefixed(&mut self, prefix: u8) -> Result<Value<'a>> {
        match prefix {
            b'[' => self.array(ArrayKind::Vector),
            b'#' => self.hash_syntax(),
            b'\'' => self.wrapped("quote"),
            b'`' => self.wrapped("`"),
            _ if self.eat(b"@") => self.wrapped(",@"),
            _ => self.wrapped(","),
        }
    }

    fn wrapped(&mut self, operator: &'static str) -> Result<Value<'a>> {
        let operand = self.form()?;
        Ok(self.heap.call(operator, [operand]))
    }

    fn is_at_dot(&self) -> bool {
        match self.rest() {
            [b'.', b')' | b']', ..] => false,
            [b'.', next, ..] if ends_symbol(*next) || *next == b'?' => true,
            [b'.', rest @ ..] => rest.is_empty() || rest.starts_with(NO_BREAK_SPACE),
            _ => false,
        }
    }

    /// Reads the elements of a list into `list`, which holds nil at first.
    fn list_into(&mut self, list: &Cell<Value<'a>>) -> Result<()> {
        let mut end = list;
        loop {
            match self.next_significant() {
                None => return self.fail(ReadErrorKind::EndOfInput),
                Some(b')') => {
                    self.position += 1;
                    return Ok(());
                }
                Some(b'.') if !list.get().is_nil() && self.is_at_dot() => {
                    return self.dotted_tail(end);
                }
                Some(byte) => {
                    let cell = self.heap.cell(Value::Nil, Value::Nil);
                    end.set(Value::Cons(cell));
                    end = &cell.cdr;
                    self.form_into(&cell.car, byte)?;
                }
            }
        }
    }

    fn dotted_tail(&mut self, end: &Cell<Value<'a>>) -> Result<()> {
        self.position += 1;
        end.set(self.form()?);
        match self.skip_blank() {
            false => self.fail(ReadErrorKind::EndOfInput),
            true if self.eat(b")") => Ok(()),
            true => self.invalid("more than one form after a dot"),
        }
    }

    fn array(&mut self, kind: ArrayKind) -> Result<Value<'a>> {
        let items = self.forms_until(b']')?;
        Ok(self.heap.array(kind, &items))
    }

    fn forms_until(&mut self, closer: u8) -> Result<Vec<Value<'a>>> {
        let mut items = Vec::new();
        while self.next_significant() != Some(closer) {
            items.push(self.form()?);
        }
        self.position += 1;
        Ok(items)
    }

    fn longhand(&self, name: &str) -> Value<'a> {
        // Names such as `-` and `/=` are never shorthands.
        let is_operator = name.bytes().all(|byte| b"^*+-/<=>_|".contains(&byte));
        let mut expansions = self.shorthands.iter().filter_map(|shorthand| {
            Some([&shorthand.long, name.strip_prefix(&shorthand.short)?].concat())
        });
        let long = expansions.next().filter(|_| !is_operator);
        self.heap.intern(long.as_deref().unwrap_or(name))
    }

    /// The text of a symbol or number, and whether it had a backslash.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn token(&mut self) -> Result<(&'a str, bool)> {
        let rest = self.rest();
        let length = plain_length(rest);
        self.position += length;
        let plain = str::from_utf8(&rest[..length]).unwrap_or_default();
        match self.peek() {
            Some(b'\\' | 0x80..) => self.unusual_token(plain),
            _ => Ok((plain, false)),
        }
    }

    #[cold]
    fn unusual_token(&mut self, start: &str) -> Result<(&'a str, bool)> {
        let mut name = start.to_owned();
        let mut is_escaped = false;
        while self.peek().is_some_and(|byte| !ends_symbol(byte))
            && !self.rest().starts_with(NO_BREAK_SPACE)
        {
            is_escaped |= self.eat(b"\\");
            let offset = self.position;
            name.push(char::from_u32(self.next_char()?).unwrap_or_else(|| {
                self.undecodable.get_or_insert(offset);
                char::REPLACEMENT_CHARACTER
            }));
        }
        Ok((self.heap.0.alloc_str(&name), is_escaped))
    }
}
