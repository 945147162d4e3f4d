//! The backend for the PSP's graphics engine, which draws one frame while the CPU plays the next.

mod command;
mod dump;
mod encode;
mod pages;
pub mod presenter;
mod space;

use crate::{
    display::{self, Frame},
    system::sce,
};
use alloc::vec::Vec;
use command::CommandList;
use dump::Dump;
use pages::PageCache;
use voxelmon_console::{Screen, Shown};
use voxelmon_core::draw::DrawList;

pub struct Ge {
    commands: CommandList,
    pages: PageCache,
    dump: Dump,
    /// Where the latest frame is drawn.
    target: Frame,
    is_queued: bool,
}

impl Ge {
    pub fn new(spare_memory: &'static mut [u8]) -> Ge {
        display::switch_on();
        presenter::start();
        Ge {
            commands: CommandList::default(),
            pages: PageCache::new(spare_memory),
            dump: Dump::default(),
            target: Frame::FIRST,
            is_queued: false,
        }
    }
}

impl Screen for Ge {
    fn finish(&mut self) -> Option<Shown> {
        core::mem::take(&mut self.is_queued).then(presenter::finish)
    }

    fn encode(&mut self, list: &DrawList, marked: bool) {
        assert!(!self.is_queued, "the GE is still reading its list and its pages");
        self.target = self.target.other();
        self.commands.spans = marked.then(Vec::new);
        encode::encode(&mut self.commands, &mut self.pages, list, self.target);
        // The GE reads memory, not the CPU's cache. The cache is smaller than what it reads.
        sce::sceKernelDcacheWritebackAll();
        self.dump = self.commands.spans.take().map(Dump::take).unwrap_or_default();
    }

    fn present(&mut self, is_drawn: bool, blanks: u32) {
        assert!(!core::mem::replace(&mut self.is_queued, true), "a frame is queued already");
        // SAFETY: `encode` refuses to change the list before `finish`, and `Screen` asks the same of
        // what it points at.
        unsafe { presenter::queue(is_drawn.then(|| self.commands.words()), self.target, blanks) };
    }

    fn beside<T>(&mut self, guest: impl FnOnce() -> T) -> (T, u32) {
        presenter::beside(guest)
    }

    fn pixels(&mut self) -> Vec<u8> {
        self.target.read()
    }

    fn commands(&mut self) -> Vec<u8> {
        core::mem::take(&mut self.dump).into_file(self.commands.words())
    }
}
