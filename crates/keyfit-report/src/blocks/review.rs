//! A few lines on a solution that has passed. Each figure in them was measured.

use std::time::Duration;

use keyfit_steps::{Change, Review, SearchKind};

use super::{Block, Quote, Tone, Topic};
use crate::Lang;
use crate::pipeline::Checked;
use crate::words::{check, grouped, say};

pub(super) fn card(lang: Lang, checked: &Checked, review: &Review, time: Duration) -> Block {
    let title = match review.kind {
        Some(SearchKind::SlidesOverABoard) => {
            say!(
                lang,
                "Review: it slides the key over a padded board",
                "돌아보기: 여백을 둔 판 위에서 열쇠를 옮기는 방법"
            )
        }
        Some(SearchKind::SlidesWithoutABoard) => {
            say!(
                lang,
                "Review: it slides the key without a board",
                "돌아보기: 판 없이 열쇠를 옮기는 방법"
            )
        }
        Some(SearchKind::Slides) => {
            say!(
                lang,
                "Review: it slides the key to every place",
                "돌아보기: 열쇠를 모든 위치로 옮겨 보는 방법"
            )
        }
        Some(SearchKind::LinesUpBumps) => say!(
            lang,
            "Review: it picks its placements by the bumps and grooves",
            "돌아보기: 돌기와 홈을 보고 놓을 자리를 고르는 방법"
        ),
        None => say!(lang, "Review", "돌아보기"),
    };
    let operations = grouped(two_digits_of(review.operations));
    let work = match review.placements.map(grouped) {
        Some(placements) => say!(
            lang,
            "A shut 20×20 pair takes {placements} placements, and about {operations} operations.",
            "열리지 않는 20×20 입력에서 위치 {placements}곳을 확인하며 약 {operations}번 연산합니다."
        ),
        None => say!(
            lang,
            "A shut 20×20 pair takes about {operations} operations.",
            "열리지 않는 20×20 입력에서 연산은 약 {operations}번입니다."
        ),
    };
    let slowest = time.max(checked.outcome.slowest.unwrap_or_default());
    let (slowest, limit) = (check::seconds(lang, slowest), check::seconds(lang, checked.limit));
    let time = say!(
        lang,
        "The slowest 20×20 case took {slowest}, against a limit of {limit}.",
        "가장 느린 20×20 케이스는 {slowest} 걸렸습니다(제한 {limit})."
    );
    let (line, share) = review.costliest_line;
    let share = percent(share);
    let label = say!(lang, "{share}% of them", "연산의 {share}%");
    let change = review.best_change.map(|(change, saving)| {
        let saving = percent(saving);
        match change {
            Change::KeepOneBoard => say!(
                lang,
                "Making a board for each placement is {saving}% of the work. Keep one board, and add the cells up without writing to it.",
                "자리마다 판을 새로 만드는 데 연산의 {saving}%가 듭니다. 판은 하나만 두고 바꾸지 마세요. 두 칸의 합만 보면 됩니다."
            ),
            Change::LineUpWithAGroove(placements) => {
                let placements = grouped(placements);
                say!(
                    lang,
                    "To save about {saving}%, try only the placements that put a bump on the first groove, if there is one. They are at most {placements}.",
                    "홈이 있으면 첫 번째 홈에 돌기가 놓이는 자리만 확인하세요. 많아야 {placements}곳이어서 연산이 {saving}%쯤 줄어듭니다."
                )
            }
        }
    });
    let plain = |sentence| Block::Text(Tone::Plain, sentence);
    let blocks = [
        Some(plain(work)),
        Quote::of(checked, &[line], None, label).map(Block::Quote),
        Some(plain(time)),
        change.map(plain),
    ];
    Block::Card { topic: Topic::Advice, title, blocks: blocks.into_iter().flatten().collect() }
}

fn percent(share: f64) -> u32 {
    (share * 100.0) as u32
}

/// The count comes from a sample, so its later digits mean nothing.
fn two_digits_of(count: u64) -> u64 {
    let unit = 10_u64.pow(count.max(10).ilog10() - 1);
    (count + unit / 2) / unit * unit
}
