//! The Lisp printer: `prin1` and `princ`, with the settings that loaddefs files use.

use std::io::Write;

use super::read::plain_length;
use super::simd::{Chunk, run_length};
use super::{
    ArrayKind, HashTable, LispString, PrintError, Value, descend, ends_symbol, number, text,
};
use super::{MAX_DEPTH, MAX_FORM_BYTES};

/// How printers differ between versions of Emacs.
#[derive(Clone, Copy)]
pub struct PrintStyle {
    /// Whether `.` and `?` are escaped anywhere in a symbol, not just at its start.
    pub escapes_inner_punctuation: bool,
    /// Whether the dot of a symbol such as `.name` is escaped.
    pub escapes_dot_before_letter: bool,
    pub shows_table_purity: bool,
    /// Whether a hash table shows its size and its rehash settings.
    pub shows_table_size: bool,
    pub reverses_text_properties: bool,
}

impl PrintStyle {
    pub const EMACS_30: Self = PrintStyle {
        escapes_inner_punctuation: false,
        escapes_dot_before_letter: true,
        shows_table_purity: true,
        shows_table_size: false,
        reverses_text_properties: false,
    };
}

#[derive(Clone, Copy)]
pub struct Printer {
    style: PrintStyle,
    escapes_newlines: bool,
    escapes_controls: bool,
    is_readable: bool,
}

/// The state of printing one value.
struct PrintState<'o> {
    printer: Printer,
    out: &'o mut Vec<u8>,
    limit: usize,
    depth: usize,
    open_backquotes: usize,
}

impl Printer {
    /// The printer for text that does not depend on the version of Emacs.
    pub const DEFAULT: Self = Printer::new(PrintStyle::EMACS_30);

    pub const fn new(style: PrintStyle) -> Self {
        Printer { style, escapes_newlines: false, escapes_controls: false, is_readable: true }
    }

    pub fn escaping_newlines(self) -> Self {
        Printer { escapes_newlines: true, ..self }
    }

    pub fn escaping_controls(self) -> Self {
        Printer { escapes_controls: true, ..self.escaping_newlines() }
    }

    /// Prints for people, as `princ` does.
    pub fn unquoted(self) -> Self {
        Printer { is_readable: false, ..self }
    }

    pub fn print(self, value: Value, out: &mut Vec<u8>) -> Result<(), PrintError> {
        let limit = out.len() + MAX_FORM_BYTES;
        PrintState { printer: self, out, limit, depth: 0, open_backquotes: 0 }.value(value)
    }

    pub fn to_bytes(self, value: Value) -> Result<Vec<u8>, PrintError> {
        let mut out = Vec::with_capacity(128);
        self.print(value, &mut out).map(|()| out)
    }

    pub fn to_text(self, value: Value) -> Result<String, PrintError> {
        Ok(String::from_utf8_lossy_owned(self.to_bytes(value)?))
    }
}

impl PrintState<'_> {
    fn text(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }

    fn display(&mut self, item: impl std::fmt::Display) {
        let _ = write!(self.out, "{item}");
    }

    fn value(&mut self, value: Value) -> Result<(), PrintError> {
        match value {
            Value::Nil => self.text("nil"),
            Value::Symbol(name) | Value::Uninterned(&name) => self.symbol(name),
            Value::Int(number) => self.display(number),
            Value::BigInt(digits) => self.text(digits),
            Value::Float(number) => self.text(&number::format_float(number)),
            Value::LoadFileName => self.text("#$"),
            Value::String(string) if !self.printer.is_readable => self.out.extend(string.bytes),
            Value::String(string) if string.properties.is_empty() => self.quoted(string.bytes),
            Value::BoolVector(length, bits) => {
                self.display(format_args!("#&{length}"));
                self.quoted(bits.bytes);
            }
            Value::Closure(_) => return Err(PrintError::Closure),
            Value::Unprintable(flaw) => return Err(flaw),
            _ if self.depth == MAX_DEPTH => return Err(PrintError::TooDeep),
            _ => {
                self.depth += 1;
                descend(self.depth, || self.container(value))?;
                self.depth -= 1;
            }
        }
        if self.out.len() > self.limit { Err(PrintError::TooLarge) } else { Ok(()) }
    }

    fn container(&mut self, value: Value) -> Result<(), PrintError> {
        match value {
            Value::String(string) => self.propertized(string),
            Value::HashTable(table) => self.hash_table(table),
            Value::Array(array) => {
                let (open, close) = match array.kind {
                    ArrayKind::Vector => ("[", "]"),
                    ArrayKind::Record => ("#s(", ")"),
                    ArrayKind::Bytecode => ("#[", "]"),
                    ArrayKind::CharTable => ("#^[", "]"),
                    ArrayKind::SubCharTable => ("#^^[", "]"),
                };
                self.sequence(open, array.items.iter().copied(), close)
            }
            _ => self.list(value),
        }
    }

    fn sequence<'a>(
        &mut self,
        open: &str,
        items: impl Iterator<Item = Value<'a>>,
        close: &str,
    ) -> Result<(), PrintError> {
        self.text(open);
        for (index, item) in items.enumerate() {
            self.text(if index == 0 { "" } else { " " });
            self.value(item)?;
        }
        self.text(close);
        Ok(())
    }

    fn list(&mut self, list: Value) -> Result<(), PrintError> {
        let outer = self.open_backquotes;
        let operator = list.head().filter(|&head| list.operand_of(head).is_some());
        let (prefix, inner) = match operator {
            Some("quote") => ("'", outer),
            Some("function") => ("#'", outer),
            Some("`") => ("`", outer + 1),
            // `,` before a symbol such as `@x` would read back as `,@`.
            Some(",")
                if outer > 0 && list.nth(1).symbol_name().is_some_and(|n| n.starts_with('@')) =>
            {
                (", ", outer - 1)
            }
            Some(comma @ ("," | ",@")) if outer > 0 => (comma, outer - 1),
            _ => {
                self.sequence("(", list.iter(), "")?;
                return match list.last_cdr() {
                    Value::Nil => self.sequence("", [].into_iter(), ")"),
                    tail => self.sequence(" . ", [tail].into_iter(), ")"),
                };
            }
        };
        self.text(prefix);
        self.open_backquotes = inner;
        self.value(list.nth(1))?;
        self.open_backquotes = outer;
        Ok(())
    }

    fn symbol(&mut self, name: &str) {
        if name.is_empty() {
            return self.text(if self.printer.is_readable { "##" } else { "" });
        } else if !self.printer.is_readable {
            return self.text(name);
        }
        let escapes_inner = self.printer.style.escapes_inner_punctuation;
        let needs_escape = |char: char| match u8::try_from(char) {
            Ok(b'.' | b'?') => escapes_inner,
            Ok(byte) => ends_symbol(byte) || byte == b'\\' || byte == 0xA0,
            Err(_) => false,
        };
        let is_like_dot = match name.as_bytes() {
            [b'.', next, ..] if next.is_ascii_alphabetic() => {
                self.printer.style.escapes_dot_before_letter
            }
            bytes => bytes[0] == b'.',
        };
        let is_confusing = name.starts_with('?') || is_like_dot || number::is_number(name);
        if !is_confusing && !escapes_inner && plain_length(name.as_bytes()) == name.len() {
            return self.text(name);
        }
        let mut copied = 0;
        for (offset, char) in name.char_indices() {
            if needs_escape(char) || (offset == 0 && is_confusing) {
                self.text(&name[copied..offset]);
                self.out.push(b'\\');
                copied = offset;
            }
        }
        self.text(&name[copied..]);
    }

    fn quoted(&mut self, mut bytes: &[u8]) {
        let Printer { escapes_newlines, escapes_controls, .. } = self.printer;
        let needs_escape = |chunk: Chunk| {
            let newlines = if escapes_newlines { chunk.any_of(b"\n\x0c") } else { 0 };
            let controls =
                if escapes_controls { chunk.up_to(0x1F) | chunk.any_of(b"\x7f") } else { 0 };
            chunk.any_of(b"\"\\\xC0\xC1") | newlines | controls
        };
        self.out.push(b'"');
        while let Some(offset) =
            Some(run_length(bytes, needs_escape)).filter(|&offset| offset < bytes.len())
        {
            self.out.extend_from_slice(&bytes[..offset]);
            self.out.push(b'\\');
            let (char, length) = text::first_char(&bytes[offset..]).unwrap_or((0, 1));
            bytes = &bytes[offset + length..];
            match char as u8 {
                byte @ (b'"' | b'\\') => self.out.push(byte),
                b'\n' => self.out.push(b'n'),
                0x0C => self.out.push(b'f'),
                byte if matches!(bytes, [b'0'..=b'7', ..]) => {
                    self.display(format_args!("{byte:03o}"))
                }
                byte => self.display(format_args!("{byte:o}")),
            }
        }
        self.out.extend_from_slice(bytes);
        self.out.push(b'"');
    }

    fn propertized(&mut self, string: &LispString) -> Result<(), PrintError> {
        self.text("#(");
        self.quoted(string.bytes);
        for (range, plist) in string.properties {
            self.display(format_args!(" {} {} ", range.start, range.end));
            let mut pairs: Vec<_> = plist.pairs().collect();
            if self.printer.style.reverses_text_properties {
                pairs.reverse();
            }
            self.sequence("(", pairs.into_iter().flat_map(<[_; 2]>::from), ")")?;
        }
        self.text(")");
        Ok(())
    }

    fn hash_table(&mut self, table: &HashTable) -> Result<(), PrintError> {
        let option = |key| table.options.plist_get(key).non_nil();
        let is_verbose = self.printer.style.shows_table_size;
        let verbose = |value| is_verbose.then_some(value);
        let mut size = option("size").and_then(Value::int).unwrap_or(65).max(1);
        while size < table.data.len() as i64 / 2 {
            size += (size / 2).max(1);
        }
        let weakness = option("weakness").map(|weakness| {
            if weakness.is("t") { Value::Symbol("key-and-value") } else { weakness }
        });
        let shown = [
            ("size", verbose(Value::Int(size))),
            (
                "test",
                option("test").filter(|test| !test.is("eql")).or(verbose(Value::Symbol("eql"))),
            ),
            ("weakness", weakness),
            ("rehash-size", verbose(option("rehash-size").unwrap_or(Value::Float(1.5)))),
            (
                "rehash-threshold",
                verbose(option("rehash-threshold").unwrap_or(Value::Float(0.8125))),
            ),
            (
                "purecopy",
                option("purecopy")
                    .filter(|_| self.printer.style.shows_table_purity)
                    .map(|_| Value::T),
            ),
        ];
        self.text("#s(hash-table");
        for (key, value) in shown {
            if let Some(value) = value {
                self.display(format_args!(" {key} "));
                self.value(value)?;
            }
        }
        if is_verbose || !table.data.is_empty() {
            self.sequence(" data (", table.data.iter().copied(), ")")?;
        }
        self.text(")");
        Ok(())
    }
}
