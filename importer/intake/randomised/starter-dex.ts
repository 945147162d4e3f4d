/**
 * `StarterDex` marks the starters as owned while it shows an entry. A randomiser moves the marking
 * and the unmarking to free room, in code that depends on the starters, so no hash can know it.
 */

import { BANK_BYTES, type Field } from "./outline.ts";

const [NOP, LOAD_A, CLEAR_A, JUMP, STORE_A] = [0x00, 0x3e, 0xaf, 0xc3, 0xea];
const DEX_BYTES = 19;
const MOST_STEPS = 12;

/** Whether the code at `site` does no more than store to `wPokedexOwned` and go on after itself. */
function onlyMarks(
  image: Uint8Array,
  site: Field,
  room: Field,
  owned: number,
  mayMark: boolean,
): boolean {
  const bankStart = site.offset - site.offset % BANK_BYTES;
  const isWithin = (at: number, { offset, bytes }: Field) => at >= offset && at < offset + bytes;
  let [at, knowsA] = [site.offset, false];
  for (let left = MOST_STEPS; left > 0 && (isWithin(at, site) || isWithin(at, room)); left--) {
    const [opcode, operand] = [image[at], image[at + 1] | image[at + 2] << 8];
    const isStore = opcode === STORE_A && knowsA && operand >= owned && operand < owned + DEX_BYTES;
    if (opcode === JUMP) at = bankStart + operand - BANK_BYTES;
    else if (opcode === NOP) at += 1;
    else if (opcode === CLEAR_A) [at, knowsA] = [at + 1, true];
    else if (opcode === LOAD_A && mayMark) [at, knowsA] = [at + 2, true];
    else if (isStore) at += 3;
    else return false;
  }
  return at === site.offset + site.bytes;
}

/** The fields are the code before the entry is shown, the code after, and the room. */
export function isStarterDex(image: Uint8Array, fields: readonly Field[], owned: number): boolean {
  const [before, after, room] = fields;
  return onlyMarks(image, before, room, owned, true) && onlyMarks(image, after, room, owned, false);
}
