//! A card for each change of the fix, or else for how far the search got.

use keyfit_fix::{DiffLine, Patch};
use keyfit_source::Layout;
use keyfit_steps::Steps;

use super::{Block, Tone, Topic};
use crate::Lang;
use crate::pipeline::Checked;
use crate::words::fix as words;

pub(super) fn cards(lang: Lang, checked: &Checked, steps: &Steps) -> Vec<Block> {
    // The lesson is all that a wrong method needs.
    let Some(repair) = checked.repair.as_ref().filter(|_| steps.wrong_method().is_none()) else {
        return Vec::new();
    };
    let layout = &checked.layout;
    let card = |title, patch: &Patch, proof: Option<String>| {
        let mut reasons: Vec<String> =
            patch.reasons.iter().map(|it| words::reason(lang, it)).collect();
        reasons.dedup();
        let mut blocks: Vec<Block> =
            reasons.into_iter().map(|it| Block::Text(Tone::Plain, it)).collect();
        blocks.push(Block::Diff(
            patch.hunks.iter().flat_map(|hunk| shortened(hunk, layout)).collect(),
        ));
        blocks.extend(proof.map(|proof| Block::Text(Tone::Quiet, proof)));
        blocks.push(Block::Apply { source: patch.source.clone(), is_all: false });
        Block::Card { topic: Topic::Fix, title, blocks }
    };
    let by_step = |proof: Option<String>| -> Vec<Block> {
        let title =
            |it: &keyfit_fix::StepFix| words::step_title(lang, it.step, &it.patch.lines, layout);
        repair.by_step.iter().map(|part| card(title(part), &part.patch, proof.clone())).collect()
    };
    let Some(fix) = &repair.fix else {
        let mut cards = by_step(Some(words::mends_its_step(lang)));
        let title = words::no_fix(lang, !cards.is_empty());
        let blocks = vec![Block::Text(Tone::Plain, words::what_is_left(lang, repair))];
        cards.push(Block::Card { topic: Topic::Advice, title, blocks });
        return cards;
    };
    let proof = words::proof(lang, fix.cases, repair.by_step.len());
    if repair.by_step.len() <= 1 {
        return vec![card(words::title(lang, &fix.patch.lines, layout), &fix.patch, Some(proof))];
    }
    let together = [
        Block::Text(Tone::Plain, proof),
        Block::Apply { source: fix.patch.source.clone(), is_all: true },
    ];
    by_step(None).into_iter().chain(together).collect()
}

/// The cards above have quoted the code. So an unchanged line stays only beside code that is merely added.
fn shortened(hunk: &[DiffLine], layout: &Layout) -> Vec<DiffLine> {
    let is_kept = |line: &DiffLine| matches!(line, DiffLine::Kept(..));
    let runs: Vec<&[DiffLine]> = hunk.chunk_by(|one, next| is_kept(one) == is_kept(next)).collect();
    let only_adds =
        |run: Option<&&[DiffLine]>| run.is_some_and(|run| matches!(run[0], DiffLine::Added(_)));
    let mut lines = Vec::new();
    for (position, run) in runs.iter().enumerate() {
        let follows_an_addition =
            only_adds(position.checked_sub(1).and_then(|before| runs.get(before)));
        let is_needed = |&(at, line): &(usize, &DiffLine)| {
            !is_kept(line)
                || (at == 0 && follows_an_addition)
                || (at + 1 == run.len() && only_adds(runs.get(position + 1)))
        };
        lines.extend(run.iter().enumerate().filter(is_needed).map(|(_, line)| line.clone()));
    }
    for line in &mut lines {
        if let DiffLine::Kept(number, _) | DiffLine::Removed(number, _) = line {
            *number = layout.place(*number).line;
        }
    }
    lines
}
