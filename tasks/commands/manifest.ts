import type { Command } from "../command.ts";
import { writeManifest } from "../manifest/mod.ts";

export default {
  declare: (parser) =>
    parser.requiredOption("--pokered <dir>", "a checkout of pret/pokered where make has run"),
  run({ pokered }) {
    writeManifest(pokered);
    const folder = "importer/manifest";
    return Promise.resolve({ text: `Wrote ${folder}`, json: { folder } });
  },
} satisfies Command<{ pokered: string }>;
