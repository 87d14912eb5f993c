//! Every sentence for people, in English and Korean side by side.
//!
//! [`say!`] takes both wordings, so a missing translation doesn't compile. Korean sentences avoid
//! particles right after a number or a quoted word, as their form would depend on its sound.

pub(crate) mod causes;
pub(crate) mod check;
pub(crate) mod common;
pub(crate) mod explain;
pub(crate) mod help;
pub(crate) mod input;
pub(crate) mod usage;

use std::ffi::OsString;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lang {
    En,
    Ko,
}

/// Formats the wording for a language: `say!(lang, "row {row}", "{row}행")`.
macro_rules! say {
    ($lang:expr, $english:literal, $korean:literal $(,)?) => {
        match $lang {
            $crate::messages::Lang::En => format!($english),
            $crate::messages::Lang::Ko => format!($korean),
        }
    };
}
use say;

impl Lang {
    /// From `--lang`, or else the locale. It runs before parsing, because help needs it too.
    pub(crate) fn choose(args: &[OsString]) -> Self {
        let ours: Vec<&str> =
            args.iter().filter_map(|arg| arg.to_str()).take_while(|arg| !["--", "--exec"].contains(arg)).collect();
        let flag = (0..ours.len()).rev().find_map(|index| match ours[index] {
            "--lang" => ours.get(index + 1).copied(),
            other => other.strip_prefix("--lang="),
        });
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = flag
            .filter(|flag| ["en", "ko"].contains(flag))
            .map(str::to_owned)
            .or_else(|| ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable))
            .or_else(sys_locale::get_locale)
            .unwrap_or_default();
        if locale.split(['_', '-', '.']).next() == Some("ko") { Self::Ko } else { Self::En }
    }
}

/// The user's text with nothing in it that a terminal would act on.
pub(crate) fn harmless(text: &str) -> String {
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
pub(crate) fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let with_commas = digits.chars().enumerate().flat_map(|(index, digit)| {
        (index > 0 && (digits.len() - index).is_multiple_of(3)).then_some(',').into_iter().chain([digit])
    });
    with_commas.collect()
}

/// `1 cell`, `2 cells`.
fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}
