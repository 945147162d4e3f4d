/** The sender's side of the link's cryptography. runtime-rs/video-link has the game's. */

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { InputError } from "../schema/input-error.ts";
import { joinBytes } from "../schema/struct.ts";
import { CODE_ALPHABET, CODE_LETTERS, LINK_KEY_INFO } from "../schema/video.ts";

const KEY_BYTES = 32;
const ascii = (text: string) => new TextEncoder().encode(text);

/** A code as it was typed, without its dashes, and with the letters that pass for digits put right. */
export function parseCode(typed: string): string {
  const code = typed.toUpperCase().replace(/[\s-]/g, "").replace(/O/g, "0").replace(/[IL]/g, "1");
  if (new RegExp(`^[${CODE_ALPHABET}]{${CODE_LETTERS}}$`).test(code)) return code;
  throw new InputError(
    `A code is ${CODE_LETTERS} letters and digits. Choose DESKTOP on the bedroom's PC to see it.`,
  );
}

/** One direction's key. A record's nonce is its number, so none can be replayed, dropped or moved. */
export class Seal {
  readonly #key: Uint8Array;
  #records = 0n;

  constructor(key: Uint8Array) {
    this.#key = key;
  }

  #nextCipher() {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(0, this.#records++, true);
    return chacha20poly1305(this.#key, nonce);
  }

  /** A whole record: the length, the enciphered text and the tag. */
  close(text: Uint8Array): Uint8Array {
    const length = Uint8Array.of(text.length, text.length >> 8);
    return joinBytes([length, this.#nextCipher().encrypt(text)]);
  }

  /** The text of what follows a record's length, if it is genuine. */
  open(sealed: Uint8Array): Uint8Array | undefined {
    try {
      return this.#nextCipher().decrypt(sealed);
    } catch {
      return undefined;
    }
  }
}

export function sealsFor(code: string, gamesSalt: Uint8Array, sendersSalt: Uint8Array) {
  const salt = joinBytes([gamesSalt, sendersSalt]);
  const keys = hkdf(sha256, ascii(code), salt, ascii(LINK_KEY_INFO), 2 * KEY_BYTES);
  return {
    sender: new Seal(keys.subarray(0, KEY_BYTES)),
    game: new Seal(keys.subarray(KEY_BYTES)),
  };
}
