//! Chooses the language of the messages.

use std::ffi::OsString;

use keyfit_report::Lang;

/// From `--lang`, or else the locale. It runs before parsing, because help needs it too.
pub(crate) fn choose(args: &[OsString]) -> Lang {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = from_flag(args)
        .or_else(|| ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable))
        .or_else(sys_locale::get_locale)
        .unwrap_or_default();
    if locale.split(['_', '-', '.']).next() == Some("ko") { Lang::Ko } else { Lang::En }
}

fn from_flag(args: &[OsString]) -> Option<String> {
    let args = args.iter().filter_map(|arg| arg.to_str());
    let ours: Vec<&str> = args.take_while(|arg| !["--", "--exec"].contains(arg)).collect();
    let last_value = (0..ours.len()).rev().find_map(|index| match ours[index] {
        "--lang" => ours.get(index + 1).copied(),
        other => other.strip_prefix("--lang="),
    });
    last_value.filter(|value| ["en", "ko"].contains(value)).map(str::to_owned)
}
