use super::figures::Figures;
use super::pictures::Pictures;
use super::records::Records;
use super::{Bank, Lighting, Map, Page, Pak, Region, Section, Source};
use crate::Error;
use crate::schema::{MAP_SLOTS, PEOPLE_PAGE, Piece, Placement, SectionKind, SpriteEntry, UI_PAGE};
use alloc::vec::Vec;

type ShownMaps = [Option<u16>; MAP_SLOTS as usize];

/// The sections that are in memory: a fixed few, and those that the shown maps need.
pub(crate) struct Store {
    pub records: Records,
    pub lighting: Lighting,
    sprites: Section,
    palette_count: usize,
    shown: Option<ShownMaps>,
    maps: Vec<Map>,
    regions: Vec<Region>,
    blocksets: Vec<Region>,
    pub banks: Vec<Bank>,
    pages: Vec<Page>,
    pub pictures: Pictures,
    pub figures: Figures,
}

impl Store {
    pub fn new(pak: &mut Pak<impl Source>, palette_count: usize) -> Result<Self, Error> {
        Ok(Self {
            records: Records::new(pak.load(SectionKind::Records, 0)?)?,
            lighting: Lighting::new(pak.load(SectionKind::Lighting, 0)?)?,
            sprites: pak.load(SectionKind::Sprites, 0)?,
            palette_count,
            shown: None,
            maps: Vec::new(),
            regions: Vec::new(),
            blocksets: Vec::new(),
            banks: Vec::new(),
            pages: Vec::new(),
            pictures: Pictures::default(),
            figures: Figures::default(),
        })
    }

    pub fn holds(&self, shown: ShownMaps) -> bool {
        self.shown == Some(shown)
    }

    /// Makes these maps resident, with all that they need. Of the rest only the joined world stays,
    /// which is too large to check again at every door.
    pub fn keep_only(&mut self, pak: &mut Pak<impl Source>, shown: ShownMaps) -> Result<(), Error> {
        if self.holds(shown) {
            return Ok(());
        }
        self.shown = None;
        let palettes = self.palette_count;

        let map = |section| Map::new(section, palettes);
        let wanted = shown.into_iter().flatten().collect();
        swap(pak, SectionKind::Map, &mut self.maps, wanted, map)?;
        let region = |section| Region::new(section, palettes);
        let joined = self.regions.iter().filter(|region| region.header.map_count > 1);
        let wanted = self.maps.iter().map(|map| map.header.region);
        let wanted = wanted.chain(joined.map(|region| region.section.id)).collect();
        swap(pak, SectionKind::Region, &mut self.regions, wanted, region)?;
        let wanted = self.maps.iter().map(|map| map.header.blockset).collect();
        swap(pak, SectionKind::Blockset, &mut self.blocksets, wanted, region)?;

        let users = || self.regions.iter().chain(&self.blocksets);
        let wanted = users().flat_map(Region::banks).copied().collect();
        swap(pak, SectionKind::Bank, &mut self.banks, wanted, Bank::new)?;
        let fixed = [UI_PAGE as u16, PEOPLE_PAGE as u16];
        let wanted = users().flat_map(Region::pages).copied().chain(fixed).collect();
        swap(pak, SectionKind::Page, &mut self.pages, wanted, Page::new)?;

        for region in self.regions.iter_mut().chain(&mut self.blocksets) {
            find_banks(region, &self.banks)?;
        }
        self.shown = Some(shown);
        Ok(())
    }

    pub fn show_alternates(&mut self, on: bool) {
        self.pages.iter_mut().for_each(|page| page.is_alternate = on);
    }

    pub fn map(&self, id: u16) -> Option<&Map> {
        self.maps.iter().find(|map| map.section.id == id)
    }

    pub fn region(&self, id: u16) -> Option<&Region> {
        self.regions.iter().find(|region| region.section.id == id)
    }

    pub fn blockset(&self, id: u16) -> Option<&Region> {
        self.blocksets.iter().find(|set| set.section.id == id)
    }

    /// The piece that one of a region's placements names, with its bank's place in `banks`.
    pub fn piece(&self, region: &Region, placement: &Placement) -> (u16, &Piece) {
        let place = region.bank_places[usize::from(placement.bank)];
        (place, &self.banks[usize::from(place)].pieces()[usize::from(placement.piece)])
    }

    pub fn page(&self, id: u16) -> Option<&Page> {
        self.all_pages().find(|page| page.id() == id)
    }

    fn all_pages(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter().chain(self.pictures.pages()).chain(self.figures.pages())
    }

    /// A sprite that has frames on the people page.
    pub fn sprite(&self, id: u8) -> Option<&SpriteEntry> {
        self.sprites.whole::<SpriteEntry>().get(usize::from(id)).filter(|it| it.frame_count > 0)
    }

    pub fn resident_bytes(&self) -> usize {
        [&self.records.section, &self.sprites]
            .into_iter()
            .chain(self.maps.iter().map(|map| &map.section))
            .chain(self.regions.iter().chain(&self.blocksets).map(|region| &region.section))
            .chain(self.banks.iter().map(|bank| &bank.section))
            .chain(self.all_pages().map(|page| &page.section))
            .chain(self.lighting.sections())
            .map(|section| section.bytes().len())
            .chain([self.figures.resident_bytes()])
            .sum()
    }
}

/// Tells a region where its banks now are. The first time, it checks that they have its pieces.
fn find_banks(region: &mut Region, banks: &[Bank]) -> Result<(), Error> {
    let place_of = |&id: &u16| banks.iter().position(|bank| bank.id() == id);
    let places: Vec<_> = region.banks().iter().filter_map(place_of).map(|n| n as u16).collect();
    let is_there = |placement: &Placement| {
        let bank = places.get(usize::from(placement.bank)).map(|&n| &banks[usize::from(n)]);
        bank.and_then(|bank| bank.pieces().get(usize::from(placement.piece)))
            .is_some_and(|piece| region.pages().contains(&piece.page))
    };
    let sound = !region.bank_places.is_empty() || region.placements().iter().all(is_there);
    region.section.check(sound, "places a piece that is not there")?;
    region.bank_places = places;
    Ok(())
}

/// A section whose contents have been checked.
trait Checked {
    fn section(&self) -> &Section;
    fn into_section(self) -> Section;
}

macro_rules! checked {
    ($($type:ty),*) => {$(
        impl Checked for $type {
            fn section(&self) -> &Section {
                &self.section
            }

            fn into_section(self) -> Section {
                self.section
            }
        }
    )*};
}
checked!(Map, Region, Bank, Page);

/// Releases what is not wanted before loading what is, so that both are never in memory at once.
fn swap<T: Checked>(
    pak: &mut Pak<impl Source>,
    kind: SectionKind,
    resident: &mut Vec<T>,
    wanted: Vec<u16>,
    check: impl Fn(Section) -> Result<T, Error>,
) -> Result<(), Error> {
    for unwanted in resident.extract_if(.., |item| !wanted.contains(&item.section().id)) {
        pak.source.release(unwanted.into_section());
    }
    for id in wanted {
        if !resident.iter().any(|item| item.section().id == id) {
            resident.push(check(pak.load(kind, id)?)?);
        }
    }
    Ok(())
}
