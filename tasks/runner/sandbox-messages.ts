import { InputError } from "../../schema/input-error.ts";
import { TaskError } from "../../schema/task-error.ts";
import type { Job } from "./stage.ts";

/** The part of a job that is plain data. */
export type Order = Pick<Job, "inputs" | "outputs" | "options" | "scratch">;

/** From the runner to a stage's worker. */
export type ToStage =
  | { kind: "start"; order: Order; task: string }
  | { kind: "answer"; id: number; result: unknown }
  | { kind: "refusal"; id: number; error: SentError };

/** What only the runner can do for a stage. */
export type Request = { readonly run: Parameters<Job["run"]> } | { readonly alongside: string };

/** From a stage's worker to the runner. */
export type FromStage =
  | { kind: "progress"; text: string }
  | { kind: "ask"; id: number; request: Request }
  | { kind: "done"; result: unknown }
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
