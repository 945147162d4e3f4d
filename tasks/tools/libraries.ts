/** The npm packages of `deno.lock`, where Deno keeps them, for tools that are not Deno. */

import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { sharedFolder } from "../files/build-folders.ts";
import { fromRoot } from "../root.ts";
import { digest } from "../runner/digest.ts";
import { exists } from "../runner/missing.ts";
import { scratchFolder } from "../files/scratch.ts";

/** Each package's folder, by its name. */
export async function libraryFolders(): Promise<Map<string, string>> {
  const { npm } = JSON.parse(await Deno.readTextFile(fromRoot("deno.lock")));
  const cache = join(fileURLToPath(import.meta.resolve("esbuild/package.json")), "..", "..", "..");
  return new Map(
    Object.keys(npm).map((key) => {
      const [, name, version] = /^(.[^@]*)@([^_]*)/.exec(key)!;
      return [name, join(cache, name, version)];
    }),
  );
}

/** A folder of links that is laid out as `node_modules`. */
export async function nodePath(): Promise<string> {
  const folders = await libraryFolders();
  const version = (await digest(JSON.stringify([...folders]))).slice(0, 12);
  const path = join(sharedFolder, "libraries", version);
  if (await exists(path)) return path;

  await Deno.mkdir(dirname(path), { recursive: true });
  await using scratch = await scratchFolder(dirname(path));
  for (const [name, folder] of folders) {
    await Deno.mkdir(dirname(scratch.at("links", name)), { recursive: true });
    // Windows lets anyone make a junction, but not a link. Other systems ignore the type.
    await Deno.symlink(folder, scratch.at("links", name), { type: "junction" });
  }
  await Deno.rename(scratch.at("links"), path).catch(async (error) => {
    // Another build may have been quicker.
    if (!await exists(path)) throw error;
  });
  return path;
}
