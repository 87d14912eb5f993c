//! The sentences for people, in English and Korean side by side.
//!
//! [`say!`] takes both wordings, so a missing translation doesn't compile. Korean sentences avoid
//! particles right after a number or a quoted word, as their form would depend on its sound.
//! A sentence that only one place says may stand in that place instead.

pub mod causes;
pub mod check;
pub mod common;
mod crash;
pub mod explain;
pub mod fix;
pub mod hints;
pub mod methods;
pub mod page;
pub mod pieces;
pub mod places;
pub mod read;
pub mod read_notes;
pub mod scenes;
pub mod source;
pub mod steps;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Ko,
}

/// Formats the wording for a language: `say!(lang, "row {row}", "{row}행")`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $english:literal, $korean:literal $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($english),
            $crate::Lang::Ko => format!($korean),
        }
    };
}
pub use say;

/// The user's text with nothing in it that a terminal would act on.
pub fn harmless(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' => ' ',
        '\0'..='\x1F' => char::from_u32(0x2400 + c as u32).unwrap_or('?'),
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '\u{FFFD}',
        _ if c.is_control() => '\u{FFFD}',
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let with_commas = digits.chars().enumerate().flat_map(|(index, digit)| {
        (index > 0 && (digits.len() - index).is_multiple_of(3))
            .then_some(',')
            .into_iter()
            .chain([digit])
    });
    with_commas.collect()
}

/// `1 cell`, `2 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `250 kB`, `12 MB`: rounded down.
fn bytes(count: u64) -> String {
    match count {
        ..1_000_000 => format!("{}\u{A0}kB", count / 1000),
        _ => format!("{}\u{A0}MB", count / 1_000_000),
    }
}
