//! Parses and prints numbers.

use super::{Heap, Value};

const NAN_PAYLOAD: u64 = (1 << 51) - 1;

enum Spelling<'t> {
    Integer { negative: bool, digits: &'t str },
    Float(f64),
}

/// The number that `token` spells, if it is no symbol.
#[inline(always)]
pub fn parse<'a>(heap: Heap<'a>, token: &str) -> Option<Value<'a>> {
    if may_be_number(token) { value(heap, token) } else { None }
}

#[inline(always)]
fn may_be_number(token: &str) -> bool {
    matches!(token.as_bytes().first(), Some(b'0'..=b'9' | b'+' | b'-' | b'.'))
}

fn value<'a>(heap: Heap<'a>, token: &str) -> Option<Value<'a>> {
    Some(match spelling(token)? {
        Spelling::Float(number) => Value::Float(number),
        Spelling::Integer { negative, digits } => match digits.parse::<i64>() {
            Ok(number) => Value::Int(if negative { -number } else { number }),
            Err(_) => {
                let sign = if negative { "-" } else { "" };
                Value::BigInt(heap.0.alloc_str(&[sign, digits.trim_start_matches('0')].concat()))
            }
        },
    })
}

pub fn is_number(token: &str) -> bool {
    may_be_number(token) && spelling(token).is_some()
}

fn spelling(token: &str) -> Option<Spelling<'_>> {
    let negative = token.starts_with('-');
    let (whole, rest) = split_digits(token.trim_prefix(['+', '-']));
    let (fraction, exponent) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let magnitude = match exponent {
        "" if fraction.is_empty() => return Some(Spelling::Integer { negative, digits: whole }),
        "e+INF" | "E+INF" => f64::INFINITY,
        "e+NaN" | "E+NaN" => {
            f64::from_bits(f64::NAN.to_bits() | whole.parse::<u64>().unwrap_or(0) & NAN_PAYLOAD)
        }
        _ => return token.parse().ok().map(Spelling::Float),
    };
    Some(Spelling::Float(if negative { -magnitude } else { magnitude }))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The decimal digits, with leading zeros, of the integer that has `digits` in `radix`.
pub fn to_decimal(digits: &[u8], radix: u32) -> Option<String> {
    const LIMB: u64 = 10u64.pow(17);
    // The least significant limb comes first.
    let mut limbs = vec![0];
    for &digit in digits {
        let mut carry = u64::from(char::from(digit).to_digit(radix)?);
        for limb in &mut limbs {
            let sum = *limb * u64::from(radix) + carry;
            (*limb, carry) = (sum % LIMB, sum / LIMB);
        }
        if carry > 0 {
            limbs.push(carry);
        }
    }
    (!digits.is_empty()).then(|| limbs.iter().rev().map(|limb| format!("{limb:017}")).collect())
}

/// The fewest digits that read back as `number`, laid out as C's `%g` does.
pub fn format_float(number: f64) -> String {
    let sign = if number.is_sign_negative() { "-" } else { "" };
    let number = number.abs();
    if number.is_nan() {
        return format!("{sign}{}.0e+NaN", number.to_bits() & NAN_PAYLOAD);
    } else if number.is_infinite() {
        return format!("{sign}1.0e+INF");
    }
    let mut precision = if number.is_subnormal() { 1 } else { 15 };
    let scientific = loop {
        let scientific = format!("{number:.*e}", precision - 1);
        if scientific.parse() == Ok(number) {
            break scientific;
        }
        precision += 1;
    };
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    let exponent: i32 = exponent.parse().unwrap_or(0);
    let trimmed = |digits: &str| {
        if digits.contains('.') {
            digits.trim_end_matches('0').trim_end_matches('.').to_owned()
        } else {
            digits.to_owned()
        }
    };
    if exponent < -4 || exponent >= precision as i32 {
        return format!("{sign}{}e{exponent:+03}", trimmed(mantissa));
    }
    let fixed = trimmed(&format!("{number:.*}", (precision as i32 - 1 - exponent) as usize));
    format!("{sign}{fixed}{}", if fixed.contains('.') { "" } else { ".0" })
}
