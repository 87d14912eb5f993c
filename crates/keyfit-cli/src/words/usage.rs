//! Words for a command line that can't be parsed. clap's own exist only in English.

use clap::error::{ContextKind, ErrorKind};

use super::{Lang, harmless, say};

pub(crate) fn error(lang: Lang, error: &clap::Error) -> String {
    let context =
        |kind| error.get(kind).map(|value| harmless(&value.to_string())).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let mut text = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = context(ContextKind::InvalidSubcommand);
            say!(lang, "unknown command `{name}`", "알 수 없는 명령입니다: `{name}`")
        }
        ErrorKind::UnknownArgument => {
            say!(lang, "unexpected argument `{argument}`", "알 수 없는 인자입니다: `{argument}`")
        }
        ErrorKind::TooManyValues => {
            say!(lang, "one argument too many: `{value}`", "인자가 너무 많습니다: `{value}`")
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            say!(lang, "`{argument}` needs a value", "`{argument}` 옵션에 값이 필요합니다")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let expected = std::error::Error::source(error)
                .map_or_else(|| context(ContextKind::ValidValue), ToString::to_string);
            say!(
                lang,
                "`{value}` is no value for `{argument}`; expected {expected}",
                "`{argument}`에 쓸 수 없는 값입니다: `{value}`. 가능한 값: {expected}",
            )
        }
        ErrorKind::MissingRequiredArgument => {
            say!(lang, "missing {argument}", "필요한 인자가 없습니다: {argument}")
        }
        ErrorKind::ArgumentConflict => {
            let other = context(ContextKind::PriorArg);
            say!(
                lang,
                "`{argument}` can't be used with `{other}`",
                "함께 쓸 수 없는 인자입니다: `{argument}`, `{other}`"
            )
        }
        kind => say!(lang, "bad arguments: {kind}", "인자가 잘못되었습니다: {kind}"),
    };
    if error.kind() == ErrorKind::TooManyValues {
        text += &say!(
            lang,
            "\nPut quotes around each grid, or the shell splits it.",
            "\n격자는 따옴표로 감싸세요. 따옴표가 없으면 셸이 여러 인자로 나눕니다."
        );
    } else if context(ContextKind::InvalidSubcommand).contains('.') {
        text += &say!(
            lang,
            "\nTo test a solution, type `keyfit check FILE`.",
            "\n풀이를 검사하려면 `keyfit check 파일`처럼 입력하세요."
        );
    }
    let suggestion =
        context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    if !suggestion.is_empty() {
        text += &say!(lang, "\nDid you mean `{suggestion}`?", "\n비슷한 이름: `{suggestion}`");
    }
    text + &say!(
        lang,
        "\nAdd --help to see the usage and examples.",
        "\n--help를 붙이면 사용법과 예시를 볼 수 있습니다."
    )
}

pub(crate) fn language(lang: Lang) -> String {
    let names: Vec<&str> =
        keyfit_source::Language::ALL.iter().map(|language| language.name).collect();
    let names = names.join(", ");
    say!(lang, "expected one of {names}", "{names} 중 하나여야 합니다")
}
