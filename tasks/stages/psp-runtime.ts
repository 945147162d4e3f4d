import { elfToPrx } from "../../packager/psp/prx.ts";
import { buildRuntime, type RuntimeJob } from "./console-runtime.ts";

/** Builds the PSP's runtime, which holds no game, as a PRX. */
export default async function pspRuntime(job: RuntimeJob<"prx">): Promise<void> {
  await Deno.writeFile(job.outputs.prx, elfToPrx(await buildRuntime(job, "mipsel-sony-psp")));
}
