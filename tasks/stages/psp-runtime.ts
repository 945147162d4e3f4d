import { join } from "node:path";
import { elfToPrx } from "../../packager/psp/prx.ts";
import { fromRoot } from "../root.ts";
import type { Job } from "../runner/stage.ts";

/** Builds the PSP's runtime, which holds no game, as a PRX. */
export default async function pspRuntime({ outputs, run }: Job<never, "prx">): Promise<void> {
  const cwd = fromRoot("runtime-rs", "psp");
  const targetFolder = join(cwd, "target");
  await run("cargo", ["build", "--release", "--locked", "--target-dir", targetFolder], {
    cwd,
    env: { RUSTC_BOOTSTRAP: "1" },
  });
  const elf = await Deno.readFile(join(targetFolder, "mipsel-sony-psp", "release", "voxelmon-psp"));
  await Deno.writeFile(outputs.prx, elfToPrx(elf));
}
