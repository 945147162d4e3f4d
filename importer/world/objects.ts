/** A map's object data: its border, warps, signs and people (`LoadMapHeader`). */

import type { Person } from "../../schema/gen/map.ts";
import { nameOf } from "../manifest/names.ts";
import type { Cursor, Rom } from "../rom.ts";

const LAST_MAP = 0xff;
const WALK = 0xfe;
const FIGHTS = 0x40;
const HOLDS_ITEM = 0x80;
/** Opponents from this number up are trainer classes; the ones below are species. */
export const FIRST_TRAINER_OPPONENT = 200;
/** People's positions count from this far outside the map. */
const MARGIN_CELLS = 4;

const RANGES: Record<number, Person["range"]> = {
  0x00: "any",
  0x01: "upDown",
  0x02: "leftRight",
  0x10: "boulder",
  0xd0: "down",
  0xd1: "up",
  0xd2: "left",
  0xd3: "right",
  0xff: "none",
};

function readArguments(from: Cursor, flags: number): Partial<Person> {
  if (flags & FIGHTS) {
    const [opponent, number] = from.bytes(2);
    return opponent < FIRST_TRAINER_OPPONENT
      ? { creature: { species: nameOf("species", opponent), level: number } }
      : {
        trainer: { class: nameOf("trainers", opponent - FIRST_TRAINER_OPPONENT), party: number },
      };
  }
  const item = flags & HOLDS_ITEM ? from.byte() : 0;
  return item === 0 ? {} : { item: nameOf("items", item) };
}

function readPerson(rom: Rom, from: Cursor): Person {
  const [sprite, y, x, movement, range, text] = from.bytes(6);
  return {
    cellX: x - MARGIN_CELLS,
    cellY: y - MARGIN_CELLS,
    sprite: rom.names.of("sprites", sprite),
    movement: movement === WALK ? "walk" : "stay",
    range: RANGES[range],
    textId: text & ~(FIGHTS | HOLDS_ITEM),
    ...readArguments(from, text),
  };
}

export function readObjects(rom: Rom, from: Cursor) {
  const borderBlock = from.byte();
  const warps = from.times(from.byte(), () => {
    const [cellY, cellX, warp, map] = from.bytes(4);
    return { cellX, cellY, map: map === LAST_MAP ? "LAST_MAP" : rom.names.of("maps", map), warp };
  });
  const signs = from.times(from.byte(), () => {
    const [cellY, cellX, textId] = from.bytes(3);
    return { cellX, cellY, textId };
  });
  const people = from.times(from.byte(), () => readPerson(rom, from));
  const warpViewPointers = warps.map(() => {
    const pointer = from.word();
    from.skip(2); // The warp's position again.
    return pointer;
  });
  return { borderBlock, warps, signs, people, warpViewPointers };
}
