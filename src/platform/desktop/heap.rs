//! Counts what the game allocates, for `onikiri bench` and the tests.
#![expect(unsafe_code, reason = "an allocator can only be written as an unsafe trait")]
#![cfg_attr(windows, allow(clippy::missing_const_for_thread_local, reason = "it does not see `const` under MinGW"))]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

#[global_allocator]
static HEAP: Counting = Counting;
static LIVE_BYTES: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// This thread's allocations, and the bytes that it has allocated less those that it has freed.
    static OWN: Cell<(u64, isize)> = const { Cell::new((0, 0)) };
    #[cfg(test)]
    static PEAK: Cell<isize> = const { Cell::new(0) };
}

/// Returns the bytes that all threads hold. What the GPU and sound drivers allocate for themselves is not counted.
pub fn live_bytes() -> usize {
    LIVE_BYTES.load(Ordering::Relaxed)
}

/// Returns the number of allocations that this thread has made.
pub fn allocations() -> u64 {
    OWN.get().0
}

#[cfg(test)]
pub fn own_bytes() -> isize {
    OWN.get().1
}

/// Runs `work`, and returns its result and the most extra bytes that this thread held while it ran.
#[cfg(test)]
pub fn peak_during<T>(work: impl FnOnce() -> T) -> (T, isize) {
    let before = own_bytes();
    PEAK.set(before);
    (work(), PEAK.get() - before)
}

fn count(allocations: u64, bytes: isize) {
    LIVE_BYTES.fetch_add(bytes.cast_unsigned(), Ordering::Relaxed);
    OWN.set((OWN.get().0 + allocations, OWN.get().1 + bytes));
    #[cfg(test)]
    PEAK.set(PEAK.get().max(own_bytes()));
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged, and the counters neither allocate nor unwind.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(1, layout.size().cast_signed());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(1, layout.size().cast_signed());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(1, size.cast_signed() - layout.size().cast_signed());
        unsafe { System.realloc(memory, layout, size) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        count(0, -layout.size().cast_signed());
        unsafe { System.dealloc(memory, layout) }
    }
}
