//! Figures lie in the pak as columns of voxels. Each is given faces, at the size of voxel that the
//! rung can afford, and a page for each wash, while it is shown.

mod faces;
mod skin;

pub(crate) use faces::{Face, Side};
pub(crate) use skin::Panel;

use super::pictures::album_of;
use super::section::{unpack, zeroed};
use super::{Page, Pak, Print, Source};
use crate::Error;
use crate::schema::{FIGURE_PIXELS, FigureColumn, FigureHeader};
use alloc::vec::Vec;

/// Wild creatures of one species come and go, and making its faces again takes a console milliseconds.
const MOST_IDLE: usize = 6;

/// A figure in one set of colours, with at most `voxels` across and up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cast {
    pub print: Print,
    pub voxels: u32,
}

pub(crate) struct Solid {
    pub header: FigureHeader,
    pub faces: Vec<Face>,
    /// Its voxels are larger than its pixels, so a card through its middle gives it its outline.
    pub is_coarse: bool,
    picture: u16,
    group: u8,
    voxels: u32,
    columns: Vec<FigureColumn>,
    pages: Vec<Page>,
    shown_at: u32,
}

impl Solid {
    fn is(&self, Cast { print, voxels }: Cast) -> bool {
        (self.picture, self.voxels) == (print.picture, voxels)
    }

    pub fn page(&self, print: Print) -> Option<&Page> {
        self.pages.iter().find(|page| page.id() == skin::page_id(print))
    }

    fn read(pak: &mut Pak<impl Source>, Cast { print, voxels }: Cast) -> Result<Self, Error> {
        let (album, entry) = album_of(pak, print.picture)?;
        let bytes = album.bytes().get(entry.figure as usize..).filter(|_| entry.figure > 0);
        let (header, packed) =
            bytes.and_then(|it| it.split_at_checked(size_of::<FigureHeader>())).unwrap_or_default();
        let header @ FigureHeader { width, height, .. } =
            bytemuck::try_pod_read_unaligned(header).unwrap_or_default();
        let fits = |size: u8| (1..=FIGURE_PIXELS).contains(&size.into());
        album.check(fits(width) && fits(height), "lacks a figure that is shown")?;
        let mut columns: Vec<FigureColumn> = zeroed(usize::from(width) * usize::from(height))?;
        let is_whole = unpack(packed, bytemuck::cast_slice_mut(&mut columns))
            && columns.iter().all(|column| u32::from(column.depth) <= FIGURE_PIXELS);
        album.check(is_whole, "has a figure that cannot be unpacked")?;
        pak.source.release(album);

        let voxel = u32::from(width.max(height)).div_ceil(voxels) as u8;
        Ok(Self {
            header,
            faces: faces::of(&columns, width, voxel),
            is_coarse: voxel > 1,
            picture: print.picture,
            group: entry.group,
            voxels,
            columns,
            pages: Vec::new(),
            shown_at: 0,
        })
    }
}

#[derive(Default)]
pub(crate) struct Figures(Vec<Solid>);

impl Figures {
    /// Makes these resident.
    pub fn keep(
        &mut self,
        pak: &mut Pak<impl Source>,
        shown: impl Iterator<Item = Cast>,
        tick: u32,
    ) -> Result<(), Error> {
        for cast in shown {
            let place = self.0.iter().position(|solid| solid.is(cast)).unwrap_or(self.0.len());
            if place == self.0.len() {
                self.0.push(Solid::read(pak, cast)?);
            }
            let solid = &mut self.0[place];
            solid.shown_at = tick;
            if solid.page(cast.print).is_none() {
                solid.pages.push(skin::page(solid, cast.print)?);
            }
        }
        Ok(())
    }

    /// Keeps the latest few of those that are not shown.
    pub fn drop_idle(&mut self, tick: u32) {
        let idle = self.0.iter().enumerate().filter(|(_, solid)| solid.shown_at != tick);
        if idle.clone().count() > MOST_IDLE
            && let Some((oldest, _)) = idle.max_by_key(|(_, it)| tick.wrapping_sub(it.shown_at))
        {
            self.0.swap_remove(oldest);
        }
    }

    pub fn get(&self, cast: Cast) -> Option<&Solid> {
        self.0.iter().find(|solid| solid.is(cast))
    }

    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.0.iter().flat_map(|solid| &solid.pages)
    }

    /// Of all but their pages.
    pub fn resident_bytes(&self) -> usize {
        self.0.iter().map(|it| size_of_val(&it.faces[..]) + size_of_val(&it.columns[..])).sum()
    }
}
