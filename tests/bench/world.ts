import { fromRoot } from "../../tasks/root.ts";
import { build } from "../../tasks/runner/build.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import type { Benchmark } from "./benchmark.ts";
import { measure } from "./process.ts";

/** How the cook of the diorama grows, from a synthetic world the cartridge's size to one ten times that. */
export default (async ({ stages: { gen, look } }) => {
  await build([gen, look]);
  await using scratch = await scratchFolder();
  const cook = async (copies: number) => {
    const pak = scratch.at(`${copies}.vxpak`);
    const script = fromRoot("tests/bench/cook-copies.ts");
    const inputs = [gen.outputs.gen.path, look.outputs.look.path, String(copies), pak];
    const cost = await measure([Deno.execPath(), "run", "-A", script, ...inputs]);
    return { ...cost, pakBytes: (await Deno.stat(pak)).size };
  };

  const [one, ten] = [await cook(1), await cook(10)];
  const ratio = (figure: keyof typeof one) => Number((ten[figure] / one[figure]).toFixed(1));
  return {
    tenfoldCpuSeconds: Number(ten.cpuSeconds.toFixed(1)),
    cpuTimes: ratio("cpuSeconds"),
    memoryTimes: ratio("peakBytes"),
    pakTimes: ratio("pakBytes"),
  };
}) satisfies Benchmark;
