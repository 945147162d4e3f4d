import { type FromStage, receiveError, sendError, type ToStage } from "./sandbox-messages.ts";
import type { Job } from "./stage.ts";

declare const self: {
  postMessage(message: FromStage): void;
  onmessage: (event: MessageEvent<ToStage>) => void;
};

/** The inside of the sandbox: waits for the runner's order, and gives it to `script` as a job. */
export function serve(script: (job: Job) => void | Promise<void>): void {
  const runs: PromiseWithResolvers<string>[] = [];
  const progress = (text: string) => self.postMessage({ kind: "progress", text });
  const run: Job["run"] = (...call) => {
    const id = runs.push(Promise.withResolvers()) - 1;
    self.postMessage({ kind: "run", id, call });
    return runs[id].promise;
  };

  self.onmessage = async ({ data }) => {
    switch (data.kind) {
      case "ran":
        return runs[data.id].resolve(data.stdout);
      case "run failed":
        return runs[data.id].reject(receiveError(data.error));
      case "start":
        try {
          await script({ ...data.order, run, progress });
          self.postMessage({ kind: "done" });
        } catch (error) {
          self.postMessage({ kind: "failed", error: sendError(error) });
        }
    }
  };
}
