//! Compiles quickjs-ng with clang (or `$CLANG`) over the small C library in `libc/`.

mod unpacked;

use std::{env, fs, path::PathBuf, process::Command};
use unpacked::{folder_of, variable};

const SOURCES: [&str; 4] = ["quickjs", "dtoa", "libregexp", "libunicode"];

/// The standard headers that QuickJS includes. `libc/libc.h` stands for all of them.
const EMPTY_HEADERS: &str =
    "assert ctype fcntl inttypes malloc math stdio stdlib string sys/time time unistd";

const FLAGS: &str = "-c -std=gnu11 -nostdlibinc -fno-pic -fno-stack-protector -fwrapv \
    -fno-asynchronous-unwind-tables -ffunction-sections -fdata-sections -ffp-contract=off \
    -funsigned-char -Wno-unused-value -include libc/libc.h -DNDEBUG";

/// QuickJS's WASI configuration is its one with no threads, signals or files.
const CONFIGURATION: &str = "-D__wasi__";

/// The flags that give clang the same ABI as rustc on each console.
fn target_flags(target: &str) -> &'static str {
    match target {
        // The Allegrex has no doubles and no trap instructions, and a PRX has no global pointer.
        // Its cache is so small that compact code is as fast, and 280 kB less.
        "mipsel-sony-psp" => {
            "--target=mipsel-sony-psp -march=mips2 -mabi=32 -msingle-float -mno-abicalls -G0 \
             -mno-check-zero-division -Os -mllvm -mips-tail-calls -mllvm -disable-early-taildup -mllvm -disable-tail-duplicate -mllvm -tail-dup-placement=0 -include libc/allegrex.h"
        }
        "armv7a-none-eabihf" => {
            "--target=armv7a-none-eabihf -mcpu=cortex-a9 -mfpu=vfpv3-d16 -marm -O2"
        }
        _ => panic!("no clang flags are known for {target}: add them to build.rs"),
    }
}

fn main() {
    println!("cargo:rerun-if-changed=libc");
    let out = PathBuf::from(variable("OUT_DIR"));
    let quickjs = folder_of("rquickjs-sys").join("quickjs");
    let clang = env::var("CLANG").unwrap_or("clang".into());

    fs::create_dir_all(out.join("sys")).expect("OUT_DIR is writable");
    for header in EMPTY_HEADERS.split(' ') {
        fs::write(out.join(header).with_extension("h"), "").expect("OUT_DIR is writable");
    }

    let sources = SOURCES.map(|name| quickjs.join(name).with_extension("c"));
    // `cc` would need an `ar` program, which clang does not bring. rustc adds the archive's index.
    let library = fs::File::create(out.join("libquickjs.a")).expect("OUT_DIR is writable");
    let mut archive = ar::Builder::new(library);
    for source in sources.iter().chain([&PathBuf::from("libc/libc.c")]) {
        let name = format!("{}.o", source.file_stem().expect("a file").display());
        let object = out.join(&name);
        let status = Command::new(&clang)
            .args(FLAGS.split_whitespace().chain([CONFIGURATION]))
            .args(target_flags(&variable("TARGET")).split_whitespace())
            .args(["-I".as_ref(), out.as_path(), "-I".as_ref(), &quickjs])
            .args([source.as_path(), "-o".as_ref(), &object])
            .status()
            .unwrap_or_else(|error| panic!("cannot run {clang}: {error}"));
        assert!(status.success(), "{clang} failed on {}", source.display());
        let bytes = fs::read(object).expect("clang wrote the object");
        let header = ar::Header::new(name.into(), bytes.len() as u64);
        archive.append(&header, &*bytes).expect("OUT_DIR is writable");
    }
    println!("cargo:rustc-link-search=native={}", out.display());
    println!("cargo:rustc-link-lib=static=quickjs");
}
