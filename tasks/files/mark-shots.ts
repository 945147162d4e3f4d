import { join } from "node:path";
import { guardFile, refuseReserved } from "./output-file.ts";
import { FRAME } from "../../headless/sim/image.ts";

/**
 * A file name for each mark's picture. A mark that comes again is `NAME-2.png`, and so on. Case does
 * not tell two names apart, since on many disks it does not.
 */
function markFiles(marks: readonly { readonly name: string }[]): string[] {
  const written = new Set(marks.map(({ name }) => name.toLowerCase()));
  const counts = new Map<string, number>();
  return marks.map(({ name }) => {
    const key = name.toLowerCase();
    let count = (counts.get(key) ?? 0) + 1;
    while (count > 1 && written.has(`${key}-${count}`)) count++;
    counts.set(key, count);
    return count === 1 ? `${name}.png` : `${name}-${count}.png`;
  });
}

/** Where each mark's picture goes, once all of those places have passed the guard. */
export function guardMarkShots(
  folder: string | undefined,
  marks: readonly { readonly name: string }[],
): string[] {
  const paths = folder === undefined ? [] : markFiles(marks).map((file) => join(folder, file));
  for (const path of paths) {
    refuseReserved(path);
    guardFile(path, FRAME);
  }
  return paths;
}
