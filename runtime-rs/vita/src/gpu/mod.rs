//! The GXM backend. The CPU copies a frame's draws into a few large batches while the GPU draws the
//! frames before, so the GPU never reads the core's memory.

mod batch;
mod copy;
mod device;
mod fog;
mod shaders;
mod space;
mod step;
mod textures;

use crate::{
    boot,
    memory::{Arena, Block, Kind},
    sce::{self, Refusal},
};
use alloc::{format, vec::Vec};
use batch::{Batch, Batcher};
use device::{Device, IN_FLIGHT, frames_shown};
use shaders::Shaders;
use space::Spaces;
use textures::Textures;
use voxelmon_console::{Screen, Shown};
use voxelmon_core::draw::{Cutter, DrawList};

/// For one frame's vertices, indices and palettes: five times what the triangle budget takes.
const FRAME_BYTES: usize = 16 << 20;

pub struct Gpu {
    device: Device,
    shaders: Shaders,
    textures: Textures,
    cutter: Cutter,
    /// The first is for the frame being encoded. The GPU may be reading the others.
    arenas: [Arena; IN_FLIGHT + 1],
    batches: Vec<Batch>,
    spaces: Spaces,
    /// The number of the frame being encoded: how many have been started.
    frame: u32,
    /// The vertical blank that was last waited for.
    blank: u32,
    /// Whether the latest frame missed its blank.
    is_late: bool,
    is_presented: bool,
}

impl Gpu {
    pub fn new() -> Result<Gpu, Refusal> {
        let device = Device::new()?;
        let arena = || Block::mapped(Kind::Shared, FRAME_BYTES).map(Arena::new);
        Ok(Gpu {
            shaders: Shaders::new()?,
            textures: Textures::new(device.context)?,
            cutter: Cutter::default(),
            arenas: [arena()?, arena()?, arena()?],
            batches: Vec::new(),
            spaces: Spaces::default(),
            frame: 0,
            blank: 0,
            is_late: false,
            is_presented: false,
            device,
        })
    }

    /// One frame starts at each blank. A full queue answers a button a frame later, so it is emptied
    /// after a frame that began late, and fills only while the GPU needs the time.
    fn wait_for_blanks(&mut self, blanks: u32) {
        let count = || sce::sceDisplayGetVcount() as u32;
        let was_late = core::mem::take(&mut self.is_late);
        if was_late {
            sce::sceGxmDisplayQueueFinish();
        }
        // The first frame has none before it to be late after.
        let left = if self.frame == 0 {
            1
        } else {
            blanks.saturating_sub(count().wrapping_sub(self.blank))
        };
        (0..left).for_each(|_| _ = sce::sceDisplayWaitVblankStart());
        self.is_late = left == 0 && !was_late;
        self.blank = count();
    }

    fn submit(&mut self) -> Result<(), Refusal> {
        let Gpu { device, shaders, batches, spaces, .. } = self;
        device.frame(|context| {
            batches.iter().try_for_each(|batch| step::draw(context, shaders, spaces, batch))
        })
    }
}

impl Screen for Gpu {
    /// GXM's display queue shows each frame once it is drawn, so this waits only for an arena.
    fn finish(&mut self) -> Option<Shown> {
        while self.frame - frames_shown() > IN_FLIGHT as u32 {
            sce::sceDisplayWaitVblankStart();
        }
        core::mem::take(&mut self.is_presented)
            .then_some(Shown { blank: self.blank, gpu_micros: 0 })
    }

    fn encode(&mut self, list: &DrawList, _marked: bool) {
        let Gpu { arenas: [arena, ..], textures, cutter, batches, frame, .. } = self;
        arena.clear();
        batches.clear();
        textures.begin(*frame);
        Batcher { list, arena, textures, cutter, batches }.add_all();
        self.spaces = Spaces::new(&list.camera);
    }

    fn present(&mut self, is_drawn: bool, blanks: u32) {
        self.wait_for_blanks(blanks);
        self.is_presented = true;
        if is_drawn {
            self.submit().unwrap_or_else(|refusal| boot::refused(refusal));
            self.arenas.rotate_left(1);
            self.frame += 1;
            boot::first_frame();
        }
    }

    fn pixels(&mut self) -> Vec<u8> {
        self.device.latest_frame().pixels()
    }

    fn commands(&mut self) -> Vec<u8> {
        let line = |batch: &Batch| format!("{:?} {}\n", batch.step, batch.index_count / 3);
        self.batches.iter().flat_map(|batch| line(batch).into_bytes()).collect()
    }
}
