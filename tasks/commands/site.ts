import { join, resolve } from "node:path";
import { CONSOLE_IDS, type ConsoleId, CONSOLES } from "../../player/consoles/table.ts";
import { distFolder } from "../files/build-folders.ts";
import type { Command } from "../cli/command.ts";
import { FolderFlag, InputFlag } from "../cli/path-flags.ts";
import { shownPath } from "../root.ts";
import { build } from "../runner/build.ts";
import { whyStale } from "../runner/cache.ts";
import { buildSite, RUNTIMES } from "./site/files.ts";
import { checkFolder, writeSite } from "./site/static.ts";
import { TaskError } from "../../schema/task-error.ts";

interface Flags {
  readonly out?: string;
  readonly rom?: string;
  readonly consoles: boolean;
}

export default {
  declare: (parser) =>
    parser.addOption(
      new FolderFlag(
        "--out <dir>",
        `where to write it (default: ${shownPath(join(distFolder, "site"))})`,
      ),
    )
      .option("--no-consoles", "leave out the consoles' runtimes, which need their compilers")
      .addOption(new InputFlag("--rom <file>", "ignored: a site never holds a cartridge")),
  async run(flags) {
    if (flags.rom) console.error("--rom is ignored: visitors give the page their own.");
    const out = resolve(flags.out ?? join(distFolder, "site"));
    await checkFolder(out);
    const consoles = flags.consoles ? await buildRuntimes() : [];
    const files = await writeSite(await buildSite({ consoles }), out);
    const bytes = Object.values(files).reduce((sum, size) => sum + size);
    return {
      text: `Wrote ${shownPath(out)}: ${(bytes / 1e6).toFixed(1)} MB, with nothing from a ROM. ` +
        "Copy it to any static host.",
      json: { out, bytes, consoles, files },
    };
  },
} satisfies Command<Flags>;

/** The consoles whose runtimes could be built. The site does without the others, and says so. */
async function buildRuntimes(): Promise<ConsoleId[]> {
  const built: ConsoleId[] = [];
  for (const id of CONSOLE_IDS) {
    const [{ name }, { stage }] = [CONSOLES[id], RUNTIMES[id]];
    if (await whyStale(stage)) {
      console.error(
        `Building the ${name}'s runtime, which takes minutes the first time. --no-consoles skips it.`,
      );
    }
    try {
      await build([stage]);
      built.push(id);
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
      console.error(`${error.message}\nThe site will have no download for the ${name}.`);
    }
  }
  return built;
}
