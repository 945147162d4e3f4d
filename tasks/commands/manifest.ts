import type { Command } from "../cli/command.ts";
import { writeManifest } from "./manifest/mod.ts";
import { InputFlag } from "../cli/path-flags.ts";

export default {
  declare: (parser) =>
    parser.addOption(
      new InputFlag(
        "--pokered <dir>",
        "a checkout of pokered, pokeyellow or a translation, where make has run",
      )
        .makeOptionMandatory(),
    ),
  run({ pokered }) {
    writeManifest(pokered);
    const folder = "importer/manifest";
    return Promise.resolve({ text: `Wrote ${folder}`, json: { folder } });
  },
} satisfies Command<{ pokered: string }>;
