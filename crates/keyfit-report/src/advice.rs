//! What follows the findings: the fix, or else what to look at.

use keyfit_check::Finding;
use keyfit_check::observe::{Mark, Observations};
use keyfit_fix::{DiffLine, Patch, StepFix};
use keyfit_source::Layout;

use crate::Lang;
use crate::pipeline::Checked;
use crate::words::{fix, hints, observations};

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

/// What the solution does, and what in its code may be behind that.
pub struct Leads {
    pub title: String,
    pub paragraphs: Vec<String>,
    pub maps: Vec<MapGroup>,
}

/// Maps that answer one question.
pub struct MapGroup {
    pub question: String,
    /// The number of the first row, and of the first column.
    pub first_index: i32,
    /// Each with its title.
    pub maps: Vec<(String, Vec<Vec<Mark>>)>,
    /// The marks that occur.
    pub legend: Vec<(Mark, String)>,
}

impl Advice {
    pub fn new(lang: Lang, checked: &Checked) -> Self {
        let (repair, seen, layout) =
            (checked.repair.as_ref(), checked.seen.as_ref(), &checked.layout);
        let findings = checked.findings();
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
        let uncured: Vec<usize> =
            (0..findings.len()).filter(|position| !is_cured(position)).collect();
        let mut paragraphs: Vec<String> =
            repair.map(|repair| fix::what_is_left(lang, repair)).into_iter().collect();
        let Some(seen) = seen else {
            let leads =
                Leads { title: fix::no_fix(lang, !parts.is_empty()), paragraphs, maps: Vec::new() };
            return Self { changes, together: None, leads: repair.map(|_| leads) };
        };
        paragraphs.extend(
            uncured.iter().filter_map(|&position| about_finding(lang, &findings, seen, position)),
        );
        // Where every finding has its cause, these sentences would only repeat it.
        if uncured.iter().any(|&position| findings[position].cause.is_none())
            && !seen.patterns.is_empty()
        {
            let sentences: Vec<String> =
                seen.patterns.iter().map(|pattern| observations::pattern(lang, pattern)).collect();
            paragraphs.push(sentences.join(" "));
        }
        Self {
            changes,
            together: None,
            leads: Some(Leads {
                title: fix::what_it_does(lang),
                paragraphs,
                maps: maps(lang, seen),
            }),
        }
    }
}

fn as_seen(line: &DiffLine, layout: &Layout) -> DiffLine {
    let mut line = line.clone();
    if let DiffLine::Kept(number, _) | DiffLine::Removed(number, _) = &mut line {
        *number = layout.place(*number).line;
    }
    line
}

fn about_finding(
    lang: Lang,
    findings: &[Finding],
    seen: &Observations,
    position: usize,
) -> Option<String> {
    let shared = seen
        .shared
        .get(position)
        .and_then(Option::as_ref)
        .map(|shared| observations::shared(lang, shared));
    let mut sentences: Vec<String> =
        shared.into_iter().chain(hints::for_finding(lang, &findings[position])).collect();
    if sentences.is_empty() {
        sentences.push(seen.patterns.is_empty().then(|| observations::no_pattern(lang))?);
    }
    if findings.len() > 1 {
        sentences.insert(0, format!("{}.", position + 1));
    }
    Some(sentences.join(" "))
}

fn maps(lang: Lang, seen: &Observations) -> Vec<MapGroup> {
    let mut groups = Vec::new();
    if let Some(fits) = &seen.fits {
        let maps = fits
            .turns
            .iter()
            .map(|(rotation, marks)| (observations::rotation(lang, *rotation), marks.clone()));
        groups.push(MapGroup::new(
            lang,
            observations::fits_title(lang, fits),
            fits.offsets.start,
            maps.collect(),
        ));
    }
    if let Some(first) = seen.flaws.first() {
        let maps =
            seen.flaws.iter().map(|map| (observations::flaw(lang, map.flaw), map.marks.clone()));
        groups.push(MapGroup::new(lang, observations::flaws_title(lang, first), 0, maps.collect()));
    }
    groups
}

impl MapGroup {
    fn new(
        lang: Lang,
        question: String,
        first_index: i32,
        maps: Vec<(String, Vec<Vec<Mark>>)>,
    ) -> Self {
        let occurs =
            |mark: &Mark| maps.iter().any(|(_, rows)| rows.iter().any(|row| row.contains(mark)));
        let marks = [Mark::Always, Mark::Sometimes, Mark::Never, Mark::NoAnswer, Mark::Untested]
            .into_iter()
            .filter(occurs);
        let legend = marks.map(|mark| (mark, observations::mark(lang, mark))).collect();
        Self { question, first_index, maps, legend }
    }
}
