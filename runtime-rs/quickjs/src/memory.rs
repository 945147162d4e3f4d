//! C's allocator over Rust's global one, so that a console has one heap to measure.
//!
//! SAFETY: there is no other C library to define these names.

use alloc::alloc::{self as heap, Layout};
use core::{
    ptr::null_mut,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

/// C's `free` is not told a size, so each block starts with its own. Eight bytes align a double.
const HEADER_BYTES: usize = 8;

static HELD_BYTES: AtomicUsize = AtomicUsize::new(0);

/// What has been allocated here and not freed.
pub fn held_bytes() -> usize {
    HELD_BYTES.load(Relaxed)
}

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.checked_add(HEADER_BYTES)?, HEADER_BYTES).ok()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn malloc_usable_size(data: *const u8) -> usize {
    if data.is_null() {
        return 0;
    }
    // SAFETY: QuickJS passes only what `resize` returned, which follows a header.
    unsafe { data.sub(HEADER_BYTES).cast::<usize>().read() }
}

/// # Safety
/// `data` is null or follows the header that records its block's layout.
unsafe fn resize(data: *mut u8, size: usize) -> *mut u8 {
    // SAFETY: the caller's promise.
    unsafe {
        let (Some(old), Some(new)) = (layout(malloc_usable_size(data)), layout(size)) else {
            return null_mut();
        };
        let block = match data.is_null() {
            true => heap::alloc(new),
            false => heap::realloc(data.sub(HEADER_BYTES), old, new.size()),
        };
        if block.is_null() {
            return block;
        }
        HELD_BYTES.store(
            held_bytes() + new.size() - if data.is_null() { 0 } else { old.size() },
            Relaxed,
        );
        block.cast::<usize>().write(size);
        block.add(HEADER_BYTES)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(data: *mut u8, size: usize) -> *mut u8 {
    // SAFETY: C's own contract.
    unsafe { resize(data, size) }
}

#[unsafe(no_mangle)]
extern "C" fn malloc(size: usize) -> *mut u8 {
    // SAFETY: null asks for a new block.
    unsafe { resize(null_mut(), size) }
}

#[unsafe(no_mangle)]
extern "C" fn calloc(count: usize, size: usize) -> *mut u8 {
    let size = count.saturating_mul(size);
    // SAFETY: a block that is not null holds `size` bytes.
    unsafe {
        let data = resize(null_mut(), size);
        if !data.is_null() {
            data.write_bytes(0, size);
        }
        data
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(data: *mut u8) {
    // SAFETY: `data` is null or follows the header that records its block's layout.
    unsafe {
        if let (false, Some(layout)) = (data.is_null(), layout(malloc_usable_size(data))) {
            HELD_BYTES.store(held_bytes() - layout.size(), Relaxed);
            heap::dealloc(data.sub(HEADER_BYTES), layout);
        }
    }
}
