import { RUST_SCHEMA_PATH, rustSchema } from "../../schema/rust/source.ts";
import type { Command } from "../command.ts";
import { fromRoot, shownPath } from "../root.ts";

export default {
  async run() {
    const path = fromRoot(RUST_SCHEMA_PATH);
    await Deno.writeTextFile(path, rustSchema());
    return { text: `Wrote ${shownPath(path)}`, json: { path } };
  },
} satisfies Command;
