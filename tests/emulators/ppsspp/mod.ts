import { onPath } from "../../../tasks/tools/program.ts";
import { headlessPpsspp } from "./headless.ts";
import type { Ppsspp } from "./session.ts";
import { startWebPpsspp } from "./web.ts";

export type { Ppsspp, Recording, Session } from "./session.ts";

/** A `PPSSPPHeadless` on PATH, or else the web build. Hold it with `await using`. */
export async function startPpsspp(): Promise<Ppsspp> {
  const program = await onPath("PPSSPPHeadless");
  return program ? headlessPpsspp(program) : await startWebPpsspp();
}
