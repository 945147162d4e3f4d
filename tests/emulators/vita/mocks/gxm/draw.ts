/** One GXM draw, with a copy of all that it reads. */

export const SCE_GXM_CULL_NONE = 0;
export const SCE_GXM_CULL_CW = 1;
export const SCE_GXM_DEPTH_FUNC_LESS_EQUAL = 0x00c00000;
export const SCE_GXM_DEPTH_WRITE_ENABLED = 0;
export const SCE_GXM_DEPTH_WRITE_DISABLED = 0x100000;
export const SCE_GXM_STENCIL_FUNC_ALWAYS = 0x0e000000;
export const SCE_GXM_STENCIL_OP_KEEP = 0;
export const SCE_GXM_STENCIL_OP_ZERO = 1;
export const SCE_GXM_STENCIL_OP_REPLACE = 2;
export const SCE_GXM_BLEND_FACTOR_ZERO = 0;
export const SCE_GXM_BLEND_FACTOR_ONE = 1;
export const SCE_GXM_BLEND_FACTOR_SRC_COLOR = 2;
export const SCE_GXM_BLEND_FACTOR_SRC_ALPHA = 4;
export const SCE_GXM_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA = 5;

/** A test is three bits, which pass what is less, equal and greater. These shifts bring them down. */
export const TEST_SHIFTS = { depth: 22, stencil: 25 };

/** As a context starts. */
export const DEFAULT_STATE = {
  cull: SCE_GXM_CULL_NONE,
  depthTest: SCE_GXM_DEPTH_FUNC_LESS_EQUAL,
  depthWrite: SCE_GXM_DEPTH_WRITE_ENABLED,
  stencilTest: SCE_GXM_STENCIL_FUNC_ALWAYS,
  stencilValue: 0,
  stencilOnPass: SCE_GXM_STENCIL_OP_KEEP,
  compareMask: 0xff,
  writeMask: 0xff,
};

export interface Attribute {
  readonly offset: number;
  readonly count: number;
  /** Of each component. */
  readonly bytes: number;
  read(view: DataView, at: number): number;
}

export interface Layout {
  readonly stride: number;
  readonly position: Attribute;
  /** A colour, or the place of a texel. */
  readonly varying: Attribute;
}

/** The factors of the new colour and of the old. The old alpha stays. */
export type Blend = readonly [source: number, destination: number];

export interface Texture {
  readonly width: number;
  readonly height: number;
  readonly texels: Uint8Array;
  readonly palette: Uint8Array;
}

export interface Draw {
  readonly state: Readonly<typeof DEFAULT_STATE>;
  readonly layout: Layout;
  readonly vertices: Uint8Array;
  readonly indices: Uint16Array;
  /** What each of x, y, z and 1 adds to the clip position. */
  readonly matrix: Float32Array;
  readonly texture?: Texture;
  readonly tint?: Float32Array;
  readonly blend?: Blend;
}
