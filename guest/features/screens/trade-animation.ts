/** In place of `InternalClockTradeAnim`: two creatures change handhelds, along the cable between. */

import { HUD_TILES } from "../../../schema/hud-tiles.ts";
import { type Ink, INKS } from "../../../schema/ops.ts";
import { FLIP_X, GLYPH_PICTURE, WASHES } from "../../../schema/pictures.ts";
import { panelFill } from "../../ui/display/sprites.ts";
import { delay, glide, type Script } from "../../base/script.ts";
import { textOf } from "../../ui/text/menu-text.ts";
import { FADE_WHITE } from "../../ui/display/display.ts";
import { fade } from "../../world/transitions.ts";
import type { Ui } from "../../ui/context.ts";
import type { SpeechContext } from "../../ui/speech.ts";

const FADE_TICKS = 24;
interface Handheld {
  readonly x: number;
  readonly ink: Ink;
  /** The slot of the creature on its screen. */
  readonly slot: number;
  /** Where the ball leaves and enters it. */
  readonly socketX: number;
  readonly flip: number;
}

const [PANEL_SLOTS, BUBBLE_SLOT, BALL_SLOT, SLOTS] = [32, 34, 35, 36];
const OURS: Handheld = { x: -26, ink: "red", slot: PANEL_SLOTS, socketX: 46, flip: FLIP_X };
const THEIRS: Handheld = { x: 114, ink: "green", slot: PANEL_SLOTS + 1, socketX: 106, flip: 0 };
const CABLE_Y = 46;

type Panel = readonly [x: number, y: number, width: number, height: number, fill: number];

const fill = (ink: Ink, shade: number, rounding = 0) =>
  panelFill(INKS.indexOf(ink), shade, 255, rounding);
const BLACK = fill("plain", 3);

const SET: readonly Panel[] = [
  [-40, 8, 240, 136, BLACK],
  ...[44, 34, 24, 14].map((
    reach,
  ): Panel => [-40, 54 - reach, 240, 2 * reach, panelFill(INKS.indexOf("blue"), 2, 40)]),
  [44, CABLE_Y - 2, 72, 4, fill("grey", 1)],
  [44, CABLE_Y - 4, 8, 8, fill("grey", 2, 1)],
  [108, CABLE_Y - 4, 8, 8, fill("grey", 2, 1)],
  ...[OURS, THEIRS].flatMap(({ x, ink }): Panel[] => [
    [x, 11, 72, 83, fill(ink, 2, 3)],
    [x + 4, 14, 64, 62, fill("plain", 3, 2)],
    [x + 6, 16, 60, 58, fill("plain", 0, 1)],
    [x + 9, 83, 12, 4, BLACK],
    [x + 13, 79, 4, 12, BLACK],
    [x + 47, 84, 6, 6, fill("plain", 3, 2)],
    [x + 57, 80, 6, 6, fill("plain", 3, 2)],
  ]),
];

const FLASH_TICKS = 16;
const CROSSING_TICKS = 90;
const TICKS_BETWEEN_TINKS = 15;
const READING_TICKS = 80;

/** It asks for no button, and ends with the field in view again. */
export function* showTrade(game: SpeechContext, given: number, received: number): Script {
  const { data: { battleData }, display: { sprites }, speech, textBox } = game;
  const names = {
    wStringBuffer: battleData.species(given).displayName,
    wNameBuffer: battleData.species(received).displayName,
    wLinkEnemyTrainerName: textOf(game, "TrainerCharText"),
  };
  const caption = (label: string) => textBox.show(textOf(game, label), names);

  yield* textBox.finishReading();
  yield* fade(game, FADE_WHITE, FADE_TICKS);
  SET.forEach((panel, slot) => sprites.panel(slot, ...panel));
  show(game, OURS, given);
  show(game, THEIRS, received);
  caption("TradeWentToText");
  yield* fade(game, 0, FADE_TICKS);

  yield* send(game, given, OURS, THEIRS);
  for (const label of ["TradeForText", "TradeSendsText", "TradeWavesFarewellText"]) {
    caption(label);
    yield* delay(READING_TICKS);
  }
  caption("TradeTransferredText");
  yield* send(game, received, THEIRS, OURS);
  for (const wash of [WASHES.plain, WASHES.own]) {
    show(game, OURS, received, wash);
    show(game, THEIRS, given, wash);
    yield* delay(FLASH_TICKS);
  }
  caption("TradeTakeCareText");
  yield* speech.cry(battleData.species(received).name);
  yield* delay(READING_TICKS);

  yield* fade(game, FADE_WHITE, FADE_TICKS);
  sprites.hide(0, SLOTS);
  textBox.dismiss();
  yield* fade(game, 0, FADE_TICKS);
}

function show({ data, display }: Ui, on: Handheld, species: number, wash: number = WASHES.own) {
  display.sprites.picture(on.slot, data.likeness(species, "front"), on.x + 8, 17, wash | on.flip);
}

/** A creature cries, and goes down the cable in its ball. */
function* send(game: SpeechContext, species: number, from: Handheld, to: Handheld): Script {
  const { data: { battleData }, display: { sprites }, speech, speaker } = game;
  yield* speech.cry(battleData.species(species).name);
  show(game, from, species, WASHES.plain);
  speaker.play("SFX_HEAL_HP");
  yield* delay(FLASH_TICKS);
  sprites.hide(from.slot);
  let ticks = 0;
  yield* glide(from.socketX, to.socketX, CROSSING_TICKS, (x) => {
    if (++ticks % TICKS_BETWEEN_TINKS === 0) speaker.play("SFX_TINK");
    sprites.panel(BUBBLE_SLOT, x - 3, CABLE_Y - 7, 14, 14, fill("red", 0, 3));
    sprites.tile(BALL_SLOT, GLYPH_PICTURE, HUD_TILES.healthy, x, CABLE_Y - 4, INKS.indexOf("red"));
  });
  sprites.hide(BUBBLE_SLOT, SLOTS - BUBBLE_SLOT);
}
