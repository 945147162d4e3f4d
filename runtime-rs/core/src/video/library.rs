//! The clips that a host has, and which of them is chosen.

use crate::schema::{CLIP_EXTENSION, CLIP_NAME_LETTERS};
use alloc::{boxed::Box, string::String, vec::Vec};

pub enum Request<'a> {
    /// The names of the files in the clips' folder, each ending in a line feed.
    List,
    /// Part of one of them, of at most `VIDEO_TICK_BYTES`.
    Read { file: &'a str, offset: u32, bytes: u32 },
}

/// Reads the clips' folder, one request at a time.
pub trait ClipSource {
    /// Starts on a request, unless it is still busy with the one before.
    fn ask(&mut self, request: Request) -> bool;

    /// The answer to the latest request, once it has come. It is short if the reading failed.
    fn collect(&mut self) -> Option<&[u8]>;

    /// Tells the player how to add a clip, in a few lines of at most 36 letters.
    fn advice(&self) -> &str {
        "Make one with ./run clip, and put it\nin a folder, clips, beside your save"
    }
}

#[derive(Default, PartialEq)]
enum Listing {
    #[default]
    Due,
    Asked,
    Done,
}

#[derive(Default)]
pub(super) struct Library {
    pub clip_source: Option<Box<dyn ClipSource>>,
    pub files: Vec<String>,
    pub chosen: usize,
    listing: Listing,
}

/// What a clip's file is listed as, if it is one. Names that start with a dot are a Mac's litter.
pub(super) fn title(file: &str) -> Option<&str> {
    let (title, extension) =
        file.split_at_checked(file.len().checked_sub(CLIP_EXTENSION.len())?)?;
    let fits = file.len() <= CLIP_NAME_LETTERS as usize && !file.starts_with('.');
    (fits && extension.eq_ignore_ascii_case(CLIP_EXTENSION)).then_some(title)
}

impl Library {
    pub fn refresh(&mut self) {
        self.listing = Listing::Due;
    }

    pub fn is_listed(&self) -> bool {
        self.listing == Listing::Done || self.clip_source.is_none()
    }

    pub fn chosen_file(&self) -> Option<&str> {
        self.files.get(self.chosen).map(String::as_str)
    }

    pub fn step(&mut self, by: i32) {
        let count = self.files.len().max(1) as i32;
        self.chosen = (self.chosen as i32 + by % count).rem_euclid(count) as usize;
    }

    pub fn tick(&mut self) {
        let Some(clip_source) = &mut self.clip_source else { return };
        if self.listing == Listing::Due && clip_source.ask(Request::List) {
            self.listing = Listing::Asked;
        }
        if self.listing == Listing::Asked
            && let Some(names) = clip_source.collect()
        {
            let names = names.split(|&byte| byte == b'\n').flat_map(str::from_utf8);
            self.files = names.filter(|name| title(name).is_some()).map(String::from).collect();
            self.files.sort_unstable();
            self.listing = Listing::Done;
            self.step(0);
        }
    }
}
