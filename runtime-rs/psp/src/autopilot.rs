//! Plays the buttons in `autopilot.bin`, if it lies beside the EBOOT, and writes down what happened.

use crate::{
    display::Frame,
    fault::Fault,
    system::file::{self, File},
};
use alloc::{format, string::String, vec::Vec};
use voxelmon_core::schema::{AUTOPILOT_MAGIC, AutopilotHeader, TickFigures};

const NAME: &str = "autopilot.bin";
/// Written last, and empty unless there was a fault.
const RESULT: &str = "result.txt";

pub struct Autopilot {
    /// The `BootOptions`, as JSON.
    pub options: String,
    ticks: Vec<u16>,
    figures: Vec<TickFigures>,
}

fn write(name: &str, bytes: &[u8]) -> Result<(), Fault> {
    file::write(name, bytes).map_err(Fault::Unwritable)
}

impl Autopilot {
    pub fn load() -> Result<Option<Autopilot>, Fault> {
        match File::open(NAME).and_then(|mut file| file.read_from(0)) {
            Ok(bytes) => Autopilot::parse(&bytes).map(Some).ok_or(Fault::Damaged(NAME)),
            Err(file::Error::Missing) => Ok(None),
            Err(why) => Err(Fault::Unreadable(NAME, why)),
        }
    }

    fn parse(bytes: &[u8]) -> Option<Autopilot> {
        let (header, rest) = bytes.split_at_checked(size_of::<AutopilotHeader>())?;
        let header: AutopilotHeader = bytemuck::pod_read_unaligned(header);
        let (ticks, options) =
            rest.split_at_checked((header.tick_count as usize).checked_mul(2)?)?;
        let ticks: Vec<u16> =
            ticks.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
        let options = str::from_utf8(options).ok()?.into();
        let figures = Vec::with_capacity(ticks.len());
        (header.magic == AUTOPILOT_MAGIC).then_some(Autopilot { options, ticks, figures })
    }

    /// The buttons and flags of the tick to play now, or `None` at the end.
    pub fn tick(&self) -> Option<u16> {
        self.ticks.get(self.figures.len()).copied()
    }

    /// Writes this tick's picture, and the GE commands that drew it.
    pub fn capture(&self, frame: Frame, commands: &[u32]) -> Result<(), Fault> {
        let tick = self.figures.len();
        write(&format!("frame-{tick}.rgba"), &frame.read())?;
        write(&format!("ge-{tick}.bin"), bytemuck::cast_slice(commands))
    }

    pub fn end_tick(&mut self, figures: TickFigures) {
        self.figures.push(figures);
    }

    pub fn finish(self) -> Result<(), Fault> {
        write("figures.bin", bytemuck::cast_slice(&self.figures))?;
        write(RESULT, &[])
    }
}

/// Ends an autopilot's run, if there is one, with the fault and the screen that shows it.
pub fn report_fault(screen: Frame, text: &[u8]) {
    if File::open(NAME).is_ok() {
        let _ = write("fault.rgba", &screen.read()).and(write(RESULT, text));
    }
}
