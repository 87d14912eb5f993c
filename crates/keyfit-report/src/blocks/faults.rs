//! A card for each fault, and for each finding that no fault explains.

use keyfit::Rotation;
use keyfit::internal::Pose;
use keyfit_check::{Case, Finding, Reply};
use keyfit_steps::{Evidence, Fault, Judged, Steps, Verdict};

use super::{Block, Quote, Tone, Topic, findings, inputs};
use crate::Lang;
use crate::pipeline::Checked;
use crate::words::explain::{self, Panel};
use crate::words::{causes, hints, methods, say, scenes, steps as words};

pub(super) fn cards(lang: Lang, checked: &Checked, steps: &Steps) -> Vec<Block> {
    let mut cards = Cards { lang, checked, steps, findings: checked.findings(), shown: Vec::new() };
    let has_a_card =
        |judged: &&Judged| judged.verdict == Verdict::Wrong || judged.evidence.is_some();
    let (faults, mut suspects): (Vec<&Judged>, Vec<&Judged>) = steps.blamed().partition(has_a_card);
    let mut all = Vec::new();
    for judged in &faults {
        // A fault that may be in either of two steps is one card, with the lines of both.
        let others = if judged.verdict == Verdict::Suspect {
            std::mem::take(&mut suspects)
        } else {
            Vec::new()
        };
        all.push(cards.of_a_fault(judged, &others));
    }
    let is_unexplained =
        |position: &usize| faults.is_empty() || steps.unexplained.contains(position);
    for position in (0..cards.findings.len()).filter(is_unexplained) {
        let finding = cards.findings[position].clone();
        if !cards.shown.contains(&finding.case) {
            all.push(cards.of_a_finding(&finding, &std::mem::take(&mut suspects)));
        }
    }
    let is_one_of_several = all.len() > 1;
    let card = |(number, (title, blocks)): (usize, (String, Vec<Block>))| {
        let title = if is_one_of_several { format!("{number}. {title}") } else { title };
        Block::Card { topic: Topic::Fault, title, blocks }
    };
    (1..).zip(all).map(card).collect()
}

struct Cards<'a> {
    lang: Lang,
    checked: &'a Checked,
    steps: &'a Steps,
    findings: Vec<Finding>,
    /// No input is drawn twice.
    shown: Vec<Case>,
}

impl Cards<'_> {
    fn of_a_fault(&mut self, judged: &Judged, suspects: &[&Judged]) -> (String, Vec<Block>) {
        let Self { lang, checked, .. } = *self;
        let finding = self.finding_for(judged);
        let title = match &judged.evidence {
            Some(evidence) => words::headline(lang, evidence),
            None => words::is_wrong(lang, judged.step),
        };
        let happened = match (&judged.evidence, finding.as_ref().and_then(|it| it.cause)) {
            (Some(evidence), _) => scenes::what_happened(lang, evidence),
            (None, Some(cause)) if self.steps.blamed().count() == 1 => {
                causes::sentences(lang, cause)
            }
            (None, _) => String::new(),
        };
        let quote = Quote::of(checked, &judged.lines, judged.span.as_ref(), happened.clone());
        let mut blocks = Vec::from_iter(quote.map(Block::Quote));
        if judged.verdict == Verdict::Suspect {
            blocks.extend(self.about_suspects(&[&[judged], suspects].concat(), suspects));
        }
        let evidence = judged.evidence.as_ref().filter(|evidence| evidence.has_a_telling_case());
        let method = evidence.and_then(|it| match it.fault {
            Fault::Method(method) => Some(method),
            _ => None,
        });
        blocks.extend(method.map(|it| Block::Text(Tone::Plain, methods::why_it_fails(lang, it))));
        let case = match (evidence, &finding) {
            (Some(evidence), _) => Some((evidence.case, self.drawing(evidence))),
            (None, Some(finding)) => Some((finding.case, findings::drawing(lang, finding))),
            (None, None) => None,
        };
        if let Some((case, drawing)) = case {
            blocks.extend(self.input(case, drawing, &format!("{title} {happened}")));
        }
        if method.is_some() {
            let lesson = methods::lesson(lang);
            blocks.extend(lesson.into_iter().map(|paragraph| Block::Text(Tone::Plain, paragraph)));
        }
        (title, blocks)
    }

    /// One that no earlier card has shown. A turn or a slide that falls short can only miss a fit.
    fn finding_for(&self, judged: &Judged) -> Option<Finding> {
        let only_misses =
            judged.evidence.as_ref().is_some_and(|it| it.fault != Fault::SlidesOffTheBoard);
        let may_show_it =
            |finding: &&Finding| !only_misses || finding.reply == Reply::Answer(false);
        self.findings.iter().filter(may_show_it).find(|it| !self.shown.contains(&it.case)).cloned()
    }

    fn of_a_finding(&mut self, finding: &Finding, suspects: &[&Judged]) -> (String, Vec<Block>) {
        let Self { lang, checked, .. } = *self;
        let title = findings::title(lang, finding);
        let mut blocks = findings::facts(lang, checked, finding);
        blocks.extend(self.about_suspects(suspects, suspects));
        let hint = hints::for_finding(lang, finding).filter(|_| checked.fix().is_none());
        let drawing = findings::drawing(lang, finding);
        blocks.extend(self.input(finding.case, drawing, &format!("{title}.")));
        blocks.extend(hint.map(|hint| Block::Text(Tone::Plain, hint)));
        (title, blocks)
    }

    /// A sentence that names `all`, and the lines of those that are `unquoted` so far.
    fn about_suspects(&self, all: &[&Judged], unquoted: &[&Judged]) -> Vec<Block> {
        let steps: Vec<_> = all.iter().map(|judged| judged.step).collect();
        let sentence = (!all.is_empty())
            .then(|| Block::Text(Tone::Plain, words::may_be_in(self.lang, &steps)));
        let quote = |it: &&Judged| {
            Quote::of(
                self.checked,
                &it.lines,
                it.span.as_ref(),
                if all.len() > 1 {
                    format!("({})", words::name(self.lang, it.step))
                } else {
                    String::new()
                },
            )
        };
        sentence.into_iter().chain(unquoted.iter().filter_map(quote).map(Block::Quote)).collect()
    }

    fn drawing(&self, evidence: &Evidence) -> Option<Block> {
        let (lang, key) = (self.lang, evidence.case.key());
        if let Fault::Garbles(Some(turned)) = &evidence.fault {
            let right = Pose::turn(Rotation::R90);
            return Some(Block::Keys(vec![
                (explain::title(lang, Panel::Key), key.clone()),
                (say!(lang, "Yours", "내 코드의 결과"), *turned.clone()),
                (explain::title(lang, Panel::Turned(right.at(0, 0))), right.apply(&key)),
            ]));
        }
        let title = scenes::title_of_a_drawing(lang, evidence);
        Some(inputs::drawing(&evidence.case, evidence.placement, title))
    }

    /// `about` is what the learner is told when they watch their code run on it.
    fn input(&mut self, case: Case, drawing: Option<Block>, about: &str) -> Vec<Block> {
        if self.shown.contains(&case) {
            return vec![Block::Text(
                Tone::Quiet,
                say!(
                    self.lang,
                    "The input above shows this too.",
                    "이 문제도 위의 입력으로 확인할 수 있습니다."
                ),
            )];
        }
        self.shown.push(case);
        let watched = self.steps.watches.iter().position(|opened| opened.watch.case == case);
        let right = case.opens();
        let sentence = say!(
            self.lang,
            "{about} The answer should be {right}.",
            "{about} 정답은 {right}입니다."
        );
        let watch = watched.map(|position| Block::Watch(position, sentence));
        drawing
            .into_iter()
            .chain(inputs::to_paste(self.lang, self.checked, &case))
            .chain(watch)
            .collect()
    }
}
