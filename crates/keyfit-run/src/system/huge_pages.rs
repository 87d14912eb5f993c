//! An allocator that asks Linux to back large blocks with huge pages.
//!
//! A 4096×4096 grid is 512 ordinary pages, and each costs a fault when it is first written. In a
//! virtual machine that took 1.8 ms a grid, which is longer than most searches, against 0.2 ms for one
//! huge page. Many systems give those only to memory that asks for them, and an allocator is the one
//! place that can ask for every grid. Implementing one takes `unsafe`.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;

use rustix::mm::{self, Advice, MapFlags, MremapFlags, ProtFlags};

const HUGE_PAGE: usize = 2 << 20;

/// From this size on, a block's ordinary pages cost well more than one huge page.
const LARGE: usize = HUGE_PAGE / 4;

/// The least alignment of any mapping.
const PAGE: usize = 4096;

/// The system's allocator, except that each large block is a mapping of its own.
pub struct Allocator;

/// The length of a block's mapping, if it gets one. Recent kernels align a mapping to huge pages if
/// its length is a multiple of one.
fn mapped_len(layout: Layout) -> Option<usize> {
    let is_large = layout.size() >= LARGE && layout.align() <= PAGE;
    is_large.then(|| layout.size().next_multiple_of(HUGE_PAGE))
}

/// Zeroed memory, or null.
fn map(len: usize) -> *mut u8 {
    let access = ProtFlags::READ | ProtFlags::WRITE;
    // SAFETY: the kernel chooses an address that is not in use, and the advice changes no contents.
    unsafe {
        let Ok(block) = mm::mmap_anonymous(null_mut(), len, access, MapFlags::PRIVATE) else {
            return null_mut();
        };
        // A kernel without huge pages refuses, and the block works all the same.
        let _ = mm::madvise(block, len, Advice::LinuxHugepage);
        block.cast()
    }
}

// SAFETY: callers pass the layout that a block was made with, so `mapped_len` says who owns the block
// and how long its mapping is. A mapping is large enough and aligned enough for its layout.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        mapped_len(layout).map_or_else(|| unsafe { System.alloc(layout) }, map)
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        mapped_len(layout).map_or_else(|| unsafe { System.alloc_zeroed(layout) }, map)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match mapped_len(layout) {
            Some(len) => drop(unsafe { mm::munmap(block.cast(), len) }),
            None => unsafe { System.dealloc(block, layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let Ok(new_layout) = Layout::from_size_align(new_size, layout.align()) else {
            return null_mut();
        };
        match (mapped_len(layout), mapped_len(new_layout)) {
            (None, None) => unsafe { System.realloc(block, layout, new_size) },
            (Some(len), Some(new_len)) if len == new_len => block,
            // This moves pages and copies nothing, so a growing text is never held twice.
            (Some(len), Some(new_len)) => unsafe {
                mm::mremap(block.cast(), len, new_len, MremapFlags::MAYMOVE)
                    .map_or(null_mut(), |moved| moved.cast())
            },
            _ => unsafe {
                let new_block = self.alloc(new_layout);
                if !new_block.is_null() {
                    new_block.copy_from_nonoverlapping(block, layout.size().min(new_size));
                    self.dealloc(block, layout);
                }
                new_block
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contents_survive_each_kind_of_move() {
        let layout = |size| Layout::from_size_align(size, 8).unwrap();
        let sizes = [100, 5000, LARGE, LARGE + 1, 9 << 20, 3 << 20, LARGE - 1, 64];
        let mut block = unsafe { Allocator.alloc_zeroed(layout(sizes[0])) };
        for (&[old, new], mark) in sizes.array_windows().zip(1..) {
            unsafe { block.write_bytes(mark, old) };
            block = unsafe { Allocator.realloc(block, layout(old), new) };
            let kept = unsafe { std::slice::from_raw_parts(block, old.min(new)) };
            assert!(kept.iter().all(|&byte| byte == mark), "{old} to {new}");
        }
        unsafe { Allocator.dealloc(block, layout(64)) };

        let large = unsafe { Allocator.alloc_zeroed(layout(3 << 20)) };
        assert!(
            unsafe { std::slice::from_raw_parts(large, 3 << 20) }.iter().all(|&byte| byte == 0)
        );
        unsafe { Allocator.dealloc(large, layout(3 << 20)) };
    }
}
