//! The report of a check, as one list of blocks. The terminal, Markdown and the site only lay them out.
//!
//! ```text
//! the verdict
//! the steps, in one line
//! a card for each fault: a headline, their line, what happened, and one input
//! a card for each change of the fix
//! a fold with all the rest
//! ```

mod faults;
mod findings;
mod fixes;
mod inputs;
mod pieces;
mod review;

use std::ops::Range;

use keyfit::Grid;
use keyfit_fix::DiffLine;
use keyfit_steps::{Steps, Verdict};

pub(crate) use inputs::drawing_of;

use crate::Lang;
use crate::explain::Explanation;
use crate::pipeline::Checked;
use crate::words::{check as words, say, steps as step_words};

pub enum Block {
    /// With one word for it, and a sentence.
    Verdict {
        is_pass: bool,
        word: String,
        summary: String,
    },
    /// Each step's name, its verdict, and the word for that. The last text names those that are unknown.
    Steps(Vec<(String, Verdict, String)>, Option<String>),
    Text(Tone, String),
    Card {
        topic: Topic,
        title: String,
        blocks: Vec<Block>,
    },
    /// Only for those who ask for more.
    Fold {
        title: String,
        blocks: Vec<Block>,
    },
    Quote(Quote),
    /// A key on its lock, and the title of that.
    Drawing(Box<Explanation>, String),
    /// Each with its title.
    Keys(Vec<(String, Grid)>),
    /// The name of each field of the judge's form and its value, and what the code answered.
    Form {
        heading: String,
        fields: Vec<(&'static str, String)>,
        got: String,
    },
    /// It must not be wrapped. A program's input is exact to the byte.
    Code {
        heading: String,
        text: String,
        is_input: bool,
    },
    /// With the line numbers that the user sees.
    Diff(Vec<DiffLine>),
    /// For a page: a button that opens the run at this position in [`Steps::watches`], and what to say there.
    Watch(usize, String),
    /// For a page: a button that puts this program in the editor. It may be all the changes together.
    Apply {
        source: String,
        is_all: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Quiet,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Fault,
    /// A learner may want to find it alone, so a page folds it.
    Fix,
    /// What to do next, without a fix.
    Advice,
    /// Only for those who ask, and they come in order.
    Hint,
}

/// A few lines of the learner's code, without the indentation that they share.
pub struct Quote {
    /// Each with the number that the user sees.
    pub lines: Vec<(u32, String)>,
    /// The position of one of them, and the bytes to underline.
    pub underlined: (usize, Range<usize>),
    /// What happened there. It may be empty.
    pub label: String,
}

pub fn report(lang: Lang, checked: &Checked) -> Vec<Block> {
    if let Some(pieces) = checked.unfinished() {
        return pieces::report(lang, checked, pieces);
    }
    let (outcome, steps, is_pass) = (&checked.outcome, checked.steps(), checked.is_pass());
    let wrong = steps.judged.iter().filter(|judged| judged.verdict == Verdict::Wrong).count();
    let (word, summary) = words::verdict(lang, outcome, wrong);
    let mut blocks = vec![Block::Verdict { is_pass, word, summary }];
    blocks.extend(row_of_steps(lang, &steps));
    let warnings = words::warnings(lang, outcome, checked.limit);
    blocks.extend(warnings.into_iter().map(|warning| Block::Text(Tone::Warning, warning)));
    if is_pass {
        let quiet =
            |notes: Vec<String>| notes.into_iter().map(|note| Block::Text(Tone::Quiet, note));
        match &checked.review {
            Some((review, time)) => blocks.push(review::card(lang, checked, review, *time)),
            None => blocks.extend(quiet(Vec::from_iter(
                outcome.slowest.map(|it| words::slowest(lang, it, checked.limit)),
            ))),
        }
        blocks.push(Block::Text(Tone::Quiet, words::cases_run(lang, outcome)));
        blocks.extend(quiet(words::about_a_pass(lang, outcome)));
        return blocks;
    }
    blocks.extend(faults::cards(lang, checked, &steps));
    blocks.extend(checked.pieces().into_iter().flat_map(|it| pieces::what_next(lang, checked, it)));
    blocks.extend(fixes::cards(lang, checked, &steps));
    let title =
        say!(lang, "Each failing input, with code to run it", "반례 전체와 직접 실행해 볼 코드");
    blocks.push(Block::Fold { title, blocks: findings::in_full(lang, checked) });
    blocks
}

fn row_of_steps(lang: Lang, steps: &Steps) -> Option<Block> {
    let name = |judged: &keyfit_steps::Judged| step_words::name(lang, judged.step);
    let (unknown, known): (Vec<_>, Vec<_>) =
        steps.judged.iter().partition(|judged| judged.verdict == Verdict::Unknown);
    let marks =
        known.iter().map(|it| (name(it), it.verdict, step_words::verdict(lang, it.verdict)));
    let list = unknown.into_iter().map(name).collect::<Vec<_>>().join(", ");
    let unknown = match (list.is_empty(), steps.is_cut_short) {
        (true, false) => None,
        (true, true) => Some(say!(
            lang,
            "(the time for the steps ran out)",
            "(단계를 확인할 시간이 모자랐습니다)"
        )),
        (false, true) => {
            Some(say!(lang, "(the time ran out for: {list})", "(시간이 모자라서 모름: {list})"))
        }
        (false, false) => Some(say!(lang, "(could not be checked: {list})", "(모름: {list})")),
    };
    let has_news = steps.wrong_method().is_none() && (!known.is_empty() || steps.is_cut_short);
    has_news.then(|| Block::Steps(marks.collect(), unknown))
}

impl Quote {
    /// `None` without lines. `span` is on one of them.
    fn of(
        checked: &Checked,
        lines: &[u32],
        span: Option<&keyfit_steps::Span>,
        label: String,
    ) -> Option<Self> {
        let shown = checked.layout.shown();
        let text_of = |line: u32| shown.lines().nth((line as usize).checked_sub(1)?);
        let texts: Vec<(u32, &str)> =
            lines.iter().filter_map(|&it| Some((it, text_of(it)?.trim_end()))).collect();
        let indent_of = |text: &str| text.len() - text.trim_start_matches([' ', '\t']).len();
        let shared = texts.iter().map(|(_, text)| indent_of(text)).min()?;

        let position = span.and_then(|span| texts.iter().position(|it| it.0 == span.line));
        let (_, text) = texts[position.unwrap_or(0)];
        // The code that was run may differ a little from what the user sees, as it does in a post.
        let start_of = |span: &keyfit_steps::Span| {
            let is_there = text.get(span.column..).is_some_and(|rest| rest.starts_with(&span.text));
            let start = if is_there { span.column } else { text.find(&span.text)? };
            Some(start..start + span.text.len()).filter(|it| !it.is_empty() && start >= shared)
        };
        let bytes = span
            .filter(|_| position.is_some())
            .and_then(start_of)
            .unwrap_or(indent_of(text)..text.len());
        let length = |end: usize| plain(&text[shared..end.max(shared)]).len();
        Some(Self {
            underlined: (position.unwrap_or(0), length(bytes.start)..length(bytes.end)),
            lines: texts
                .iter()
                .map(|&(line, text)| (checked.layout.place(line).line, plain(&text[shared..])))
                .collect(),
            label,
        })
    }
}

fn plain(code: &str) -> String {
    crate::words::harmless(&code.replace('\t', "    "))
}
