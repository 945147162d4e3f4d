/** The user's own folders, where each system expects a program to keep things. */

import { resolve } from "node:path";
import envPaths from "env-paths";

const folders = () => envPaths("voxelmon", { suffix: "" });

/** For what cannot be made again, such as saves. */
export function dataFolder(): string {
  return Deno.env.get("VOXELMON_DATA") || folders().data;
}

/** For builds and tools, which can be made or fetched again. */
export function userCacheFolder(): string {
  return resolve(Deno.env.get("VOXELMON_CACHE") || folders().cache);
}
