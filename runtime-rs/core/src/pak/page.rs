use super::section::{Array, Section};
use crate::Error;
use crate::schema::{ARRAY_ALIGNMENT, PageHeader, SectionKind, UV_STEPS, WAITS_FOR_OP};

/// A texture of 8-bit texels, with a frame for each step of its animation.
pub struct Page {
    pub(super) section: Section,
    header: PageHeader,
    texels: Array<u8>,
    revision: u32,
    /// Whether it shows its second frame, if it waits for an op to say so.
    pub(super) is_alternate: bool,
}

impl Page {
    pub(super) fn new(section: Section) -> Result<Self, Error> {
        let header = section.header::<PageHeader>()?;
        let fits = |size: u16, least| size.is_power_of_two() && (least..=512).contains(&size);
        section.check(fits(header.width, 64) && fits(header.height, 8), "has an unusable size")?;
        section.check(header.frame_count > 0, "has no frames")?;

        let frame_bytes = usize::from(header.width) * usize::from(header.height);
        let bytes = frame_bytes.saturating_mul(header.frame_count.into());
        let texels = section.array_after(size_of::<PageHeader>(), bytes)?;
        Ok(Self { section, header, texels, revision: 0, is_alternate: false })
    }

    /// The smallest page that holds a picture of at most 512 texels each way, all of one texel.
    pub(crate) fn filled(id: u16, width: u32, height: u32, texel: u8) -> Result<Self, Error> {
        let [width, height] = [width.max(64), height].map(|size| size.next_power_of_two() as u16);
        let bytes = ARRAY_ALIGNMENT as usize + usize::from(width) * usize::from(height);
        let mut section = Section::zeroed(SectionKind::Page, id, bytes)?;
        let header = PageHeader { width, height, frame_count: 1, ticks_per_frame: 1 };
        section.bytes_mut().fill(texel);
        section.bytes_mut()[..size_of::<PageHeader>()].copy_from_slice(bytemuck::bytes_of(&header));
        Self::new(section)
    }

    pub(crate) fn set(&mut self, x: u32, y: u32, texel: u8) {
        let index = ARRAY_ALIGNMENT as usize + self.index_of(x, y);
        self.section.bytes_mut()[index] = texel;
    }

    /// Rewrites a row from its left edge, in whole runs of 16 texels.
    pub(crate) fn set_row(&mut self, y: usize, texels: &[u8]) {
        let first = ARRAY_ALIGNMENT as usize + y / 8 * 8 * self.width() as usize + y % 8 * 16;
        let runs = self.section.bytes_mut()[first..].as_chunks_mut::<16>().0.iter_mut();
        runs.step_by(8).zip(texels.as_chunks().0).for_each(|(run, texels)| *run = *texels);
    }

    pub(crate) fn set_revision(&mut self, revision: u32) {
        self.revision = revision;
    }

    pub fn id(&self) -> u16 {
        self.section.id
    }

    /// The same id and revision always have the same texels. Only the video plane's is ever not 0.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// A power of two from 64 to 512.
    pub fn width(&self) -> u32 {
        self.header.width.into()
    }

    /// A power of two from 8 to 512.
    pub fn height(&self) -> u32 {
        self.header.height.into()
    }

    /// Which frame shows at a tick.
    pub fn frame_at(&self, tick: u32) -> u32 {
        let frame = match self.header.ticks_per_frame.into() {
            WAITS_FOR_OP => self.is_alternate.into(),
            ticks => tick / ticks,
        };
        frame % u32::from(self.header.frame_count)
    }

    /// The first frame's texel at a place in `UV_STEPS`.
    pub fn texel_at(&self, u: u16, v: u16) -> u8 {
        let texel = |steps: u16, size: u32| (u32::from(steps) * size / UV_STEPS).min(size - 1);
        self.section.get(self.texels)
            [self.index_of(texel(u, self.width()), texel(v, self.height()))]
    }

    /// Where a texel is among those of a frame.
    pub(crate) fn index_of(&self, x: u32, y: u32) -> usize {
        let square = y / 8 * (self.width() / 16) + x / 16;
        (square * 128 + y % 8 * 16 + x % 16) as usize
    }

    /// The texels that show at a tick, swizzled: 16×8 squares in reading order.
    pub fn texels_at(&self, tick: u32) -> &[u8] {
        let bytes = (self.width() * self.height()) as usize;
        &self.section.get(self.texels)[self.frame_at(tick) as usize * bytes..][..bytes]
    }
}
