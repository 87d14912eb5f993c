//! The site's engine: the same crates as the command's, as WebAssembly. **Internal to keyfit.**
//!
//! `web/app/engine/worker.js` gives it one [`Job`] at a time, as JSON. All that is shown comes back as
//! data in both languages. To run a solution, it calls the `host`, which has the runtimes.

#![cfg(target_arch = "wasm32")]

mod check;
mod code;
mod explore;
mod host;
mod program;

use keyfit_check::self_test;
use keyfit_report::page::in_both;
use keyfit_report::skeleton::skeleton;
use keyfit_report::{Lang, words};
use keyfit_source::{Language, Layout, NoProgram};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::code::Code;

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "camelCase")]
enum Job {
    /// A dropped file, to be put in the editor.
    Open {
        name: String,
        bytes: Vec<u8>,
    },
    Describe(Code),
    Skeleton {
        language: String,
    },
    Check {
        #[serde(flatten)]
        code: Code,
        runtime: program::Runtime,
    },
    SelfTest(Code),
    Judge {
        #[serde(flatten)]
        code: Code,
        output: String,
    },
    Read {
        bytes: Vec<u8>,
    },
    Explore(explore::Pair),
}

/// An error is what to tell the user.
type Done = Result<Value, Value>;

fn run(job: &str) -> Value {
    let done =
        serde_json::from_str(job).map_err(|error| failure(|_| error.to_string())).and_then(work);
    done.unwrap_or_else(|failure| failure)
}

fn work(job: Job) -> Done {
    match job {
        Job::Open { name, bytes } => code::open(&name, &bytes),
        Job::Describe(code) => code.describe(),
        Job::Skeleton { language } => {
            let language = Language::named(&language);
            Ok(in_both(|lang| language.and_then(|it| skeleton(lang, it)).into()))
        }
        Job::Check { code, runtime } => check::run(&code.read()?, runtime),
        Job::SelfTest(code) => {
            let source = code.read()?;
            if !source.language.has_a_self_test() {
                return Err(code::no_program(&NoProgram::UnknownLanguage));
            }
            let missing = keyfit_check::LoadError::NoSolution(source.language);
            let words = |lang| {
                let name = words::page::your_code(lang);
                words::source::load_error(lang, &name, &missing, &Layout::default())
            };
            Ok(
                json!({"text": self_test::program(&source).filter(|_| !source.lacks_a_solution).ok_or_else(|| failure(words))?}),
            )
        }
        Job::Judge { code, output } => {
            let source = code.read()?;
            let outcome = self_test::judge(&source, &output);
            let outcome =
                outcome.map_err(|problem| failure(|lang| words::page::bad_line(lang, problem)))?;
            Ok(check::of_a_self_test(&source, outcome))
        }
        Job::Read { bytes } => explore::read(bytes),
        Job::Explore(pair) => explore::view(&pair),
    }
}

fn failure(words: impl Fn(Lang) -> String) -> Value {
    json!({"error": in_both(|lang| words(lang).into())})
}
