//! The site's engine: the same crates as the command's, as WebAssembly. **Internal to keyfit.**
//!
//! `web/app/engine/worker.js` gives it one [`Job`] at a time, as JSON. All that is shown comes back as
//! data in both languages. To run a solution, it calls the `host`, which has the runtimes.

#![cfg(target_arch = "wasm32")]

mod check;
mod explore;
mod host;
mod program;

use keyfit_check::self_test;
use keyfit_report::page::in_both;
use keyfit_report::{Lang, words};
use keyfit_source::{Language, Layout, SourceCode};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "camelCase")]
enum Job {
    /// A dropped file, to be put in the editor.
    Open {
        name: String,
        bytes: Vec<u8>,
    },
    Detect(Code),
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

/// What is in the editor. Without a language, that is told from the text.
#[derive(Deserialize)]
struct Code {
    text: String,
    language: Option<String>,
}

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// An error is what to tell the user.
type Done = Result<Value, Value>;

fn run(job: &str) -> Value {
    let done =
        serde_json::from_str(job).map_err(|error| failure(|_| error.to_string())).and_then(work);
    done.unwrap_or_else(|failure| failure)
}

fn work(job: Job) -> Done {
    match job {
        Job::Open { name, bytes } => {
            let text = keyfit_read::decode_whole(&bytes);
            let source = SourceCode::read(&name, &text, None);
            let source = source.map_err(|problem| {
                failure(|lang| words::source::no_program(lang, &name, &problem))
            })?;
            Ok(json!({"text": source.program(), "language": source.language.name}))
        }
        Job::Detect(code) => Ok(json!({"language": code.read()?.language.name})),
        Job::Check { code, runtime } => check::run(&code.read()?, runtime),
        Job::SelfTest(code) => {
            let source = code.read()?;
            let missing = keyfit_check::LoadError::NoSolution(source.language);
            let words =
                |lang| words::source::load_error(lang, &source.name, &missing, &Layout::default());
            Ok(json!({"text": self_test::program(&source).ok_or_else(|| failure(words))?}))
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

impl Code {
    fn read(&self) -> Result<SourceCode, Value> {
        let source = SourceCode::read(
            "solution",
            self.text.trim_start_matches(BYTE_ORDER_MARK),
            self.language.as_deref().and_then(Language::named),
        );
        source.map_err(|problem| {
            failure(|lang| words::source::no_program(lang, "solution", &problem))
        })
    }
}

fn failure(words: impl Fn(Lang) -> String) -> Value {
    json!({"error": in_both(|lang| words(lang).into())})
}
