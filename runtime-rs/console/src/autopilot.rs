//! Plays the buttons in `autopilot.bin`, if it lies beside the save, and writes down what happened.

use crate::{
    Firmware, Screen,
    fault::Fault,
    file::{self, Access, File, Folder, pace},
};
use alloc::{string::String, vec::Vec};
use bytemuck::{Pod, pod_read_unaligned};
use voxelmon_core::schema::{AUTOPILOT_MAGIC, AutopilotHeader, AutopilotWarp};

const NAME: &str = "autopilot.bin";
/// Written last, and empty unless there was a fault.
const RESULT: &str = "result.txt";

pub struct Autopilot {
    /// The `BootOptions`, as JSON.
    pub options: String,
    pub header: AutopilotHeader,
    /// The buttons and flags of each tick.
    pub ticks: Vec<u16>,
    /// In the order of their ticks.
    pub warps: Vec<AutopilotWarp>,
}

/// Splits `count` items off the front of `bytes`.
fn take<T: Pod>(bytes: &mut &[u8], count: u32) -> Option<Vec<T>> {
    let items = bytes.split_off(..(count as usize).checked_mul(size_of::<T>())?)?;
    Some(items.chunks_exact(size_of::<T>()).map(pod_read_unaligned).collect())
}

impl Autopilot {
    pub fn load<F: Firmware>() -> Result<Option<Autopilot>, Fault> {
        match File::<F>::open(Folder::Data, NAME).and_then(|mut file| file.read_from(0)) {
            Ok(bytes) => {
                let autopilot = Autopilot::parse(&bytes).ok_or(Fault::Damaged(NAME))?;
                pace::set(&autopilot.header);
                Ok(Some(autopilot))
            }
            Err(file::Error::Missing) => Ok(None),
            Err(why) => Err(Fault::Unreadable(NAME, why)),
        }
    }

    fn parse(mut bytes: &[u8]) -> Option<Autopilot> {
        let header = take::<AutopilotHeader>(&mut bytes, 1)?[0];
        let ticks = take(&mut bytes, header.tick_count)?;
        let warps = take(&mut bytes, header.warp_count)?;
        let options = str::from_utf8(bytes).ok()?.into();
        (header.magic == AUTOPILOT_MAGIC).then_some(Autopilot { options, header, ticks, warps })
    }
}

/// Writes a marked tick's finished picture, and the commands that drew it.
pub fn capture<F: Firmware>(screen: &mut impl Screen, tick: u32) -> Result<(), Fault> {
    let write = |name, bytes: Vec<u8>| {
        file::write_in_place::<F>(&file::name(name), Access::WriteAnew, &bytes)
    };
    write(format_args!("ge-{tick}.bin"), screen.commands())
        .and(write(format_args!("frame-{tick}.rgba"), screen.pixels()))
        .map_err(Fault::Unwritable)
}

pub fn report_end<F: Firmware>() -> Result<(), Fault> {
    file::write::<F>(RESULT, &[]).map_err(Fault::Unwritable)
}

/// Ends an autopilot's run, if there is one, with the fault and the screen that shows it.
pub fn report_fault<F: Firmware>(pixels: impl FnOnce() -> Vec<u8>, text: &[u8]) {
    if File::<F>::open(Folder::Data, NAME).is_ok() {
        let _ = file::write_in_place::<F>("fault.rgba", Access::WriteAnew, &pixels());
        let _ = file::write::<F>(RESULT, text);
    }
}
