/** In place of `InternalClockTradeAnim`: two creatures change handhelds, along the cable between. */

import { WASHES } from "../../../schema/pictures.ts";
import { delay, glide, type Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import { FADE_WHITE } from "../../ui/display/display.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import { textOf } from "../../ui/text/menu-text.ts";
import { fade } from "../../world/transitions.ts";
import {
  BALL,
  ballView,
  CABLE_STEPS,
  creatureName,
  creatureView,
  type Handheld,
  HANDHELDS,
  OURS,
  THEIRS,
} from "./trade-view.ts";

const FADE_TICKS = 24;
const FLASH_TICKS = 16;
const CROSSING_TICKS = 90;
const TICKS_BETWEEN_TINKS = 6;
const BOUNCES = 3;
const BOUNCE_TICKS = 15;
const READING_TICKS = 80;

/** It asks for no button, unless a caption is too long for the box, and ends with the field in view again. */
export function* showTrade(game: SpeechContext, given: number, received: number): Script {
  const { data: { battleData }, display: { screen }, speaker, speech, textBox } = game;
  const names = {
    wStringBuffer: battleData.species(given).displayName,
    wNameBuffer: battleData.species(received).displayName,
    wLinkEnemyTrainerName: textOf(game, "TrainerCharText"),
  };
  const caption = (label: string) => textBox.present(textOf(game, label), names);

  yield* textBox.finishReading();
  yield* fade(game, FADE_WHITE, FADE_TICKS);
  const covered = screen.views;
  screen.views = [HANDHELDS];
  show(game, OURS, given);
  show(game, THEIRS, received);
  yield* caption("TradeWentToText");
  yield* fade(game, 0, FADE_TICKS);

  yield* speech.cry(battleData.species(given).name);
  show(game, OURS, given, WASHES.plain);
  yield* speaker.playWhole("SFX_HEAL_HP");
  speaker.play("SFX_TRADE_MACHINE");
  yield* send(game, OURS, THEIRS, () => speaker.play("SFX_TINK"));
  screen.hide(BALL);
  for (const label of ["TradeForText", "TradeSendsText", "TradeWavesFarewellText"]) {
    yield* caption(label);
    yield* delay(READING_TICKS);
  }
  yield* caption("TradeTransferredText");
  show(game, THEIRS, received, WASHES.plain);
  yield* send(game, THEIRS, OURS);
  yield* speaker.playWhole("SFX_HEAL_HP");
  for (let left = BOUNCES; left > 0; left--) {
    speaker.play("SFX_SWAP");
    yield* delay(BOUNCE_TICKS);
  }
  screen.hide(BALL);
  for (const wash of [WASHES.plain, WASHES.own]) {
    show(game, OURS, received, wash);
    show(game, THEIRS, given, wash);
    yield* delay(FLASH_TICKS);
  }
  yield* caption("TradeTakeCareText");
  yield* speech.cry(battleData.species(received).name);
  yield* delay(READING_TICKS);

  yield* fade(game, FADE_WHITE, FADE_TICKS);
  screen.views = covered;
  textBox.dismiss();
  yield* fade(game, 0, FADE_TICKS);
}

function show({ data, display }: Ui, on: Handheld, species: number, wash: number = WASHES.own) {
  display.screen.show(creatureView(on, data.likeness(species, "front"), wash));
}

/** A creature goes down the cable in its ball, which is left at the far end. */
function* send(
  { display: { screen } }: Ui,
  from: Handheld,
  to: Handheld,
  tink?: () => void,
): Script {
  yield* delay(FLASH_TICKS);
  screen.hide(creatureName(from));
  let ticks = 0;
  yield* glide(from * CABLE_STEPS, to * CABLE_STEPS, CROSSING_TICKS, (along) => {
    if (++ticks % TICKS_BETWEEN_TINKS === 0) tink?.();
    screen.show(ballView(along));
  });
}
