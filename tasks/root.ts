import { isAbsolute, join, relative, sep } from "node:path";

/** The repository's folder. */
export const root: string = join(import.meta.dirname!, "..");

/** The absolute path of something in the repository. */
export function fromRoot(...parts: string[]): string {
  return join(root, ...parts);
}

/** A name for a path that holds wherever the repository is: from its root, if it lies under it. */
export function portablePath(path: string): string {
  const short = shownPath(path, root);
  return isAbsolute(short) ? short : short.replaceAll(sep, "/");
}

/** A path as the user would type it: relative when it lies under where they stand. */
export function shownPath(path: string, from: string = Deno.cwd()): string {
  const short = relative(from, path);
  return short.split(sep)[0] === ".." || isAbsolute(short) ? path : short || ".";
}
