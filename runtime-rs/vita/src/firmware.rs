//! What the shared console code asks of the Vita.

use crate::{heap, path::Path, sce::*, thread, wifi::Wifi};
use alloc::boxed::Box;
use core::sync::atomic::{AtomicI32, Ordering::Relaxed};
use voxelmon_console::{
    Firmware, Memory, Pad, Role,
    file::{Access, Error, Folder},
};
use voxelmon_core::{SoundFrame, video::VideoTransport};
use voxelmon_video_link::Link;

static SPEAKER: AtomicI32 = AtomicI32::new(0);

pub struct Vita;

impl Firmware for Vita {
    const COPY_AGAIN: &str = "Install the VPK again. Your save is safe.";
    const GUEST_FILE: &str = "guest.bin";
    /// The rest is for the frames above the guest's, and for host calls.
    const GUEST_STACK_BYTES: usize = thread::GAME_STACK_BYTES * 3 / 4;
    const BOOT_OPTIONS: &str = r#"{"rung":1,"selfTestSeconds":60}"#;

    fn micros() -> u32 {
        sceKernelGetProcessTimeLow()
    }

    fn delay(micros: u32) {
        sceKernelDelayThread(micros);
    }

    fn start_thread(role: Role, body: fn() -> !) {
        thread::start(role, body);
    }

    fn signal() {
        sceKernelSignalSema(thread::semaphore(), 1);
    }

    fn await_signal() {
        sceKernelWaitSema(thread::semaphore(), 1, None);
    }

    fn open(folder: Folder, name: &str, access: Access) -> Result<i32, Error> {
        let flags = match access {
            Access::Read => SCE_O_RDONLY,
            Access::WriteAnew => SCE_O_WRONLY | SCE_O_CREAT | SCE_O_TRUNC,
            Access::Append => SCE_O_WRONLY | SCE_O_CREAT | SCE_O_APPEND,
        };
        // SAFETY: the path is a C string.
        Error::check(unsafe { sceIoOpen(Path::of(folder, name).as_ptr(), flags, 0o666) })
    }

    fn length(file: i32) -> Result<u32, Error> {
        Ok(Error::check(sceIoLseek(file, 0, SCE_SEEK_END) as i32)? as u32)
    }

    fn read(file: i32, offset: u32, into: &mut [u8]) -> Result<usize, Error> {
        // SAFETY: the pointer and length are a slice's.
        let read = unsafe { sceIoPread(file, into.as_mut_ptr(), into.len(), offset.into()) };
        Ok(Error::check(read)? as usize)
    }

    /// The system ends a program without warning, so the bytes go through to the card at once.
    fn write(file: i32, bytes: &[u8]) -> Result<usize, Error> {
        // SAFETY: the pointer and length are a slice's.
        let written = Error::check(unsafe { sceIoWrite(file, bytes.as_ptr(), bytes.len()) })?;
        sceIoSyncByFd(file, 0);
        Ok(written as usize)
    }

    fn close(file: i32) -> Result<(), Error> {
        Error::check(sceIoClose(file)).map(drop)
    }

    fn rename(from: &str, to: &str) -> Result<(), Error> {
        let [from, to] = [from, to].map(|name| Path::of(Folder::Data, name));
        // SAFETY: the paths are C strings.
        Error::check(unsafe { sceIoRename(from.as_ptr(), to.as_ptr()) }).map(drop)
    }

    fn remove(name: &str) {
        // SAFETY: the path is a C string.
        unsafe { sceIoRemove(Path::of(Folder::Data, name).as_ptr()) };
    }

    fn list(folder: &str, each: &mut dyn FnMut(&[u8])) {
        // SAFETY: the path is a C string.
        let opened = unsafe { sceIoDopen(Path::of(Folder::Data, folder).as_ptr()) };
        let Ok(folder) = Error::check(opened) else { return };
        let mut entry = SceIoDirent { _status: [0; _], d_name: [0; _], _private: [0; _] };
        while sceIoDread(folder, &mut entry) > 0 {
            each(entry.d_name.split(|&byte| byte == 0).next().unwrap_or_default());
        }
        sceIoDclose(folder);
    }

    fn transport() -> Box<dyn VideoTransport> {
        Box::new(Link::new(Wifi::default()))
    }

    fn pad() -> Pad {
        let mut state = SceCtrlData::default();
        // SAFETY: there is room for the one sample asked for.
        if unsafe { sceCtrlPeekBufferPositive(0, &mut state, 1) } < 1 {
            return Pad::AT_REST;
        }
        let (stick, right_stick) = ([state.lx, state.ly], [state.rx, state.ry]);
        Pad { buttons: state.buttons, stick, right_stick }
    }

    fn stay_awake() {
        sceKernelPowerTick(SCE_KERNEL_POWER_TICK_DEFAULT);
    }

    /// The system's menu closes a program without asking it.
    fn is_leaving() -> bool {
        false
    }

    fn memory() -> Memory {
        heap::memory()
    }

    /// The main port takes only 48 kHz.
    fn open_speaker(chunk_frames: usize, frames_per_second: u32) -> bool {
        let (kind, mode) = (SCE_AUDIO_OUT_PORT_TYPE_BGM, SCE_AUDIO_OUT_MODE_STEREO);
        SPEAKER.store(sceAudioOutOpenPort(kind, chunk_frames, frames_per_second, mode), Relaxed);
        SPEAKER.load(Relaxed) >= 0
    }

    fn play(chunk: &[SoundFrame]) {
        // SAFETY: the chunk is as long as the port takes, and the caller keeps it until the next one.
        if unsafe { sceAudioOutOutput(SPEAKER.load(Relaxed), chunk.as_ptr().cast()) } < 0 {
            // A refusal returns at once, and spinning at this priority would stop the game.
            Self::delay(10_000);
        }
    }
}
