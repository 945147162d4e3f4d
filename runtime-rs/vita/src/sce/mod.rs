//! The firmware's functions, structures and constants, under the names that vita-headers gives
//! them. tests/vita/sdk.verify.ts reads these files, and checks each declaration against it.

/// Declares a library's functions, each with the stub that vita-toolchain's format describes: no
/// flags, the library's NID and the function's. The loader overwrites it with a call.
macro_rules! imports {
    ($($library:literal $library_nid:literal {
        $($nid:literal $safety:ident fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*
    })*) => {
        $(unsafe extern "C" { $(pub $safety fn $name($($argument: $type),*) $(-> $result)?;)* })*

        core::arch::global_asm!($(
            concat!(".section .vitalink.fstubs.", $library, ", \"ax\", %progbits"),
            ".balign 16",
            $(
                concat!(".global ", stringify!($name)),
                concat!(".type ", stringify!($name), ", %function"),
                concat!(stringify!($name), ": .word 0, ", $library_nid, ", ", $nid, ", 0"),
            )*
        )* ".text");
    };
}

mod gxm;
mod net;
mod system;

pub use gxm::*;
pub use net::*;
pub use system::*;

use core::fmt;

/// A call that the firmware turned down.
pub struct Refusal {
    call: &'static str,
    status: i32,
}

impl Refusal {
    pub fn is_for_memory(&self) -> bool {
        self.call == "sceKernelAllocMemBlock" || self.status as u32 == SCE_GXM_ERROR_OUT_OF_MEMORY
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} gave error {:08X}", self.call, self.status)
    }
}

pub fn check(call: &'static str, status: i32) -> Result<i32, Refusal> {
    if status < 0 { Err(Refusal { call, status }) } else { Ok(status) }
}

/// Calls a function, and returns from the caller with a `Refusal` if its status is negative.
macro_rules! attempt {
    ($name:ident($($argument:expr),* $(,)?)) => {
        $crate::sce::check(stringify!($name), $crate::sce::$name($($argument),*))?
    };
}
pub(crate) use attempt;
