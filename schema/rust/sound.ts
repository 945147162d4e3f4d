/** Writes the part of the schema that the sound crate needs, since it cannot see the core's. */

import * as format from "../sound/format.ts";
import { constants, GENERATED_NOTICE, snake, structure } from "./source.ts";

export const RUST_SOUND_SCHEMA_PATH = "runtime-rs/sound/src/schema.rs";

export function rustSoundSchema(): string {
  const commands = Object.entries({ ...format.SHORT_COMMANDS, ...format.COMMANDS }).map(
    ([name, byte]) =>
      `pub const COMMAND_${snake(name).toUpperCase()}: u8 = 0x${byte.toString(16)};`,
  );
  const paragraphs = [
    [GENERATED_NOTICE],
    constants(format),
    commands,
    ...Object.entries(format.SOUND_STRUCTS).map(([name, layout]) => structure(name, layout)),
  ];
  return paragraphs.map((lines) => `${lines.join("\n")}\n`).join("\n");
}
