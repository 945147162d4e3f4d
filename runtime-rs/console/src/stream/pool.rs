//! All the memory that the pak will ever use, allocated once and never freed, so that it cannot fragment.
//!
//! A section that is stored ready for use (the joined maps and the pictures) has a slot of its own.
//! Those that are packed (rooms and caves) take turns in a few slots for each kind, every one as
//! large as the largest of that kind.

use alloc::vec::Vec;
use voxelmon_core::{
    Error,
    pak::{Section, is_packed},
    schema::{SectionEntry, SectionKind},
};

/// Enough for the room that is shown and the one that is expected. Banks are by far the largest,
/// and most rooms have one or two.
fn shared_slots(kind: SectionKind) -> usize {
    if kind == SectionKind::Bank { 5 } else { 6 }
}

struct Slot {
    /// The one section that the slot is for, or the largest of the kind that shares it.
    made_for: SectionEntry,
    /// The id of what has been read into it and checked.
    holds: Option<u16>,
    /// `None` while the core or the reader has it.
    section: Option<Section>,
    returned_at: u32,
}

impl Slot {
    fn new(made_for: SectionEntry) -> Result<Self, Error> {
        let section = Some(Section::with_room(made_for.bytes)?);
        Ok(Self { made_for, holds: None, section, returned_at: 0 })
    }
}

/// A slot's memory on its way to be filled.
pub struct SectionRead {
    slot: usize,
    pub entry: SectionEntry,
    pub section: Section,
    pub outcome: Result<(), Error>,
}

#[derive(Default)]
pub struct Pool {
    slots: Vec<Slot>,
    /// Every slot before this has been read ahead.
    next_ahead: usize,
    returns: u32,
}

impl Pool {
    pub fn new(directory: &[SectionEntry]) -> Result<Self, Error> {
        // Only the page reads `Emitters`.
        let directory = directory.iter().filter(|entry| entry.kind != SectionKind::Emitters as u16);
        // Pictures come last in a pak, and the title needs them first.
        let own = directory.clone().rev().filter(|entry| !is_packed(entry));
        let shared = SectionKind::ALL.into_iter().flat_map(|kind| {
            let packed = directory.clone().filter(move |e| is_packed(e) && e.kind == kind as u16);
            let largest = packed.clone().max_by_key(|entry| entry.bytes);
            packed.take(shared_slots(kind)).filter_map(move |_| largest)
        });
        let slots = own.chain(shared).map(|&made_for| Slot::new(made_for));
        Ok(Self { slots: slots.collect::<Result<_, _>>()?, ..Self::default() })
    }

    fn holder(&mut self, kind: u16, id: u16) -> Option<&mut Slot> {
        self.slots.iter_mut().find(|slot| slot.holds == Some(id) && slot.made_for.kind == kind)
    }

    /// Lends a section, if it has been read.
    pub fn take(&mut self, entry: &SectionEntry) -> Option<Section> {
        self.holder(entry.kind, entry.id)?.section.take()
    }

    /// Takes back what `take` lent. It stays readable until its slot is needed.
    pub fn give_back(&mut self, section: Section) {
        self.returns += 1;
        let returns = self.returns;
        if let Some(slot) = self.holder(section.kind as u16, section.id) {
            (slot.section, slot.returned_at) = (Some(section), returns);
        }
    }

    /// Whether a section has been read, and the section unless it is lent. It counts as just used.
    pub fn touch(&mut self, entry: &SectionEntry) -> Option<Option<&Section>> {
        self.returns += 1;
        let returns = self.returns;
        let slot = self.holder(entry.kind, entry.id)?;
        slot.returned_at = returns;
        Some(slot.section.as_ref())
    }

    /// Finds room for a section: its own slot, or the shared one that has been unused longest.
    pub fn read(&mut self, entry: &SectionEntry) -> Option<SectionRead> {
        let suits = |Slot { made_for, section, .. }: &Slot| {
            let shares = is_packed(made_for) && is_packed(entry);
            section.is_some() && made_for.kind == entry.kind && (shares || made_for.id == entry.id)
        };
        let free = self.slots.iter().enumerate().filter(|(_, slot)| suits(slot));
        let (slot, _) = free.min_by_key(|(_, slot)| slot.returned_at)?;
        self.lend(slot, *entry)
    }

    /// As `read`, for what is needed now. A scene that needs more slots than there are gains one.
    pub fn demand(&mut self, entry: &SectionEntry) -> Result<SectionRead, Error> {
        if let Some(read) = self.read(entry) {
            return Ok(read);
        }
        let shared = |slot: &&Slot| slot.made_for.kind == entry.kind && is_packed(&slot.made_for);
        let made_for = self.slots.iter().find(shared).filter(|_| is_packed(entry));
        self.slots.push(Slot::new(made_for.map_or(*entry, |slot| slot.made_for))?);
        self.read(entry).ok_or(Error::OutOfMemory { bytes: entry.bytes })
    }

    /// The next section with a slot of its own that has not been read. Each is offered once.
    pub fn read_ahead(&mut self) -> Option<SectionRead> {
        loop {
            let slot = self.slots.get(self.next_ahead).filter(|slot| !is_packed(&slot.made_for))?;
            self.next_ahead += 1;
            if slot.holds.is_none() {
                return self.lend(self.next_ahead - 1, slot.made_for);
            }
        }
    }

    /// The largest section with a slot of its own that has not been read.
    pub fn read_largest(&mut self) -> Option<SectionRead> {
        let is_unread = |slot: &Slot| slot.holds.is_none() && slot.section.is_some();
        let slots = self.slots.iter().enumerate();
        let unread = slots.filter(|(_, slot)| is_unread(slot) && !is_packed(&slot.made_for));
        let (index, slot) = unread.max_by_key(|(_, slot)| slot.made_for.bytes)?;
        self.lend(index, slot.made_for)
    }

    fn lend(&mut self, slot: usize, entry: SectionEntry) -> Option<SectionRead> {
        self.slots[slot].holds = None;
        Some(SectionRead {
            slot,
            entry,
            section: self.slots[slot].section.take()?,
            outcome: Ok(()),
        })
    }

    /// Takes back a read, and says how it went.
    pub fn finish(&mut self, read: SectionRead) -> Result<(), Error> {
        let slot = &mut self.slots[read.slot];
        slot.holds = read.outcome.is_ok().then_some(read.entry.id);
        slot.section = Some(read.section);
        read.outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_the_page_reads_has_no_slot_whether_it_is_packed_or_not() {
        for stored_bytes in [32, 64] {
            let directory = [SectionKind::Lighting, SectionKind::Emitters].map(|kind| {
                SectionEntry { kind: kind as u16, stored_bytes, bytes: 64, ..Default::default() }
            });
            let slots = Pool::new(&directory).unwrap().slots;
            assert!(slots.iter().map(|slot| slot.made_for).eq([directory[0]]));
        }
    }
}
