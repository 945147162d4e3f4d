//! There is no free compiler for the Vita's shaders, so this takes SDL's compiled ones (zlib
//! licence) out of the C header that holds them. It also sets how the runtime is linked.

#[path = "../quickjs/unpacked.rs"]
mod unpacked;

use std::{fs, path::Path};
use unpacked::{folder_of, variable};

const HEADER: &str = "SDL/src/render/vitagxm/SDL_render_vita_gxm_shaders.h";
const SHADERS: [&str; 5] = ["color_v", "color_f", "texture_v", "texture_f", "texture_tint_f"];

fn array(header: &str, name: &str) -> Option<Vec<u8>> {
    let (_, rest) = header.split_once(&format!("char gxm_shader_{name}["))?;
    let (numbers, _) = rest.split_once('{')?.1.split_once('}')?;
    let digits = numbers.split("0x").skip(1);
    digits.map(|digits| u8::from_str_radix(digits.get(..2)?, 16).ok()).collect()
}

fn main() {
    println!("cargo:rerun-if-changed=link.ld");
    // From the workspace, where the linker runs. Cargo would keep a full path after a move.
    println!("cargo:rustc-link-arg=-Tvita/link.ld");
    println!("cargo:rustc-link-arg=--emit-relocs");
    println!("cargo:rustc-link-arg=--pic-veneer");

    let header = fs::read_to_string(folder_of("sdl2-sys").join(HEADER)).expect("SDL has shaders");
    for name in SHADERS {
        let program = array(&header, name).unwrap_or_else(|| panic!("SDL has no shader {name}"));
        let file = Path::new(&variable("OUT_DIR")).join(name).with_extension("gxp");
        fs::write(file, program).expect("OUT_DIR is writable");
    }
}
