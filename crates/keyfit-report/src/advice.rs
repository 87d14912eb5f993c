//! What follows the findings: the fix, or else what to look at.

use keyfit_fix::{DiffLine, Patch, StepFix};
use keyfit_source::Layout;

use crate::Lang;
use crate::pipeline::Checked;
use crate::words::{fix, hints};

pub struct Advice {
    /// One for each step that was mended.
    pub changes: Vec<ChangeReport>,
    /// Where several changes make up the fix: how far they have been shown to work together.
    pub together: Option<String>,
    /// `None` if there is a fix, or there is nothing to add to the steps.
    pub leads: Option<Leads>,
}

pub struct ChangeReport {
    pub title: String,
    /// What was wrong: a sentence for each edit.
    pub reasons: Vec<String>,
    /// With the line numbers that the user sees.
    pub hunks: Vec<Vec<DiffLine>>,
    /// How far it has been shown to work. Empty if `together` says that.
    pub proof: String,
}

/// Without a fix: how far the search got, and what in the code may be behind the findings.
pub struct Leads {
    pub title: String,
    pub paragraphs: Vec<String>,
}

impl Advice {
    pub fn new(lang: Lang, checked: &Checked) -> Self {
        let (repair, layout) = (checked.repair.as_ref(), &checked.layout);
        let findings = checked.findings();
        // The lesson is all that a wrong method needs.
        if checked.steps().wrong_method().is_some() {
            return Self { changes: Vec::new(), together: None, leads: None };
        }
        let change = |title, patch: &Patch, proof| {
            let mut reasons: Vec<String> =
                patch.reasons.iter().map(|reason| fix::reason(lang, reason)).collect();
            reasons.dedup();
            let hunk =
                |hunk: &Vec<DiffLine>| hunk.iter().map(|line| as_seen(line, layout)).collect();
            ChangeReport { title, reasons, hunks: patch.hunks.iter().map(hunk).collect(), proof }
        };
        let parts = repair.map_or(&[][..], |repair| &repair.by_step);
        let of_step = |part: &StepFix, proof: String| {
            change(fix::step_title(lang, part.step, &part.patch.lines, layout), &part.patch, proof)
        };
        if let Some(found) = checked.fix() {
            let proof = fix::proof(lang, found.cases, parts.len());
            if parts.len() > 1 {
                let changes = parts.iter().map(|part| of_step(part, String::new())).collect();
                return Self { changes, together: Some(proof), leads: None };
            }
            let changes =
                vec![change(fix::title(lang, &found.patch.lines, layout), &found.patch, proof)];
            return Self { changes, together: None, leads: None };
        }

        let changes = parts.iter().map(|part| of_step(part, fix::mends_its_step(lang))).collect();
        let is_cured = |position: &usize| parts.iter().any(|part| part.cures.contains(position));
        let mut paragraphs: Vec<String> =
            repair.map(|repair| fix::what_is_left(lang, repair)).into_iter().collect();
        let mut title = fix::no_fix(lang, !parts.is_empty());
        if !checked.steps().explain_all() {
            let uncured = (0..findings.len()).filter(|position| !is_cured(position));
            paragraphs.extend(uncured.filter_map(|it| hints::for_finding(lang, &findings[it])));
            title = fix::what_it_does(lang);
        }
        let leads = (!paragraphs.is_empty()).then_some(Leads { title, paragraphs });
        Self { changes, together: None, leads }
    }
}

fn as_seen(line: &DiffLine, layout: &Layout) -> DiffLine {
    let mut line = line.clone();
    if let DiffLine::Kept(number, _) | DiffLine::Removed(number, _) = &mut line {
        *number = layout.place(*number).line;
    }
    line
}
