/** The pictures that a console's system menu shows: a little island of cubes, drawn here. */

import { encode } from "fast-png";

type Colour = readonly [red: number, green: number, blue: number];

const COLOURS = {
  grass: [112, 192, 88],
  meadow: [128, 204, 96],
  path: [232, 212, 156],
  water: [88, 160, 232],
  soil: [156, 112, 76],
  trunk: [120, 84, 56],
  leaves: [56, 148, 80],
  wall: [248, 240, 220],
  window: [104, 152, 208],
  roof: [216, 88, 72],
} as const satisfies Record<string, Colour>;
const ZENITH: Colour = [28, 52, 112];
const HORIZON: Colour = [132, 188, 228];

/** The island from above. `T` is a tree and `H` the house's back corner. */
const ISLAND = [
  "  ..........  ",
  " .T...H...... ",
  "..............",
  "..............",
  "..............",
  "T.............",
  "........=.....",
  "...~~...=.....",
  "..~~~~..======",
  "..~~~~..=.....",
  "...~~~..=.....",
  "........=.....",
  " .......=.... ",
  "  ......=...  ",
];

/** The title, in letters five cubes high. */
const TITLE = [
  "#.# ### #.# ### #.. #...# ### #..#",
  "#.# #.# #.# #.. #.. ##.## #.# ##.#",
  "#.# #.# .#. ##. #.. #.#.# #.# #.##",
  "#.# #.# #.# #.. #.. #...# #.# #..#",
  ".#. ### #.# ### ### #...# ### #..#",
];

interface Cube {
  readonly east: number;
  readonly up: number;
  readonly south: number;
  readonly colour: Colour;
}

type Triple = readonly [east: number, up: number, south: number];

function* box([east, up, south]: Triple, size: Triple, colour: Colour): Generator<Cube> {
  for (let x = 0; x < size[0]; x++) {
    for (let y = 0; y < size[1]; y++) {
      for (let z = 0; z < size[2]; z++) {
        yield { east: east + x, up: up + y, south: south + z, colour };
      }
    }
  }
}

function* tree(east: number, south: number): Generator<Cube> {
  yield* box([east, 1, south], [1, 2, 1], COLOURS.trunk);
  yield* box([east - 1, 3, south - 1], [3, 2, 3], COLOURS.leaves);
  yield* box([east, 5, south], [1, 1, 1], COLOURS.leaves);
}

function* house(east: number, south: number): Generator<Cube> {
  yield* box([east, 1, south], [6, 4, 5], COLOURS.wall);
  yield* box([east + 2, 1, south + 4], [1, 2, 1], COLOURS.trunk);
  yield* box([east + 4, 2, south + 4], [1, 1, 1], COLOURS.window);
  yield* box([east + 5, 2, south + 2], [1, 1, 1], COLOURS.window);
  for (let step = 0; step < 4; step++) {
    yield* box([east, 4 + step, south - 1 + step], [6, 1, 7 - 2 * step], COLOURS.roof);
  }
}

function* island(): Generator<Cube> {
  for (const [south, row] of ISLAND.entries()) {
    for (const [east, mark] of [...row].entries()) {
      if (mark === " ") continue;
      const lawn = (east + south) % 2 ? COLOURS.grass : COLOURS.meadow;
      yield* box([east, -2, south], [1, 2, 1], mark === "~" ? COLOURS.water : COLOURS.soil);
      if (mark !== "~") yield { east, up: 0, south, colour: mark === "=" ? COLOURS.path : lawn };
      if (mark === "T") yield* tree(east, south);
      if (mark === "H") yield* house(east, south);
    }
  }
}

class Canvas {
  readonly #data: Uint8Array;

  /** Starts as sky, in bands of so many rows. */
  constructor(readonly width: number, readonly height: number, bandRows = 1) {
    this.#data = new Uint8Array(width * height * 3);
    for (let y = 0; y < height; y += bandRows) {
      const mixed = (channel: number) =>
        ZENITH[channel] + (HORIZON[channel] - ZENITH[channel]) * y / height;
      this.fill(0, y, width, bandRows, [mixed(0), mixed(1), mixed(2)]);
    }
  }

  fill(left: number, top: number, width: number, height: number, colour: Colour, light = 1) {
    const lit = colour.map((channel) => channel * light);
    for (let y = Math.max(top, 0); y < Math.min(top + height, this.height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + width, this.width); x++) {
        this.#data.set(lit, (y * this.width + x) * 3);
      }
    }
  }

  /** Draws the island in isometric view, back to front. A cube is `4 × unit` pixels wide. */
  island(backX: number, backY: number, unit: number) {
    const depth = ({ east, up, south }: Cube) => east + up + south;
    for (const { east, up, south, colour } of [...island()].sort((a, b) => depth(a) - depth(b))) {
      const centreX = backX + (east - south) * 2 * unit;
      const topY = backY + (east + south - 2 * up) * unit;
      for (let across = -2 * unit; across < 2 * unit; across++) {
        const inset = Math.floor(Math.abs(across + 0.5) / 2);
        const [x, faceY] = [centreX + across, topY + 2 * unit - inset];
        this.fill(x, topY + inset, 1, faceY - topY - inset, colour);
        this.fill(x, faceY, 1, 2 * unit, colour, across < 0 ? 0.82 : 0.64);
      }
    }
  }

  title(top: number, size: number) {
    const left = (this.width - TITLE[0].length * size) >> 1;
    for (const [drop, colour] of [[Math.ceil(size / 2), ZENITH], [0, COLOURS.wall]] as const) {
      TITLE.forEach((row, y) =>
        [...row].forEach((mark, x) => {
          if (mark === "#") this.fill(left + x * size, top + y * size + drop, size, size, colour);
        })
      );
    }
  }

  png(): Uint8Array {
    return encode({ width: this.width, height: this.height, data: this.#data, channels: 3 });
  }

  /** The only kind that a Vita installs: 8 bits a pixel, and for `pic0.png` a full palette. */
  indexedPng(): Uint8Array {
    const places = new Map<number, number>();
    const data = new Uint8Array(this.width * this.height).map((_, pixel) => {
      const at = pixel * 3;
      const colour = this.#data[at] << 16 | this.#data[at + 1] << 8 | this.#data[at + 2];
      if (!places.has(colour)) places.set(colour, places.size);
      return places.get(colour)!;
    });
    if (places.size > 256) throw new RangeError(`Expected 256 colours, found ${places.size}`);
    const colours = [...places.keys(), ...Array<number>(256 - places.size).fill(0)];
    const palette = colours.map((rgb) => [rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff]);
    return encode({ width: this.width, height: this.height, data, channels: 1, palette });
  }
}

/** The PSP's 144×80 icon, as a PNG. */
export function pspIcon(): Uint8Array {
  const canvas = new Canvas(144, 80);
  canvas.island(72, 20, 2);
  canvas.title(59, 3);
  return canvas.png();
}

/** The PSP's 480×272 background, as a PNG. The menu's own column covers its left third. */
export function pspBackground(): Uint8Array {
  const canvas = new Canvas(480, 272);
  canvas.island(336, 96, 5);
  return canvas.png();
}

/** The Vita's 128×128 icon, which the home screen crops to a circle. */
export function vitaIcon(): Uint8Array {
  const canvas = new Canvas(128, 128);
  canvas.island(64, 38, 2);
  return canvas.indexedPng();
}

/** The 840×500 background of the Vita's LiveArea. The gate covers its middle. */
export function vitaBackground(): Uint8Array {
  const canvas = new Canvas(840, 500, 4);
  canvas.island(132, 250, 4);
  canvas.island(708, 300, 4);
  return canvas.indexedPng();
}

/** The 280×158 gate, which is pressed to start. Its label covers the foot of it. */
export function vitaGate(): Uint8Array {
  const canvas = new Canvas(280, 158);
  canvas.island(140, 68, 2);
  canvas.title(10, 6);
  return canvas.indexedPng();
}

/** The 960×544 picture that the Vita shows while the game loads. */
export function vitaSplash(): Uint8Array {
  const canvas = new Canvas(960, 544, 4);
  canvas.island(480, 236, 9);
  canvas.title(40, 16);
  return canvas.indexedPng();
}
