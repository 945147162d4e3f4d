import { join } from "node:path";
import { fromRoot } from "../root.ts";
import type { Job } from "../runner/stage.ts";

export type RuntimeJob<Output extends string> = Job<never, Output, {
  /** The crate's folder in `runtime-rs/`. */
  readonly crate: string;
  readonly targetFolder: string;
}>;

/** Builds a console's crate for the target that its `.cargo` names, and returns the executable. */
export async function buildRuntime(
  { run, options: { crate, targetFolder } }: RuntimeJob<never>,
  target: string,
): Promise<Uint8Array> {
  await run("cargo", ["build", "--release", "--locked", "--target-dir", targetFolder], {
    cwd: fromRoot("runtime-rs", crate),
    env: { RUSTC_BOOTSTRAP: "1" },
  });
  return await Deno.readFile(join(targetFolder, target, "release", `voxelmon-${crate}`));
}
