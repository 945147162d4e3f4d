/// <reference lib="dom" />
import { type Remote, wrap } from "comlink";
import { InputError } from "../schema/input-error.ts";
import { notLoaded } from "./catalogue.ts";

/** Starts a worker for one job, and ends it afterwards, which frees all that the job took. */
export async function inWorker<Api, Result>(
  script: string,
  job: (api: Remote<Api>) => Promise<Result>,
): Promise<Result> {
  const worker = new Worker(script, { type: "module" });
  const failed = new Promise<never>((_, reject) =>
    // A script that throws as it starts gives a message, and one that was not fetched gives none.
    worker.onerror = ({ message }) => reject(message ? new Error(message) : notLoaded(script))
  );
  try {
    return await Promise.race([job(wrap<Api>(worker)), failed]);
  } catch (error) {
    // An error crosses from a worker with its name, but not its class.
    throw error instanceof Error && error.name === "InputError"
      ? new InputError(error.message)
      : error;
  } finally {
    worker.terminate();
  }
}
