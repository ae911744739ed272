//! Properties of the reader, the printer and the skimmer.

use bumpalo::Bump;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::skim::{Skimmer, SyntaxContext};
use super::*;

/// The description of a value, which needs no heap and so can be shrunk.
#[derive(Clone, Debug)]
enum ValueShape {
    Int(i64),
    Float(f64),
    Symbol(String),
    String(Vec<u32>),
    Vector(Vec<ValueShape>),
    List(Vec<ValueShape>, Box<ValueShape>),
}

impl ValueShape {
    fn value<'a>(&self, heap: Heap<'a>) -> Value<'a> {
        let all = |shapes: &[ValueShape]| {
            shapes.iter().map(|shape| shape.value(heap)).collect::<Vec<_>>()
        };
        match self {
            ValueShape::Int(number) => Value::Int(*number),
            ValueShape::Float(number) => Value::Float(*number),
            ValueShape::Symbol(name) => heap.intern(name),
            ValueShape::String(chars) => heap.string(text::from_chars(chars.iter().copied())),
            ValueShape::Vector(items) => heap.array(ArrayKind::Vector, &all(items)),
            ValueShape::List(items, tail) => heap.prepend(all(items), tail.value(heap)),
        }
    }
}

fn shapes() -> impl Strategy<Value = ValueShape> {
    let tricky =
        || select(Vec::from_iter("\"\\;()[]#?.,@`' \n\t\0\x0c\x7f017e+-aZ\u{a0}é葉🌿".chars()));
    let nil = || Box::new(ValueShape::Symbol("nil".into()));
    let atoms = prop_oneof![
        (-i64::MAX.., 0..64).prop_map(|(number, shift)| ValueShape::Int(number >> shift)),
        any::<u64>().prop_map(|bits| ValueShape::Float(f64::from_bits(bits & !(1 << 52)))),
        vec(tricky(), 0..8).prop_map(|chars| ValueShape::Symbol(String::from_iter(chars))),
        vec(prop_oneof![9 => tricky().prop_map(u32::from), 1 => 0x1_0000..=text::MAX_CHAR, 1 => Just(0x3F_FFE9)], 0..8)
            .prop_map(ValueShape::String),
    ];
    atoms.prop_recursive(4, 40, 5, move |inner| {
        let operator = select(&["quote", "function", "`", ",", ",@"])
            .prop_map(|name| ValueShape::Symbol(name.into()));
        prop_oneof![
            vec(inner.clone(), 0..5).prop_map(ValueShape::Vector),
            vec(inner.clone(), 0..5).prop_map(move |items| ValueShape::List(items, nil())),
            (vec(inner.clone(), 0..5), inner.clone())
                .prop_map(|(items, tail)| ValueShape::List(items, Box::new(tail))),
            (operator, inner).prop_map(move |(operator, operand)| ValueShape::List(
                vec![operator, operand],
                nil()
            )),
        ]
    })
}

/// Pieces of source that read, whatever stands around them.
fn source_pieces() -> impl Strategy<Value = String> {
    let inside = || {
        vec(select(&["(", ")", ";", " ", "?", "word", "\\\\", "\\\"", "?\\\""]), 0..9)
            .prop_map(|parts| parts.concat())
    };
    let piece = prop_oneof![
        select(&[
            "(",
            "(",
            ")",
            "\n",
            "  word  ",
            " 'b- ",
            " a? ",
            " \\( ",
            " ?\\\\ ?( ",
            " ?\\ ?) ",
            " a\\ ?(b) ",
            " (?\\^?) ",
            " (?\\?) ",
            " a\\\" "
        ])
        .prop_map(String::from),
        select(&["\"", ";", "(", ")", "?", "\\C-;", "\\^(", "\\^?", "\\C-?", "\\\"", "\\\\"])
            .prop_map(|char| format!(" ?{char} ")),
        inside().prop_map(|text| format!("\"{text}\n{text}\"")),
        inside().prop_map(|text| format!(";{text}\"\n")),
    ];
    vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

/// Tokens that follow one another without a space, so that many of the texts do not read.
fn crowded_tokens() -> impl Strategy<Value = String> {
    let token = select(&[
        "?(",
        "?)",
        "?\"",
        "?;",
        "??",
        "?a",
        "?é",
        "? ",
        "?,",
        "?\\\\",
        "?\\ ",
        "?\\(",
        "?\\C-)",
        "?\\^\"",
        "?\\M-\\C-;",
        "?\\x41",
        "a",
        "a?",
        "\\ ",
        "\\?",
        "1",
        " ",
        "\u{A0}",
        "\n",
        "'",
        ",",
        ",@",
        "#'",
        "#1=",
        "##",
        "#:",
        "#xF",
        "(",
        ")",
        "()",
        "( ;\n)",
        "\"?\"",
        ";\\\n",
        "(a .?()",
        "(a .?))",
        "(?a.?\")",
        "(declare)",
        "(#_declare)",
        ":key",
    ]);
    vec(token, 0..6).prop_map(|tokens| tokens.concat())
}

/// Whether `head` is `whole`, with `(ignore)` for nothing but calls that no expander looks at.
fn is_head_of<'a>(head: Value<'a>, whole: Value<'a>) -> bool {
    let is_same = |(head, whole): (Value<'a>, Value<'a>)| {
        let print = |value| Printer::DEFAULT.to_bytes(value);
        let is_unneeded = whole.is_cons() && !whole.car().is("declare");
        print(head) == print(whole) || head.car().is("ignore") && is_unneeded
    };
    head.iter().count() == whole.iter().count() && head.iter().zip(whole.iter()).all(is_same)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_printed_reads_back_equal(shape in shapes(), escapes_inner_punctuation: bool, escaping in 0..3usize) {
        let arena = Bump::new();
        let value = shape.value(Heap(&arena));
        let plain = Printer::new(PrintStyle { escapes_inner_punctuation, ..PrintStyle::EMACS_30 });
        let printer = [plain, plain.escaping_newlines(), plain.escaping_controls()][escaping];
        let printed = printer.to_bytes(value).unwrap();
        let mut reader = Reader::new(Heap(&arena), &printed);
        prop_assert_eq!(reader.read().unwrap().is_equal(value, &mut 100_000), Ok(true));
        prop_assert_eq!(reader.position, printed.len());
    }

    #[test]
    fn an_imported_value_prints_the_same(shape in shapes()) {
        let (first, second) = (Bump::new(), Bump::new());
        let (value, printer) = (shape.value(Heap(&first)), Printer::DEFAULT);
        prop_assert_eq!(printer.to_bytes(Heap(&second).import(value)), printer.to_bytes(value));
    }

    #[test]
    fn a_head_gives_what_the_whole_reader_gives(
        padding in 0..64usize,
        parts in vec((crowded_tokens(), crowded_tokens()), 10),
    ) {
        for (outside, inside) in parts {
            let padding = " ".repeat(padding);
            let source = format!("(defun f {outside} (g{padding} {inside}) (h)) \"a\" ;\n)))");
            let arena = Bump::new();
            let [mut whole, mut heads] = [(); 2].map(|()| Reader::new(Heap(&arena), source.as_bytes()));
            let Ok(form) = whole.read() else { continue };
            heads.skips_bodies = true;
            let head = heads.read_head(|_| Some(Head { length: 2, forms: &["declare"] })).unwrap();
            prop_assert!(is_head_of(head, form), "{source}");
            prop_assert_eq!(heads.position, whole.position, "{}", source);
            prop_assert_eq!(Skimmer::end_of_list(source.as_bytes(), 0), Some(whole.position), "{}", source);
        }
    }

    #[test]
    fn the_skimmer_ends_a_list_where_the_reader_does(inside in source_pieces(), stop: prop::sample::Index) {
        let source = format!("(({inside}{}", ")".repeat(62));
        let arena = Bump::new();
        let mut reader = Reader::new(Heap(&arena), source.as_bytes());
        reader.read().unwrap();
        let mut skimmer = Skimmer::new(source.as_bytes());
        skimmer.context_at(stop.index(reader.position));
        prop_assert_eq!(skimmer.context_at(reader.position), SyntaxContext::Code);
        prop_assert_eq!(Skimmer::end_of_list(source.as_bytes(), 0), Some(reader.position));
    }
}

fn read_and_print(source: &str) -> Result<String, String> {
    let arena = Bump::new();
    let value = Reader::new(Heap(&arena), source.as_bytes()).read().map_err(|e| e.to_string())?;
    Printer::DEFAULT.to_text(value).map_err(|flaw| flaw.to_string())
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
fn shared_structure_cannot_nest_without_end() {
    let deepening: String = (1..2000).map(|n| format!("#{n}=(#{}#) ", n - 1)).collect();
    assert!(read_and_print(&format!("(#0=(x) {deepening})")).unwrap_err().contains("1,000"));
    assert_eq!(read_and_print("#1=(a . #1#)").unwrap_err(), "the form contains itself");
}

#[test]
fn a_radix_needs_digits_that_fit_and_zero_has_no_sign() {
    assert_eq!(read_and_print("#x-0").as_deref(), Ok("0"));
    assert!(read_and_print("#x").is_err() && read_and_print("#b12").is_err());
}
