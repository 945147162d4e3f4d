//! Work that waits for storage, done in turn on a thread that runs while the game's is idle.

use crate::{Firmware, Role};
use alloc::boxed::Box;
use core::{
    cell::UnsafeCell,
    marker::PhantomData,
    ptr::null_mut,
    sync::atomic::{
        AtomicBool, AtomicPtr, AtomicUsize,
        Ordering::{Acquire, Relaxed, Release},
    },
};

/// How many jobs there can be. Each is queued at most once, so the queue cannot overflow.
const MOST_JOBS: usize = 16;
const POLL_MICROS: u32 = 250;

pub trait Work: Send + 'static {
    /// Runs on the I/O thread, so it must neither allocate nor free.
    fn run(&mut self);
}

struct QueueEntry {
    away: AtomicBool,
    work: *mut dyn Work,
}

static QUEUE: [AtomicPtr<QueueEntry>; MOST_JOBS] = [const { AtomicPtr::new(null_mut()) }; _];
static MADE: AtomicUsize = AtomicUsize::new(0);
static SENT: AtomicUsize = AtomicUsize::new(0);

/// Some work, which is either here or away on the other thread. It is never freed.
pub struct IoJob<F, T: 'static> {
    entry: &'static QueueEntry,
    work: &'static UnsafeCell<T>,
    firmware: PhantomData<F>,
}

impl<F: Firmware, T: Work> IoJob<F, T> {
    pub fn new(work: T) -> Self {
        match MADE.fetch_add(1, Relaxed) {
            0 => F::start_thread(Role::Io, serve::<F>),
            made => assert!(made < MOST_JOBS, "there are too many I/O jobs"),
        }
        let work = &*Box::leak(Box::new(UnsafeCell::new(work)));
        let entry =
            Box::leak(Box::new(QueueEntry { away: AtomicBool::new(false), work: work.get() }));
        Self { entry, work, firmware: PhantomData }
    }

    /// The work, unless it is away.
    pub fn get(&mut self) -> Option<&mut T> {
        // SAFETY: the other thread has the work only while it is away, and `send` takes `&mut self`.
        (!self.entry.away.load(Acquire)).then(|| unsafe { &mut *self.work.get() })
    }

    /// The work, once it is back.
    pub fn wait(&mut self) -> &mut T {
        while self.get().is_none() {
            F::delay(POLL_MICROS);
        }
        self.get().expect("it is back")
    }

    /// Has the work run once more, unless it is away already.
    pub fn send(&mut self) {
        if !self.entry.away.swap(true, Acquire) {
            let place = &QUEUE[SENT.fetch_add(1, Relaxed) % MOST_JOBS];
            place.store(core::ptr::from_ref(self.entry).cast_mut(), Release);
            F::signal();
        }
    }
}

fn serve<F: Firmware>() -> ! {
    let mut places = QUEUE.iter().cycle();
    loop {
        F::await_signal();
        let place = places.next().expect("a cycle has no end");
        // SAFETY: only leaked entries are queued, and their work is this thread's while it is away.
        let entry = loop {
            match unsafe { place.swap(null_mut(), Acquire).as_ref() } {
                Some(entry) => break entry,
                // Another sender has taken this place, and is about to fill it.
                None => F::delay(POLL_MICROS),
            }
        };
        unsafe { (*entry.work).run() };
        entry.away.store(false, Release);
    }
}
