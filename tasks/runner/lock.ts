import { dirname } from "node:path";

/**
 * Takes the lock at `path`, calling `onWait` first if another holds it. The system lets go of it
 * when the process ends, however it ends, so no lock is ever stale.
 */
export async function lock(path: string, onWait?: () => void): Promise<Disposable> {
  await Deno.mkdir(dirname(path), { recursive: true });
  const file = await Deno.open(path, { create: true, write: true });
  if (!await file.tryLock(true)) {
    onWait?.();
    await file.lock(true);
  }
  return file;
}
