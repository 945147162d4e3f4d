import { RUST_SOUND_SCHEMA_PATH, rustSoundSchema } from "../../schema/rust/sound.ts";
import { RUST_SCHEMA_PATH, rustSchema } from "../../schema/rust/source.ts";
import type { Command } from "../cli/command.ts";
import { fromRoot, shownPath } from "../root.ts";

export default {
  async run() {
    const paths = [fromRoot(RUST_SCHEMA_PATH), fromRoot(RUST_SOUND_SCHEMA_PATH)];
    await Deno.writeTextFile(paths[0], rustSchema());
    await Deno.writeTextFile(paths[1], rustSoundSchema());
    return { text: `Wrote ${paths.map((path) => shownPath(path)).join(" and ")}`, json: { paths } };
  },
} satisfies Command;
