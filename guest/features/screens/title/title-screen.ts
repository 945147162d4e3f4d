/** `DisplayTitleScreen`. */

import { BUTTONS } from "../../../../schema/host.ts";
import { awaitButtons } from "../../../ui/menu/buttons.ts";
import { alongside, delay, glide, type Script } from "../../../base/script.ts";
import type { FieldContext } from "../../../world/context.ts";
import type { WorldContext } from "../../../world/world.ts";
import { creatureView, heroView, logoView, promptView, versionView } from "./title-views.ts";

/** The heights that the logo bounces between, and the ticks that each move takes. */
const BOUNCES = [[64, 0, 16], [0, 12, 4], [12, 0, 4], [0, 4, 2], [4, 0, 2]];
const VERSION_TICKS = 28;
const [SHOWING_TICKS, LEAVING_TICKS, ARRIVING_TICKS] = [200, 20, 24];
const FADE_IN_STEP = 16;

/**
 * Plays until A or START, which it takes at any moment, and ends with the creature's cry. The logo
 * stays on the screen.
 */
export function* titleScreen(game: FieldContext): Script {
  yield* (game.hooks.screens.title ?? showParade)(game);
  showMasthead(game);
}

/** Fades in, and plays a show until A or START. */
export function* untilStarted(game: WorldContext, show: Script): Script {
  const { display } = game;
  yield* alongside(awaitButtons(game, BUTTONS.A | BUTTONS.START, "title"), () => {
    display.fade = Math.max(0, display.fade - FADE_IN_STEP);
    show.next();
  });
  display.fade = 0;
}

/** Bounces the logo into its place, and pauses. */
export function* dropLogo({ data, display: { screen }, speaker }: WorldContext): Script {
  for (const [from, to, ticks] of BOUNCES) {
    if (to === 12) speaker.play("SFX_INTRO_CRASH");
    yield* glide(from, to, ticks, (lift) => screen.show(logoView(data, lift)));
  }
  yield* delay(36);
}

function* showParade(game: WorldContext): Script {
  const { data, speaker } = game;
  const { parade } = data.menus();
  const onShow = { species: parade[0], hasMusic: false };
  yield* untilStarted(game, perform(game, parade, onShow));
  if (!onShow.hasMusic) speaker.playSong("MUSIC_TITLE_SCREEN");
  if (parade.length > 0) speaker.cry(onShow.species);
  yield* speaker.finish();
}

/** The logo and the version, unless that is part of it, and nothing else. */
export function showMasthead({ data, display: { screen } }: WorldContext): void {
  screen.views = [logoView(data, 0), ...data.menus().versionWidth ? [versionView(data)] : []];
}

function* perform(
  game: WorldContext,
  parade: Uint8Array,
  onShow: { species: number; hasMusic: boolean },
): Script {
  const { data, display: { screen }, rng, speaker } = game;

  speaker.stop();
  screen.clear();
  screen.show(heroView(data));
  let creature = parade.length > 0 ? creatureView(data, onShow.species) : undefined;
  if (creature) screen.show(creature);
  yield* dropLogo(game);
  speaker.play("SFX_INTRO_WHOOSH");
  screen.show(versionView(data));
  yield* delay(VERSION_TICKS);
  screen.show(promptView(data));
  yield* speaker.finish();
  speaker.playSong("MUSIC_TITLE_SCREEN");
  onShow.hasMusic = true;

  while (creature && parade.some((species) => species !== onShow.species)) {
    yield* delay(SHOWING_TICKS);
    screen.hide(creature.name);
    yield* delay(LEAVING_TICKS);
    const others = parade.filter((species) => species !== onShow.species);
    onShow.species = others[rng.byte() % others.length];
    screen.show(creature = creatureView(data, onShow.species));
    yield* delay(ARRIVING_TICKS);
  }
}
