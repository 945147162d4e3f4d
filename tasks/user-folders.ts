/** The user's own folders, where each system expects a program to keep things. */

import envPaths from "env-paths";

const folders = () => envPaths("voxelmon", { suffix: "" });

/** For what cannot be made again, such as saves. */
export function dataFolder(): string {
  return Deno.env.get("VOXELMON_DATA") || folders().data;
}
