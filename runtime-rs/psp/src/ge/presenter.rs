//! The thread that starts the GE and shows its frames. It outranks the game, which so runs up to a
//! frame ahead: a long tick holds up no picture that is ready, and uses up that lead first.

use crate::{
    display::{self, Frame},
    system::{
        sce,
        thread::{self, Semaphore},
    },
};
use core::sync::atomic::{
    AtomicBool, AtomicPtr, AtomicU32, AtomicUsize,
    Ordering::{Acquire, Relaxed, Release},
};
use voxelmon_console::Shown;

const NO_CALLBACK: i32 = -1;
const WAIT: i32 = 0;
const PEEK: i32 = 1;
const DONE: i32 = 0;
const BLANK_MICROS: u32 = 16_683;
/// The GE is first looked at after this long, and then this often while the guest runs.
const FIRST_LOOK_MICROS: u32 = 3000;
const LOOK_MICROS: u32 = 700;
/// A shorter tick is never held up, since that would only make the next frame late.
const LONG_TICK_MICROS: u32 = 6000;

static QUEUED: Semaphore = Semaphore::new();
static FINISHED: Semaphore = Semaphore::new();
/// The queued frame: its list, or null if it only takes time; its buffer; and its least blanks.
static LIST: AtomicPtr<u32> = AtomicPtr::new(core::ptr::null_mut());
static TARGET: AtomicUsize = AtomicUsize::new(0);
static BLANKS: AtomicU32 = AtomicU32::new(1);
/// The finished frame takes the screen once the count of vertical blanks has passed this.
static SHOWN_AFTER: AtomicU32 = AtomicU32::new(0);
static GE_MICROS: AtomicU32 = AtomicU32::new(0);
static IS_GUEST_RUNNING: AtomicBool = AtomicBool::new(false);
static GUEST_SINCE: AtomicU32 = AtomicU32::new(0);
static HELD_MICROS: AtomicU32 = AtomicU32::new(0);
static IS_STOPPED: AtomicBool = AtomicBool::new(false);

/// Call it once.
pub fn start() {
    QUEUED.make(c"queued");
    FINISHED.make(c"finished");
    SHOWN_AFTER.store(display::blank_count(), Relaxed);
    thread::SCREEN.run(serve);
}

/// # Safety
/// The list is whole, and neither it nor what it points at changes until `finish` has returned.
/// Only then is another queued.
pub unsafe fn queue(list: Option<&[u32]>, target: Frame, blanks: u32) {
    TARGET.store(target.offset, Relaxed);
    BLANKS.store(blanks, Relaxed);
    LIST.store(list.map_or(core::ptr::null(), <[_]>::as_ptr).cast_mut(), Release);
    QUEUED.signal();
}

/// Waits until the queued frame is drawn.
pub fn finish() -> Shown {
    FINISHED.wait();
    Shown { blank: SHOWN_AFTER.load(Acquire), gpu_micros: GE_MICROS.load(Relaxed) }
}

/// As `Screen::beside`.
pub fn beside<T>(guest: impl FnOnce() -> T) -> (T, u32) {
    HELD_MICROS.store(0, Relaxed);
    GUEST_SINCE.store(micros(), Relaxed);
    IS_GUEST_RUNNING.store(true, Release);
    let result = guest();
    IS_GUEST_RUNNING.store(false, Release);
    (result, HELD_MICROS.load(Acquire))
}

/// Leaves the screen to the caller for good.
pub fn stop() {
    IS_STOPPED.store(true, Relaxed);
    sce::sceGeDrawSync(WAIT);
}

fn micros() -> u32 {
    sce::sceKernelGetSystemTimeLow()
}

fn serve() -> ! {
    // When a blank last began, and about how long the GE takes with the bus to itself.
    let (mut blank_at, mut alone_micros) = (micros(), 0);
    loop {
        QUEUED.wait();
        let (list, last) = (LIST.load(Acquire), SHOWN_AFTER.load(Relaxed));
        let is_wanted = || !list.is_null() && !IS_STOPPED.load(Relaxed);
        // The buffer is on the screen until the frame before has taken its place.
        if display::blank_count() == last {
            display::wait_for_blanks(1, last);
            blank_at = micros();
        }
        let until_blank = BLANK_MICROS - micros().wrapping_sub(blank_at) % BLANK_MICROS;
        let spare = until_blank.checked_sub(alone_micros + 2 * LOOK_MICROS).unwrap_or(BLANK_MICROS);
        let ge_micros = if is_wanted() { draw(list, spare) } else { 0 };
        alone_micros = ge_micros.min(alone_micros + LOOK_MICROS / 2);
        GE_MICROS.store(ge_micros, Relaxed);

        display::wait_for_blanks(BLANKS.load(Relaxed), last);
        if is_wanted() {
            Frame { offset: TARGET.load(Relaxed) }.show();
        }
        SHOWN_AFTER.store(display::blank_count(), Release);
        FINISHED.signal();
    }
}

/// Returns how long the GE took. A long tick misses the caches so often that it keeps the bus from
/// the GE for most of the time. So once it has used up `spare_micros`, spinning holds it up.
fn draw(list: *const u32, spare_micros: u32) -> u32 {
    let since = micros();
    // SAFETY: the promise of `queue`'s caller.
    let status = unsafe { sce::sceGeListEnQueue(list, core::ptr::null(), NO_CALLBACK, 0) };
    assert!(status >= 0, "the GE refused a list: {status:#x}");
    let is_drawing = || sce::sceGeDrawSync(PEEK) > DONE;
    sce::sceKernelDelayThread(FIRST_LOOK_MICROS);
    while IS_GUEST_RUNNING.load(Acquire) && is_drawing() {
        let now = micros();
        let is_long = now.wrapping_sub(GUEST_SINCE.load(Relaxed)) > LONG_TICK_MICROS;
        if is_long && now.wrapping_sub(since) * 3 / 4 > spare_micros {
            while is_drawing() {}
            HELD_MICROS.fetch_add(micros().wrapping_sub(now), Release);
        } else {
            sce::sceKernelDelayThread(LOOK_MICROS);
        }
    }
    sce::sceGeDrawSync(WAIT);
    micros().wrapping_sub(since)
}
