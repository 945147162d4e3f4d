/** `ApplyOutOfBattlePoisonDamage`. */

import { NO_TINT, type Tint } from "../ui/display/display.ts";
import type { Creature } from "../rules/party/creature.ts";
import { anyStanding } from "../rules/party/player.ts";
import { STATUS } from "../rules/party/status.ts";
import { delay, type Script } from "../base/script.ts";
import { wakeAtLastHealing } from "./battles.ts";
import type { FieldContext } from "./context.ts";
import { forfeitSafari } from "./safari.ts";
import { feel } from "../rules/party/feelings.ts";
import { sampleOf } from "../rules/party/partner.ts";

const FLASH_TICKS = 4;
const SICKLY: Tint = [224, 160, 256];

const isPoisoned = ({ status }: Creature) => (status & STATUS.poison) !== 0;

/** Whether `sufferPoison` has anything to do. Asking makes no object. */
export function isAiling(party: readonly Creature[]): boolean {
  return party.some(isPoisoned);
}

/** Takes a point from each who is poisoned. With nobody left standing, the player blacks out. */
export function* sufferPoison(game: FieldContext): Script {
  const { data, display, progress, speech, speaker } = game;
  const { party } = progress;
  for (const creature of party) {
    if (!isPoisoned(creature) || creature.hp === 0 || --creature.hp > 0) continue;
    creature.status = 0;
    yield* speech.say("PokemonFaintedText", { wNameBuffer: creature.nickname });
    yield* speech.closeText();
    const sample = sampleOf(data.battleData, progress, creature, "fainted");
    if (sample) yield* speaker.playSample(sample);
    feel(data.battleData, progress, "poison", creature);
  }
  if (isAiling(party)) {
    display.tint = SICKLY;
    yield* delay(FLASH_TICKS);
    display.tint = NO_TINT;
    speaker.play("SFX_POISONED");
  }
  if (anyStanding(party)) return;
  yield* speech.say("PlayerBlackedOutText");
  game.textBox.dismiss();
  forfeitSafari(game);
  yield* wakeAtLastHealing(game);
}
