//! An input: drawn, and in the forms to paste.

use keyfit::{Placement, Solver};
use keyfit_check::{Case, Reply};

use super::Block;
use crate::explain::Explanation;
use crate::pipeline::{Checked, Handover};
use crate::words::{check as words, say};
use crate::{Lang, literals};

/// Without a placement it has the first fit, or else the closest miss.
pub(crate) fn drawing_of(case: &Case, placement: Option<Placement>) -> Explanation {
    Explanation::new(case.key(), case.lock(), Solver::new(), placement)
        .expect("contest sizes are within every limit")
}

pub(super) fn drawing(case: &Case, placement: Option<Placement>, title: String) -> Block {
    Block::Drawing(Box::new(drawing_of(case, placement)), title)
}

/// A program is not for the judge's form, so it also gets its own input.
pub(super) fn to_paste(lang: Lang, checked: &Checked, case: &Case) -> Vec<Block> {
    let is_a_program = matches!(checked.handover, Handover::Input(_));
    let own = is_a_program.then(|| for_the_solution(lang, checked, case));
    [form(lang, checked, case)].into_iter().chain(own).collect()
}

pub(super) fn form(lang: Lang, checked: &Checked, case: &Case) -> Block {
    let got = match checked.reply_to(case) {
        Some(reply) if reply.is_right_for(case) => say!(
            lang,
            "yours is right here, despite the fault",
            "내 코드도 이 입력은 우연히 맞힙니다"
        ),
        Some(reply) => {
            // The card has the line.
            let reply = if reply.is_timeout() { &Reply::Timeout { line: None } } else { reply };
            let got = words::reply(lang, reply, checked.limit, &checked.layout);
            say!(lang, "yours: {got}", "내 코드: {got}")
        }
        None => String::new(),
    };
    Block::Form {
        heading: say!(
            lang,
            "For the judge's test form",
            "프로그래머스 [테스트 케이스 추가하기]에 넣을 값"
        ),
        fields: vec![
            ("key", literals::list(&case.key())),
            ("lock", literals::list(&case.lock())),
            ("Return", case.opens().to_string()),
        ],
        got,
    }
}

pub(super) fn for_the_solution(lang: Lang, checked: &Checked, case: &Case) -> Block {
    match &checked.handover {
        Handover::Call(language, callee) => Block::Code {
            heading: say!(lang, "To run it yourself", "직접 실행해 볼 코드"),
            text: literals::call(*language, callee, case),
            is_input: false,
        },
        Handover::Input(input) => Block::Code {
            heading: say!(lang, "As the program's input", "프로그램에 넣을 입력"),
            text: input.write(case),
            is_input: true,
        },
    }
}
