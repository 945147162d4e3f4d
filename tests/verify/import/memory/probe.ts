/** The running cartridge, with the few ways of questioning it that the cross-checks share. */

import { labelsOf, namesIn } from "../../../../importer/manifest/mod.ts";
import type { NameKind } from "../../../../importer/manifest/names.ts";
import { STRING_END } from "../../../../schema/charmap.ts";
import type { GameMap } from "../../../../schema/gen/map.ts";
import type { Gen } from "../../../../schema/gen/mod.ts";
import { parseText } from "../../../../schema/text.ts";
import {
  type CallOptions,
  Cartridge,
  startNewGame,
  type Where,
} from "../../../emulators/game-boy/mod.ts";
import { language, rom, version } from "../../reference.ts";
import { type CrossCheck, crossCheck, range } from "../cross-check.ts";

export const labels = labelsOf(version);
export const names = namesIn(version);
export const addressOf = (label: string) => labels.get(label).address;

/** Where `wTileMap` holds the tile that the player stands on. */
export const STANDING_TILE = addressOf("wTileMap") + 9 * 20 + 8;
export const FACINGS = { down: 0, up: 4, left: 8, right: 12 };

const ids = new Map<NameKind, Map<string, number>>();

/** The number behind a constant's name. */
export function idOf(kind: NameKind, name: string): number | undefined {
  if (!ids.has(kind)) ids.set(kind, new Map(names.all(kind).map(([id, name]) => [name, id])));
  return ids.get(kind)!.get(name);
}

/** The tiles that a name prints as. */
export const glyphsOf = (text: string) =>
  parseText(text, language).flatMap((token) => token.kind === "glyphs" ? token.codes : []);

export class Probe extends Cartridge {
  readonly #newGame;
  #unhook: (() => void)[] = [];

  constructor() {
    super(rom, (name) => labels.get(name));
    startNewGame(this);
    this.#newGame = this.snapshot();
  }

  /** Back to the first frame in the bedroom, with no hooks. */
  reset(): this {
    for (const unhook of this.#unhook.splice(0)) unhook();
    this.restore(this.#newGame);
    return this;
  }

  /** Until the next reset, runs `handler` before the code at `where`. */
  on(where: Where, handler: () => void): void {
    this.#unhook.push(this.onExecute(where, handler));
  }

  /** Until the next reset, runs `handler` in place of a routine. */
  stub(routine: Where, handler = () => {}): void {
    this.on(routine, () => {
      handler();
      this.returnNow();
    });
  }

  set(values: Record<string, number | number[]>): this {
    for (const [label, value] of Object.entries(values)) this.write(label, value);
    return this;
  }

  /** Calls a routine that waits for no frame. */
  ask(routine: Where, registers: CallOptions = {}) {
    return this.call(routine, { interrupts: false, ...registers });
  }

  /** Runs from `start`, for good, to the first of `stops`. */
  reach<W extends Where>(start: Where, stops: readonly W[]): W | undefined {
    this.jump(start);
    return this.runUntil(stops, { maxFrames: 600 });
  }

  bytes(where: Where, length: number, offset = 0): number[] {
    return [...this.readBytes(where, length, offset)];
  }

  word(where: Where, offset = 0): number {
    return this.read(where, offset) | this.read(where, offset + 1) << 8;
  }

  /** The bytes before the first `end`. */
  list(where: Where, end: number, offset = 0): number[] {
    const bytes: number[] = [];
    for (let byte; (byte = this.read(where, offset++)) !== end;) bytes.push(byte);
    return bytes;
  }

  /** The tiles that the string at `where` prints as. */
  printed(where: Where): number[] {
    const { bank, address } = this.place(where);
    const screen = addressOf("wTileMap");
    const end = this.ask({ bank, address: addressOf("PlaceString") }, { de: address, hl: screen });
    this.write(end.bc, STRING_END);
    return this.list(screen, STRING_END);
  }

  /** The shades of `count` tiles of video memory, each as one string. The screen must be off. */
  tiles(where: Where, count: number, firstTile = 0): string[] {
    const bytes = this.bytes(where, count * 16, firstTile * 16);
    return range(count).map((tile) =>
      range(64).map((pixel) => {
        const [at, mask] = [tile * 16 + (pixel >> 3) * 2, 0x80 >> (pixel & 7)];
        return (bytes[at] & mask ? 1 : 0) + (bytes[at + 1] & mask ? 2 : 0);
      }).join("")
    );
  }

  /** Loads a map's header, objects, wild creatures and song, as if arriving by warp `warp`. */
  loadMap(id: number, warp = 0xff): this {
    this.set({ wCurMap: id, wDestinationWarpID: warp, wCurMapTileset: 0x7f }).ask("LoadMapHeader");
    return this;
  }
}

/** A cross-check that questions a new game, afresh for each entry. */
export function inMemory<K extends keyof Gen>(
  ...[dataset, subject, seen, claimed]: Parameters<typeof crossCheck<Probe, K>>
): CrossCheck<Probe> {
  return crossCheck(
    dataset,
    subject,
    (probe: Probe, ...rest) => seen(probe.reset(), ...rest),
    claimed,
  );
}

/** Runs a map's script afresh on every cell. Each cell where `read` finds something gives a row. */
export function onEveryCell(probe: Probe, map: GameMap, read: () => number[] | undefined) {
  const script = { bank: map.raw!.bank, address: probe.loadMap(map.id).word("wCurMapScriptPtr") };
  probe.set({ wCurrentMapScriptFlags: 0 }).stub("CheckFightingMapTrainers");
  const loaded = probe.snapshot();
  const width = map.widthBlocks * 2;
  return range(width * map.heightBlocks * 2).flatMap((cell) => {
    const [wXCoord, wYCoord] = [cell % width, Math.floor(cell / width)];
    probe.restore(loaded);
    probe.set({ wXCoord, wYCoord }).ask(script);
    const found = read();
    return found ? [[wXCoord, wYCoord, ...found]] : [];
  });
}
