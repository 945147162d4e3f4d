//! The host's side of the contract in schema/host.ts.

use crate::{
    blame::blame,
    engine::{Engine, Value},
    host::{self, lending},
    memory,
    watchdog::Watchdog,
};
use alloc::{boxed::Box, format};
use voxelmon_console::guest::{Exception, GuestEngine, Host, Input, Limits, Measures};
use voxelmon_core::schema::*;

/// With no fade in sight, the engine collects by itself once it holds this much.
const COLLECT_AT_BYTES: usize = 5 << 20;

pub struct Guest {
    engine: Engine,
    watchdog: &'static Watchdog,
    /// `globalThis.voxelmon`.
    exports: Value,
    frame: Value,
    ops: Value,
    input: Value,
    /// The engine's threshold when it was last seen.
    threshold: usize,
    collections: u32,
}

impl Guest {
    /// Calls one of the exports, with the time for one call.
    fn call<const N: usize>(
        &self,
        function: &Value,
        arguments: [&Value; N],
        host: &mut dyn Host,
    ) -> Result<Value, Exception> {
        self.watchdog.reset();
        lending(self.engine, host, || function.call(&self.exports, arguments))
            .map_err(|thrown| blame(self.engine, self.watchdog, thrown))
    }
}

impl GuestEngine for Guest {
    unsafe fn boot(
        bytecode: &[u8],
        options: &str,
        limits: Limits,
        host: &mut dyn Host,
    ) -> Result<Guest, Exception> {
        let engine = Engine::new(limits.stack_bytes)?;
        let watchdog = &*Box::leak(Box::new(Watchdog::new(limits.micros)));
        let threshold = COLLECT_AT_BYTES;
        engine.watch_with(watchdog);
        engine.limit_memory(MOST_HEAP_BYTES as usize);
        engine.set_threshold(threshold);
        // SAFETY: the caller's promise.
        unsafe { engine.run(bytecode) }.map_err(|thrown| blame(engine, watchdog, thrown))?;

        let (exports, binding) = (engine.global()?.get(c"voxelmon")?, host::binding(engine)?);
        let (frame, ops, input) =
            (exports.get(c"frame")?, binding.get(c"ops")?, binding.get(c"input")?);
        let guest =
            Guest { engine, watchdog, exports, frame, ops, input, threshold, collections: 0 };
        guest.call(&guest.exports.get(c"boot")?, [&binding, &engine.json(options)?], host)?;
        Ok(guest)
    }

    fn frame(
        &mut self,
        input: Input,
        measures: Measures,
        host: &mut dyn Host,
    ) -> Result<&[i32], Exception> {
        // SAFETY: no script runs until the call below.
        let words = unsafe { self.input.words() }?;
        [words[INPUT_LOOKX as usize], words[INPUT_LOOKY as usize]] = input.look;
        words[INPUT_FRAMEMICROS as usize] = measures.frame_micros as i32;
        words[INPUT_MISSEDBLANKS as usize] = measures.missed_blanks as i32;
        words[INPUT_ISLOGGED as usize] = measures.is_logged.into();
        let buttons = self.engine.int(input.buttons.into());
        let count = self.call(&self.frame, [&buttons], host)?.to_int()?;
        // SAFETY: running a script takes `&mut self`, which the result keeps borrowed.
        let words = unsafe { self.ops.words() }?;
        let overflow = || format!("frame() returned {count} words of {}", words.len());
        words.get(..count as usize).ok_or_else(|| Exception::Thrown(overflow()))
    }

    fn warp(&mut self, to: AutopilotWarp, host: &mut dyn Host) -> Result<(), Exception> {
        let [map, x, y] =
            [to.map, to.cell_x.into(), to.cell_y.into()].map(|n| self.engine.int(n.into()));
        self.call(&self.exports.get(c"warp")?, [&map, &x, &y], host).map(drop)
    }

    fn suspend(&mut self, host: &mut dyn Host) -> Result<(), Exception> {
        self.call(&self.exports.get(c"suspend")?, [], host).map(drop)
    }

    fn collect(&mut self) {
        self.collections = self.collections() + 1;
        self.engine.collect();
        self.threshold = COLLECT_AT_BYTES;
        self.engine.set_threshold(COLLECT_AT_BYTES);
    }

    fn heap_bytes(&self) -> usize {
        memory::held_bytes()
    }

    fn collections(&mut self) -> u32 {
        let before = core::mem::replace(&mut self.threshold, self.engine.threshold());
        self.collections += u32::from(self.threshold != before);
        self.collections
    }
}
