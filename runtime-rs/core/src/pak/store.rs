use super::pictures::Pictures;
use super::records::Records;
use super::{Bank, Map, Page, Pak, Section, Source};
use crate::Error;
use crate::schema::{MAP_SLOTS, PEOPLE_PAGE, SectionKind, SpriteEntry, UI_PAGE};
use alloc::vec::Vec;

type ShownMaps = [Option<u16>; MAP_SLOTS as usize];

/// The sections that are in memory: a fixed few, and those that the shown maps need.
pub(crate) struct Store {
    pub records: Records,
    sprites: Section,
    palette_count: usize,
    shown: Option<ShownMaps>,
    maps: Vec<Map>,
    blocksets: Vec<Map>,
    pub banks: Vec<Bank>,
    pages: Vec<Page>,
    pub pictures: Pictures,
}

impl Store {
    pub fn new(pak: &mut Pak<impl Source>, palette_count: usize) -> Result<Self, Error> {
        Ok(Self {
            records: Records::new(pak.load(SectionKind::Records, 0)?)?,
            sprites: pak.load(SectionKind::Sprites, 0)?,
            palette_count,
            shown: None,
            maps: Vec::new(),
            blocksets: Vec::new(),
            banks: Vec::new(),
            pages: Vec::new(),
            pictures: Pictures::default(),
        })
    }

    /// Makes these maps resident, with all that they need and nothing else.
    pub fn keep_only(&mut self, pak: &mut Pak<impl Source>, shown: ShownMaps) -> Result<(), Error> {
        if self.shown == Some(shown) {
            return Ok(());
        }
        self.shown = None;
        let palettes = self.palette_count;

        let wanted = shown.into_iter().flatten().collect();
        swap(
            &mut self.maps,
            wanted,
            |map| map.section.id,
            |id| Map::new(pak.load(SectionKind::Map, id)?, palettes),
        )?;
        let wanted = self.maps.iter().map(|map| map.header.blockset).collect();
        swap(
            &mut self.blocksets,
            wanted,
            |set| set.section.id,
            |id| Map::new(pak.load(SectionKind::Blockset, id)?, palettes),
        )?;

        let users = || self.maps.iter().chain(&self.blocksets);
        let wanted = users().flat_map(Map::banks).copied().collect();
        swap(&mut self.banks, wanted, Bank::id, |id| Bank::new(pak.load(SectionKind::Bank, id)?))?;
        let fixed = [UI_PAGE as u16, PEOPLE_PAGE as u16];
        let wanted = users().flat_map(Map::pages).copied().chain(fixed).collect();
        swap(&mut self.pages, wanted, Page::id, |id| Page::new(pak.load(SectionKind::Page, id)?))?;

        for map in users() {
            map.section.check(self.has_pieces_of(map), "places a piece that is not there")?;
        }
        self.shown = Some(shown);
        Ok(())
    }

    fn has_pieces_of(&self, map: &Map) -> bool {
        map.placements().iter().all(|placement| {
            let bank = map.banks().get(usize::from(placement.bank)).and_then(|&id| self.bank(id));
            bank.and_then(|(_, bank)| bank.pieces().get(usize::from(placement.piece)))
                .is_some_and(|piece| map.pages().contains(&piece.page))
        })
    }

    pub fn map(&self, id: u16) -> Option<&Map> {
        self.maps.iter().find(|map| map.section.id == id)
    }

    pub fn blockset(&self, id: u16) -> Option<&Map> {
        self.blocksets.iter().find(|set| set.section.id == id)
    }

    /// A bank, with its place in `banks`.
    pub fn bank(&self, id: u16) -> Option<(usize, &Bank)> {
        self.banks.iter().enumerate().find(|(_, bank)| bank.id() == id)
    }

    pub fn page(&self, id: u16) -> Option<&Page> {
        self.pages.iter().chain(self.pictures.pages()).find(|page| page.id() == id)
    }

    /// Where a sprite's frame is on the people page. A sprite without that frame shows its first.
    pub fn sprite_frame(&self, sprite: u8, frame: u8) -> Option<u32> {
        let entry = self.sprites.whole::<SpriteEntry>().get(usize::from(sprite))?;
        let frame = if u16::from(frame) < entry.frame_count { frame } else { 0 };
        (entry.frame_count > 0).then(|| u32::from(entry.first_frame) + u32::from(frame))
    }

    pub fn resident_bytes(&self) -> usize {
        [&self.records.section, &self.sprites]
            .into_iter()
            .chain(self.maps.iter().chain(&self.blocksets).map(|map| &map.section))
            .chain(self.banks.iter().map(|bank| &bank.section))
            .chain(self.pages.iter().chain(self.pictures.pages()).map(|page| &page.section))
            .map(|section| section.bytes().len())
            .sum()
    }
}

/// Drops what is not wanted before loading what is, so that both are never in memory at once.
fn swap<T>(
    resident: &mut Vec<T>,
    wanted: Vec<u16>,
    id_of: impl Fn(&T) -> u16,
    mut load: impl FnMut(u16) -> Result<T, Error>,
) -> Result<(), Error> {
    resident.retain(|item| wanted.contains(&id_of(item)));
    for id in wanted {
        if !resident.iter().any(|item| id_of(item) == id) {
            resident.push(load(id)?);
        }
    }
    Ok(())
}
