import { relative } from "node:path";
import { fromRoot, root } from "../../root.ts";

const SETTLE_MS = 120;

export const SOURCES = [
  "schema",
  "importer",
  "cooker",
  "packager",
  "desktop",
  "guest",
  "games",
  "runtime-rs",
  "player",
  "fixtures",
];

/** Cargo makes its `target` folder with six more letters to its name, and then renames it. */
const CARGO_OUTPUT = /^runtime-rs\/(\w+\/)?target(\w{6})?(\/|$)/;
/** What editors leave beside a file, and what no build reads. */
const UNREAD = /(\/\.[^/]*|~|\.test\.ts|\.tape)$/;

/** Whether a path in one of the `SOURCES` can change the site. */
export function isSource(path: string): boolean {
  return ![CARGO_OUTPUT, UNREAD].some((pattern) => pattern.test(path.replaceAll("\\", "/")));
}

/** Calls `rebuild` whenever a burst of changes to the sources has settled, and never twice at once. */
export async function watchSources(rebuild: () => Promise<void>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turn = Promise.resolve();
  for await (const { kind, paths } of Deno.watchFs(SOURCES.map((folder) => fromRoot(folder)))) {
    if (kind === "access" || !paths.some((path) => isSource(relative(root, path)))) continue;
    clearTimeout(timer);
    timer = setTimeout(() => turn = turn.then(rebuild), SETTLE_MS);
  }
}
