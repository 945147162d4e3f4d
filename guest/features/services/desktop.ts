/** The bedroom PC's window on the player's own computer. It is no part of the story or the save. */

import { BUTTONS } from "../../../schema/host.ts";
import { OPS } from "../../../schema/ops.ts";
import { PAN_STEPS, ZOOMS } from "../../../schema/video.ts";
import { awaitButtons } from "../../ui/menu/buttons.ts";
import { alongside, type Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import { SERVICE_WORDS } from "../../ui/words/services.ts";
import { type Pane, PANES, windowView } from "./desktop-window.ts";
import type { PcEntry } from "./item-storage.ts";

const { A, B, SELECT, START, UP, DOWN, LEFT, RIGHT } = BUTTONS;
/** Steps a tick at each zoom. */
const PAN_SPEEDS = [0, 64, 32];

export function desktopEntry(): PcEntry {
  return { name: SERVICE_WORDS.desktop.live, open: useDesktop };
}

function* useDesktop(game: Ui): Script {
  while ((yield* watchLive(game)) === SELECT && (yield* browseClips(game)) === SELECT);
  game.display.ops.write(OPS.videoClose);
}

function open({ display: { ops, screen } }: Ui, pane: Pane): void {
  screen.views = [windowView(pane)];
  ops.write(OPS.videoOpen, PANES[pane].source);
}

function panned(at: number, by: number): number {
  return Math.min(Math.max(at + by, 0), PAN_STEPS);
}

/** Returns the button that ended it. */
function* watchLive(game: Ui): Script<number> {
  const { joypad, display: { ops } } = game;
  open(game, "desktop");
  game.joypad.menu = { name: "desktop", cursor: 0 };
  let [zoom, x, y] = [0, PAN_STEPS / 2, PAN_STEPS / 2];
  ops.write(OPS.videoView, zoom, x, y);
  while (true) {
    yield;
    joypad.poll();
    const { held, pressed } = joypad;
    if (pressed & (B | START | SELECT)) break;
    if (pressed & A) zoom = (zoom + 1) % ZOOMS;
    const speed = PAN_SPEEDS[zoom];
    x = panned(x, (held & RIGHT ? speed : 0) - (held & LEFT ? speed : 0));
    y = panned(y, (held & DOWN ? speed : 0) - (held & UP ? speed : 0));
    if (pressed & A || held & (UP | DOWN | LEFT | RIGHT)) ops.write(OPS.videoView, zoom, x, y);
  }
  game.joypad.menu = undefined;
  return joypad.pressed;
}

/** Only the core knows what clips there are, so it keeps the cursor. */
function* browseClips(game: Ui): Script<number> {
  const { ops } = game.display;
  while (true) {
    const pressed = yield* stepUntil(game, "clips", UP, DOWN, A | B | START | SELECT);
    if (pressed !== A) return pressed;

    ops.write(OPS.pauseMusic, 1);
    const stopped = yield* stepUntil(game, "clip", LEFT, RIGHT, B | START | SELECT);
    ops.write(OPS.pauseMusic, 0);
    if (stopped !== B) return stopped;
  }
}

function* stepUntil(game: Ui, pane: Pane, back: number, on: number, ends: number): Script<number> {
  // The window has its own key to leave by, and the plane would lie over the touch button.
  const hideTouchButton = () => game.joypad.heeded = 0;
  open(game, pane);
  while (true) {
    const pressed = yield* alongside(awaitButtons(game, back | on | ends, pane), hideTouchButton);
    if (pressed & ends) return pressed & ends;
    game.display.ops.write(OPS.videoStep, pressed & back ? -1 : 1);
  }
}
