//! Runs the example in the comment of each rule.

use keyfit_source::Language;
use keyfit_source::splice::apply;

use super::{RULES, Rule, propose};
use crate::dialect::Dialect;
use crate::edit::Edit;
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

/// A program with the lines that start with one of `marks`.
fn program(language: Language, lines: &[&str], marks: &[char]) -> String {
    let kept = lines.iter().filter(|line| line.starts_with(marks));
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

/// The text after each edit that `rule` proposes for `text`, with the lines that it changes.
fn proposed(rule: &Rule, language: Language, text: &str) -> Vec<(String, Vec<u32>)> {
    let tree = language.parse(text).unwrap_or_else(|| panic!("this doesn't parse:\n{text}"));
    let dialect = Dialect::of(language, &tree);
    let mut edits = propose(&tree, &focus::nodes(&tree, &Default::default()), &dialect);
    edits.retain(|edit| edit.reason.rule == rule.name);
    let made = |edit: &Edit| {
        let splices = edit.changes.iter().flat_map(|change| change.splices(&tree, &dialect));
        let lines = edit.changes.iter().map(|change| change.line(&tree)).collect();
        Some((apply(text, 0..text.len(), splices.collect())?, lines))
    };
    edits.iter().filter_map(made).collect()
}

#[test]
fn each_rule_mends_its_example() {
    for rule in RULES {
        let (language, lines) = example(rule).expect(rule.name);
        let [before, after] = ['-', '+'].map(|mark| program(language, &lines, &[mark, ' ']));
        let results = proposed(rule, language, &before);
        assert!(results.iter().any(|(text, _)| *text == after), "{}: {results:#?}", rule.name);
    }
}

#[test]
fn each_rule_stays_silent_where_its_example_says() {
    let mut speaking = Vec::new();
    for rule in RULES {
        let (language, mut lines) = example(rule).expect(rule.name);
        lines.retain(|line| line.starts_with('!'));
        assert!(!lines.is_empty(), "{} has no lines with `!`", rule.name);
        // They come after the signature and the two sides, and before a `return`.
        let own_lines = 4..4 + lines.len() as u32;
        lines.push(if language.spelling().has_braces { "! return true;" } else { "! return True" });
        let edits = proposed(rule, language, &program(language, &lines, &['!']));
        let touches_them =
            |(_, changed): &(String, Vec<u32>)| changed.iter().any(|line| own_lines.contains(line));
        speaking.extend(edits.into_iter().find(touches_them).map(|(text, _)| (rule.name, text)));
    }
    assert_eq!(speaking, []);
}

#[test]
fn the_table_is_in_the_order_of_the_tiers() {
    assert!(RULES.is_sorted_by_key(|rule| rule.tier as u32));
}
