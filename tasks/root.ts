import here, { join } from "node:path";

/** A system's rules for paths, so that tests can give any. */
type Paths = Pick<typeof here, "isAbsolute" | "relative" | "sep">;

/** The repository's folder. */
export const root: string = join(import.meta.dirname!, "..");

/** The absolute path of something in the repository. */
export function fromRoot(...parts: string[]): string {
  return join(root, ...parts);
}

/** A name for a path that holds wherever the repository is: from its root, if it lies under it. */
export function portablePath(path: string, from: string = root, system: Paths = here): string {
  const short = shownPath(path, from, system);
  return system.isAbsolute(short) ? short : short.replaceAll(system.sep, "/");
}

/** A path as the user would type it: relative when it lies under where they stand. */
export function shownPath(path: string, from: string = Deno.cwd(), system: Paths = here): string {
  const short = system.relative(from, path);
  return short.split(system.sep)[0] === ".." || system.isAbsolute(short) ? path : short || ".";
}
