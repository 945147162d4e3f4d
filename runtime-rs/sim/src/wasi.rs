//! The three WASI calls that the sim makes. It is built for `wasm32-unknown-unknown`, whose
//! standard library every Rust distribution has, so it declares them itself.

use std::io::{Error, Read, Result, Write};

#[repr(C)]
struct Buffer {
    start: *const u8,
    length: usize,
}

#[link(wasm_import_module = "wasi_snapshot_preview1")]
unsafe extern "C" {
    fn fd_read(file: u32, buffers: &Buffer, count: usize, moved: &mut usize) -> i32;
    fn fd_write(file: u32, buffers: &Buffer, count: usize, moved: &mut usize) -> i32;
    safe fn proc_exit(code: i32) -> !;
}

struct Stream(u32);

fn outcome(errno: i32, moved: usize) -> Result<usize> {
    if errno == 0 { Ok(moved) } else { Err(Error::from_raw_os_error(errno)) }
}

impl Read for Stream {
    fn read(&mut self, into: &mut [u8]) -> Result<usize> {
        let (buffer, mut moved) = (Buffer { start: into.as_mut_ptr(), length: into.len() }, 0);
        // SAFETY: the one buffer is `into`, which is ours to write for the whole call.
        let errno = unsafe { fd_read(self.0, &buffer, 1, &mut moved) };
        outcome(errno, moved)
    }
}

impl Write for Stream {
    fn write(&mut self, from: &[u8]) -> Result<usize> {
        let (buffer, mut moved) = (Buffer { start: from.as_ptr(), length: from.len() }, 0);
        // SAFETY: the one buffer is `from`, which the host only reads.
        let errno = unsafe { fd_write(self.0, &buffer, 1, &mut moved) };
        outcome(errno, moved)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

// SAFETY: nothing else in the module is called `_start`.
#[unsafe(no_mangle)]
extern "C" fn _start() {
    match crate::run(Stream(0), Stream(1), Stream(2)) {
        0 => {}
        code => proc_exit(code),
    }
}
