//! Runs the example in the comment of each rule.

use keyfit_source::Language;
use keyfit_source::splice::apply;

use super::{RULES, Rule, propose};
use crate::dialect::Dialect;
use crate::focus;

/// The language of a rule's example, and its lines.
fn example(rule: &Rule) -> Option<(Language, Vec<&'static str>)> {
    let (above, _) = rule.source.split_once(&format!("```\npub(super) fn {}(", rule.name))?;
    let mut lines = above.rsplit_once("/// ```")?.1.lines();
    let language = Language::named(lines.next()?)?;
    Some((
        language,
        lines
            .map(|line| line.strip_prefix("/// ").unwrap_or(""))
            .filter(|line| !line.is_empty())
            .collect(),
    ))
}

/// A program with the lines that don't start with `left_out`.
fn program(language: Language, lines: &[&str], left_out: char) -> String {
    let kept = lines.iter().filter(|line| !line.starts_with(left_out));
    let body: String = kept
        .map(|line| format!("    {}", line.get(2..).unwrap_or("")).trim_end().to_owned() + "\n")
        .collect();
    let spelling = language.spelling();
    let end = if spelling.has_braces { ";" } else { "" };
    let [m, n] = [("m", "key"), ("n", "lock")].map(|(side, grid)| {
        let length = spelling.length.replace("{}", grid);
        format!("    {}{side} = {length}{end}\n", spelling.new_number_and_grid[0])
    });
    let [open, close] = if spelling.has_braces { [" {", "}\n"] } else { [":", ""] };
    format!("{}{open}\n{m}{n}{body}{close}", language.signature)
}

fn check(rule: &Rule) -> Result<(), String> {
    let name = rule.name;
    let (language, lines) = example(rule).ok_or(format!("{name} has no example"))?;
    let (before, after) = (program(language, &lines, '+'), program(language, &lines, '-'));
    let tree = language.parse(&before).ok_or(format!("{name}: this doesn't parse:\n{before}"))?;
    let dialect = Dialect::of(language, &tree);
    let edits = propose(&tree, &focus::nodes(&tree, &Default::default()), &dialect)
        .into_iter()
        .filter(|edit| edit.reason.rule == name);
    let splices = edits.map(|edit| {
        edit.changes.iter().flat_map(|change| change.splices(&tree, &dialect)).collect()
    });
    let results: Vec<String> =
        splices.filter_map(|splices| apply(&before, 0..before.len(), splices)).collect();
    if results.contains(&after) {
        return Ok(());
    }
    Err(format!("{name} should give:\n{after}but gives:\n{}", results.join("or:\n")))
}

#[test]
fn each_rule_mends_its_example() {
    let failures: Vec<String> = RULES.iter().filter_map(|rule| check(rule).err()).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_table_is_in_the_order_of_the_tiers() {
    assert!(RULES.is_sorted_by_key(|rule| rule.tier as u32));
}
