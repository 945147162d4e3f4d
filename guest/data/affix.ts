import { BLANK_TILE } from "../../schema/ops.ts";
import { joinBytes } from "../../schema/struct.ts";

/** The tile of an English possessive. */
const APOSTROPHE_S = 0xbd;

/**
 * A name with the cartridge's words about it, in the order of their language. Words that begin with
 * a space or a possessive follow the name, and any others lead to it.
 */
export function withAffix(name: Uint8Array, words: Uint8Array): Uint8Array {
  const follows = words[0] === BLANK_TILE || words[0] === APOSTROPHE_S;
  return joinBytes(follows ? [name, words] : [words, name]);
}
