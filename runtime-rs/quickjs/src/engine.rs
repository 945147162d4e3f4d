//! A QuickJS context with owned values, and exceptions as errors.
//!
//! SAFETY, for every call here: the context is never freed, a `Value` holds one reference to a
//! live value of it, and neither type can leave its thread.

use crate::{
    api::{self, Raw},
    watchdog::Watchdog,
};
use alloc::{ffi::CString, format, string::String};
use core::{
    ffi::{CStr, c_void},
    mem::ManuallyDrop,
    ptr::NonNull,
    slice,
};
use voxelmon_console::guest::Exception;

fn out_of_memory() -> Exception {
    Exception::OutOfMemory("out of memory".into())
}

#[derive(Clone, Copy)]
pub struct Engine(NonNull<api::Context>);

pub struct Value {
    engine: Engine,
    raw: Raw,
}

impl Engine {
    /// Deep recursion throws once it has used `stack_bytes` below the caller's frame.
    pub fn new(stack_bytes: usize) -> Result<Engine, Exception> {
        unsafe {
            let runtime = NonNull::new(api::JS_NewRuntime()).ok_or_else(out_of_memory)?;
            api::JS_SetMaxStackSize(runtime.as_ptr(), stack_bytes);
            let context = NonNull::new(api::JS_NewContext(runtime.as_ptr()));
            context.map(Engine).ok_or_else(out_of_memory)
        }
    }

    pub fn context(self) -> *mut api::Context {
        self.0.as_ptr()
    }

    fn runtime(self) -> *mut api::Runtime {
        unsafe { api::JS_GetRuntime(self.context()) }
    }

    /// Frees the cycles that counting references has not.
    pub fn collect(self) {
        unsafe { api::JS_RunGC(self.runtime()) }
    }

    /// The size of heap at which the engine collects by itself. Doing so moves it.
    pub fn threshold(self) -> usize {
        unsafe { api::JS_GetGCThreshold(self.runtime()) }
    }

    pub fn set_threshold(self, bytes: usize) {
        unsafe { api::JS_SetGCThreshold(self.runtime(), bytes) }
    }

    /// Beyond it, whatever allocates throws.
    pub fn limit_memory(self, bytes: usize) {
        unsafe { api::JS_SetMemoryLimit(self.runtime(), bytes) }
    }

    /// Has a running script ask `watchdog` now and then whether it must stop.
    pub fn watch_with(self, watchdog: &'static Watchdog) {
        unsafe extern "C" fn poll(_: *mut api::Runtime, watchdog: *mut c_void) -> i32 {
            unsafe { &*watchdog.cast::<Watchdog>() }.poll().into()
        }
        let opaque = core::ptr::from_ref(watchdog).cast_mut().cast();
        unsafe { api::JS_SetInterruptHandler(self.runtime(), poll, opaque) }
    }

    /// Takes over the result of a call.
    fn own(self, raw: Raw) -> Result<Value, Exception> {
        match raw {
            Raw::EXCEPTION => Err(self.take_exception()),
            _ => Ok(Value { engine: self, raw }),
        }
    }

    /// The game ends with it, and putting it into words needs memory.
    fn take_exception(self) -> Exception {
        self.limit_memory(usize::MAX);
        let value = |raw| Value { engine: self, raw };
        let thrown = value(unsafe { api::JS_GetException(self.context()) });
        let message = thrown.text();
        // With no memory left to make an error of, the engine throws null.
        let is_full = message == "null" || message.contains("out of memory");
        let exception = if is_full { Exception::OutOfMemory } else { Exception::Thrown };
        match unsafe { api::JS_GetPropertyStr(self.context(), thrown.raw, c"stack".as_ptr()) } {
            Raw::EXCEPTION | Raw::UNDEFINED => exception(message),
            stack => exception(format!("{message}\n{}", value(stack).text())),
        }
    }

    /// Runs a script.
    ///
    /// # Safety
    /// QuickJS trusts bytecode: it must be what this version's compiler wrote.
    pub unsafe fn run(self, bytecode: &[u8]) -> Result<Value, Exception> {
        let (js, bytes) = (self.context(), bytecode.as_ptr());
        let script =
            self.own(unsafe { api::JS_ReadObject(js, bytes, bytecode.len(), api::READ_BYTECODE) })?;
        self.own(unsafe { api::JS_EvalFunction(js, script.into_raw()) })
    }

    pub fn global(self) -> Result<Value, Exception> {
        self.own(unsafe { api::JS_GetGlobalObject(self.context()) })
    }

    pub fn object(self) -> Result<Value, Exception> {
        self.own(unsafe { api::JS_NewObject(self.context()) })
    }

    pub fn int(self, value: i32) -> Value {
        Value { engine: self, raw: Raw::from_int(value) }
    }

    pub fn json(self, text: &str) -> Result<Value, Exception> {
        let text = CString::new(text).unwrap_or_default();
        let (start, length) = (text.as_ptr(), text.count_bytes());
        self.own(unsafe { api::JS_ParseJSON(self.context(), start, length, c"JSON".as_ptr()) })
    }

    /// QuickJS pads a call's arguments to `arity` with `undefined`.
    pub fn function(
        self,
        name: &CStr,
        arity: i32,
        body: api::Function,
    ) -> Result<Value, Exception> {
        self.own(unsafe { api::JS_NewCFunction2(self.context(), body, name.as_ptr(), arity, 0, 0) })
    }

    pub fn array_buffer(self, bytes: &[u8]) -> Result<Value, Exception> {
        self.own(unsafe { api::JS_NewArrayBufferCopy(self.context(), bytes.as_ptr(), bytes.len()) })
    }
}

impl Value {
    fn into_raw(self) -> Raw {
        ManuallyDrop::new(self).raw
    }

    fn check(&self, status: i32) -> Result<(), Exception> {
        if status < 0 { Err(self.engine.take_exception()) } else { Ok(()) }
    }

    pub fn get(&self, name: &CStr) -> Result<Value, Exception> {
        let js = self.engine.context();
        self.engine.own(unsafe { api::JS_GetPropertyStr(js, self.raw, name.as_ptr()) })
    }

    pub fn set(&self, name: &CStr, value: Value) -> Result<(), Exception> {
        let js = self.engine.context();
        self.check(unsafe { api::JS_SetPropertyStr(js, self.raw, name.as_ptr(), value.into_raw()) })
    }

    pub fn call<const N: usize>(
        &self,
        this: &Value,
        arguments: [&Value; N],
    ) -> Result<Value, Exception> {
        let (js, raws) = (self.engine.context(), arguments.map(|argument| argument.raw));
        self.engine.own(unsafe { api::JS_Call(js, self.raw, this.raw, N as i32, raws.as_ptr()) })
    }

    pub fn to_int(&self) -> Result<i32, Exception> {
        let mut result = 0;
        self.check(unsafe { api::JS_ToInt32(self.engine.context(), &mut result, self.raw) })?;
        Ok(result)
    }

    /// The whole words of an `ArrayBuffer`.
    ///
    /// # Safety
    /// No script may run while the slice lives.
    pub unsafe fn words(&mut self) -> Result<&mut [i32], Exception> {
        let mut bytes = 0;
        let start = unsafe { api::JS_GetArrayBuffer(self.engine.context(), &mut bytes, self.raw) };
        self.check(if start.is_null() { -1 } else { 0 })?;
        // QuickJS aligns a buffer for its widest typed array.
        Ok(unsafe { slice::from_raw_parts_mut(start.cast(), bytes / size_of::<i32>()) })
    }

    pub fn is_undefined(&self) -> bool {
        self.raw == Raw::UNDEFINED
    }

    pub fn text(&self) -> String {
        let (js, mut length) = (self.engine.context(), 0);
        unsafe {
            let start = api::JS_ToCStringLen2(js, &mut length, self.raw, false);
            if start.is_null() {
                return "an exception that cannot be shown".into();
            }
            let text = String::from_utf8_lossy(slice::from_raw_parts(start, length)).into_owned();
            api::JS_FreeCString(js, start);
            text
        }
    }
}

impl Drop for Value {
    fn drop(&mut self) {
        unsafe { api::JS_FreeValue(self.engine.context(), self.raw) }
    }
}
