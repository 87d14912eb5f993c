//! Stands in for `linux.rs` on the systems that lack those means.

pub(crate) fn adopt_orphans() -> Vec<u32> {
    Vec::new()
}

pub(crate) fn kill_children_except(_: &[u32]) {}

pub(crate) fn usage(_: u32) -> Option<super::Usage> {
    None
}
