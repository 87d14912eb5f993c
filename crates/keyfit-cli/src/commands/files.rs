//! Writes a user's file: never over something else of theirs, and so that a failure leaves the old
//! one whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use keyfit_report::Lang;
use same_file::Handle;

use super::Stop;
use crate::words::{common, say, shown};

pub(super) fn write(lang: Lang, path: &Path, contents: &[u8]) -> Result<(), Stop> {
    replace(path, contents)
        .map_err(|error| Stop::Error(common::cannot_write(lang, Some(path), &error)))
}

/// Refuses an output that is one of the command's inputs, or its standard input, by any name.
pub(super) fn check_distinct<'a>(
    lang: Lang,
    output: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Stop> {
    // Opening a pipe would wait for its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some(target) = open(output) else { return Ok(()) };
    if inputs.into_iter().filter_map(open).chain(Handle::stdin()).any(|input| input == target) {
        let path = shown(output);
        return Err(Stop::Error(say!(
            lang,
            "{path} is also an input, and would be overwritten",
            "{path} 파일은 입력으로도 쓰이므로 덮어쓸 수 없습니다",
        )));
    }
    Ok(())
}

/// Refuses to put a page in place of anything but one that some release of keyfit wrote.
pub(super) fn check_is_our_page(lang: Lang, path: &Path) -> Result<(), Stop> {
    // The page of every release has these near its start.
    const MARKS: [&str; 2] = ["<title>keyfit</title>", "default-src 'none'"];
    let start = keyfit_read::decode_whole(&start_of(path).unwrap_or_default());
    if start.is_empty() || MARKS.iter().all(|mark| start.contains(mark)) {
        return Ok(());
    }
    let path = shown(path);
    Err(Stop::Error(say!(
        lang,
        "{path} exists and is not a page that keyfit wrote, so it is left as it is. Give --html another name",
        "{path} 파일이 이미 있는데 keyfit이 만든 페이지가 아니어서 덮어쓰지 않습니다. --html에 다른 이름을 지정하세요",
    )))
}

/// Refuses to put a picture in place of a file that is no PNG.
pub(super) fn check_is_a_png(lang: Lang, path: &Path) -> Result<(), Stop> {
    if start_of(path).is_none_or(|start| start.is_empty() || start.starts_with(b"\x89PNG")) {
        return Ok(());
    }
    let path = shown(path);
    Err(Stop::Error(say!(
        lang,
        "{path} exists and is not a PNG, so it is left as it is. Give --png another name",
        "{path} 파일이 이미 있는데 PNG가 아니어서 덮어쓰지 않습니다. --png에 다른 이름을 지정하세요",
    )))
}

/// The first bytes of an ordinary file, if there is one that can be read.
fn start_of(path: &Path) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    path.is_file().then(|| File::open(path))?.ok()?.take(4096).read_to_end(&mut start).ok()?;
    Some(start)
}

/// Keeps other runs of keyfit from changing a file, for as long as it lives.
///
/// The file itself is replaced and not written to, so the lock is on a second one beside it.
pub(super) struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// Waits for its turn. `None` for a device, and where nothing can be written anyway.
    pub(super) fn on(path: &Path) -> Option<Self> {
        let target = path.canonicalize().or_else(|_| std::path::absolute(path)).ok()?;
        let name = format!(".{}.keyfit-lock", target.file_name()?.to_string_lossy());
        let path = (target.is_file() || !target.exists()).then(|| target.with_file_name(name))?;
        let open = || File::options().create(true).write(true).truncate(false).open(&path);
        loop {
            // Windows refuses to open a file while it is being removed.
            let file = open().or_else(|_| {
                std::thread::sleep(std::time::Duration::from_millis(100));
                open()
            });
            let file = file.ok()?;
            // The run before may have removed the file while this one waited for it.
            let is_locked = file.lock().is_ok();
            let opened = Handle::from_file(file.try_clone().ok()?).ok()?;
            if !is_locked || Handle::from_path(&path).is_ok_and(|current| current == opened) {
                return Some(Self { path, _file: file });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A device or a pipe must be written to, not replaced. A folder gives its error this way.
        Some(old) if !old.is_file() => return fs::write(path, contents),
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    // Through any link, so that the link stays one.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let new = written_beside(&target, contents)?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(target)?;
    Ok(())
}

/// Fails if anything has that name.
pub(super) fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let target = std::path::absolute(path)?;
    written_beside(&target, contents)?.persist_noclobber(target)?;
    Ok(())
}

fn written_beside(target: &Path, contents: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
    // Made like any new file, since a temporary file's own permissions are private.
    let mut new = tempfile::Builder::new()
        .prefix(".keyfit-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    new.write_all(contents)?;
    new.as_file().sync_all()?;
    Ok(new)
}
