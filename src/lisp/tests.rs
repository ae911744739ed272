//! Seeded property tests of the reader, the printer and the skimmer.

use bumpalo::Bump;
use fastrand::Rng;

use super::skim::{Context, Skimmer};
use super::*;

fn random_text(rng: &mut Rng) -> Vec<u32> {
    let tricky = "\"\\;()[]#?.,@`' \n\t\0\x0c\x7f017e+-aZ\u{a0}é葉🌿".chars().map(u32::from);
    let tricky: Vec<u32> = tricky.collect();
    (0..rng.usize(..8)).map(|_| tricky[rng.usize(..tricky.len())]).collect()
}

fn random_value<'a>(rng: &mut Rng, heap: Heap<'a>, depth: usize) -> Value<'a> {
    let items = |rng: &mut Rng| -> Vec<_> {
        (0..rng.usize(..5)).map(|_| random_value(rng, heap, depth - 1)).collect()
    };
    match rng.usize(..if depth == 0 { 5 } else { 9 }) {
        0 => Value::Int(rng.i64(-i64::MAX..) >> rng.u32(..64)),
        1 => Value::Float(f64::from_bits(rng.u64(..) & !(1 << 52))),
        2 => heap.intern(str::from_utf8(&text::from_chars(random_text(rng))).unwrap()),
        3 => heap.string(text::from_chars(random_text(rng))),
        4 => heap.string(text::from_chars([rng.u32(..=text::MAX_CHAR) | 0x1_0000, 0x3F_FFE9, 49])),
        5 => heap.array(ArrayKind::Vector, &items(rng)),
        6 => heap.prepend(items(rng), random_value(rng, heap, 0)),
        7 => {
            let operator = rng.choice(["quote", "function", "`", ",", ",@"]).unwrap();
            heap.call(operator, [random_value(rng, heap, depth - 1)])
        }
        _ => heap.list(items(rng)),
    }
}

fn read_and_print(source: &str) -> Result<String, String> {
    let arena = Bump::new();
    let value = Reader::new(Heap(&arena), source.as_bytes()).read().map_err(|e| e.to_string())?;
    Printer::new(PrintStyle::default()).to_text(value).map_err(|flaw| flaw.to_string())
}

#[test]
fn what_is_printed_reads_back_equal() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        let arena = Bump::new();
        let value = random_value(&mut rng, Heap(&arena), 4);
        let style = PrintStyle { escapes_inner_punctuation: rng.bool(), ..Default::default() };
        let plain = Printer::new(style);
        let printer = rng.choice([plain, plain.escaping_newlines(), plain.escaping_controls()]);
        let printed = printer.unwrap().to_bytes(value).unwrap();
        let mut reader = Reader::new(Heap(&arena), &printed);
        let shown = String::from_utf8_lossy(&printed);
        let read = reader.read().unwrap_or_else(|error| panic!("{shown}: {error}"));
        assert_eq!(read.is_equal(value, &mut 100_000), Ok(true), "{shown}");
        assert_eq!(reader.position, printed.len(), "{shown}");
    }
}

#[test]
fn the_skimmer_ends_a_list_where_the_reader_does() {
    let pieces = [
        "(", "(", ")", ")", "\"", "\\", "\\\\", ";", "\n", " ", "  word  ", " ?\" ", " ?; ",
        " ?( ", " ?) ", " ?\\C-; ", " ?\\^( ", " ?\\\" ", " a?", " ?? ", "'", " b-",
    ];
    let mut rng = Rng::with_seed(2);
    let mut compared = 0;
    for _ in 0..20_000 {
        let tail: String = (0..rng.usize(..80)).map(|_| rng.choice(pieces).unwrap()).collect();
        let source = format!("(({tail}\n{}", ")".repeat(20));
        let arena = Bump::new();
        let mut reader = Reader::new(Heap(&arena), source.as_bytes());
        // An escaped space before `?` is the one case that needs the reader.
        if reader.read().is_ok() && !source.contains("\\ ") {
            let mut skimmer = Skimmer::new(source.as_bytes());
            let stop = rng.usize(..reader.position);
            skimmer.context_at(stop);
            assert_eq!(skimmer.context_at(reader.position), Context::Code, "{source}");
            assert_eq!(
                Skimmer::end_of_list(source.as_bytes(), 0),
                Some(reader.position),
                "{source}"
            );
            compared += 1;
        }
    }
    assert!(compared > 2000, "only {compared} inputs were readable");
}

#[test]
fn nesting_stops_at_the_limit() {
    for (open, close) in [("(", ")"), ("[", "]"), ("'", ""), ("#s(r ", ")"), ("#(\"s\" 0 1 ", ")")]
    {
        let nested = |depth: usize| format!("{}x{}", open.repeat(depth), close.repeat(depth));
        assert!(read_and_print(&nested(MAX_DEPTH / 2)).is_ok(), "{open}");
        assert!(read_and_print(&nested(MAX_DEPTH + 1)).unwrap_err().contains("1,000"), "{open}");
    }
    let deepest = format!("{}x{}", "(".repeat(MAX_DEPTH), ")".repeat(MAX_DEPTH));
    assert_eq!(read_and_print(&deepest), Ok(deepest));
}

#[test]
fn shared_structure_cannot_pass_the_limits() {
    let doubling: String = (1..60).map(|n| format!("#{n}=(#{0}# #{0}#) ", n - 1)).collect();
    assert!(read_and_print(&format!("(#0=(x) {doubling})")).unwrap_err().contains("16 MiB"));
    let deepening: String = (1..2000).map(|n| format!("#{n}=(#{}#) ", n - 1)).collect();
    assert!(read_and_print(&format!("(#0=(x) {deepening})")).unwrap_err().contains("1,000"));
    assert_eq!(read_and_print("#1=(a . #1#)").unwrap_err(), "the form contains itself");
}
