//! Forms and errors kept as data, and inputs too large or too odd for that.

mod clutter;
mod pictures;
mod properties;
mod regular;

use std::io::{self, Read};

use super::{Pair, Pairs, Problem, ReadError};

const ACCEPTED: &str = include_str!("../../tests/forms/accepted.txt");
const REFUSED: &str = include_str!("../../tests/forms/refused.txt");

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_bytes!(concat!("../../tests/files/", $name)))),*]
    };
}

/// Each holds one pair, or its key alone.
const SAMPLES: [(&str, &[u8]); 18] = files![
    "key-legend-cell.csv",
    "key-matlab.txt",
    "key-pandas.csv",
    "key-r-printed.txt",
    "key-remark-on-last-row.txt",
    "key-semicolon-rows.txt",
    "pair-column-between-names.csv",
    "pair-curly-quote-in-a-string.json",
    "pair-escaped-names.json",
    "pair-name-beside-first-row.txt",
    "pair-nested-field.json",
    "pair-size-above-each.txt",
    "pair-triple-quotes.py",
    "refuse-key-mistyped-row.txt",
    "refuse-key-r-call.txt",
    "key-values-0-and-1.png",
    "key-white-on-transparent.png",
    "refuse-pair-fewer-rows-than-declared.cpp",
];

/// (name, text, expected) of each case in a data file.
fn cases(file: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    file.split("=== ").skip(1).map(|case| {
        let (name, rest) = case.split_once('\n').unwrap();
        let (text, expected) = rest.rsplit_once("---\n").unwrap_or((rest, "10/11 110/100/111"));
        (name, text, expected.trim_end())
    })
}

fn read_from(bytes: impl Read + 'static) -> Vec<Result<Pair, ReadError>> {
    Pairs::read(Box::new(bytes)).map_or_else(|error| vec![Err(error)], Iterator::collect)
}

fn read(bytes: impl Into<Vec<u8>>) -> Vec<Result<Pair, ReadError>> {
    read_from(io::Cursor::new(bytes.into()))
}

fn summary(cases: Vec<Result<Pair, ReadError>>) -> String {
    let variant = |debug: String| debug.split([' ', '(']).next().unwrap().to_owned();
    let line = |case: Result<Pair, ReadError>| match case {
        Ok(Pair { key, lock, notes }) => {
            let notes: String =
                notes.iter().map(|note| format!(" {}", variant(format!("{note:?}")))).collect();
            format!("{key} {lock}{notes}").replace('\n', "/")
        }
        Err(ReadError { problem, place, .. }) => {
            let place = place.unwrap_or_default();
            format!("{}:{} {}", place.line, place.column, variant(format!("{problem:?}")))
        }
    };
    cases.into_iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Gives one byte a read, as a slow pipe may.
struct Trickle(io::Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(1);
        self.0.read(&mut buffer[..len])
    }
}

#[test]
fn each_case_gives_what_its_file_says() {
    let mut wrong = Vec::new();
    for (name, text, expected) in cases(ACCEPTED).chain(cases(REFUSED)) {
        let got = summary(read(text));
        if got != expected {
            wrong.push(format!("{name}: {got:?}, not {expected:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_sample_file_is_read_or_refused_as_its_name_says() {
    let (key, lock) = ("110\n000\n001", "1111\n1111\n1110\n1110");
    for (name, bytes) in SAMPLES {
        let got = match name.contains("key-") {
            true => crate::read_grid(Box::new(bytes), Default::default())
                .ok()
                .map(|lone| lone.grid.to_string() == key),
            false => match &read(bytes)[..] {
                [Ok(pair)] => Some(pair.key.to_string() == key && pair.lock.to_string() == lock),
                cases => cases.iter().any(Result::is_ok).then_some(false),
            },
        };
        assert_eq!(got, (!name.starts_with("refuse")).then_some(true), "{name}");
    }
}

#[test]
fn encodings_line_ends_and_slow_pipes_change_nothing() {
    for (name, text, expected) in cases(ACCEPTED).filter(|(_, text, _)| !text.starts_with("P1")) {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
        };
        let marked = format!("\u{FEFF}{text}");
        let mut variants = vec![
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            text.trim_end().into(),
            text.replace(' ', "\u{A0}").into_bytes(),
            text.replace(',', ",\u{200B}").into_bytes(),
        ];
        variants.extend(["\r\n", "\r", "\r\r\n"].map(|end| text.replace('\n', end).into_bytes()));
        if let (bytes, _, false) = encoding_rs::EUC_KR.encode(text) {
            variants.push(bytes.into_owned());
        }
        for (index, bytes) in variants.into_iter().enumerate() {
            assert_eq!(summary(read(bytes.clone())), expected, "{name}, variant {index}");
            assert_eq!(
                summary(read_from(Trickle(io::Cursor::new(bytes)))),
                expected,
                "{name}, variant {index}, slowly"
            );
        }
        assert_eq!(
            summary(read(utf16(text, u16::to_le_bytes))),
            expected,
            "{name}, UTF-16 without a mark"
        );
    }
}

#[test]
fn a_terminals_colours_are_dropped_wherever_a_read_ends() {
    let log = "\x1B[1;32m10\x1B[0m\n11\n\n\x1B[31m[[0,1],[1,1]]\x1B[m";
    for cut in 0..=log.len() {
        let (first, second) = log.as_bytes().split_at(cut);
        assert_eq!(summary(read_from(first.chain(second))), "10/11 01/11", "{cut}");
    }
    assert_eq!(summary(read_from(Trickle(io::Cursor::new(log.into())))), "10/11 01/11");
    assert_eq!(summary(read("[[1]] [[0]] \x1B[3")), summary(read("[[1]] [[0]] \x1B[3\n")));
}

#[test]
fn endless_input_past_a_limit_is_refused() {
    let problem = |bytes: Box<dyn Read>| read_from(bytes).pop().unwrap().unwrap_err().problem;
    let of_text = |text: String| problem(Box::new(io::Cursor::new(text)));
    assert_eq!(of_text("[".repeat(1_000_000)), Problem::TooDeep { limit: 64 });
    assert!(matches!(of_text("[[1]] ".repeat(150_000)), Problem::TooManyGrids { .. }));
    assert!(matches!(of_text("a,".repeat(1_100_000)), Problem::TooManyTokens { .. }));
    assert_eq!(problem(Box::new(io::repeat(0))), Problem::NotText);
    assert!(matches!(problem(Box::new(io::repeat(b'1'))), Problem::TooLong { .. }));
    assert_eq!(summary(read("2\n\n".repeat(5000))), "1:1 NotACell");
    for text in ["1\n".repeat(65_537), "1".repeat(65_537), format!("[[{}]]", "1,".repeat(65_537))] {
        assert!(matches!(of_text(text), Problem::TooLarge { .. }));
    }
}

#[test]
fn a_line_of_megabytes_is_read_and_its_columns_are_counted() {
    let grid = format!("[{}]", vec![format!("[{}1]", "0,".repeat(1499)); 1500].join(","));
    let line = format!("{{\"key\":{grid},\"lock\":[[2]]}}\n");
    let text = format!("{line}{}", line.replace('2', "1"));
    let mut cases = read(text);
    let pair = cases.pop().unwrap().unwrap();
    assert_eq!((pair.key.height(), pair.key.width(), pair.key.bumps()), (1500, 1500, 1500));
    assert_eq!(summary(cases), format!("1:{} NotACell", line.find('2').unwrap() + 1));
}
