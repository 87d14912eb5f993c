//! The JSON shapes that several commands print. They are the same in every language.

use keyfit::Placement;
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct JsonPlacement {
    rotation: u16,
    mirrored: bool,
    row: i32,
    col: i32,
}

impl From<Placement> for JsonPlacement {
    fn from(placement: Placement) -> Self {
        let Placement { mirrored, row, col, .. } = placement;
        Self { rotation: placement.rotation.degrees(), mirrored, row, col }
    }
}

/// Writes `value`, passing on a write error as it is, so that a closed pipe is known for one.
pub(super) fn write(out: &mut impl std::io::Write, value: &impl Serialize) -> std::io::Result<()> {
    Ok(serde_json::to_writer(out, value)?)
}
