//! Sound out: the game's thread fills a ring, and a thread of its own feeds it to the hardware.

use crate::system::{sce, thread};
use core::{
    cell::UnsafeCell,
    sync::atomic::{
        AtomicU32, AtomicUsize,
        Ordering::{Acquire, Relaxed, Release},
    },
};
use voxelmon_core::{SoundFrame as Frame, Synth};

const FRAMES_PER_SECOND: u32 = 44_100;
const TICK_FRAMES: usize = FRAMES_PER_SECOND as usize / 60;
/// 100 ms, which outlasts a map's loading.
const LEAD_FRAMES: usize = 6 * TICK_FRAMES;
/// The most that one pump makes, so that catching up cannot make a late frame later still.
const PUMP_FRAMES: usize = 3 * TICK_FRAMES;

const CHUNK_FRAMES: usize = 512;
const RING_FRAMES: usize = (LEAD_FRAMES + PUMP_FRAMES + 2 * CHUNK_FRAMES).next_power_of_two();
const FULL_VOLUME: i32 = 0x8000;

#[repr(C, align(64))]
struct Ring<const FRAMES: usize>(UnsafeCell<[Frame; FRAMES]>);

// SAFETY: the game's thread writes only from `WRITTEN` on, and the hardware reads only the chunks
// before it: those up to `TAKEN`, and at most two behind.
unsafe impl<const FRAMES: usize> Sync for Ring<FRAMES> {}

static RING: Ring<RING_FRAMES> = Ring(UnsafeCell::new([[0; 2]; _]));
static SILENCE: Ring<CHUNK_FRAMES> = Ring(UnsafeCell::new([[0; 2]; _]));

/// Counts of frames, which wrap. The ring starts with its lead of silence.
static WRITTEN: AtomicUsize = AtomicUsize::new(LEAD_FRAMES);
static TAKEN: AtomicUsize = AtomicUsize::new(0);
static UNDERRUNS: AtomicU32 = AtomicU32::new(0);

pub struct Speaker(());

impl Speaker {
    /// Call once. If the firmware has no channel to give, the game plays on in silence.
    pub fn start(synth: &mut Synth) -> Speaker {
        synth.set_sample_rate(FRAMES_PER_SECOND);
        if sce::sceAudioSRCChReserve(CHUNK_FRAMES, FRAMES_PER_SECOND, 2) >= 0 {
            thread::SPEAKER.start(feed_hardware, &[]);
        }
        Speaker(())
    }

    /// Takes what the latest ticks sounded like. If they fall short of the lead, because the game
    /// is late or the screen is a little slower than 60 Hz, their notes ring on to fill it.
    pub fn pump(&mut self, synth: &mut Synth) {
        let room = (LEAD_FRAMES + PUMP_FRAMES).saturating_sub(queued());
        let made = self.fill(room.min(PUMP_FRAMES), |out| synth.render(out));
        let shortfall = (LEAD_FRAMES - CHUNK_FRAMES).saturating_sub(queued());
        self.fill(shortfall.min(PUMP_FRAMES - made), |out| {
            synth.sustain(out);
            out.len()
        });
    }

    /// Offers `make` up to `wanted` frames of the ring, and returns how many it filled.
    fn fill(&mut self, wanted: usize, mut make: impl FnMut(&mut [Frame]) -> usize) -> usize {
        let mut made = 0;
        while made < wanted {
            let written = WRITTEN.load(Relaxed);
            let start = written % RING_FRAMES;
            let length = (wanted - made).min(RING_FRAMES - start);
            // SAFETY: see `Ring`. `pump` never asks for more than the ring has free.
            let out = unsafe { core::slice::from_raw_parts_mut(frame_at(start), length) };
            let count = make(out);
            WRITTEN.store(written.wrapping_add(count), Release);
            made += count;
            if count < length {
                break;
            }
        }
        made
    }

    /// How many chunks of silence the hardware has been given for want of sound.
    pub fn underruns(&self) -> u32 {
        UNDERRUNS.load(Relaxed)
    }
}

fn queued() -> usize {
    WRITTEN.load(Acquire).wrapping_sub(TAKEN.load(Acquire))
}

fn frame_at(index: usize) -> *mut Frame {
    RING.0.get().cast::<Frame>().wrapping_add(index % RING_FRAMES)
}

extern "C" fn feed_hardware(_: usize, _: *const u8) -> i32 {
    loop {
        let taken = TAKEN.load(Relaxed);
        let chunk = if queued() >= CHUNK_FRAMES {
            TAKEN.store(taken.wrapping_add(CHUNK_FRAMES), Release);
            frame_at(taken)
        } else {
            UNDERRUNS.store(UNDERRUNS.load(Relaxed) + 1, Relaxed);
            SILENCE.0.get().cast()
        };
        // SAFETY: a whole chunk lies there, since chunks divide the ring.
        if unsafe { sce::sceAudioSRCOutputBlocking(FULL_VOLUME, chunk.cast()) } < 0 {
            // A refusal returns at once, and spinning at this priority would stop the game.
            sce::sceKernelDelayThread(10_000);
        }
    }
}
