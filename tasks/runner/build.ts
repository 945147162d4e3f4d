import { join } from "node:path";
import { InputError } from "../../schema/input-error.ts";
import { sharedFolder } from "../files/build-folders.ts";
import { shownPath } from "../root.ts";
import { TaskError } from "../../schema/task-error.ts";
import { cacheFolder, isPrebuilt, readStamp, whyStale } from "./cache.ts";
import { execute, sweep } from "./execute.ts";
import { lock } from "./lock.ts";
import { guardOutputs } from "./ownership.ts";
import { type Reporter, terminalReporter } from "./progress.ts";
import { inOrder, needsOf, type Stage } from "./stage.ts";

/** What a build did about one stage. */
export interface StageResult {
  readonly name: string;
  readonly ran: boolean;
  /** Why it ran, or "up to date". */
  readonly reason: string;
  readonly seconds: number;
}

/**
 * Brings the targets and all they need up to date, running independent stages at once.
 *
 * Builds that write into the same folder take turns; one that only reads there does not wait. If a
 * stage fails, those that do not need it still finish, and the first failure is thrown.
 */
export async function build(
  targets: readonly Stage[],
  reporter: Reporter = terminalReporter(),
): Promise<StageResult[]> {
  const stages = inOrder(targets);
  refuseClashes(stages);
  await guardOutputs(stages);
  const due = await dueAmong(stages);
  using locks = new DisposableStack();
  // Always in the same order, so that two builds cannot each hold what the other waits for.
  for (const folder of await prepareFolders([...due])) {
    const onWait = () => reporter.note(`Waiting for another build in ${shownPath(folder)}`);
    locks.use(await lock(join(cacheFolder(folder), "lock"), onWait));
    await sweep(folder);
  }

  const pending = new Map<Stage, Promise<StageResult>>();
  for (const stage of stages) {
    const needs = Promise.all(needsOf(stage).map((need) => pending.get(need)));
    pending.set(
      stage,
      needs.then(() => due.has(stage) ? update(stage, reporter) : upToDate(stage)),
    );
  }
  const settled = await Promise.allSettled(pending.values());
  return settled.map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
}

/** The stages that may have to run. With no lock held yet, `update` must look at each again. */
async function dueAmong(stages: readonly Stage[]): Promise<Set<Stage>> {
  // Another build may be replacing what is being read.
  const reasons = await Promise.all(stages.map((stage) => whyStale(stage).catch(String)));
  const due = new Set<Stage>();
  for (const [index, stage] of stages.entries()) {
    const reason = reasons[index];
    if (reason && isPrebuilt(stage)) throw await missingFromPackage(stage, reason);
    if (reason || needsOf(stage).some((need) => due.has(need))) due.add(stage);
  }
  return due;
}

async function missingFromPackage(stage: Stage, reason: string): Promise<TaskError> {
  return new TaskError(
    await readStamp(stage)
      ? `The package's ${stage.name} is damaged: ${reason}. Unpack the package again.`
      : `This needs the ${stage.name} stage, which is not in the package. Use ./run in a checkout.`,
  );
}

function upToDate({ name }: Stage): StageResult {
  return { name, ran: false, reason: "up to date", seconds: 0 };
}

async function update(stage: Stage, reporter: Reporter): Promise<StageResult> {
  const { name } = stage;
  const reason = await whyStale(stage);
  if (!reason) return upToDate(stage);

  const started = performance.now();
  const line = reporter.start(name, reason);
  try {
    await execute(stage, line.update, reporter.note);
  } catch (error) {
    line.end("failed");
    throw explainFullDisk(error, stage);
  }
  const seconds = Math.round(performance.now() - started) / 1000;
  line.end(`${seconds.toFixed(1)} s`);
  return { name, ran: true, reason, seconds };
}

/** Makes sure of the stages' folders, and returns their real paths, each once and sorted. */
async function prepareFolders(stages: readonly Stage[]): Promise<string[]> {
  const folders = new Set<string>();
  for (const stage of stages) {
    try {
      await Deno.mkdir(cacheFolder(stage.folder), { recursive: true });
      // Opened, not written: on Windows another build's lock forbids that.
      (await Deno.open(join(cacheFolder(stage.folder), "lock"), { create: true, write: true }))
        .close();
    } catch (error) {
      const cause = (error as Error).message.replace(/ \(os error.*/s, "").toLowerCase();
      const cure = stage.folder === sharedFolder
        ? "Make it writable, or set VOXELMON_CACHE to a folder that is."
        : "Choose another --out.";
      throw new InputError(`Cannot write into ${stage.folder}: ${cause}. ${cure}`);
    }
    folders.add(await Deno.realPath(stage.folder));
  }
  return [...folders].sort();
}

function refuseClashes(stages: readonly Stage[]): void {
  const claims = stages.flatMap((stage) => [
    `the name ${stage.name} in ${stage.folder}`,
    ...Object.values(stage.outputs).map(({ path }) => `the output ${path}`),
  ]);
  const clash = claims.find((claim, index) => claims.indexOf(claim) !== index);
  if (clash) throw new InputError(`Two stages have ${clash}. Give each its own.`);
}

function explainFullDisk(error: unknown, stage: Stage): unknown {
  const cause =
    /No space left on device|not enough space on the disk|quota exceeded|File too large/i.exec(
      String(error),
    );
  if (!cause) return error;
  return new TaskError(
    `Stage ${stage.name} could not write into ${stage.folder}: ${cause[0].toLowerCase()}. ` +
      `Free some space${stage.folder === sharedFolder ? "" : ", or choose another --out"}.`,
  );
}
