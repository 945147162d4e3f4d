import { pathToFileURL } from "node:url";
import { TaskError } from "../../schema/task-error.ts";
import { type Installation, runTool } from "../tools/tool.ts";
import {
  type FromStage,
  type Order,
  receiveError,
  type Request,
  sendError,
  type ToStage,
} from "./sandbox-messages.ts";
import type { Stage } from "./stage.ts";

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
  const workers: Worker[] = [];

  function answer(request: Request): Promise<unknown> {
    if ("alongside" in request) return start(request.alongside);
    const [program, args, { cwd, env } = {}] = request.run;
    return runTool(tools, program, args, { cwd, env, onLine: progress });
  }

  /** Gives the job to one of the script's exports, in a worker of its own. */
  function start(task: string): Promise<unknown> {
    const worker = new Worker(entryModule(stage), { type: "module", deno: { permissions } });
    workers.push(worker);
    const send = (message: ToStage) => worker.postMessage(message);
    const end = Promise.withResolvers<unknown>();
    worker.onerror = (event) => {
      event.preventDefault();
      end.reject(new TaskError(`Stage ${stage.name} failed: ${event.message}`));
    };
    worker.onmessage = async ({ data }: MessageEvent<FromStage>) => {
      switch (data.kind) {
        case "progress":
          return progress(data.text);
        case "ask":
          try {
            return send({ kind: "answer", id: data.id, result: await answer(data.request) });
          } catch (error) {
            return send({ kind: "refusal", id: data.id, error: sendError(error) });
          }
        case "done":
          return end.resolve(data.result);
        case "failed":
          return end.reject(receiveError(data.error));
      }
    };
    send({ kind: "start", order, task });
    return end.promise.finally(() => worker.terminate());
  }

  await start("default").finally(() => workers.forEach((worker) => worker.terminate()));
}

/** Imports written out in full need no read permission, so the stage is not given any for them. */
function entryModule(stage: Stage): string {
  const source = `
    import * as script from ${JSON.stringify(pathToFileURL(stage.script))};
    import { serve } from ${JSON.stringify(import.meta.resolve("./sandbox-worker.ts"))};
    serve(script);`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}
