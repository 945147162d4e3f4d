import { dirname, relative } from "node:path";
import { isModSource } from "../../mod-folder.ts";
import { fromRoot, root } from "../../root.ts";

const SETTLE_MS = 120;

export const SOURCES = [
  "schema",
  "importer",
  "cooker",
  "packager",
  "desktop",
  "modding",
  "mods",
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

/** The same for a mod's folder, by a path in it. A build there keeps its copies in hidden folders. */
const isSourceOfMod = (path: string) => isModSource(path) && !/(^|[\\/])\./.test(path);

/**
 * Calls `rebuild` whenever a burst of changes has settled, and never twice at once. It watches the
 * files and the mods' folders that are `given`, and in a checkout Voxelmon's own sources.
 */
export async function watchSources(
  rebuild: (isGivenOnly: boolean) => Promise<void>,
  given: readonly string[],
  isCheckout: boolean,
): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turn = Promise.resolve();
  let isGivenOnly = true;
  function settled(): void {
    const was = isGivenOnly;
    isGivenOnly = true;
    turn = turn.then(() => rebuild(was));
  }
  async function follow(
    watcher: Deno.FsWatcher,
    matters: (path: string) => boolean,
    isGiven = true,
  ) {
    for await (const { kind, paths } of watcher) {
      if (kind === "access" || !paths.some(matters)) continue;
      isGivenOnly &&= isGiven;
      clearTimeout(timer);
      timer = setTimeout(settled, SETTLE_MS);
    }
  }
  const watching = given.map((path) => Deno.realPathSync(path)).map((path) =>
    Deno.statSync(path).isDirectory
      ? follow(Deno.watchFs(path), (changed) => isSourceOfMod(relative(path, changed)))
      // A file is replaced whole, which ends a watch on the file itself.
      : follow(Deno.watchFs(dirname(path), { recursive: false }), (changed) => changed === path)
  );
  if (isCheckout) {
    const watcher = Deno.watchFs(SOURCES.map((folder) => fromRoot(folder)));
    watching.push(follow(watcher, (path) => isSource(relative(root, path)), false));
  }
  await Promise.all(watching);
}
