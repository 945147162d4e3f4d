/** The 32 KiB as a whole: a new one, its checksum, and the files that hold one. */

import { AT, SAVE_BYTES } from "../../../schema/save/layout.ts";
import { LIST_END } from "./encodings.ts";
import { refusal } from "./fault.ts";
import type { FaultWords } from "./fault-words.ts";
import { otherLayoutOf } from "./other-layouts.ts";

/** RAM that was never written, and what `ClearAllSRAMBanks` leaves. */
const ERASED = 0xff;
/** Emulators append a clock, or pad the file to the size of a larger chip. */
const LARGEST_FILE_BYTES = 128 * 1024 + 48;

/** `CalcCheckSum`. */
export function checksum(image: Uint8Array, from: number, to: number): number {
  // A console is slow at loops, so this adds four bytes at a time. Only the lowest byte counts.
  const words = new Int32Array(to - from + 3 >> 2);
  new Uint8Array(words.buffer).set(image.subarray(from, to));
  let sum = 0;
  for (let at = words.length - 1; at >= 0; at--) {
    const word = words[at];
    sum = sum + (word & 0xff) + (word >> 8) + (word >> 16) + (word >> 24) & 0xff;
  }
  return ~sum & 0xff;
}

function mainChecksum(image: Uint8Array): number {
  return checksum(image, AT.sGameData, AT.sMainDataCheckSum);
}

/** Sets the checksum that the cartridge tests. */
export function seal(image: Uint8Array): void {
  image[AT.sMainDataCheckSum] = mainChecksum(image);
}

/** What `PrepareOakSpeech` and `InitPlayerData` set, of the bytes that `Progress` leaves alone. */
export function newImage(printerSettings = 0): Uint8Array {
  const image = new Uint8Array(SAVE_BYTES).fill(ERASED).fill(0, AT.sGameData, AT.sMainDataCheckSum);
  image[AT.wLetterPrintingDelayFlags] = 1;
  image[AT.wPrinterSettings] = printerSettings;
  image[AT.wUnusedPlayerDataByte] = 0xff;
  for (const list of [AT.wPartyCount, AT.wBoxCount, AT.wNumBagItems, AT.wNumBoxItems]) {
    image[list + 1] = LIST_END;
  }
  return image;
}

/** A copy of the save in a file, without what an emulator added. Throws `SaveFault`. */
export function imageIn(file: Uint8Array): Uint8Array {
  if (file.length === 0) throw refusal("blank", "is empty", (words) => words.blank, "copy");
  if (file.length < SAVE_BYTES || file.length > LARGEST_FILE_BYTES) {
    const problem = `is damaged: it has ${file.length} bytes, and a save has ${SAVE_BYTES}`;
    throw refusal("damaged", problem, (words) => words.size, "copy");
  }
  const image = file.slice(0, SAVE_BYTES);
  const first = image[AT.sGameData];
  if (image.subarray(AT.sGameData, AT.sMainDataCheckSum).every((byte) => byte === first)) {
    throw refusal(
      "blank",
      "is blank: no game was ever saved in it",
      (words) => words.blank,
      "copy",
    );
  }
  const other = otherLayoutOf(image);
  if (other) {
    const lines = ({ from, makers }: FaultWords) => from(makers.unknown);
    throw refusal("foreign", `is laid out as that of ${other}`, lines, "emulator");
  }
  if (image[AT.sMainDataCheckSum] !== mainChecksum(image)) {
    throw refusal(
      "damaged",
      "is damaged: its checksum is wrong",
      (words) => words.checksum,
      "copy",
    );
  }
  return image;
}
