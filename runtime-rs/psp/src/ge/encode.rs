//! The core's draw list, as GE commands. Vertices, indices and palettes are read in place.

use super::{
    command::{Command, Command::*, CommandList},
    pages::PageCache,
    space::{self, World},
};
use crate::display::{DEPTH_OFFSET, Frame, HEIGHT, STRIDE, WIDTH};
use core::mem::offset_of;
use voxelmon_core::{
    draw::{DrawList, Palette, Pass},
    pak::Page,
    schema::{UV_STEPS, Vertex},
};

/// 16-bit texture coordinates, an RGBA colour, 16-bit positions and 16-bit indices.
const VERTEX_TYPE: u32 = 2 | 7 << 2 | 2 << 7 | 2 << 11;
const _: () = {
    assert!(size_of::<Vertex>() == 16, "the GE's triangle rate assumes 16 bytes");
    assert!(
        offset_of!(Vertex, u) == 0 && offset_of!(Vertex, light) == 4 && offset_of!(Vertex, x) == 8
    );
    assert!(UV_STEPS == 32768, "the GE reads a 16-bit coordinate as a fraction of this");
};

const TRIANGLES: u32 = 3 << 16;
const ALWAYS: u32 = 1;
const GREATER: u32 = 6;
const GREATER_OR_EQUAL: u32 = 7;
const RGBA_8888: u32 = 3;
const PALETTE_8_BIT: u32 = 5;
const LAST_PIXEL: u32 = ((HEIGHT - 1) << 10 | (WIDTH - 1)) as u32;

/// What never changes. It is sent with every frame, as the firmware's own screens use the GE too.
const SETTINGS: [(Command, u32); 36] = [
    (AddressOffset, 0),
    (FrameFormat, RGBA_8888),
    (DepthAddress, DEPTH_OFFSET as u32),
    (DepthStride, STRIDE as u32),
    (RegionStart, 0),
    (RegionEnd, LAST_PIXEL),
    (ScissorStart, 0),
    (ScissorEnd, LAST_PIXEL),
    (LeastDepth, 0),
    (MostDepth, 0xffff),
    (Clearing, 0),
    (NearClipping, 1),
    (Winding, 0),
    (SmoothShading, 1),
    (Lighting, 0),
    (Dithering, 0),
    (StencilTesting, 0),
    (Antialiasing, 0),
    (ColourTesting, 0),
    (LogicOps, 0),
    (ColourMask, 0),
    (AlphaMask, 0),
    (AlphaTest, 0xff << 16 | GREATER),
    // Source alpha, and one minus source alpha.
    (BlendFunction, 2 | 3 << 4),
    (TextureMapping, 0),
    (TextureSwizzled, 1),
    (TextureFormat, PALETTE_8_BIT),
    (TextureLevel, 0),
    // Nearest texel, clamped both ways, times the vertex colour, with the texel's alpha.
    (TextureFilter, 0),
    (TextureWrap, 1 | 1 << 8),
    (TextureFunction, 1 << 8),
    (TextureScaleU, 1f32.to_bits() >> 8),
    (TextureScaleV, 1f32.to_bits() >> 8),
    (TextureOffsetU, 0),
    (TextureOffsetV, 0),
    (PaletteFormat, RGBA_8888 | 0xff << 8),
];

pub fn encode(list: &mut CommandList, pages: &mut PageCache, draws: &DrawList, target: Frame) {
    list.clear();
    pages.begin_list(draws.tick);
    SETTINGS.into_iter().for_each(|(command, argument)| list.set(command, argument));
    list.set(FrameAddress, target.offset as u32);
    list.set(FrameStride, STRIDE as u32);
    list.set(FogColour, draws.fog);
    let lens = draws.camera.lens;
    list.float(FogEnd, lens.far);
    list.float(FogSlope, 1.0 / (lens.far - lens.fog));
    space::set_viewport(list);
    list.set(VertexType, VERTEX_TYPE);

    let (mut pass, mut world, mut page, mut palette) = (None::<Pass>, None, None, None);
    for draw in draws.draws() {
        if pass != Some(draw.pass) {
            if pass.map(Pass::in_world) != Some(draw.pass.in_world()) {
                world = draw.pass.in_world().then(|| World::enter(list, &draws.camera));
                if world.is_none() {
                    space::enter_screen(list);
                }
            }
            begin_pass(list, draw.pass);
            pass = Some(draw.pass);
        }
        if changed(&mut page, draw.page.map(core::ptr::from_ref)) {
            bind_page(list, pages, draw.page);
        }
        if draw.page.is_some() {
            pages.count(draw.indices.len());
        }
        if draw.page.is_some() && changed(&mut palette, core::ptr::from_ref(draw.palette)) {
            load_palette(list, draw.palette);
        }
        if let Some(world) = &mut world {
            world.place(list, draw.origin);
        }
        let count = u16::try_from(draw.indices.len()).expect("a draw has at most 65,535 indices");
        list.point(VertexAddress, draw.vertices);
        list.point(IndexAddress, draw.indices);
        list.set(Primitive, TRIANGLES | u32::from(count));
    }
    list.set(Finish, 0);
    list.set(End, 0);
}

fn changed<T: PartialEq + Copy>(latest: &mut Option<T>, now: T) -> bool {
    latest.replace(now) != Some(now)
}

/// The sky covers every pixel, so it resets depth too, which saves filling the screen once more.
fn begin_pass(list: &mut CommandList, pass: Pass) {
    use Pass::*;
    list.switch(Fog, pass.in_world());
    list.switch(Culling, pass == Solid);
    list.switch(AlphaTesting, !matches!(pass, Sky | Solid));
    list.switch(Blending, matches!(pass, Blended | Screen));
    list.switch(DepthTesting, pass != Screen);
    list.set(DepthTest, if pass == Sky { ALWAYS } else { GREATER_OR_EQUAL });
    list.switch(DepthReadOnly, !matches!(pass, Sky | Solid | Cutout));
}

/// A `Page` cannot exist unless it is swizzled, a power of two, and 64 to 512 texels wide.
fn bind_page(list: &mut CommandList, pages: &mut PageCache, page: Option<&Page>) {
    list.switch(Texturing, page.is_some());
    if let Some(page) = page {
        if list.spans.is_some() {
            // A dump names the page as well as any copy of it, so that the two can be compared.
            list.locate(pages.original(page));
        }
        let texels = list.locate(pages.texels(page));
        list.set(TextureAddress, texels.low());
        list.set(TextureStride, texels.high() | page.width());
        list.set(TextureSize, page.height().ilog2() << 8 | page.width().ilog2());
        list.set(FlushTexture, 0);
    }
}

fn load_palette(list: &mut CommandList, palette: &Palette) {
    const BLOCK_BYTES: usize = 32;
    let colours = list.locate(&palette.0);
    list.set(PaletteAddress, colours.low());
    list.set(PaletteAddressHigh, colours.high());
    list.set(LoadPalette, (size_of::<Palette>() / BLOCK_BYTES) as u32);
}
