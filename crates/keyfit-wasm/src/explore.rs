//! One pair: read from a paste, and prepared for the viewer.

use keyfit::{Grid, Method, Placement, Rotation, Solver};
use keyfit_read::{Pairs, ReadError};
use keyfit_report::explain::{Explanation, MAX_SIDE, ViewerData, ViewerSettings};
use keyfit_report::page::in_both;
use keyfit_report::{Lang, words};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Done, failure};

#[derive(Deserialize)]
pub(crate) struct Pair {
    key: Vec<Vec<u8>>,
    lock: Vec<Vec<u8>>,
    /// A placement to start at: degrees, row, column, and 1 if it is mirrored.
    at: Option<(u16, i32, i32, u8)>,
}

pub(crate) fn read(bytes: Vec<u8>) -> Done {
    let unreadable = |error: ReadError| failure(|lang| words::read::brief(lang, &error));
    let pairs = Pairs::read(Box::new(std::io::Cursor::new(bytes))).map_err(unreadable)?;
    let pairs: Vec<_> = pairs.collect::<Result<_, _>>().map_err(unreadable)?;
    let described = |pair: &keyfit_read::Pair| {
        check_size(&pair.key, &pair.lock)?;
        let notes =
            |lang| pair.notes.iter().map(|&note| words::read_notes::note(lang, note)).collect();
        Ok(json!({"key": pair.key.to_rows(), "lock": pair.lock.to_rows(), "notes": in_both(notes)}))
    };
    let or_its_error = |done: Done| done.unwrap_or_else(|failure| failure);
    Ok(json!({"pairs": pairs.iter().map(described).map(or_its_error).collect::<Vec<_>>()}))
}

pub(crate) fn view(pair: &Pair) -> Done {
    let refused = |error: keyfit::Error| failure(|_| error.to_string());
    let (key, lock) = (
        Grid::from_rows(&pair.key).map_err(refused)?,
        Grid::from_rows(&pair.lock).map_err(refused)?,
    );
    check_size(&key, &lock)?;
    let chosen = pair.at.and_then(|(degrees, row, col, mirrored)| {
        Some(
            Placement::new(Rotation::from_degrees(degrees)?, row, col).with_mirrored(mirrored == 1),
        )
    });
    let explanation = Explanation::new(key, lock, Solver::new(), chosen).map_err(refused)?;
    let settings =
        ViewerSettings { lang: Lang::En, name: "", method: Method::Board, mirror: false };
    Ok(json!({"data": ViewerData::new(&explanation, &settings)}))
}

fn check_size(key: &Grid, lock: &Grid) -> Result<(), Value> {
    match key.height().max(key.width()).max(lock.height()).max(lock.width()) {
        ..=MAX_SIDE => Ok(()),
        side => Err(failure(|lang| words::page::too_large(lang, side))),
    }
}
