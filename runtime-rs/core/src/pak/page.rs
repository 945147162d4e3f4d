use super::section::{Array, Section};
use crate::Error;
use crate::schema::PageHeader;

/// A texture of 8-bit texels, with a frame for each step of its animation.
pub struct Page {
    pub(super) section: Section,
    header: PageHeader,
    texels: Array<u8>,
}

impl Page {
    pub(super) fn new(section: Section) -> Result<Self, Error> {
        let header = section.header::<PageHeader>()?;
        let fits = |size: u16, least| size.is_power_of_two() && (least..=512).contains(&size);
        section.check(fits(header.width, 64) && fits(header.height, 8), "has an unusable size")?;
        section.check(header.frame_count > 0 && header.ticks_per_frame > 0, "has no frames")?;

        let frame_bytes = usize::from(header.width) * usize::from(header.height);
        let bytes = frame_bytes.saturating_mul(header.frame_count.into());
        let texels = section.array_after(size_of::<PageHeader>(), bytes)?;
        Ok(Self { section, header, texels })
    }

    pub fn id(&self) -> u16 {
        self.section.id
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
        tick / u32::from(self.header.ticks_per_frame) % u32::from(self.header.frame_count)
    }

    /// The texels that show at a tick, swizzled: 16×8 squares in reading order.
    pub fn texels_at(&self, tick: u32) -> &[u8] {
        let bytes = (self.width() * self.height()) as usize;
        &self.section.get(self.texels)[self.frame_at(tick) as usize * bytes..][..bytes]
    }
}
