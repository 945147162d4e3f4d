//! What the shared console code asks of the PSP.

use crate::system::{heap, home, path::Path, sce, thread};
use alloc::boxed::Box;
use voxelmon_console::{
    Firmware, Memory, Pad, Role,
    file::{Access, Error, Folder},
    video::RingTransport,
};
use voxelmon_core::{SoundFrame, video::VideoTransport};

const FROM_START: i32 = 0;
const FROM_END: i32 = 2;
const FULL_VOLUME: i32 = 0x8000;

pub struct Psp;

impl Firmware for Psp {
    const COPY_AGAIN: &str = "Copy EBOOT.PBP and game.vxpak, from one build, to the Memory Stick again. Your save is safe.";
    const GUEST_FILE: &str = "EBOOT.PBP";
    /// The rest is for the frames above the guest's, and for host calls.
    const GUEST_STACK_BYTES: usize = thread::GAME.stack_bytes * 3 / 4;
    /// A PBP's header gives the offset of its archive here.
    const GUEST_OFFSET_AT: Option<u32> = Some(0x24);

    fn micros() -> u32 {
        sce::sceKernelGetSystemTimeLow()
    }

    fn delay(micros: u32) {
        sce::sceKernelDelayThread(micros);
    }

    fn start_thread(role: Role, body: fn() -> !) {
        match role {
            Role::Speaker => thread::SPEAKER.run(body),
            Role::Io => thread::IO.run(body),
        }
    }

    fn signal() {
        thread::IO_WORK.signal();
    }

    fn await_signal() {
        thread::IO_WORK.wait();
    }

    fn yield_to_io(is_yielding: bool) {
        thread::yield_to_io(is_yielding);
    }

    fn open(_: Folder, name: &str, access: Access) -> Result<i32, Error> {
        let flags = match access {
            Access::Read => 0x001,
            Access::WriteAnew => 0x602,
            Access::Append => 0x302,
        };
        // SAFETY: the path is a C string.
        Error::check(unsafe { sce::sceIoOpen(Path::of(name)?.as_ptr(), flags, 0o777) })
    }

    fn length(file: i32) -> Result<u32, Error> {
        Ok(Error::check(sce::sceIoLseek32(file, 0, FROM_END))? as u32)
    }

    fn read(file: i32, offset: u32, into: &mut [u8]) -> Result<usize, Error> {
        Error::check(sce::sceIoLseek32(file, offset as i32, FROM_START))?;
        // SAFETY: the pointer and length are a slice's.
        Ok(Error::check(unsafe { sce::sceIoRead(file, into.as_mut_ptr(), into.len()) })? as usize)
    }

    fn write(file: i32, bytes: &[u8]) -> Result<usize, Error> {
        // SAFETY: the pointer and length are a slice's.
        Ok(Error::check(unsafe { sce::sceIoWrite(file, bytes.as_ptr(), bytes.len()) })? as usize)
    }

    fn close(file: i32) -> Result<(), Error> {
        Error::check(sce::sceIoClose(file)).map(drop)
    }

    fn rename(from: &str, to: &str) -> Result<(), Error> {
        let (from, to) = (Path::of(from)?, Path::of(to)?);
        // SAFETY: the paths are C strings.
        Error::check(unsafe { sce::sceIoRename(from.as_ptr(), to.as_ptr()) }).map(drop)
    }

    fn remove(name: &str) {
        if let Ok(path) = Path::of(name) {
            // SAFETY: the path is a C string.
            unsafe { sce::sceIoRemove(path.as_ptr()) };
        }
    }

    fn list(folder: &str, each: &mut dyn FnMut(&[u8])) {
        // SAFETY: the path is a C string.
        let open = |path: Path| Error::check(unsafe { sce::sceIoDopen(path.as_ptr()) });
        let Ok(folder) = Path::of(folder).and_then(open) else { return };
        let mut entry = sce::FolderEntry::BLANK;
        while sce::sceIoDread(folder, &mut entry) > 0 {
            each(entry.name.split(|&byte| byte == 0).next().unwrap_or_default());
        }
        sce::sceIoDclose(folder);
    }

    fn transport() -> Box<dyn VideoTransport> {
        Box::new(RingTransport::<Self>::default())
    }

    fn pad() -> Pad {
        let mut state = sce::PadState::default();
        // SAFETY: there is room for the one sample asked for.
        match unsafe { sce::sceCtrlPeekBufferPositive(&mut state, 1) } {
            1.. => Pad { buttons: state.buttons, stick: state.stick, ..Pad::AT_REST },
            _ => Pad::AT_REST,
        }
    }

    fn stay_awake() {
        sce::scePowerTick(0);
    }

    fn is_leaving() -> bool {
        home::is_leaving()
    }

    fn memory() -> Memory {
        heap::memory()
    }

    fn open_speaker(chunk_frames: usize, frames_per_second: u32) -> bool {
        sce::sceAudioSRCChReserve(chunk_frames, frames_per_second, 2) >= 0
    }

    fn play(chunk: &[SoundFrame]) {
        // SAFETY: the chunk is as long as was reserved, and the caller keeps it until the next one.
        if unsafe { sce::sceAudioSRCOutputBlocking(FULL_VOLUME, chunk.as_ptr().cast()) } < 0 {
            // A refusal returns at once, and spinning at this priority would stop the game.
            Self::delay(10_000);
        }
    }
}
