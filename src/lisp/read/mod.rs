//! The Lisp reader: lists, symbols and numbers here, the rest in the modules below.

mod escape;
mod hash_syntax;
mod labels;

use std::fmt;
use std::ops::Range;

use memchr::memchr;

use super::{ArrayKind, Cons, Flaw, Heap, MAX_DEPTH, Value, number, text};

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
    Invalid(&'static str),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            ReadErrorKind::EndOfInput => f.write_str("the form is never closed"),
            ReadErrorKind::TooDeep => Flaw::TooDeep.fmt(f),
            ReadErrorKind::Invalid(what) => write!(f, "invalid read syntax: {what}"),
        }
    }
}

type Result<T> = std::result::Result<T, ReadError>;

/// One entry of `read-symbol-shorthands`.
pub struct Shorthand {
    pub short: String,
    pub long: String,
}

pub struct Reader<'a> {
    heap: Heap<'a>,
    text: &'a [u8],
    pub position: usize,
    /// The first that matches is used.
    shorthands: Vec<Shorthand>,
    /// Where the last form read had bytes that became [`text::REPLACEMENT`].
    pub undecodable: Option<usize>,
    depth: usize,
    labels: labels::Labels<'a>,
}

/// Whether an ASCII byte cannot be part of a symbol unless it is escaped.
pub const fn ends_symbol(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b'"' | b'\'' | b';' | b'#' | b'(' | b')' | b'[' | b']' | b'`' | b',')
}

const IS_PLAIN_IN_SYMBOL: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 128 {
        table[byte as usize] = !ends_symbol(byte) && byte != b'\\';
        byte += 1;
    }
    table
};

impl<'a> Reader<'a> {
    pub fn new(heap: Heap<'a>, text: &'a [u8]) -> Self {
        let labels = labels::Labels::default();
        Reader {
            heap,
            text,
            position: 0,
            shorthands: Vec::new(),
            undecodable: None,
            depth: 0,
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
        self.labels.reset(labelled);
        self.undecodable = None;
        self.depth = 0;
        self.skip_blank();
        let start = self.position;
        self.form().map_err(|error| match error.kind {
            ReadErrorKind::EndOfInput => ReadError { offset: start, ..error },
            _ => error,
        })
    }

    /// The name of the symbol that the text in `range` starts with.
    pub fn symbol_name_in(&mut self, range: Range<usize>) -> Option<&'a [u8]> {
        let whole = self.text;
        self.text = &whole[..range.end];
        let symbol = self.read_at(range.start).ok();
        self.text = whole;
        match self.undecodable {
            Some(_) => Some(&whole[range]),
            None => symbol?.symbol_name().map(str::as_bytes).filter(|name| !name.is_empty()),
        }
    }

    /// Skips white space and comments, and says whether a form follows.
    pub fn skip_blank(&mut self) -> bool {
        self.next_significant().is_some()
    }

    #[inline]
    fn next_significant(&mut self) -> Option<u8> {
        loop {
            match self.peek()? {
                0..=b' ' => self.position += 1,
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
        match self.next_significant() {
            Some(byte) => self.form_starting_with(byte),
            None => self.fail(ReadErrorKind::EndOfInput),
        }
    }

    #[inline]
    fn form_starting_with(&mut self, byte: u8) -> Result<Value<'a>> {
        match byte {
            b'(' | b'[' | b'#' | b'\'' | b'`' | b',' => self.nested(byte),
            b')' | b']' => self.invalid("a closing bracket that closes nothing"),
            b'"' => self.string(),
            b'?' => self.character(),
            b'.' if self.is_at_dot() => self.invalid("a dot in the wrong place"),
            _ => self.symbol_or_number(),
        }
    }

    fn nested(&mut self, opener: u8) -> Result<Value<'a>> {
        if self.depth == MAX_DEPTH {
            return self.fail(ReadErrorKind::TooDeep);
        }
        self.depth += 1;
        self.position += 1;
        let value = match opener {
            b'(' => self.list(),
            b'[' => self.array(ArrayKind::Vector),
            b'#' => self.hash_syntax(),
            b'\'' => self.wrapped("quote"),
            b'`' => self.wrapped("`"),
            _ if self.eat(b"@") => self.wrapped(",@"),
            _ => self.wrapped(","),
        };
        self.depth -= 1;
        value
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

    fn list(&mut self) -> Result<Value<'a>> {
        let mut list = Value::Nil;
        let mut last: Option<&Cons> = None;
        loop {
            let element = match (self.next_significant(), last) {
                (None, _) => return self.fail(ReadErrorKind::EndOfInput),
                (Some(b')'), _) => {
                    self.position += 1;
                    return Ok(list);
                }
                (Some(b'.'), Some(last)) if self.is_at_dot() => {
                    return self.dotted_tail(last).map(|()| list);
                }
                (Some(byte), _) => self.form_starting_with(byte)?,
            };
            let cell = self.heap.cell(element, Value::Nil);
            match last.replace(cell) {
                Some(previous) => previous.cdr.set(Value::Cons(cell)),
                None => list = Value::Cons(cell),
            }
        }
    }

    fn dotted_tail(&mut self, last: &Cons<'a>) -> Result<()> {
        self.position += 1;
        last.cdr.set(self.form()?);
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

    #[inline]
    fn symbol_or_number(&mut self) -> Result<Value<'a>> {
        let (name, is_escaped) = self.token()?;
        if !is_escaped && let Some(number) = number::parse(self.heap, name) {
            return Ok(number);
        }
        Ok(match name {
            _ if !self.shorthands.is_empty() => self.longhand(name),
            "nil" => Value::Nil,
            _ => Value::Symbol(name),
        })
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
    #[inline]
    fn token(&mut self) -> Result<(&'a str, bool)> {
        let plain = self.take_while(|byte| IS_PLAIN_IN_SYMBOL[usize::from(byte)]);
        let plain = str::from_utf8(plain).unwrap_or_default();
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
