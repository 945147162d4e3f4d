import { kantoLook } from "../../cooker/mod.ts";
import { writeJson } from "../files/json-file.ts";
import type { Job } from "../runner/stage.ts";

/** Kanto's shapes and colours as JSON, which a user's stage can alter before the cook. */
export default function look({ outputs }: Job<never, "look">): Promise<void> {
  return writeJson(outputs.look, kantoLook);
}
