import { pathToFileURL } from "node:url";
import { TaskError } from "../../schema/task-error.ts";
import { type Installation, runTool } from "../tools/tool.ts";
import {
  type FromStage,
  type Order,
  receiveError,
  sendError,
  type ToStage,
} from "./sandbox-messages.ts";
import type { Job, Stage } from "./stage.ts";

/**
 * Runs a stage's script in a worker that can read its inputs, write its outputs, and do nothing
 * else that it did not declare. It can never start a process: it asks for one of its tools'
 * programs to be run.
 */
export async function runSandboxed(
  stage: Stage,
  order: Order,
  tools: readonly Installation[],
  progress: (text: string) => void,
): Promise<void> {
  const { read = [], write = [], env = [], net = [] } = stage.permissions;
  const writable = [...Object.values(order.outputs), order.scratch, ...write];
  const readable = [...Object.values(order.inputs), ...writable, ...read];
  const only = (allowed: readonly string[]) => allowed.length > 0 && [...allowed];
  const permissions = {
    ...{ read: readable, write: writable, env: only(env), net: only(net) },
    ...{ run: false, ffi: false, sys: false, import: false },
  };
  const worker = new Worker(entryModule(stage), { type: "module", deno: { permissions } });
  const send = (message: ToStage) => worker.postMessage(message);

  const run = async (id: number, ...[program, args, options]: Parameters<Job["run"]>) => {
    try {
      const { cwd, env } = options ?? {};
      const stdout = await runTool(tools, program, args, { cwd, env, onLine: progress });
      send({ kind: "ran", id, stdout });
    } catch (error) {
      send({ kind: "run failed", id, error: sendError(error) });
    }
  };

  const end = Promise.withResolvers<void>();
  worker.onerror = (event) => {
    event.preventDefault();
    end.reject(new TaskError(`Stage ${stage.name} failed: ${event.message}`));
  };
  worker.onmessage = ({ data }: MessageEvent<FromStage>) => {
    switch (data.kind) {
      case "progress":
        return progress(data.text);
      case "run":
        return run(data.id, ...data.call);
      case "done":
        return end.resolve();
      case "failed":
        return end.reject(receiveError(data.error));
    }
  };
  send({ kind: "start", order });
  await end.promise.finally(() => worker.terminate());
}

/** Imports written out in full need no read permission, so the stage is not given any for them. */
function entryModule(stage: Stage): string {
  const source = `
    import script from ${JSON.stringify(pathToFileURL(stage.script))};
    import { serve } from ${JSON.stringify(import.meta.resolve("./sandbox-worker.ts"))};
    serve(script);`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}
