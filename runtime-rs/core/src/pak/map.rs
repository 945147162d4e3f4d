use super::section::{Array, Section, run};
use crate::Error;
use crate::schema::{BlockInstance, MapHeader, Placement, SectionKind};

/// Which pieces stand on each block of a map, or of a tileset's blockset.
pub(crate) struct Map {
    pub(super) section: Section,
    pub header: MapHeader,
    banks: Array<u16>,
    pages: Array<u16>,
    instances: Array<BlockInstance>,
    placements: Array<Placement>,
    heights: Array<i8>,
}

/// The other sections that a map or a blockset names. It is only a hint, from one that is unchecked.
pub fn needs_of(section: &Section) -> impl Iterator<Item = (SectionKind, u16)> {
    let lists = || {
        let header = section.header::<MapHeader>().ok()?;
        let banks = section.array_after(size_of::<MapHeader>(), header.bank_count.into()).ok()?;
        let pages = section.array_after(banks.end, header.page_count.into()).ok()?;
        let blockset = (section.kind == SectionKind::Map).then_some(header.blockset);
        let banks = section.get(banks).iter().map(|&id| (SectionKind::Bank, id));
        let pages = section.get(pages).iter().map(|&id| (SectionKind::Page, id));
        Some(banks.chain(pages).chain(blockset.map(|id| (SectionKind::Blockset, id))))
    };
    matches!(section.kind, SectionKind::Map | SectionKind::Blockset)
        .then(lists)
        .flatten()
        .into_iter()
        .flatten()
}

impl Map {
    pub(super) fn new(section: Section, palette_count: usize) -> Result<Self, Error> {
        let header = section.header::<MapHeader>()?;
        let [width, height, apron] =
            [header.width_blocks, header.height_blocks, header.apron_blocks].map(usize::from);
        let fits = (1..=256).contains(&width) && (1..=256).contains(&height) && apron <= 32;
        section.check(fits, "has an unusable size")?;

        let banks = section.array_after(size_of::<MapHeader>(), header.bank_count.into())?;
        let pages = section.array_after(banks.end, header.page_count.into())?;
        let instances =
            section.array_after(pages.end, (width + 2 * apron) * (height + 2 * apron))?;
        let placements = section.array_after(instances.end, header.placement_count as usize)?;
        let heights = section.array_after(placements.end, width * height * 4)?;

        let instance_is_sound = |instance: &BlockInstance| {
            usize::from(instance.palette) < palette_count
                && run(section.get(placements), instance.first_placement, instance.placement_count)
                    .is_some()
        };
        let sound = usize::from(header.palette) < palette_count
            && section.get(instances).iter().all(instance_is_sound);
        section.check(sound, "names a palette or placement that is not there")?;
        Ok(Self { section, header, banks, pages, instances, placements, heights })
    }

    pub fn banks(&self) -> &[u16] {
        self.section.get(self.banks)
    }

    pub fn pages(&self) -> &[u16] {
        self.section.get(self.pages)
    }

    pub fn placements(&self) -> &[Placement] {
        self.section.get(self.placements)
    }

    pub fn placements_on(&self, instance: &BlockInstance) -> &[Placement] {
        &self.placements()[instance.first_placement as usize..][..instance.placement_count.into()]
    }

    pub fn contains(&self, block_x: i32, block_y: i32) -> bool {
        (0..self.header.width_blocks.into()).contains(&block_x)
            && (0..self.header.height_blocks.into()).contains(&block_y)
    }

    /// The block instance at any block: beyond the apron, its outermost block instances repeat.
    pub fn instance(&self, block_x: i32, block_y: i32) -> &BlockInstance {
        let apron = i32::from(self.header.apron_blocks);
        let columns = i32::from(self.header.width_blocks) + 2 * apron;
        let rows = i32::from(self.header.height_blocks) + 2 * apron;
        let column = (block_x + apron).clamp(0, columns - 1);
        let row = (block_y + apron).clamp(0, rows - 1);
        &self.section.get(self.instances)[(row * columns + column) as usize]
    }

    /// The height that a person stands at on a cell, or on the nearest one inside the map.
    pub fn ground(&self, cell_x: i32, cell_y: i32) -> i8 {
        let columns = i32::from(self.header.width_blocks) * 2;
        let rows = i32::from(self.header.height_blocks) * 2;
        let index = cell_y.clamp(0, rows - 1) * columns + cell_x.clamp(0, columns - 1);
        self.section.get(self.heights)[index as usize]
    }
}
