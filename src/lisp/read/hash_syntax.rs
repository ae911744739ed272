//! Reads the syntaxes that start with `#`.

use std::collections::{BTreeMap, HashMap};

use super::{Reader, Result};
use crate::lisp::{ArrayKind, HashTable, LispString, Printer, Value, number, text};

/// Changing radix takes quadratic time. Emacs computes with no more bits than this.
const MAX_RADIX_BITS: usize = 65_536;

impl<'a> Reader<'a> {
    pub(super) fn hash_syntax(&mut self) -> Result<Value<'a>> {
        self.has_rare_syntax |= self.peek() != Some(b'\'');
        if self.peek().is_some_and(|byte| byte.is_ascii_digit()) {
            return self.numbered_syntax();
        }
        match u8::try_from(self.next_char()?).unwrap_or(0) {
            b'\'' => self.wrapped("function"),
            b'[' => self.array(ArrayKind::Bytecode),
            b'^' if self.eat(b"[") => self.array(ArrayKind::CharTable),
            b'^' if self.eat(b"^[") => self.array(ArrayKind::SubCharTable),
            b's' if self.eat(b"(") => self.record(),
            b'(' => self.propertized_string(),
            other => self.hash_atom(other),
        }
    }

    fn hash_atom(&mut self, letter: u8) -> Result<Value<'a>> {
        match letter {
            b'#' => Ok(Value::Symbol("")),
            b'$' => Ok(Value::LoadFileName),
            b':' => Ok(self.heap.uninterned(self.token()?.0)),
            b'_' => Ok(self.heap.intern(self.token()?.0)),
            b'&' => self.bool_vector(),
            b'x' | b'X' => self.integer_in_radix(16),
            b'o' | b'O' => self.integer_in_radix(8),
            b'b' | b'B' => self.integer_in_radix(2),
            _ => {
                self.position -= 1;
                self.invalid("`#` starts nothing that can be read here")
            }
        }
    }

    fn decimal(&mut self) -> Option<usize> {
        str::from_utf8(self.take_while(|byte| byte.is_ascii_digit())).ok()?.parse().ok()
    }

    fn numbered_syntax(&mut self) -> Result<Value<'a>> {
        match self.decimal() {
            Some(label) if self.eat(b"=") => self.define_label(label),
            Some(label) if self.eat(b"#") => self.use_label(label),
            Some(radix @ 2..=36) if self.eat(b"r") || self.eat(b"R") => {
                self.integer_in_radix(radix as u32)
            }
            _ => self.invalid("a number after `#` needs `=`, `#` or `r`"),
        }
    }

    fn integer_in_radix(&mut self, radix: u32) -> Result<Value<'a>> {
        let is_negative = !self.eat(b"+") && self.eat(b"-");
        let digits = self.take_while(|byte| byte.is_ascii_alphanumeric());
        if digits.len() * radix.ilog2() as usize > MAX_RADIX_BITS {
            return self.invalid("an integer past the limit of 65,536 bits");
        }
        let sign = if is_negative { "-" } else { "" };
        let decimal = number::to_decimal(digits, radix);
        match decimal.and_then(|decimal| number::parse(self.heap, &format!("{sign}{decimal}"))) {
            Some(number) => Ok(number),
            None => self.invalid("digits that do not fit their radix"),
        }
    }

    fn bool_vector(&mut self) -> Result<Value<'a>> {
        let (Some(length), Some(b'"')) = (self.decimal(), self.peek()) else {
            return self.invalid("a bool-vector needs a length and a string");
        };
        let as_byte = |char| text::as_raw_byte(char).or((char < 0x80).then_some(char as u8));
        let chars = text::chars(self.string()?.bytes().unwrap_or_default());
        let bytes: Option<Vec<u8>> = chars.map(as_byte).collect();
        // Old Emacsen wrote one byte too many when the bits filled the last byte.
        let fits = |count: usize| count == length.div_ceil(8) || count == length / 8 + 1;
        let Some(mut bytes) = bytes.filter(|bytes| fits(bytes.len())) else {
            return self.invalid("a bool-vector whose string does not fit its length");
        };
        bytes.truncate(length.div_ceil(8));
        if let (Some(last), spare @ 1..) = (bytes.last_mut(), length % 8) {
            *last &= (1 << spare) - 1;
        }
        let as_char =
            |byte: u8| u32::from(byte) + if byte < 0x80 { 0 } else { text::RAW_BYTE_BASE };
        let bytes = self.heap.0.alloc_slice_copy(&text::from_chars(bytes.into_iter().map(as_char)));
        Ok(Value::BoolVector(length, self.heap.0.alloc(LispString { bytes, properties: &[] })))
    }

    fn record(&mut self) -> Result<Value<'a>> {
        match self.forms_until(b')')?.as_slice() {
            [] => self.invalid("a record without a type"),
            [kind, options @ ..] if kind.is("hash-table") => self.hash_table(options),
            items => Ok(self.heap.array(ArrayKind::Record, items)),
        }
    }

    fn hash_table(&mut self, options: &[Value<'a>]) -> Result<Value<'a>> {
        let options = self.heap.list(options.iter().copied());
        let (test, written) = (options.plist_get("test"), options.plist_get("data"));
        if !written.is_proper_list() || written.iter().count() % 2 == 1 {
            return self.invalid("hash table data that is not keys and values");
        }
        let mut data = Vec::new();
        let mut places = HashMap::new();
        for (key, value) in written.pairs() {
            let place = match key_identity(key, test) {
                Some(identity) => *places.entry(identity).or_insert(data.len()),
                None => data.len(),
            };
            match data.get_mut(place + 1) {
                Some(earlier) => *earlier = value,
                None => data.extend([key, value]),
            }
        }
        let data = self.heap.0.alloc_slice_copy(&data);
        Ok(Value::HashTable(self.heap.0.alloc(HashTable { options, data })))
    }

    fn propertized_string(&mut self) -> Result<Value<'a>> {
        let items = self.forms_until(b')')?;
        let Some((Value::String(string), triples)) = items.split_first() else {
            return self.invalid("`#(` needs a string");
        };
        let length = text::chars(string.bytes).count();
        // Each key starts a range that has the same properties.
        let mut ranges = BTreeMap::from([(0, Value::Nil), (length, Value::Nil)]);
        for triple in triples.chunks(3) {
            let (start, end, plist) = match *triple {
                [Value::Int(a @ 0..), Value::Int(b @ 0..), plist]
                    if a.max(b) as usize <= length && plist.iter().count() % 2 == 0 =>
                {
                    (a.min(b) as usize, a.max(b) as usize, plist)
                }
                _ => return self.invalid("text properties need a start, an end and a plist"),
            };
            if start < end {
                let after = ranges.range(..=end).next_back().map(|(_, plist)| *plist);
                ranges.extract_if(start..end, |_, _| true).for_each(drop);
                let plist =
                    if plist.is_list() { plist } else { self.heap.list([plist, Value::Nil]) };
                ranges.extend([(start, plist), (end, after.unwrap_or_default())]);
            }
        }
        let properties: Vec<_> = (ranges.iter().zip(ranges.keys().skip(1)))
            .filter(|((_, plist), _)| !plist.is_nil())
            .map(|((&start, &plist), &end)| (start..end, plist))
            .collect();
        let properties = self.heap.0.alloc_slice_clone(&properties);
        Ok(Value::String(self.heap.0.alloc(LispString { bytes: string.bytes, properties })))
    }
}

/// Gives equal bytes for keys that `test` takes for the same, and `None` for a key that is unique.
fn key_identity(key: Value, test: Value) -> Option<Vec<u8>> {
    let goes_by_value = match key {
        Value::Nil | Value::Symbol(_) | Value::Int(_) => true,
        Value::Float(_) | Value::BigInt(_) => !test.is("eq"),
        Value::String(string) if string.bytes.is_empty() => true,
        Value::String(_) | Value::Cons(_) | Value::Array(_) => test.is("equal"),
        _ => false,
    };
    goes_by_value.then(|| Printer::DEFAULT.to_bytes(key).ok())?
}
