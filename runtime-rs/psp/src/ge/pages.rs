//! Copies of the most used pages in spare video memory, which the GE reads ten times as fast.

use alloc::vec::Vec;
use voxelmon_core::pak::Page;

/// Animations and pictures, the interface or the people, and two pages of terrain.
const SLOT_KIB: [usize; 9] = [4, 4, 4, 4, 16, 16, 128, 256, 256];
/// A large page takes several frames to copy, so that none of them is late.
const MOST_BYTES_A_FRAME: usize = 16 << 10;
/// A score loses an eighth each frame, so it settles at about eight frames' indices.
const DECAY: u32 = 8;
/// A page that is drawn less than this would not repay its copying.
const LEAST_SCORE: u32 = 60 * DECAY;

/// The same key always has the same texels, wherever its page has been loaded since.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    id: u16,
    revision: u32,
    frame: u32,
}

impl Key {
    fn of(page: &Page, tick: u32) -> Key {
        Key { id: page.id(), revision: page.revision(), frame: page.frame_at(tick) }
    }
}

struct Slot {
    memory: &'static mut [u8],
    key: Option<Key>,
    copied_bytes: usize,
    /// The list being written points at it, so it must stay as it is.
    is_bound: bool,
}

/// Use it only while the GE is idle.
pub struct PageCache {
    /// The smallest first.
    slots: [Slot; SLOT_KIB.len()],
    /// How many indices each page has had of late.
    scores: Vec<(Key, u32)>,
    /// A place in `scores`.
    latest: usize,
    tick: u32,
    /// How many bytes may still be copied for this list.
    allowance: usize,
}

impl PageCache {
    pub fn new(mut spare: &'static mut [u8]) -> PageCache {
        let slots = SLOT_KIB.map(|kib| {
            let memory = spare.split_off_mut(..kib << 10).expect("the slots fit in video memory");
            Slot { memory, key: None, copied_bytes: 0, is_bound: false }
        });
        PageCache { slots, scores: Vec::new(), latest: 0, tick: 0, allowance: 0 }
    }

    pub fn begin_list(&mut self, tick: u32) {
        (self.tick, self.allowance) = (tick, MOST_BYTES_A_FRAME);
        self.slots.iter_mut().for_each(|slot| slot.is_bound = false);
        self.scores.retain_mut(|(_, score)| {
            *score -= score.div_ceil(DECAY);
            *score > 0
        });
    }

    /// Notes a draw of the page that was last asked for.
    pub fn count(&mut self, indices: usize) {
        self.scores[self.latest].1 += indices as u32;
    }

    pub fn original<'a>(&self, page: &'a Page) -> &'a [u8] {
        page.texels_at(self.tick)
    }

    /// Where the list is to read a page: its copy if that is whole, or else the page itself.
    pub fn texels<'a>(&'a mut self, page: &'a Page) -> &'a [u8] {
        let (key, texels) = (Key::of(page, self.tick), self.original(page));
        self.latest =
            self.scores.iter().position(|(scored, _)| *scored == key).unwrap_or_else(|| {
                self.scores.push((key, 0));
                self.scores.len() - 1
            });
        let held = self.slots.iter().position(|slot| slot.key == Some(key));
        let Some(index) = held.or_else(|| self.claim(key, texels.len())) else { return texels };

        let slot = &mut self.slots[index];
        let part = slot.copied_bytes..texels.len().min(slot.copied_bytes + self.allowance);
        (slot.copied_bytes, self.allowance) = (part.end, self.allowance - part.len());
        slot.memory[part.clone()].copy_from_slice(&texels[part]);
        slot.is_bound = slot.copied_bytes == texels.len();
        if slot.is_bound { &slot.memory[..texels.len()] } else { texels }
    }

    /// Takes the least used slot of about its size, if the page is used twice as much as that one.
    fn claim(&mut self, key: Key, bytes: usize) -> Option<usize> {
        let score = Some(self.score(Some(key))).filter(|&score| score >= LEAST_SCORE)?;
        let fits = |slot: &Slot| (bytes..=bytes * 8).contains(&slot.memory.len()) && !slot.is_bound;
        let slots = self.slots.iter().enumerate().filter(|(_, slot)| fits(slot));
        let (rival, index) = slots.map(|(index, slot)| (self.score(slot.key), index)).min()?;
        (score > 2 * rival).then(|| {
            (self.slots[index].key, self.slots[index].copied_bytes) = (Some(key), 0);
            index
        })
    }

    fn score(&self, key: Option<Key>) -> u32 {
        self.scores.iter().find(|(scored, _)| Some(*scored) == key).map_or(0, |&(_, score)| score)
    }
}
