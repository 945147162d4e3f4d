//! The part of `quickjs.h` that we call, as it is on a 32-bit target.

use core::ffi::{c_char, c_void};

const _: () = assert!(size_of::<usize>() == 4, "values are NaN-boxed on 32 bits only");

/// A `JSValue`: a tag in the high word, and an integer or a pointer in the low one.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Raw(u64);

impl Raw {
    pub const NULL: Raw = Raw(2 << 32);
    pub const UNDEFINED: Raw = Raw(3 << 32);
    pub const EXCEPTION: Raw = Raw(6 << 32);

    pub const fn from_int(value: i32) -> Raw {
        Raw(value as u32 as u64)
    }
}

pub enum Runtime {}
pub enum Context {}

pub const READ_BYTECODE: i32 = 1;

pub type Function = unsafe extern "C" fn(*mut Context, Raw, i32, *const Raw) -> Raw;

/// Anything but 0 stops the script, by an error that it cannot catch.
pub type InterruptHandler = unsafe extern "C" fn(*mut Runtime, *mut c_void) -> i32;

unsafe extern "C" {
    pub fn JS_NewRuntime() -> *mut Runtime;
    pub fn JS_SetMaxStackSize(runtime: *mut Runtime, bytes: usize);
    pub fn JS_SetMemoryLimit(runtime: *mut Runtime, bytes: usize);
    pub fn JS_SetInterruptHandler(
        runtime: *mut Runtime,
        handler: InterruptHandler,
        opaque: *mut c_void,
    );
    pub fn JS_RunGC(runtime: *mut Runtime);
    pub fn JS_GetGCThreshold(runtime: *mut Runtime) -> usize;
    pub fn JS_SetGCThreshold(runtime: *mut Runtime, bytes: usize);
    pub fn JS_GetRuntime(js: *mut Context) -> *mut Runtime;
    pub fn JS_NewContext(runtime: *mut Runtime) -> *mut Context;
    pub fn JS_SetContextOpaque(js: *mut Context, opaque: *mut c_void);
    pub fn JS_GetContextOpaque(js: *mut Context) -> *mut c_void;

    pub fn JS_ReadObject(js: *mut Context, bytes: *const u8, length: usize, flags: i32) -> Raw;
    pub fn JS_EvalFunction(js: *mut Context, function: Raw) -> Raw;
    pub fn JS_Call(js: *mut Context, function: Raw, this: Raw, count: i32, all: *const Raw) -> Raw;
    pub fn JS_FreeValue(js: *mut Context, value: Raw);
    pub fn JS_GetException(js: *mut Context) -> Raw;

    pub fn JS_GetGlobalObject(js: *mut Context) -> Raw;
    pub fn JS_NewObject(js: *mut Context) -> Raw;
    pub fn JS_GetPropertyStr(js: *mut Context, object: Raw, name: *const c_char) -> Raw;
    pub fn JS_SetPropertyStr(js: *mut Context, object: Raw, name: *const c_char, to: Raw) -> i32;
    pub fn JS_ParseJSON(
        js: *mut Context,
        text: *const c_char,
        length: usize,
        name: *const c_char,
    ) -> Raw;
    pub fn JS_NewCFunction2(
        js: *mut Context,
        function: Function,
        name: *const c_char,
        arity: i32,
        kind: i32,
        magic: i32,
    ) -> Raw;
    pub fn JS_NewArrayBufferCopy(js: *mut Context, bytes: *const u8, length: usize) -> Raw;
    pub fn JS_GetArrayBuffer(js: *mut Context, length: &mut usize, buffer: Raw) -> *mut u8;

    pub fn JS_ToInt32(js: *mut Context, result: &mut i32, value: Raw) -> i32;
    pub fn JS_ToCStringLen2(
        js: *mut Context,
        length: &mut usize,
        value: Raw,
        cesu8: bool,
    ) -> *const u8;
    pub fn JS_FreeCString(js: *mut Context, text: *const u8);
}
