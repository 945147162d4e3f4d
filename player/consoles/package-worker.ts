/** The worker that packages a game for a console, as `./run psp` does. */

import { expose } from "comlink";
import { compileGuest, menuTitle } from "../../packager/mod.ts";
import { download, guestFile, QUICKJS_FILE, runtimeFile } from "../catalogue.ts";
import { type ConsoleId, CONSOLES, type Game } from "./table.ts";

async function packageGame(consoleId: string, game: Game) {
  const files = [runtimeFile(consoleId), QUICKJS_FILE, guestFile(game.cartridge)];
  const [runtime, quickJs, guest] = await Promise.all(files.map(download));
  const bytecode = await compileGuest(game.script ?? new TextDecoder().decode(guest), quickJs);
  return CONSOLES[consoleId as ConsoleId]
    .package({ ...game, title: menuTitle(game.cartridge), runtime, bytecode });
}

export type PackageGame = typeof packageGame;
expose(packageGame);
