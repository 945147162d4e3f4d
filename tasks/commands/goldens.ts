import { Argument } from "commander";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cli/cartridge-flags.ts";
import type { Command } from "../cli/command.ts";
import { GOLDEN_KINDS, goldenPath, type Hashes, HASHES_OF } from "../../tests/golden/hashes.ts";
import { readJson, writeJson } from "../files/json-file.ts";
import { shownPath } from "../root.ts";
import { exists } from "../runner/missing.ts";

export default {
  declare: (parser) =>
    cartridgeFlags(parser)
      .addArgument(
        new Argument("[kind]", "which to rewrite (default: all)").choices(GOLDEN_KINDS),
      ),
  async run(flags, [only]) {
    const graph = await openGraph(flags);
    const changed: Record<string, string[]> = {};
    const lines = [];
    for (const kind of GOLDEN_KINDS.filter((kind) => kind === (only ?? kind))) {
      const path = goldenPath(graph, kind);
      const before = await exists(path) ? await readJson(path) as Hashes : {};
      const hashes = await HASHES_OF[kind](graph);
      await writeJson(path, hashes);
      changed[kind] = Object.keys(hashes).filter((key) => hashes[key] !== before[key]);
      lines.push(
        `${shownPath(path)}: ${changed[kind].length} of ${Object.keys(hashes).length} changed`,
      );
    }
    return { text: lines.join("\n"), json: { changed } };
  },
} satisfies Command<CartridgeFlags>;
