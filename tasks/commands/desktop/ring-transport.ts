/** The ring file, in a folder that only its owner can enter and that goes when the sender does. */

import { join } from "node:path";
import { InputError } from "../../../schema/input-error.ts";
import {
  RING_BYTES,
  RING_FILES,
  RING_MAGIC,
  RingHeader,
  VIDEO_VERSION,
  Wish,
} from "../../../schema/video.ts";
import { guardFile, type Kind } from "../../files/output-file.ts";
import { unlessMissing } from "../../runner/missing.ts";
import type { Transport } from "./broadcast.ts";

const LOCK = "lock";

/** What a sender that was killed leaves in the folder. */
const LEFT_BEHIND: Record<string, Kind["recognises"]> = {
  [RING_FILES.ring]: (head) => RingHeader.decode(head, 0).magic === RING_MAGIC,
  [RING_FILES.wish]: (_, bytes) => bytes <= Wish.bytes,
  [LOCK]: () => false,
};

export async function openRingTransport(parent: string): Promise<Transport> {
  const folder = join(parent, RING_FILES.folder);
  const [ringPath, wishPath] = [join(folder, RING_FILES.ring), join(folder, RING_FILES.wish)];
  const removeFiles = () =>
    Promise.all([ringPath, wishPath].map((path) => unlessMissing(Deno.remove(path))));

  for (const [name, recognises] of Object.entries(LEFT_BEHIND)) {
    guardFile(join(folder, name), { name: "one that `remote` left", recognises });
  }
  const lock = await claim(folder);
  await removeFiles();
  await Deno.writeFile(wishPath, new Uint8Array(), { createNew: true, mode: 0o600 });
  const ring = await Deno.open(ringPath, { createNew: true, write: true, mode: 0o600 });

  const [epoch] = crypto.getRandomValues(new Uint32Array(1));
  let written = 0;
  const writeAt = (offset: number, bytes: Uint8Array) => {
    ring.seekSync(offset, Deno.SeekMode.Start);
    for (let done = 0; done < bytes.length;) done += ring.writeSync(bytes.subarray(done));
  };
  const publish = () =>
    writeAt(0, RingHeader.encode([{ magic: RING_MAGIC, version: VIDEO_VERSION, epoch, written }]));
  publish();

  return {
    wish() {
      try {
        return Deno.readFileSync(wishPath);
      } catch (error) {
        // On Windows it cannot be read while it is being written.
        if (!(error instanceof Deno.errors.NotFound)) return;
        throw new InputError(`${folder} was removed. Start remote again.`);
      }
    },
    send(packet) {
      const start = written % RING_BYTES;
      writeAt(RingHeader.bytes + start, packet.subarray(0, RING_BYTES - start));
      writeAt(RingHeader.bytes, packet.subarray(RING_BYTES - start));
      written = written + packet.length >>> 0;
      publish();
    },
    async [Symbol.asyncDispose]() {
      // A reader that still has it open is left with nothing.
      await ring.truncate();
      ring.close();
      await removeFiles();
      await unlessMissing(Deno.remove(join(folder, LOCK)));
      lock.close();
      // Whatever else has been put there is not ours to remove.
      await Deno.remove(folder).catch(() => {});
    },
  };
}

/** Makes the folder, or takes over one that is as private. It is ours while the result is open. */
async function claim(folder: string): Promise<Deno.FsFile> {
  const refuse = (why: string) =>
    new InputError(`Cannot use ${folder}: ${why}. Choose another --folder.`);
  const explain = (error: Error) => {
    throw refuse(error.message.replace(/ \(os error.*/s, ""));
  };
  const made = await Deno.mkdir(folder, { mode: 0o700 }).then(() => true, (error) => {
    return error instanceof Deno.errors.AlreadyExists ? false : explain(error);
  });
  const { isDirectory, mode, uid } = await Deno.lstat(folder);
  const isPrivate = Deno.build.os === "windows" || uid === Deno.uid() && (mode! & 0o077) === 0;
  if (!isDirectory || !isPrivate) {
    if (made) await Deno.remove(folder);
    throw refuse("others could read your screen from it");
  }
  const lock = await Deno.open(join(folder, LOCK), { create: true, write: true }).catch(explain);
  if (await lock.tryLock(true)) return lock;
  lock.close();
  throw refuse("another remote is running there");
}
