/// <reference lib="dom" />
/** The browser host: loads the game, and gives it a clock, a pad, a screen and a speaker. */
import { InputError } from "../schema/input-error.ts";
import { RUNGS } from "../schema/view.ts";
import { Clock } from "./clock.ts";
import { Game } from "./game.ts";
import { Hints } from "./hints.ts";
import { connectKeyboard } from "./keyboard.ts";
import { Pad } from "./pad.ts";
import { canvas, connectSettings, hintList, showCartridge, showNotice } from "./page.ts";
import { connectSaves } from "./save-controls.ts";
import { fitToParent, type Screen, SoftwareScreen } from "./screen.ts";
import { loadServedGame } from "./served-game.ts";
import { Speaker } from "./sound/speaker.ts";

const pad = new Pad();
const hints = new Hints(hintList, pad);
const screen: Screen = new SoftwareScreen(canvas);
const speaker = new Speaker();
fitToParent(canvas);
connectKeyboard(pad);
connectSettings(speaker);

async function play(game: Game): Promise<never> {
  const clock = new Clock();
  // A hidden page gets no frames, and the game does not make up for them.
  document.addEventListener("visibilitychange", () => clock.stop());
  while (true) {
    const ticks = clock.ticksDue(await new Promise(requestAnimationFrame));
    if (ticks === 0) continue;
    for (let tick = 0; tick < ticks; tick++) {
      const buttons = pad.sample();
      hints.show(buttons);
      game.tick(buttons);
    }
    speaker.play(game.core);
    screen.show(game.core);
  }
}

try {
  const loaded = await loadServedGame();
  const { cartridge, guest, core } = loaded;
  const rung = RUNGS.findIndex(({ name }) => name === "desktop");
  const game = new Game(guest, core, { rung, seed: Date.now() & 0x7fffffff }, connectSaves(loaded));
  showCartridge(cartridge);
  showNotice("");
  canvas.focus();
  await play(game);
} catch (error) {
  showNotice(error instanceof InputError ? error.message : `The game stopped: ${error}`);
  if (!(error instanceof InputError)) throw error;
}
