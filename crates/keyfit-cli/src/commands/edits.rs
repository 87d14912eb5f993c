//! `keyfit edits`: what the rules propose for a file. It is hidden, as it serves those who write
//! rules, and any release may change it.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::{ArgMatches, Command};
use keyfit_fix::{DiffLine, Listed, list_edits};
use keyfit_report::Lang;
use keyfit_report::words::{fix, harmless};

use super::arguments::{Help, given};
use super::{Exit, Stop};
use crate::solution_file;
use crate::words::{check as words, help as topics};

pub(super) fn command(help: Help) -> Command {
    help.command("edits", topics::EDITS, topics::EDITS_EXAMPLES).hide(true).args([
        help.positional("file", "FILE", topics::SOLUTION_FILE)
            .required(true)
            .value_parser(clap::value_parser!(PathBuf)),
        help.choice("rule", "NAME", topics::RULE, keyfit_fix::rule_names()),
    ])
}

pub(super) fn run(lang: Lang, matches: &ArgMatches) -> Result<Exit, Stop> {
    let path: PathBuf = given(matches, "file");
    let source = solution_file::read(&path, None)
        .map_err(|problem| Stop::Error(words::unusable(lang, &path, &problem)))?;
    let rule = matches.get_one::<String>("rule").map(String::as_str);
    let edits = list_edits(&source, rule).ok_or_else(|| Stop::Error(fix::no_edits(lang)))?;
    let mut out = BufWriter::new(io::stdout());
    for Listed { cost, patch } in &edits {
        let reason = &patch.reasons[0];
        writeln!(out, "{} ({cost}): {}", reason.rule, fix::reason(lang, reason))?;
        for line in patch.hunks.iter().flatten() {
            match line {
                DiffLine::Kept(..) => {}
                DiffLine::Removed(number, code) => {
                    writeln!(out, "{number:>4} - {}", harmless(code))?
                }
                DiffLine::Added(code) => writeln!(out, "     + {}", harmless(code))?,
            }
        }
    }
    out.flush()?;
    Ok(if edits.is_empty() { Exit::No } else { Exit::Yes })
}
