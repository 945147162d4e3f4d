/** Textures and surfaces: structures that the program keeps, and only GXM reads and writes. */

import assert from "node:assert/strict";
import type { Mocks } from "../../machine.ts";
import type { Memory } from "../../memory.ts";
import { HEIGHT, WIDTH } from "../display.ts";

const SCE_GXM_COLOR_FORMAT_A8B8G8R8 = 0;
const SCE_GXM_COLOR_SURFACE_LINEAR = 0;
const SCE_GXM_COLOR_SURFACE_SCALE_NONE = 0;
const SCE_GXM_OUTPUT_REGISTER_SIZE_32BIT = 0;
const SCE_GXM_COLOR_SURFACE_ALIGNMENT = 4;
const SCE_GXM_DEPTH_STENCIL_FORMAT_S8D24 = 0x01266000;
const SCE_GXM_DEPTH_STENCIL_SURFACE_TILED = 0x11000;
const SCE_GXM_DEPTHSTENCIL_SURFACE_ALIGNMENT = 16;
const SCE_GXM_TEXTURE_FORMAT_P8_ABGR = 0x95000000;
const SCE_GXM_TEXTURE_FILTER_POINT = 0;
const SCE_GXM_TEXTURE_ALIGNMENT = 16;
const SCE_GXM_PALETTE_ALIGNMENT = 64;

export const SURFACE_BYTES = WIDTH * HEIGHT * 4;
export const PALETTE_BYTES = 1024;

/** How many words each has. The first is a mark that it was set up, and the rest are ours. */
const WORDS = { texture: 4, "colour surface": 12, "depth surface": 5 };
const markOf = (kind: keyof typeof WORDS) => 0x5e70_0000 + WORDS[kind];

export function wordsOf(memory: Memory, address: number, kind: keyof typeof WORDS): number[] {
  const [mark, ...words] = memory.words(address, WORDS[kind]);
  assert.ok(mark === markOf(kind), `The ${kind} was not set up`);
  return words;
}

export function surfaceMocks(memory: Memory): Mocks {
  function setUp(address: number, kind: keyof typeof WORDS, ...words: number[]): void {
    memory.writable(address, WORDS[kind] * 4).fill(0);
    memory.setWords(address, markOf(kind), ...words);
  }
  function setFilter(texture: number, filter: number): void {
    wordsOf(memory, texture, "texture");
    assert.equal(filter, SCE_GXM_TEXTURE_FILTER_POINT, "Only the nearest texel can be sampled");
  }
  return {
    sceGxmColorSurfaceInit(
      surface,
      format,
      layout,
      scale,
      register,
      width,
      height,
      stride,
      pixels,
    ) {
      assert.ok(
        format === SCE_GXM_COLOR_FORMAT_A8B8G8R8 && layout === SCE_GXM_COLOR_SURFACE_LINEAR,
      );
      assert.ok(scale === SCE_GXM_COLOR_SURFACE_SCALE_NONE);
      assert.ok(register === SCE_GXM_OUTPUT_REGISTER_SIZE_32BIT);
      assert.deepEqual([width, height, stride], [WIDTH, HEIGHT, WIDTH]);
      memory.mapped(pixels, SURFACE_BYTES, SCE_GXM_COLOR_SURFACE_ALIGNMENT);
      setUp(surface, "colour surface", pixels);
    },
    sceGxmDepthStencilSurfaceInit(surface, format, layout, stride, depths, _stencils) {
      assert.ok(format === SCE_GXM_DEPTH_STENCIL_FORMAT_S8D24);
      assert.ok(layout === SCE_GXM_DEPTH_STENCIL_SURFACE_TILED && stride === WIDTH);
      memory.mapped(depths, SURFACE_BYTES, SCE_GXM_DEPTHSTENCIL_SURFACE_ALIGNMENT);
      setUp(surface, "depth surface");
    },
    sceGxmTextureInitLinear(texture, texels, format, width, height, mipCount) {
      assert.ok(format === SCE_GXM_TEXTURE_FORMAT_P8_ABGR && mipCount === 0);
      // A linear texture's rows are a multiple of 8 texels apart.
      assert.ok(width % 8 === 0 && [width, height].every((size) => size > 0 && size <= 4096));
      memory.mapped(texels, width * height, SCE_GXM_TEXTURE_ALIGNMENT);
      setUp(texture, "texture", texels, width | height << 16);
    },
    sceGxmTextureSetPalette(texture, palette) {
      const [texels, size] = wordsOf(memory, texture, "texture");
      memory.mapped(palette, PALETTE_BYTES, SCE_GXM_PALETTE_ALIGNMENT);
      setUp(texture, "texture", texels, size, palette);
    },
    sceGxmTextureSetMinFilter: setFilter,
    sceGxmTextureSetMagFilter: setFilter,
  };
}
