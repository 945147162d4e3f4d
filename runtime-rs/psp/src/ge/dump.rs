//! A marked frame's commands with the memory that they point at, for the checker in tests/psp/ge/.

use alloc::vec::Vec;
use voxelmon_core::schema::GeRegion;

/// Some memory that the GE reads. Unless it is geometry, only its checksums are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub address: usize,
    pub bytes: usize,
    pub is_geometry: bool,
}

impl Span {
    fn read(&self) -> &[u8] {
        // SAFETY: it was a slice of a draw list, whose memory is not freed until the next is built.
        // Should that ever be untrue, the checksums show it, and no address of the heap can fault.
        unsafe { core::slice::from_raw_parts(self.address as *const u8, self.bytes) }
    }
}

/// Each span, with its checksum at the time that the cache was written back.
#[derive(Default)]
pub struct Dump(Vec<(Span, u32)>);

impl Dump {
    pub fn take(mut spans: Vec<Span>) -> Dump {
        spans.sort_unstable();
        spans.dedup();
        Dump(spans.into_iter().map(|span| (span, crc32fast::hash(span.read()))).collect())
    }

    /// Call it once the GE has finished.
    pub fn into_file(self, words: &[u32]) -> Vec<u8> {
        let mut file = [&(words.len() as u32).to_le_bytes(), bytemuck::cast_slice(words)].concat();
        for (span, crc_at_start) in self.0 {
            let kept = if span.is_geometry { span.read() } else { &[] };
            file.extend(bytemuck::bytes_of(&GeRegion {
                address: span.address as u32,
                bytes: span.bytes as u32,
                kept_bytes: kept.len() as u32,
                crc_at_start,
                crc_at_end: crc32fast::hash(span.read()),
            }));
            file.extend(kept);
        }
        file
    }
}
