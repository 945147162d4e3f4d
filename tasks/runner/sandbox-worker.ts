import { TaskError } from "../../schema/task-error.ts";
import {
  type FromStage,
  receiveError,
  type Request,
  sendError,
  type ToStage,
} from "./sandbox-messages.ts";
import type { Job } from "./stage.ts";

declare const self: {
  postMessage(message: FromStage): void;
  onmessage: (event: MessageEvent<ToStage>) => void;
};

/** The inside of the sandbox: waits for the runner's order, and gives it as a job to one of `script`. */
export function serve(script: Record<string, (job: Job) => unknown>): void {
  const answers: PromiseWithResolvers<unknown>[] = [];
  const ask = <Result>(request: Request) => {
    const id = answers.push(Promise.withResolvers()) - 1;
    self.postMessage({ kind: "ask", id, request });
    return answers[id].promise as Promise<Result>;
  };
  const services: Pick<Job, "run" | "alongside" | "progress"> = {
    run: (...call) => ask({ run: call }),
    alongside: ({ name }) => ask({ alongside: name }),
    progress: (text) => self.postMessage({ kind: "progress", text }),
  };

  self.onmessage = async ({ data }) => {
    switch (data.kind) {
      case "answer":
        return answers[data.id].resolve(data.result);
      case "refusal":
        return answers[data.id].reject(receiveError(data.error));
      case "start":
        try {
          const task = script[data.task];
          if (!task) throw new TaskError(`A stage's script does not export "${data.task}".`);
          const result = await task({ ...data.order, ...services });
          self.postMessage({ kind: "done", result: data.task === "default" ? undefined : result });
        } catch (error) {
          self.postMessage({ kind: "failed", error: sendError(error) });
        }
    }
  };
}
