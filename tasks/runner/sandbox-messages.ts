import { InputError } from "../../schema/input-error.ts";
import { TaskError } from "../../schema/task-error.ts";
import type { Job } from "./stage.ts";

/** The part of a job that is plain data. */
export type Order = Pick<Job, "inputs" | "outputs" | "options" | "scratch">;

/** From the runner to a stage's worker. */
export type ToStage =
  | { kind: "start"; order: Order }
  | { kind: "ran"; id: number; stdout: string }
  | { kind: "run failed"; id: number; error: SentError };

/** From a stage's worker to the runner. */
export type FromStage =
  | { kind: "progress"; text: string }
  | { kind: "run"; id: number; call: Parameters<Job["run"]> }
  | { kind: "done" }
  | { kind: "failed"; error: SentError };

/** An error in transit. Cloning one would lose its class, which decides the exit code. */
export type SentError = Pick<Error, "name" | "message" | "stack">;

export function sendError(thrown: unknown): SentError {
  const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
  return { name, message, stack };
}

export function receiveError(sent: SentError): Error {
  if (sent.name === "InputError") return new InputError(sent.message);
  if (sent.name === "TaskError") return new TaskError(sent.message);
  return Object.assign(new Error(sent.message), sent);
}
