//! The host's side of the contract in schema/host.ts.

use crate::{
    api::{self, Raw},
    engine::{Engine, Exception, Value},
    storage::{self, Storage},
};
use alloc::{format, vec};
use core::ptr::null_mut;

/// Where `host.record` finds game data.
pub trait Records {
    fn record(&self, table: u16, id: u16) -> Option<&[u8]>;
}

pub struct Guest {
    engine: Engine,
    /// `globalThis.voxelmon`.
    exports: Value,
    frame: Value,
    ops: Value,
}

impl Guest {
    /// Runs the bundle and calls its `boot` with `options`, which are JSON.
    ///
    /// # Safety
    /// QuickJS trusts bytecode: it must be what this version's compiler wrote.
    pub unsafe fn boot<S: Storage>(
        bytecode: &[u8],
        options: &str,
        op_buffer_words: usize,
        stack_bytes: usize,
        records: &dyn Records,
    ) -> Result<Guest, Exception> {
        let engine = Engine::new(stack_bytes)?;
        // SAFETY: the caller's promise.
        unsafe { engine.run(bytecode) }?;
        let exports = engine.global()?.get(c"voxelmon")?;

        let host = engine.object()?;
        host.set(c"ops", engine.array_buffer(&vec![0; op_buffer_words * size_of::<i32>()])?)?;
        host.set(c"record", engine.function(c"record", 2, host_record)?)?;
        host.set(c"storage", storage::binding::<S>(engine)?)?;

        let (boot, options) = (exports.get(c"boot")?, engine.json(options)?);
        lending(engine, records, || boot.call(&exports, [&host, &options]))?;
        Ok(Guest { engine, frame: exports.get(c"frame")?, ops: host.get(c"ops")?, exports })
    }

    /// Plays one tick, and returns its ops.
    pub fn frame(&mut self, buttons: u16, records: &dyn Records) -> Result<&[i32], Exception> {
        let buttons = self.engine.int(buttons.into());
        let call = || self.frame.call(&self.exports, [&buttons])?.to_int();
        let count = lending(self.engine, records, call)?;
        // SAFETY: running a script takes `&mut self`, which the result keeps borrowed.
        let words = unsafe { self.ops.words() }?;
        let overflow = || Exception(format!("frame() returned {count} words of {}", words.len()));
        words.get(..count as usize).ok_or_else(overflow)
    }
}

/// Lets `host_record` reach `records` while `run` runs.
fn lending<T>(engine: Engine, records: &dyn Records, run: impl FnOnce() -> T) -> T {
    // SAFETY: the pointer is withdrawn before `records` goes out of scope.
    unsafe { api::JS_SetContextOpaque(engine.context(), (&raw const records).cast_mut().cast()) };
    let result = run();
    unsafe { api::JS_SetContextOpaque(engine.context(), null_mut()) };
    result
}

unsafe extern "C" fn host_record(
    js: *mut api::Context,
    _: Raw,
    _: i32,
    arguments: *const Raw,
) -> Raw {
    let (mut table, mut id) = (0, 0);
    // SAFETY: there are two arguments, as the function's arity is 2, and the opaque pointer is null
    // or the one that `lending` set.
    unsafe {
        if api::JS_ToInt32(js, &mut table, *arguments) < 0
            || api::JS_ToInt32(js, &mut id, *arguments.add(1)) < 0
        {
            return Raw::EXCEPTION;
        }
        let records = api::JS_GetContextOpaque(js).cast::<&dyn Records>().as_ref();
        let find = || records?.record(table.try_into().ok()?, id.try_into().ok()?);
        find()
            .map_or(Raw::NULL, |bytes| api::JS_NewArrayBufferCopy(js, bytes.as_ptr(), bytes.len()))
    }
}
