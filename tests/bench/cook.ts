import { fromRoot } from "../../tasks/root.ts";
import { digestPath } from "../../tasks/runner/digest.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import type { Benchmark } from "./benchmark.ts";
import { measure } from "./process.ts";

const RERUNS = 5;

/** `./run cook` as a user runs it: into an empty folder, then again with nothing changed. */
export default (async ({ cartridge }) => {
  await using scratch = await scratchFolder();
  const rom = cartridge.id === "demo" ? [] : ["--rom", cartridge.path];
  const cook = (out: string) =>
    measure([fromRoot("run"), "cook", ...rom, "--out", scratch.at(out)]);
  // The first also fetches libraries and fills Deno's compile cache, which count as tools.
  await cook("first");
  const cold = await cook("second");
  const reruns: (typeof cold)[] = [];
  while (reruns.length < RERUNS) reruns.push(await cook("second"));

  const contents = (out: string) => {
    const names = ["gen", "game.vxpak", "guest.js"];
    return Promise.all(names.map((name) => digestPath(scratch.at(out, name)))).then(String);
  };
  return {
    cpuSeconds: Number(cold.cpuSeconds.toFixed(2)),
    wallSeconds: Number(cold.seconds.toFixed(2)),
    peakBytes: cold.peakBytes,
    pakBytes: (await Deno.stat(scratch.at("second", "game.vxpak"))).size,
    rerunSeconds: median(reruns.map(({ seconds }) => seconds)),
    rerunCpuSeconds: median(reruns.map(({ cpuSeconds }) => cpuSeconds)),
    identicalTwice: await contents("first") === await contents("second") ? "yes" : "no",
  };
}) satisfies Benchmark;

function median(values: number[]): number {
  return Number(values.sort((a, b) => a - b)[values.length >> 1].toFixed(2));
}
