//! Pictures lie packed in albums. Each is unpacked into a page of its own while it is shown.

use super::{Page, Pak, Section, Source};
use crate::Error;
use crate::schema::{
    ALBUM_PICTURES, CLEAR_SHADE, CLEAR_TEXEL, MOST_PICTURES, PictureEntry, RUN_SHIFT, SectionKind,
};
use alloc::vec::Vec;

/// A picture that blinks is not read again each time.
const LINGER_TICKS: u32 = 60;

/// A picture in one set of colours. Wash 0 is its own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Print {
    pub picture: u16,
    pub wash: u8,
}

impl Print {
    /// Above the ids of cooked pages, and always the same for the same texels.
    pub fn page_id(self) -> u16 {
        0x8000 | (u16::from(self.wash) * MOST_PICTURES as u16) | self.picture
    }
}

pub(crate) struct Picture {
    pub page: Page,
    pub width: u32,
    pub height: u32,
    shown_at: u32,
}

#[derive(Default)]
pub(crate) struct Pictures(Vec<Picture>);

impl Pictures {
    /// Makes these prints resident.
    pub fn keep(
        &mut self,
        pak: &mut Pak<impl Source>,
        shown: impl Iterator<Item = Print>,
        tick: u32,
    ) -> Result<(), Error> {
        for print in shown {
            match self.0.iter_mut().find(|picture| picture.page.id() == print.page_id()) {
                Some(picture) => picture.shown_at = tick,
                None => {
                    let (album, entry) = album_of(pak, print.picture)?;
                    self.0.push(unpack(&album, entry, print, tick)?);
                    pak.source.release(album);
                }
            }
        }
        Ok(())
    }

    pub fn drop_idle(&mut self, tick: u32) {
        self.0.retain(|picture| tick.wrapping_sub(picture.shown_at) < LINGER_TICKS);
    }

    pub fn get(&self, print: Print) -> Option<&Picture> {
        self.0.iter().find(|picture| picture.page.id() == print.page_id())
    }

    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.0.iter().map(|picture| &picture.page)
    }
}

/// The album must be given back to the source.
pub(super) fn album_of(
    pak: &mut Pak<impl Source>,
    picture: u16,
) -> Result<(Section, PictureEntry), Error> {
    let album = pak.load(SectionKind::Album, picture / ALBUM_PICTURES as u16)?;
    let entries = album.array_at::<PictureEntry>(0, ALBUM_PICTURES as usize)?;
    let entry @ PictureEntry { width, height, group, .. } =
        album.get(entries)[usize::from(picture) % ALBUM_PICTURES as usize];
    album.check(width >= 8 && height >= 8 && group < 63, "lacks a picture that is shown")?;
    Ok((album, entry))
}

fn unpack(album: &Section, entry: PictureEntry, print: Print, tick: u32) -> Result<Picture, Error> {
    let (width, height) = (u32::from(entry.width), u32::from(entry.height));
    let group = if print.wash == 0 { entry.group } else { print.wash };

    let runs = album.bytes().get(entry.runs as usize..).unwrap_or_default();
    let mut shades = runs.iter().flat_map(|run| {
        core::iter::repeat_n(run % (1 << RUN_SHIFT), usize::from(run >> RUN_SHIFT) + 1)
    });
    let mut page = Page::filled(print.page_id(), width, height, CLEAR_TEXEL as u8)?;
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let shade = shades.next();
        album.check(shade.is_some(), "has a picture that ends too soon")?;
        if let Some(shade) = shade.filter(|&shade| u32::from(shade) < CLEAR_SHADE) {
            page.set(x, y, group * 4 + shade);
        }
    }
    Ok(Picture { page, width, height, shown_at: tick })
}
