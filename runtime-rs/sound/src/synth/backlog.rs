//! The ticks that the game has played and the device has not yet heard.

use crate::registers::Write;

const MOST_TICKS: usize = 16;
const MOST_WRITES: usize = 1024;

#[derive(Clone, Copy, Default)]
struct Tick {
    write_count: usize,
    volume: u32,
}

struct Ring<T, const SIZE: usize> {
    items: [T; SIZE],
    first: usize,
    count: usize,
}

impl<T: Copy + Default, const SIZE: usize> Default for Ring<T, SIZE> {
    fn default() -> Self {
        Self { items: [T::default(); SIZE], first: 0, count: 0 }
    }
}

impl<T: Copy, const SIZE: usize> Ring<T, SIZE> {
    fn room(&self) -> usize {
        SIZE - self.count
    }

    fn push(&mut self, item: T) {
        self.items[(self.first + self.count) % SIZE] = item;
        self.count += 1;
    }

    fn pop(&mut self) -> Option<T> {
        self.count = self.count.checked_sub(1)?;
        let item = self.items[self.first];
        self.first = (self.first + 1) % SIZE;
        Some(item)
    }
}

#[derive(Default)]
pub struct Backlog {
    ticks: Ring<Tick, MOST_TICKS>,
    writes: Ring<Write, MOST_WRITES>,
}

impl Backlog {
    /// Adds a tick, unless there is no room for it.
    pub fn push(&mut self, writes: &[Write], volume: u32) -> bool {
        let fits = self.ticks.room() > 0 && self.writes.room() >= writes.len();
        if fits {
            self.ticks.push(Tick { write_count: writes.len(), volume });
            writes.iter().for_each(|&write| self.writes.push(write));
        }
        fits
    }

    /// Hands over the oldest tick's writes, and returns its volume.
    pub fn pop(&mut self, apply: impl FnMut(Write)) -> Option<u32> {
        let tick = self.ticks.pop()?;
        (0..tick.write_count).filter_map(|_| self.writes.pop()).for_each(apply);
        Some(tick.volume)
    }
}
