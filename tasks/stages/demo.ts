import { demoGen } from "../../fixtures/demo/mod.ts";
import { writeGen } from "../files/gen-folder.ts";
import type { Job } from "../runner/stage.ts";

/** The demo cartridge's source → gen JSON. */
export default function demo({ outputs }: Job<never, "gen">): Promise<void> {
  return writeGen(outputs.gen, demoGen());
}
