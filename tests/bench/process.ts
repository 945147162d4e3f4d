import { runProgram } from "../../tasks/tools/program.ts";

const SAMPLE_MS = 10;

/**
 * Runs a command under a shell, whose `times` gives the CPU time of it and all its children.
 * Memory is Linux's high-water mark for the command's own process, where every stage runs.
 */
export async function measure(command: string[]) {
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
