/** Unpacks a zip without ever holding more than the limit. */

import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { InputError } from "../../schema/input-error.ts";
import { checkSize, MAX_ROM_BYTES, refusal } from "./limits.ts";

/** Deflate grows by about a thousand times at most, so a step adds no more than 4 MiB. */
const STEP_BYTES = 4096;
const LOCAL_HEADER = [0x50, 0x4b, 3, 4];
const EMPTY_ARCHIVE = [0x50, 0x4b, 5, 6];
const FLAGS_OFFSET = 6;
const [STORED, DEFLATED] = [0, 8];

export const startsWith = (bytes: Uint8Array, magic: readonly number[]) =>
  magic.every((byte, i) => bytes[i] === byte);

export const isZip = (bytes: Uint8Array) =>
  startsWith(bytes, LOCAL_HEADER) || startsWith(bytes, EMPTY_ARCHIVE);

/** Folders, and the shadow files that macOS adds. */
const isClutter = (name: string) => /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$)/.test(name);

function checkDirectory(zip: Uint8Array): void {
  let total = 0;
  unzipSync(zip, {
    filter({ originalSize, size, compression }) {
      total += Math.max(originalSize, size);
      checkSize(total, "This zip unpacks to at least");
      if (compression === STORED || compression === DEFLATED) return false;
      throw refusal("This zip is encrypted or uses a rare compression method. Unpack it first.");
    },
  });
}

/** The directory may understate the sizes, so count what really comes out. */
function checkContents(zip: Uint8Array): void {
  let total = 0;
  const stream = new Unzip((file) => {
    file.ondata = (_error, chunk) => total += chunk?.length ?? 0;
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length && total <= MAX_ROM_BYTES; at += STEP_BYTES) {
    stream.push(zip.subarray(at, at + STEP_BYTES));
  }
  checkSize(total, "This zip unpacks to at least");
}

/** The files of a zip, by name. */
export function unzip(zip: Uint8Array): [name: string, bytes: Uint8Array][] {
  if (startsWith(zip, LOCAL_HEADER) && zip[FLAGS_OFFSET] & 1) {
    throw refusal("This zip has a password. Unpack it first.");
  }
  try {
    checkDirectory(zip);
    checkContents(zip);
    return Object.entries(unzipSync(zip, { filter: ({ name }) => !isClutter(name) }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw refusal("This zip is damaged or incomplete.");
  }
}
