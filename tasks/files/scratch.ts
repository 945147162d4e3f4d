import { join } from "node:path";

/** A temporary folder that is removed when its `await using` scope ends. */
export interface Scratch extends AsyncDisposable {
  readonly path: string;
  /** The path of something inside it. */
  at(...parts: string[]): string;
}

/** Makes an empty temporary folder, inside `parent` when it must share a file system with it. */
export async function scratchFolder(parent?: string): Promise<Scratch> {
  const path = await Deno.realPath(await Deno.makeTempDir({ dir: parent, prefix: "voxelmon-" }));
  return {
    path,
    at: (...parts) => join(path, ...parts),
    [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }),
  };
}
