//! What the answers alone show: each failing input, and its cause.

use keyfit_check::{Finding, Reply};

use super::{Block, Quote, Tone, Topic, inputs};
use crate::Lang;
use crate::pipeline::Checked;
use crate::words::{causes, check as words, say, scenes};

pub(super) fn in_full(lang: Lang, checked: &Checked) -> Vec<Block> {
    let card = |finding: &Finding| {
        let mut blocks = facts(lang, checked, finding);
        blocks.push(inputs::form(lang, checked, &finding.case));
        blocks.push(inputs::for_the_solution(lang, checked, &finding.case));
        Block::Card { topic: Topic::Advice, title: title(lang, finding), blocks }
    };
    checked.findings().iter().map(card).collect()
}

pub(super) fn title(lang: Lang, finding: &Finding) -> String {
    let (key, lock) = (finding.case.key_side(), finding.case.lock_side());
    let kind = words::kind_of_failure(lang, &finding.reply);
    say!(
        lang,
        "{kind} on a {key}×{key} key and a {lock}×{lock} lock",
        "{kind}: {key}×{key} 열쇠, {lock}×{lock} 자물쇠",
    )
}

/// The line at which it crashed or was slow, and the cause.
pub(super) fn facts(lang: Lang, checked: &Checked, finding: &Finding) -> Vec<Block> {
    let (line, label) = match finding.reply {
        Reply::Crash { line, .. } => {
            (line, say!(lang, "It crashes here.", "여기서 런타임 에러가 납니다."))
        }
        Reply::Timeout { line } => (
            line,
            say!(
                lang,
                "It was here when keyfit looked, so the loops around this line likely take the time.",
                "확인한 순간에 이 줄을 실행하고 있었습니다. 이 줄을 감싼 반복문이 오래 걸리는 것으로 보입니다.",
            ),
        ),
        Reply::Answer(_) | Reply::NotBoolean(_) => (None, String::new()),
    };
    let quote = Quote::of(checked, &Vec::from_iter(line), None, label);
    let growth =
        words::growth(lang, &checked.outcome.growth).filter(|_| finding.reply.is_timeout());
    let growth =
        growth.map(|times| say!(lang, "Its time by size: {times}", "크기별 시간: {times}"));
    let sentences =
        finding.cause.map(|cause| causes::behaviour(lang, cause)).into_iter().chain(growth);
    quote
        .map(Block::Quote)
        .into_iter()
        .chain(sentences.map(|it| Block::Text(Tone::Plain, it)))
        .collect()
}

/// `None` for a fault of speed, which no drawing shows.
pub(super) fn drawing(lang: Lang, finding: &Finding) -> Option<Block> {
    let title = scenes::title_of_a_guess(lang, &finding.case, finding.suspect.is_some());
    (!finding.reply.is_timeout()).then(|| inputs::drawing(&finding.case, finding.suspect, title))
}
