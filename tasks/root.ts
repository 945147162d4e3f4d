import { isAbsolute, join, relative, sep } from "node:path";

/** The repository's folder. */
export const root: string = join(import.meta.dirname!, "..");

/** The absolute path of something in the repository. */
export function fromRoot(...parts: string[]): string {
  return join(root, ...parts);
}

/** Where builds go that are the same for every cartridge. */
export const sharedFolder: string = fromRoot("dist", "shared");

/** A path as the user would type it: relative when it lies under where they stand. */
export function shownPath(path: string, from: string = Deno.cwd()): string {
  const short = relative(from, path);
  return short.split(sep)[0] === ".." || isAbsolute(short) ? path : short || ".";
}
