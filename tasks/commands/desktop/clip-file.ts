/** Clips on disk. */

import { CLIP_TICK_BYTES, ClipPacker, type ClipTick } from "../../../desktop/clip/packer.ts";
import { readClip } from "../../../desktop/clip/reader.ts";
import { InputError } from "../../../schema/input-error.ts";
import {
  CLIP_HEAD_BYTES,
  CLIP_MAGIC,
  ClipHeader,
  READ_AHEAD_BYTES,
} from "../../../schema/video.ts";
import { infoAt, realLocation } from "../../files/file-identity.ts";
import { explainWrite, guardFile, type Kind, replaceFile } from "../../files/output-file.ts";

const reasonOf = (error: Error) => error.message.replace(/ \(os error.*/s, "");

export const CLIP: Kind = {
  name: "a clip",
  recognises: (head) => ClipHeader.decode(head, 0).magic === CLIP_MAGIC,
};

/** Packs moments until they or the clip's room run out. What was at `path` stays until it is whole. */
export async function writeClip(
  path: string,
  moments: AsyncIterable<ClipTick> | Iterable<ClipTick>,
  packer = new ClipPacker(),
): Promise<void> {
  guardFile(path, CLIP);
  await replaceFile(realLocation(path), async (draft) => {
    using file = await Deno.open(draft, { createNew: true, write: true });
    async function write(bytes: Uint8Array): Promise<void> {
      for (let done = 0; done < bytes.length;) done += await file.write(bytes.subarray(done));
    }
    await write(new Uint8Array(CLIP_HEAD_BYTES));
    for await (const moment of moments) {
      await write(packer.add(moment));
      if (packer.isFull) break;
    }
    await write(packer.finish());
    await file.seek(0, Deno.SeekMode.Start);
    await write(packer.head());
  }).catch(explainWrite(path));
}

export interface ClipSummary {
  readonly seconds: number;
  readonly bytes: number;
  /** Ticks on which the picture changes. */
  readonly pictures: number;
  readonly hasSound: boolean;
}

/** Decodes all of a clip. Throws `InputError` if a console would refuse it, or fall behind it. */
export async function checkClip(path: string): Promise<ClipSummary> {
  // Opening a pipe would wait for its other end.
  if (infoAt(path)?.isFile === false) throw new InputError(`${path} is not a file. Name one clip.`);
  using file = await Deno.open(path).catch((error) => {
    throw new InputError(`Cannot read ${path}: ${reasonOf(error)}.`);
  });
  const { size: length } = await file.stat();
  function subarray(start: number, end: number): Uint8Array {
    const bytes = new Uint8Array(Math.min(end, length) - start);
    file.seekSync(start, Deno.SeekMode.Start);
    for (let done = 0; done < bytes.length;) {
      done += file.readSync(bytes.subarray(done)) ?? Infinity;
    }
    return bytes;
  }

  let [ticks, pictures, hasSound, behind] = [0, 0, false, 0];
  try {
    for (const { palette, spans, sound, bytes } of readClip({ length, subarray })) {
      behind = Math.max(0, behind - CLIP_TICK_BYTES) + bytes;
      if (behind > READ_AHEAD_BYTES) {
        throw new InputError("it is more than a console can read in time");
      }
      ticks++;
      pictures += palette.length + spans.length > 0 ? 1 : 0;
      hasSound ||= sound.length > 0;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const when = ticks > 0 ? ` after ${(ticks / 60).toFixed(1)} s` : "";
    throw new InputError(
      `${path} cannot be played${when}: ${error.message}. Copy it or make it again.`,
    );
  }
  return { seconds: ticks / 60, bytes: length, pictures, hasSound };
}
