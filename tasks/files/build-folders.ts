/**
 * Where builds go. A checkout keeps them inside itself. An installed tool, and a checkout that
 * cannot be written to or is given `$VOXELMON_CACHE`, keep them in the user's cache.
 */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fromRoot, root } from "../root.ts";

/** A stage's script may import the scripting API, in a sandbox where none of this can be asked. */
const canAsk = Deno.permissions.querySync({ name: "env" }).state === "granted";

/** In a package, what would need a compiler. Nothing is ever built into it. */
export const prebuiltFolder: string = fromRoot("prebuilt");

/** Whether this is what `package` wrote, rather than a checkout. */
export const isPackage: boolean = canAsk && existsSync(prebuiltFolder);

/** Whether this is a package, or a checkout that was started as the command `voxelmon`. */
export const isInstalled: boolean = isPackage || canAsk && !!Deno.env.get("VOXELMON_INSTALLED");

// Loaded only here, because its library reads the environment as it loads.
const cache = isInstalled || canAsk && (Deno.env.get("VOXELMON_CACHE") || !isWritable(root))
  ? (await import("./user-folders.ts")).userCacheFolder()
  : undefined;

/** Cargo goes by files' times, so two copies of the sources must never share its work. */
const ownCache = cache &&
  join(cache, "builds", createHash("sha256").update(root).digest("hex").slice(0, 12));

/** Holds each cartridge's folder, and the site, unless `--out` says otherwise. */
export const distFolder: string = cache ?? fromRoot("dist");

/** For builds that are the same for every cartridge. */
export const sharedFolder: string = join(ownCache ?? distFolder, "shared");

export const defaultToolsFolder: string = cache ? join(cache, "tools") : fromRoot(".tools");

/** Cargo's own folder for a workspace, which is named from the root. */
export function cargoFolder(workspace: string): string {
  return join(ownCache ?? root, workspace, "target");
}

/** Only trying tells of a read-only disk, and only the mode tells root what was meant. */
function isWritable(folder: string): boolean {
  if (((Deno.statSync(folder).mode ?? 0o222) & 0o222) === 0 && Deno.build.os !== "windows") {
    return false;
  }
  try {
    Deno.removeSync(Deno.makeTempFileSync({ dir: folder, prefix: ".writable-" }));
    return true;
  } catch {
    return false;
  }
}
