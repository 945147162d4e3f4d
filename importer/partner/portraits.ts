/** Pikachu's portraits: plays each script of `PikaPicAnimPointers`, and keeps the frames. */

import { type EmotionStep, portraitName } from "../../schema/gen/partner.ts";
import type { Picture } from "../../schema/gen/picture.ts";
import type { Sounds } from "../../schema/gen/sound.ts";
import { moveSound } from "../battle/animations.ts";
import { decompressPicture } from "../graphics/decompress.ts";
import { pictureOf, readTiles } from "../graphics/tiles.ts";
import type { Cursor, Rom } from "../rom.ts";
import { sampleName } from "../sound/samples.ts";

const SIDE_TILES = 5;
/** Its tiles are loaded from this number on. */
const FIRST_TILE = 0x80;
const PASS_TICKS = 3;
const COMPRESSED = 0xff;
const NO_TILE = 0xff;
const NO_SAMPLE = 0xff;
const FRAMES_END = 0xe0;
const THUNDERBOLT = 0x55;

const COMMANDS = {
  delay: 1,
  load: 2,
  layer: 3,
  jump: 9,
  duration: 10,
  speak: 11,
  shock: 12,
  pass: 13,
  end: 14,
} as const;

/** Something drawn on every pass: a row of `PikaPicAnimBGFramesPointers`. */
interface Layer {
  readonly firstTile: number;
  /** The number of its tilemap on each pass, or 0 for none. */
  readonly tilemaps: Iterator<number>;
}

export class Portraits {
  /** Each distinct frame so far, by its name. */
  readonly sheets: Record<string, Picture> = {};
  readonly #names = new Map<string, string>();

  constructor(private readonly rom: Rom, private readonly sounds: Sounds) {}

  /** `ExecutePikaPicAnimScript`. */
  play(number: number): EmotionStep[] {
    const { rom } = this;
    let script = this.#entry("PikaPicAnimPointers", number);
    const [steps, tiles, layers]: [EmotionStep[], string[], Layer[]] = [[], [], []];
    const shown: number[] = [];
    for (let passesLeft = 1, delay = 0; passesLeft > 0; passesLeft--) {
      for (let isWaiting = delay-- > 0; !isWaiting;) {
        const command = script.byte();
        if (command === COMMANDS.delay) delay = script.byte();
        else if (command === COMMANDS.load) tiles.push(...this.#readTiles(script.byte()));
        else if (command === COMMANDS.layer) layers.push(this.#readLayer(script));
        else if (command === COMMANDS.jump) script = script.pointer();
        else if (command === COMMANDS.duration) passesLeft = script.word();
        else if (command === COMMANDS.speak) steps.push(...speech(script.byte()));
        else if (command === COMMANDS.shock) steps.push(shock(rom, this.sounds));
        else if (command === COMMANDS.end) [passesLeft, isWaiting] = [1, true];
        else if (command === COMMANDS.pass) isWaiting = true;
        else throw new Error(`Portrait ${number} has the unknown command ${command}.`);
      }
      for (const layer of layers) this.#draw(layer, shown);
      const sheet = this.#keep(
        pictureOf(shown.map((tile) => tiles[tile - FIRST_TILE]), SIDE_TILES),
      );
      const last = steps.at(-1);
      if (last?.kind === "portrait" && last.sheet === sheet) last.ticks += PASS_TICKS;
      else steps.push({ kind: "portrait", sheet, ticks: PASS_TICKS });
    }
    return steps;
  }

  #entry(table: string, index: number): Cursor {
    return this.rom.at(table).skip(2 * index).pointer();
  }

  /** A compressed picture's tiles come a column at a time. */
  #readTiles(number: number): string[] {
    const header = this.rom.at("PikaPicAnimGFXHeaders").skip(4 * number);
    const [count, art] = [header.byte(), header.pointer(header.byte())];
    if (count !== COMPRESSED) return readTiles(art, count);
    const rows = decompressPicture(art).shades.match(/.{8}/g)!;
    return Array.from({ length: SIDE_TILES * SIDE_TILES }, (_, tile) => {
      const top = tile % SIDE_TILES * 8 * SIDE_TILES + Math.floor(tile / SIDE_TILES);
      return Array.from({ length: 8 }, (_, y) => rows[top + y * SIDE_TILES]).join("");
    });
  }

  /** No script that is played gives a layer a place other than the corner. */
  #readLayer(script: Cursor): Layer {
    const [number, , firstTile] = script.bytes(5);
    const list = this.#entry("PikaPicAnimBGFramesPointers", number);
    return { firstTile, tilemaps: looping(list.until(FRAMES_END, () => list.bytes(2))) };
  }

  #draw({ firstTile, tilemaps }: Layer, shown: number[]): void {
    const number = tilemaps.next().value;
    if (number === 0) return;
    const tilemap = this.#entry("PikaPicTilemapPointers", number);
    const [rows, columns] = tilemap.bytes(2);
    tilemap.bytes(rows * columns).forEach((tile, index) => {
      const at = Math.floor(index / columns) * SIDE_TILES + index % columns;
      if (tile !== NO_TILE) shown[at] = firstTile + tile;
    });
  }

  #keep(picture: Picture): string {
    const name = this.#names.get(picture.shades) ?? portraitName("PIKACHU", this.#names.size + 1);
    this.#names.set(picture.shades, name);
    this.sheets[name] = picture;
    return name;
  }
}

/** A frame of no length lasts for ever. */
function* looping(frames: readonly number[][]): Generator<number> {
  while (true) {
    for (const [tilemap, passes] of frames) {
      for (let left = passes || Infinity; left > 0; left--) yield tilemap;
    }
  }
}

export function speech(sample: number): EmotionStep[] {
  return sample === NO_SAMPLE ? [] : [{ kind: "speak", sound: sampleName(sample) }];
}

/** GLITCH: the table is counted from 0 and moves from 1, so the sound is the next move's. */
function shock(rom: Rom, sounds: Sounds): EmotionStep {
  const { name, pitch, tempo } = moveSound(rom, sounds, THUNDERBOLT);
  const ticks = rom.at("PikaPicAnimThunderboltPals").rows(2).reduce((sum, [one]) => sum + one, 0);
  return { kind: "shock", sound: name, pitch, tempo, ticks };
}
