//! Reads strings and character literals, with their backslash escapes.

use super::{Reader, Result, ends_symbol};
use crate::lisp::Value;
use crate::lisp::simd::run_length;
use crate::lisp::text::{self, MAX_CHAR, RAW_BYTE_BASE, REPLACEMENT};

const ALT: u32 = 1 << 22;
const SUPER: u32 = 1 << 23;
const HYPER: u32 = 1 << 24;
const SHIFT: u32 = 1 << 25;
const CONTROL: u32 = 1 << 26;
const META: u32 = 1 << 27;
const MODIFIERS: [(&[u8], u32); 7] = [
    (b"A-", ALT),
    (b"s-", SUPER),
    (b"H-", HYPER),
    (b"S-", SHIFT),
    (b"C-", CONTROL),
    (b"^", CONTROL),
    (b"M-", META),
];

impl<'a> Reader<'a> {
    pub(super) fn character(&mut self) -> Result<Value<'a>> {
        self.position += 1;
        let start = self.position;
        let earlier_undecodable = self.undecodable.take();
        let char = if self.eat(b"\\") { self.escape()? } else { self.next_char()? };
        let is_undecodable = self.undecodable.is_some();
        self.undecodable = earlier_undecodable.or(self.undecodable);
        if is_undecodable {
            // Unlike a number, this symbol is noticed if it reaches the output.
            self.take_while(|byte| !byte.is_ascii());
            return Ok(Value::Symbol(REPLACEMENT));
        }
        let is_blank = matches!(self.text[start], b' ' | b'\t');
        if !is_blank && self.peek().is_some_and(|next| !ends_symbol(next) && !b"?.".contains(&next))
        {
            return self.invalid("more than one character after `?`");
        }
        let base = text::as_raw_byte(char & MAX_CHAR).map_or(char & MAX_CHAR, u32::from);
        Ok(Value::Int((base | char & !MAX_CHAR).into()))
    }

    pub(super) fn string(&mut self) -> Result<Value<'a>> {
        self.position += 1;
        self.scratch.clear();
        loop {
            let rest = self.rest();
            let run = &rest[..run_length(rest, |chunk| chunk.any_of(b"\"\\") | chunk.non_ascii())];
            self.position += run.len();
            let is_last = self.eat(b"\"");
            if is_last && self.scratch.is_empty() {
                return Ok(self.heap.borrowed_string(run));
            }
            self.scratch.extend_from_slice(run);
            let char = match rest[run.len()..] {
                _ if is_last => return Ok(self.heap.string(&self.scratch)),
                [b'\\', simple @ (b'\\' | b'"' | b's' | b'\n' | b' '), ..] => {
                    self.position += 2;
                    self.scratch.extend(match simple {
                        b's' => Some(b' '),
                        b'\n' | b' ' => None,
                        _ => Some(simple),
                    });
                    continue;
                }
                _ if self.eat(b"\\") => self.escape_in_string()?,
                _ => self.next_char()?,
            };
            text::push_char(&mut self.scratch, char);
        }
    }

    /// Reads an escape. A string cannot hold modifier bits, so they must give a byte.
    fn escape_in_string(&mut self) -> Result<u32> {
        let char = self.escape()?;
        let modifiers = char & !MAX_CHAR;
        if modifiers == 0 {
            return Ok(char);
        }
        let byte = match (u8::try_from(char & MAX_CHAR), modifiers & !META) {
            (Ok(b' '), CONTROL) if modifiers == CONTROL => 0,
            (Ok(byte), SHIFT) if byte.is_ascii_alphabetic() => byte.to_ascii_uppercase(),
            (Ok(byte), 0) if byte.is_ascii() => byte,
            _ => return self.invalid("a modifier key that a string cannot hold"),
        };
        Ok(u32::from(byte) + if modifiers & META == 0 { 0 } else { RAW_BYTE_BASE + 0x80 })
    }

    /// Reads what follows a backslash.
    fn escape(&mut self) -> Result<u32> {
        let (mut modifiers, mut controls) = (0, 0usize);
        let mut char = loop {
            match MODIFIERS.iter().find(|(prefix, _)| self.eat(prefix)) {
                None => break self.unmodified_escape()?,
                Some((_, CONTROL)) => controls += 1,
                Some((_, bit)) => modifiers |= bit,
            }
            if !self.eat(b"\\") {
                break self.next_char()?;
            }
        };
        for _ in 0..controls {
            match u8::try_from(char) {
                Ok(b'@'..=b'_' | b'a'..=b'z') => char &= 0x1F,
                Ok(b'?') => char = 0x7F,
                _ => modifiers |= CONTROL,
            }
        }
        Ok(char | modifiers)
    }

    fn unmodified_escape(&mut self) -> Result<u32> {
        let as_raw_byte =
            |code| code + if (0x80..0x100).contains(&code) { RAW_BYTE_BASE } else { 0 };
        if let Some(b'0'..=b'7') = self.peek() {
            return Ok(as_raw_byte(self.digits(8, 3).0));
        }
        let char = self.next_char()?;
        Ok(match u8::try_from(char).unwrap_or(0) {
            b'a' => 7,
            b'b' => 8,
            b't' => 9,
            b'n' => 10,
            b'v' => 11,
            b'f' => 12,
            b'r' => 13,
            b'e' => 27,
            b's' => 32,
            b'd' => 127,
            b'x' => match self.digits(16, usize::MAX) {
                (code, 1 | 2) => as_raw_byte(code),
                (code, 3..) if code < META << 1 => code,
                _ => return self.invalid("a `\\x` escape that names no character"),
            },
            b'u' => self.unicode_escape(4)?,
            b'U' => self.unicode_escape(8)?,
            b'N' => self.named_escape()?,
            b'A' | b'C' | b'H' | b'M' | b'S' => return self.invalid("a modifier without its `-`"),
            b'\n' => return self.invalid("an escaped line end as a character"),
            _ => char,
        })
    }

    /// The value and the number of up to `most` digits.
    fn digits(&mut self, radix: u32, most: usize) -> (u32, usize) {
        let digits = self.rest().iter().take(most).map_while(|&b| char::from(b).to_digit(radix));
        let (value, count) = digits.fold((0u32, 0), |(value, count), digit| {
            (value.saturating_mul(radix).saturating_add(digit), count + 1)
        });
        self.position += count;
        (value, count)
    }

    fn unicode_escape(&mut self, length: usize) -> Result<u32> {
        match self.digits(16, length) {
            (code @ ..=0x10_FFFF, count) if count == length => Ok(code),
            _ => self.invalid("a Unicode escape that names no character"),
        }
    }

    fn named_escape(&mut self) -> Result<u32> {
        let name = self.eat(b"{").then(|| self.take_while(|byte| byte != b'}' && byte != b'"'));
        let name = String::from_utf8_lossy(name.unwrap_or_default());
        let name = name.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        let char = match name.strip_prefix("U+") {
            Some(code) => u32::from_str_radix(code, 16).ok().and_then(char::from_u32),
            None if name.is_empty() || !name.is_ascii() => None,
            None => unicode_names2::character(&name),
        };
        match char {
            Some(char) if self.eat(b"}") => Ok(char.into()),
            _ => self.invalid("an unknown character name; write it as `\\N{U+XXXX}`"),
        }
    }
}
