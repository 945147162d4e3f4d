/** Yellow's `DisplayTitleScreen`. */

import {
  delay,
  dropLogo,
  type GameData,
  masthead,
  promptView,
  type Script,
  untilStarted,
  type View,
  type WorldContext,
} from "../../../guest/script/screen-kit.ts";

/** In texels. Pikachu's tail takes it past the middle, and the bubble has its place on the logo. */
const PIKACHU = { width: 104, middle: 48, height: 72 };
const BUBBLE = { east: -32, south: 24 };

/** `DoTitleScreenFunction`: it blinks at these ticks of every 256, half shut, shut and half again. */
const BLINKS = [0, 0x80, 0x90];
const [BLINK, BLINK_STEP_TICKS] = [[2, 3, 2], 3];
const OPEN = 1;

export function* pikachuTitle(game: WorldContext): Script {
  const { speaker } = game;
  yield* untilStarted(game, perform(game));
  if (!speaker.isPlayingSong("MUSIC_TITLE_SCREEN")) speaker.playSong("MUSIC_TITLE_SCREEN");
  yield* speaker.playSample("PikachuCry11");
}

function* perform(game: WorldContext): Script {
  const { data, display: { screen }, speaker } = game;
  let eyes = OPEN;
  const pikachu = pikachuView(data, () => eyes);
  speaker.stop();
  screen.clear();
  screen.show(pikachu);
  yield* dropLogo(game);
  speaker.play("SFX_INTRO_WHOOSH");
  screen.show(bubbleView(data));
  yield* delay(3);
  screen.show(promptView(data));
  yield* speaker.playSample("PikachuCry1");
  yield* speaker.finish();
  speaker.playSong("MUSIC_TITLE_SCREEN");
  for (let ticks = 0;; ticks = ticks + 1 & 0xff) {
    const since = ticks - BLINKS.findLast((start) => start <= ticks)!;
    const now = BLINK[since / BLINK_STEP_TICKS | 0] ?? OPEN;
    if (now !== eyes) screen.repaint(pikachu);
    eyes = now;
    yield;
  }
}

/** It is cut off at the waist, so it stands on the edge of the screen. */
function pikachuView(data: GameData, eyes: () => number): View {
  return {
    name: "pikachu",
    entrance: [0, 96],
    paint(painter) {
      const { width, height } = painter.layout.screen;
      const { middle, y, scale: logoScale } = masthead(painter.layout);
      const room = height - y - 56 * logoScale;
      const scale = Math.max(
        2,
        Math.min(width / PIKACHU.width, room / PIKACHU.height, 2 * logoScale) | 0,
      );
      const x = Math.min(middle - PIKACHU.middle * scale, width - PIKACHU.width * scale);
      const top = height - PIKACHU.height * scale;
      painter.picture(data.picture(`TitlePikachu${eyes()}`), x, top, scale);
    },
  };
}

function bubbleView(data: GameData): View {
  return {
    name: "bubble",
    entrance: [0, 0],
    paint(painter) {
      const { middle, y, scale } = masthead(painter.layout);
      const picture = data.picture("TitleBubble");
      painter.picture(picture, middle + BUBBLE.east * scale, y + BUBBLE.south * scale, scale);
    },
  };
}
