//! Reads the file that holds a solution, and finds such files in folders.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use keyfit_run::RunError;
use keyfit_source::{Language, Layout, NoProgram, SourceCode};
use walkdir::{DirEntry, WalkDir};

/// Stands for standard input.
pub(crate) const STDIN: &str = "-";

const MAX_BYTES: u64 = 16 << 20;

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Folders that tools make. Hidden ones are passed over too.
const NOT_THE_USERS: [&str; 5] = ["node_modules", "__pycache__", "site-packages", "target", "venv"];

/// Beside those of the languages: what a file in a folder may end in, to be looked at.
const OTHER_EXTENSIONS: [&str; 5] = ["", "txt", "md", "markdown", "ipynb"];

/// Why a solution can't be checked.
pub(crate) enum Unusable {
    Unreadable(io::Error),
    NoProgram(NoProgram),
    CannotRun(Box<RunError>, Layout),
}

pub(crate) fn read(path: &Path, language: Option<Language>) -> Result<SourceCode, Unusable> {
    let is_stdin = path == Path::new(STDIN);
    let name = if is_stdin { "stdin".as_ref() } else { path.file_name().unwrap_or_default() };
    let bytes =
        if is_stdin { read_bytes(io::stdin()) } else { File::open(path).and_then(read_bytes) };
    let bytes = bytes.map_err(Unusable::Unreadable)?;
    let text = keyfit_read::decode_whole(&bytes);
    let mut source =
        SourceCode::read(&name.to_string_lossy(), &text, language).map_err(Unusable::NoProgram)?;
    // A diff must match the file byte for byte, and decoding drops a byte-order mark.
    source.saved.is_recoded = !bytes.ends_with(text.as_bytes());
    if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) && source.saved.text == text {
        source.saved.text.insert_str(0, BYTE_ORDER_MARK);
    }
    if !is_stdin {
        source.saved.path = from_here(path);
    }
    Ok(source)
}

/// The way from the current folder to `path`, as a diff names a file.
fn from_here(path: &Path) -> String {
    let here = std::env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default();
    let real = path.canonicalize().unwrap_or_default();
    let parts = real.strip_prefix(here).unwrap_or(path).components();
    let names = parts.filter(|part| matches!(part, Component::Normal(_) | Component::ParentDir));
    names.map(|name| name.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn read_bytes(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) solutions: Vec<PathBuf>,
    /// Code in a folder that speaks of a key and of turning or a lock, but has no solution yet.
    pub(crate) unfinished: Vec<PathBuf>,
    /// Other code in a folder that has no solution to this problem, and what could not be looked at.
    pub(crate) skipped: Vec<PathBuf>,
}

/// Each of `paths` that is no folder, and the solutions in those that are.
pub(crate) fn list(paths: &[&Path], language: Option<Language>) -> Listing {
    let mut listing = Listing::default();
    for &path in paths {
        if !path.is_dir() {
            listing.solutions.push(path.into());
            continue;
        }
        let is_the_users = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !(name.starts_with('.') || NOT_THE_USERS.contains(&&*name))
        };
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_the_users) {
            match entry {
                Ok(entry) if entry.path().is_file() => {
                    listing.consider(entry.into_path(), language)
                }
                Ok(_) => {}
                Err(error) => listing.skipped.extend(error.path().map(Path::to_owned)),
            }
        }
    }
    listing
}

impl Listing {
    fn consider(&mut self, file: PathBuf, language: Option<Language>) {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_code = Language::of_extension(&extension).is_some() || extension == "ipynb";
        if !is_code && !OTHER_EXTENSIONS.contains(&&*extension) {
            return;
        }
        match read(&file, language) {
            Ok(source) if source.is_surely_a_solution => self.solutions.push(file),
            _ if is_code && is_about_the_problem(&file) => self.unfinished.push(file),
            _ if is_code => self.skipped.push(file),
            _ => {}
        }
    }
}

/// By its name and its words. They give it a row in the table, and no verdict.
fn is_about_the_problem(file: &Path) -> bool {
    let bytes = File::open(file).and_then(read_bytes).unwrap_or_default();
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let text = format!("{name} {}", keyfit_read::decode_whole(&bytes)).to_lowercase();
    let words: Vec<&str> = text.split(|it: char| !it.is_alphanumeric()).collect();
    let has_any =
        |starts: &[&str]| words.iter().any(|word| starts.iter().any(|it| word.starts_with(it)));
    has_any(&["자물쇠", "60059"])
        || (has_any(&["key", "열쇠"]) && has_any(&["lock", "rot", "turn", "회전"]))
}
