import { resolve } from "node:path";
import open from "open";
import { CONSOLE_IDS } from "../../player/consoles/table.ts";
import { isInstalled } from "../files/build-folders.ts";
import {
  type CartridgeFlags,
  openGraph,
  playableFlags,
  tellClashes,
} from "../cli/cartridge-flags.ts";
import { type Command, wholeNumber } from "../cli/command.ts";
import { type Graph, graphFor } from "../graph.ts";
import { findMod } from "../mod-folder.ts";
import { LiveSite } from "./play/live.ts";
import { SaveFolder } from "./play/saves.ts";
import { serve } from "./play/server.ts";
import { watchSources } from "./play/watch.ts";
import { buildSite } from "./site/files.ts";
import { dataFolder } from "../files/user-folders.ts";

interface Flags extends CartridgeFlags {
  readonly port?: number;
  readonly open: boolean;
}

/** A browser keeps its cartridges and controls by port, so the same one is used whenever it is free. */
const USUAL_PORT = 8151;

export default {
  declare: (parser) =>
    playableFlags(parser)
      .option("--port <n>", `(default: ${USUAL_PORT}, else any free one)`, wholeNumber(0, 65535))
      .option("--no-open", "do not open the browser"),
  async run(flags) {
    const graph = await openGraph(flags);
    const ports = flags.port === undefined ? [USUAL_PORT, 0] : [flags.port];
    const saves = new SaveFolder(resolve(dataFolder(), "saves"));
    const { out, mod = [], pak } = flags;
    const siteFor = (live: Graph, isLiveOnly = false) =>
      buildSite({ live, saves, consoles: CONSOLE_IDS, isLiveOnly });
    const site = new LiveSite(await siteFor(graph), async (isLiveOnly) => {
      // A mod may have other files by now.
      const live = graphFor(graph.cartridge, out, { mods: mod.map(findMod), pak });
      const files = await siteFor(live, isLiveOnly);
      await tellClashes(live);
      return files;
    });
    // The server keeps the process alive after the command has had its say.
    const { url } = serve(site, saves, ports);
    const given = [...mod.map((each) => findMod(each).path), ...pak ? [resolve(pak)] : []];
    watchSources((isGivenOnly) => site.rebuild(isGivenOnly), given, !isInstalled)
      .catch(({ message }) => console.error(`The page will not reload by itself: ${message}`));
    // Where there is no browser to open, the printed address has to do.
    if (flags.open) await open(url).catch(() => {});
    return {
      text: `Play at ${url} (Ctrl+C stops the server)\nSaves are kept in ${saves.folder}`,
      json: { url, cartridge: graph.cartridge.id, saves: saves.folder },
    };
  },
} satisfies Command<Flags>;
