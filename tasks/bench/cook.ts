import { fromRoot } from "../root.ts";
import { digestPath } from "../runner/digest.ts";
import { scratchFolder } from "../scratch.ts";
import { runProgram } from "../tools/program.ts";
import type { Benchmark } from "./benchmark.ts";

const RERUNS = 5;
const SAMPLE_MS = 10;

/** `./run cook` as a user runs it: into an empty folder, then again with nothing changed. */
export default (async ({ cartridge }) => {
  await using scratch = await scratchFolder();
  const rom = cartridge.id === "demo" ? [] : ["--rom", cartridge.path];
  const cook = (out: string) =>
    measure([fromRoot("run"), "cook", ...rom, "--out", scratch.at(out)]);
  // The first also fetches libraries and fills Deno's compile cache, which count as tools.
  await cook("first");
  const cold = await cook("second");
  const reruns = [];
  while (reruns.length < RERUNS) reruns.push((await cook("second")).seconds);

  const contents = (out: string) => {
    const names = ["gen", "game.vxpak", "guest.js"];
    return Promise.all(names.map((name) => digestPath(scratch.at(out, name)))).then(String);
  };
  return {
    cpuSeconds: Number(cold.cpuSeconds.toFixed(2)),
    wallSeconds: Number(cold.seconds.toFixed(2)),
    peakBytes: cold.peakBytes,
    pakBytes: (await Deno.stat(scratch.at("second", "game.vxpak"))).size,
    rerunSeconds: Number(reruns.sort((a, b) => a - b)[RERUNS >> 1].toFixed(3)),
    identicalTwice: await contents("first") === await contents("second") ? "yes" : "no",
  };
}) satisfies Benchmark;

/**
 * Runs a command under a shell, whose `times` gives the CPU time of it and all its children.
 * Memory is Linux's high-water mark for the command's own process, where every stage runs.
 */
async function measure(command: string[]) {
  let [pid, peakBytes] = ["", 0];
  const sampler = setInterval(async () => {
    const status = await Deno.readTextFile(`/proc/${pid}/status`).catch(() => "");
    peakBytes = Math.max(peakBytes, 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1] ?? 0));
  }, SAMPLE_MS);
  const started = performance.now();
  const script = '"$@" >/dev/null & echo "pid $!" >&2; wait $! && times';
  const times = await runProgram("sh", ["-c", script, "sh", ...command], {
    env: { VOXELMON_ROM: "" },
    onLine: (line) => pid ||= /^pid (\d+)$/.exec(line)?.[1] ?? "",
  }).finally(() => clearInterval(sampler));
  const cpuSeconds = [...times.matchAll(/(\d+)m([\d.]+)s/g)]
    .reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
  return { seconds: (performance.now() - started) / 1000, cpuSeconds, peakBytes };
}
