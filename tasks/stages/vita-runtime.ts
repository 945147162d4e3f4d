import { velfToSelf } from "../../packager/vita/self.ts";
import { elfToVelf } from "../../packager/vita/velf.ts";
import { buildRuntime, type RuntimeJob } from "./console-runtime.ts";

/** Builds the Vita's runtime, which holds no game, as a SELF. The ELF keeps its symbols. */
export default async function vitaRuntime(
  job: RuntimeJob<"self" | "elf">,
): Promise<void> {
  const elf = await buildRuntime(job, "armv7a-none-eabihf");
  await Deno.writeFile(job.outputs.elf, elf);
  await Deno.writeFile(job.outputs.self, velfToSelf(elfToVelf(elf)));
}
