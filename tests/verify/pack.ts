/** The game pack of the cartridge that is being checked. */

import { packOf } from "../../schema/releases.ts";
import { packFor } from "../support/packs.ts";
import { version } from "./reference.ts";

export const pack = packFor(version);
export const cartridgeStory = pack.story;
export const isYellow = packOf(version) === "yellow";

/** Declares tests of what only one pack has. With the other, `what` is reported as skipped. */
export function onlyIn(name: "red-blue" | "yellow", what: string, declare: () => void): void {
  if (packOf(version) === name) declare();
  else Deno.test.ignore(`${what}, in ${name} only`, () => {});
}
