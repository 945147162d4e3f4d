use super::section::{Array, Section, run};
use crate::Error;
use crate::schema::RecordEntry;

/// The game's data, which stays here rather than in the guest's heap.
pub(crate) struct Records {
    pub(super) section: Section,
    entries: Array<RecordEntry>,
}

impl Records {
    pub(super) fn new(section: Section) -> Result<Self, Error> {
        let count = section.header::<u32>()?;
        let entries = section.array_at(size_of::<u32>(), count as usize)?;
        Ok(Self { section, entries })
    }

    pub fn get(&self, table: u16, id: u16) -> Option<&[u8]> {
        let entries = self.section.get(self.entries);
        let index = entries.binary_search_by_key(&(table, id), |e| (e.table, e.id)).ok()?;
        run(self.section.bytes(), entries[index].offset, entries[index].bytes as usize)
    }
}
