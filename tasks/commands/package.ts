import { resolve } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { distFolder } from "../files/build-folders.ts";
import type { Command } from "../cli/command.ts";
import { guardFile, writeOutputFile } from "../files/output-file.ts";
import { ARCHIVE, ARCHIVE_NAME, packArchive } from "./package/archive.ts";
import { LAUNCHER, PREBUILT_STAGES } from "./package/contents.ts";
import { FolderFlag } from "../cli/path-flags.ts";
import { shownPath } from "../root.ts";
import { build } from "../runner/build.ts";

export default {
  declare: (parser) =>
    parser.addOption(
      new FolderFlag("--out <dir>", `where to write it (default: ${shownPath(distFolder)})`),
    ),
  async run({ out = distFolder }) {
    const file = resolve(out, ARCHIVE_NAME);
    guardFile(file, ARCHIVE);
    const stages = await build(PREBUILT_STAGES);
    const bytes = await packArchive();
    await writeOutputFile(file, ARCHIVE, bytes);
    const size = `${(bytes.length / 1e6).toFixed(1)} MB`;
    return {
      text: `Wrote ${shownPath(file)}: ${size}, with nothing from a ROM. To install it:\n` +
        `  tar -xzf ${ARCHIVE_NAME}\n  deno install -gA package/${LAUNCHER}`,
      json: { file, version: config.version, bytes: bytes.length, stages },
    };
  },
} satisfies Command<{ out?: string }>;
