import { lookOf } from "../../games/mod.ts";
import type { ReleaseId } from "../../schema/releases.ts";
import { writeJson } from "../files/json-file.ts";
import type { Job } from "../runner/stage.ts";

export type LookJob = Job<never, "look", { readonly release: ReleaseId }>;

/** A release's shapes and colours as JSON, which a user's stage can alter before the cook. */
export default function look({ outputs, options }: LookJob): Promise<void> {
  return writeJson(outputs.look, lookOf(options.release));
}
