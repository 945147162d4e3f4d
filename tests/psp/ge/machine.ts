/** Steps through a command list as the GE does, and stops at each draw. It draws nothing. */

/** The commands that the rules read. Each word has one in its top byte. */
export const GE = {
  vertexAddress: 0x01,
  indexAddress: 0x02,
  primitive: 0x04,
  end: 0x0c,
  finish: 0x0f,
  base: 0x10,
  vertexType: 0x12,
  nearClipping: 0x1c,
  texturing: 0x1e,
  depthTesting: 0x23,
  worldIndex: 0x3a,
  viewIndex: 0x3c,
  projectionIndex: 0x3e,
  viewportScale: 0x42,
  viewportCentre: 0x45,
  screenOffset: 0x4c,
  frameAddress: 0x9c,
  frameStride: 0x9d,
  depthAddress: 0x9e,
  depthStride: 0x9f,
  textureAddress: 0xa0,
  textureStride: 0xa8,
  paletteAddress: 0xb0,
  paletteAddressHigh: 0xb1,
  textureSize: 0xb8,
  textureSwizzled: 0xc2,
  textureFormat: 0xc3,
  loadPalette: 0xc4,
  flushTexture: 0xcb,
  clearing: 0xd3,
  depthTest: 0xde,
  depthReadOnly: 0xe7,
} as const;

/** The command after each of these holds the matrix's next element. */
const MATRICES = [GE.worldIndex, GE.viewIndex, GE.projectionIndex] as number[];

export interface Draw {
  /** The latest argument of each command. */
  readonly state: Uint32Array;
  /** How many vertices or indices it takes. */
  readonly count: number;
  readonly vertices: number;
  readonly indices: number;
  readonly texels: number;
  /** Where the palette in use was loaded from, if one was. */
  readonly palette: number | undefined;
  /** The texture has changed since the texture cache was flushed. */
  readonly isTextureStale: boolean;
  /** World and view are 4 columns of 3, and projection 4 of 4. */
  readonly matrices: readonly (readonly number[])[];
}

export function floatOf(argument: number): number {
  return new Float32Array(Uint32Array.of(argument << 8).buffer)[0];
}

export function drawsOf(words: Uint32Array): Draw[] {
  const [state, draws] = [new Uint32Array(256), [] as Draw[]];
  const matrices = MATRICES.map(() => [] as number[]);
  const joined = (high: number, low: number) => (state[high] & 0x0f0000) << 8 | state[low];
  let [vertices, indices, isTextureStale] = [0, 0, false];
  let palette: number | undefined;
  for (const word of words) {
    const [command, argument] = [word >>> 24, word & 0xffffff];
    state[command] = argument;
    if (command === GE.end) break;
    if (command === GE.vertexAddress) vertices = joined(GE.base, command);
    if (command === GE.indexAddress) indices = joined(GE.base, command);
    if (command === GE.loadPalette) palette = joined(GE.paletteAddressHigh, GE.paletteAddress);
    if (command === GE.textureAddress) isTextureStale = true;
    if (command === GE.flushTexture) isTextureStale = false;
    const matrix = matrices[MATRICES.indexOf(command - 1)];
    if (matrix) matrix[state[command - 1]++] = floatOf(argument);
    if (command !== GE.primitive) continue;
    draws.push({
      ...{ vertices, indices, palette, isTextureStale },
      state: state.slice(),
      count: argument & 0xffff,
      texels: joined(GE.textureStride, GE.textureAddress),
      matrices: matrices.map((elements) => [...elements]),
    });
  }
  return draws;
}

/** How a draw's vertices and indices are laid out. A size is in bytes, and 0 for what is absent. */
export function formatOf({ state }: Draw) {
  const type = state[GE.vertexType];
  const size = (shift: number) => [0, 1, 2, 4][type >> shift & 3];
  const colour = [0, 0, 0, 0, 2, 2, 2, 4][type >> 2 & 7];
  const parts = [[size(9), (type >> 14 & 7) + 1], [size(0), 2], [colour, 1], [size(5), 3]];
  const aligned = (offset: number, to: number) => Math.ceil(offset / (to || 1)) * (to || 1);
  const before = parts.reduce((offset, [size, count]) => aligned(offset, size) + size * count, 0);
  const [positionSize, positionAt] = [size(7), aligned(before, size(7))];
  const widest = Math.max(positionSize, ...parts.map(([size]) => size));
  return {
    positionSize,
    positionAt,
    vertexSize: aligned(positionAt + 3 * positionSize, widest),
    indexSize: size(11),
    isTransformed: !(type & 1 << 23),
  };
}
