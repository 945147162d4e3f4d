/** What the partner does when it is spoken to. */

import { BUTTONS } from "../../../schema/host.ts";
import { OPS } from "../../../schema/ops.ts";
import { opposite } from "../../../schema/records/facing.ts";
import {
  EmotionRecord,
  type EmotionStep,
  PartnerRecord,
  STEP_KINDS,
} from "../../../schema/records/partner.ts";
import { delay, type Script } from "../../base/script.ts";
import { partnerOf } from "../../rules/party/partner.ts";
import { STATUS } from "../../rules/party/status.ts";
import { NO_TINT, type Tint } from "../../ui/display/display.ts";
import type { FieldContext } from "../../world/context.ts";
import { CLOCKWISE } from "../../world/creatures/partner.ts";
import { floatBubble } from "../../world/emote.ts";
import type { WorldContext } from "../../world/world.ts";
import { Portrait } from "./portrait.ts";

const FLASH_TICKS = 8;
const CHARGED: Tint = [256, 248, 168];

/** `MapSpecificPikachuExpression` after its scenes, and `GetPikaPicAnimationScriptIndex`. */
export function emotionNow(
  { data, progress, world }: Pick<WorldContext, "data" | "progress" | "world">,
): number {
  const { asleep, ailing, byMap, byImpression } = data.pack.partner!.emotions;
  const { happiness, mood, impression } = progress.partner;
  const status = partnerOf(data.battleData, progress)?.status ?? 0;
  if (status !== 0) return status & STATUS.sleep ? asleep : ailing;
  const { moodLimits, happinessLimits, usual } = data.optional("partner", 0, PartnerRecord)!;
  const row = happinessLimits.findIndex((limit) => happiness <= limit);
  return byMap?.[world.area.map.name] ?? byImpression[impression] ??
    usual[row * moodLimits.length + moodLimits.findIndex((limit) => mood <= limit)];
}

/** `DoStarterPikachuEmotions`. */
export function* showEmotion(game: FieldContext, emotion: number): Script {
  const { data, progress: { partner }, speaker, world: { player } } = game;
  const record = data.optional("emotions", emotion, EmotionRecord);
  if (!record) throw new Error(`The partner has no emotion ${emotion}`);
  const { figure } = game.creatures.partner!;
  const portrait = new Portrait(game, figure.billboard);
  let [{ facing }, isSkipped] = [partner, false];
  game.camera.attend(figure);
  for (const step of record.steps) {
    const kind = STEP_KINDS[step.kind];
    if (kind === "attend") facing = partner.facing = opposite(player.facing);
    else if (kind === "rejoin") partner.isStaying = false;
    else if (isSkipped) continue;
    else if (kind === "bubble") yield* floatBubble(game, figure, step.id);
    else if (kind === "speak") yield* speaker.playSample(step.id);
    else if (kind === "shock") yield* shock(game, portrait, step);
    else if (kind === "portrait") {
      partner.facing = facing;
      portrait.show(step.id);
      isSkipped = yield* waitOrSkip(game, step.ticks);
    } else {
      if (kind === "hop") figure.hop(step.ticks, step.pixels);
      if (kind === "turn") partner.facing = CLOCKWISE[partner.facing];
      yield* delay(step.ticks);
    }
  }
  portrait.hide();
}

/** Says whether A or B cut it short. */
function* waitOrSkip({ joypad }: WorldContext, ticks: number): Script<boolean> {
  for (let left = ticks; left > 0; left--) {
    yield;
    joypad.poll();
    if (joypad.pressed & (BUTTONS.A | BUTTONS.B)) return true;
  }
  return false;
}

/** `PikaPicAnimCommand_thunderbolt`, at half its rate of flashes. */
function* shock({ display, speaker }: WorldContext, portrait: Portrait, step: EmotionStep): Script {
  display.ops.write(OPS.pauseMusic, 1);
  speaker.playShifted(step.id, step.pitch, step.tempo);
  for (let tick = 0; tick < step.ticks; tick += 2 * FLASH_TICKS) {
    for (const isLit of [true, false]) {
      portrait.light(isLit);
      display.tint = isLit ? CHARGED : NO_TINT;
      yield* delay(FLASH_TICKS);
    }
  }
  yield* speaker.finish();
  display.ops.write(OPS.pauseMusic, 0);
}
