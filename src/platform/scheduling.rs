//! Tells the system's scheduler which threads are in no hurry.

/// Linux lets a thread that wakes take the core from the one that woke it, which would put a save in the middle of a
/// frame. A batch thread has the same share of the processor, but waits its turn.
#[cfg(any(target_os = "linux", target_os = "android"))]
#[expect(unsafe_code, reason = "the standard library does not set a thread's policy")]
pub fn make_this_thread_a_batch_thread() {
    // SAFETY: the parameters are a local, and 0 names the calling thread. If the call fails, the thread is as it was.
    unsafe { libc::sched_setscheduler(0, libc::SCHED_BATCH, &libc::sched_param { sched_priority: 0 }) };
}

/// Other systems have no such policy.
#[cfg(not(any(target_os = "linux", target_os = "android")))]
pub fn make_this_thread_a_batch_thread() {}
