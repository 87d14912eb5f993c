//! `keyfit learn`: a skeleton to fill in, piece by piece.

use std::io;
use std::path::PathBuf;

use clap::{ArgMatches, Command};
use keyfit_report::Lang;
use keyfit_report::skeleton::skeleton;
use keyfit_source::Language;

use super::arguments::{Help, given};
use super::{Exit, Stop, console, files};
use crate::words::{common, help as topics, say, shown, usage};

pub(super) fn command(help: Help) -> Command {
    let language = move |word: &str| Language::named(word).ok_or_else(|| usage::language(help.0));
    help.command("learn", topics::LEARN, topics::LEARN_EXAMPLES).args([
        help.positional("file", "FILE", topics::NEW_FILE)
            .required(true)
            .value_parser(clap::value_parser!(PathBuf)),
        help.option("as", "LANGUAGE", topics::LEARN_AS).value_parser(language),
    ])
}

pub(super) fn run(lang: Lang, matches: &ArgMatches) -> Result<Exit, Stop> {
    let path: PathBuf = given(matches, "file");
    let file = shown(&path);
    let of_the_name = path.extension().and_then(|it| Language::of_extension(it.to_str()?));
    let language = matches.get_one::<Language>("as").copied().or(of_the_name);
    if let (Some(chosen), Some(other)) = (language, of_the_name.filter(|&it| Some(it) != language))
    {
        let (other, extension) = (other.title, chosen.extensions[0]);
        return Err(Stop::Error(say!(
            lang,
            "{file} is a name for {other}. Let it end in .{extension}",
            "{file} 파일은 {other} 코드의 이름입니다. 확장자를 .{extension}(으)로 바꾸세요"
        )));
    }
    let text = language.and_then(|language| skeleton(lang, language)).ok_or_else(|| {
        Stop::Error(say!(
            lang,
            "choose a language with --as: python, javascript, java, cpp or kotlin",
            "--as로 언어를 고르세요: python, javascript, java, cpp, kotlin"
        ))
    })?;
    files::create(&path, text.as_bytes()).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Stop::Error(say!(
            lang,
            "{file} exists, and is left as it is so that your work isn't lost. Give another name, or go on with keyfit check",
            "{file} 파일이 이미 있습니다. 작성한 내용이 사라지지 않도록 덮어쓰지 않습니다. 다른 이름을 지정하거나 keyfit check로 이어서 하세요"
        )),
        _ => Stop::Error(common::cannot_write(lang, Some(&path), &error)),
    })?;
    console::say(&say!(
        lang,
        "Wrote {file}. Fill in its first piece, and then run: keyfit check {file}",
        "{file} 파일을 만들었습니다. 첫 번째 조각을 채운 뒤에 실행하세요: keyfit check {file}"
    ));
    Ok(Exit::Yes)
}
