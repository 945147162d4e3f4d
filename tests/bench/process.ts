import { runProgram } from "../../tasks/tools/program.ts";

/** More often would take a share of a core from what is measured. */
const SAMPLE_MS = 25;

const aboutProcess = (pid: string, file: string) =>
  Deno.readTextFile(`/proc/${pid}/${file}`).catch(() => "");

async function statusOf(pid: string) {
  const status = await aboutProcess(pid, "status");
  const bytes = (field: string) =>
    1024 * Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);
  return { name: /^Name:.*/.exec(status)?.[0], peak: bytes("VmHWM"), now: bytes("VmRSS") };
}

/**
 * Runs a command under a shell, whose `times` gives the CPU time of it and all its children.
 * Memory is Linux's high-water mark for the command's own process, where every stage runs, and
 * apart from that for the largest of its children. The total is the most that all held at once.
 */
export async function measure(command: string[]) {
  let [pid, peakBytes, childPeakBytes, totalPeakBytes] = ["", 0, 0, 0];
  const sampler = setInterval(async () => {
    const children = (await aboutProcess(pid, `task/${pid}/children`)).split(" ").filter(Boolean);
    const [own, ...others] = await Promise.all([pid, ...children].map(statusOf));
    peakBytes = Math.max(peakBytes, own.peak);
    // Until a child has started its own program, it has its parent's name and memory.
    const started = others.filter(({ name }) => name !== own.name);
    childPeakBytes = Math.max(childPeakBytes, ...started.map(({ peak }) => peak));
    const total = started.reduce((sum, { now }) => sum + now, own.now);
    totalPeakBytes = Math.max(totalPeakBytes, peakBytes, total);
  }, SAMPLE_MS);
  const started = performance.now();
  const script = '"$@" >/dev/null & echo "pid $!" >&2; wait $! && times';
  const times = await runProgram("sh", ["-c", script, "sh", ...command], {
    env: { VOXELMON_ROM: "" },
    onLine: (line) => pid ||= /^pid (\d+)$/.exec(line)?.[1] ?? "",
  }).finally(() => clearInterval(sampler));
  const cpuSeconds = [...times.matchAll(/(\d+)m([\d.]+)s/g)]
    .reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
  const seconds = (performance.now() - started) / 1000;
  return { seconds, cpuSeconds, peakBytes, childPeakBytes, totalPeakBytes };
}
