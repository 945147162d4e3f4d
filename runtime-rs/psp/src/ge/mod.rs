//! The backend for the PSP's graphics engine, which draws one frame while the CPU plays the next.

mod command;
mod encode;
mod space;

use crate::{
    display::{self, Frame},
    pak_file::PakFile,
    stopwatch::Stopwatch,
    system::sce,
};
use command::CommandList;
use voxelmon_core::{Core, Error, Synth, schema::TickFigures};
use voxelmon_quickjs::Records;

const NO_CALLBACK: i32 = -1;

/// Owns the core, because the GE reads the core's memory: `Core::draw`, the one call that frees or
/// rewrites any of it, can be reached only through `draw`, after the GE has finished.
pub struct Renderer {
    core: Core<PakFile>,
    commands: CommandList,
    /// Where the latest frame was drawn.
    target: Frame,
    state: Latest,
}

/// How far the latest frame has got.
enum Latest {
    Drawing,
    /// It takes the screen once the count of vertical blanks has passed this.
    Shown {
        blank: u32,
    },
}

impl Renderer {
    pub fn new(core: Core<PakFile>) -> Renderer {
        display::switch_on();
        let state = Latest::Shown { blank: display::blank_count() };
        Renderer { core, commands: CommandList::default(), target: Frame::FIRST, state }
    }

    pub fn apply(&mut self, ops: &[i32]) -> Result<(), Error> {
        self.core.apply(ops)
    }

    pub fn synth(&mut self) -> &mut Synth {
        self.core.synth()
    }

    /// Waits for the GE, and sends its frame to the screen.
    fn show_latest(&mut self) -> u32 {
        match self.state {
            Latest::Shown { blank } => blank,
            Latest::Drawing => {
                sce::sceGeDrawSync(0);
                self.target.show();
                self.state = Latest::Shown { blank: display::blank_count() };
                self.show_latest()
            }
        }
    }

    /// Shows the previous frame, and starts the GE on this one at the next vertical blank.
    pub fn draw(&mut self, figures: &mut TickFigures) -> Result<(), Error> {
        let blank = self.show_latest();
        self.target = self.target.other();

        let mut watch = Stopwatch::start();
        let list = self.core.draw()?;
        figures.draw_list_micros = watch.lap();
        encode::encode(&mut self.commands, &list, self.target);
        // The GE reads memory, not the CPU's cache. The cache is smaller than what it reads.
        sce::sceKernelDcacheWritebackAll();
        figures.submit_micros = watch.lap();
        figures.triangles = list.triangle_count() as u32;
        figures.draws = list.draw_count() as u32;

        // Until then, the target is still on the screen.
        display::wait_for_blank_after(blank);
        let start = self.commands.words().as_ptr();
        // SAFETY: the list is whole, and neither it nor what it points at changes before a sync.
        let status = unsafe { sce::sceGeListEnQueue(start, core::ptr::null(), NO_CALLBACK, 0) };
        assert!(status >= 0, "the GE refused a list: {status:#x}");
        self.state = Latest::Drawing;
        Ok(())
    }

    /// Finishes the latest frame, and returns it with the commands that drew it.
    pub fn finish(&mut self) -> (Frame, &[u32]) {
        self.show_latest();
        (self.target, self.commands.words())
    }
}

impl Records for Renderer {
    fn record(&self, table: u16, id: u16) -> Option<&[u8]> {
        self.core.record(table, id)
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        sce::sceGeDrawSync(0);
    }
}
