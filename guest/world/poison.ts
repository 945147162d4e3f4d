/** `ApplyOutOfBattlePoisonDamage`. */

import type { Tint } from "../ui/display/display.ts";
import type { Game } from "../game.ts";
import type { Creature } from "../rules/party/creature.ts";
import { anyStanding } from "../rules/party/player.ts";
import { STATUS } from "../rules/party/status.ts";
import { delay, type Script } from "../base/script.ts";
import { wakeAtLastHealing } from "./battles.ts";

const FLASH_TICKS = 4;

const isPoisoned = ({ status }: Creature) => (status & STATUS.poison) !== 0;

/** Whether `sufferPoison` has anything to do. Asking makes no object. */
export function isAiling(party: readonly Creature[]): boolean {
  return party.some(isPoisoned);
}

/** Takes a point from each who is poisoned. With nobody left standing, the player blacks out. */
export function* sufferPoison(game: Game): Script {
  const { display, progress: { party }, scene, speaker } = game;
  for (const creature of party) {
    if (!isPoisoned(creature) || creature.hp === 0 || --creature.hp > 0) continue;
    creature.status = 0;
    yield* scene.say("PokemonFaintedText", { wNameBuffer: creature.nickname });
    yield* scene.closeText();
  }
  if (isAiling(party)) {
    display.tint = sickly(display.tint);
    yield* delay(FLASH_TICKS);
    game.relight();
    speaker.play("SFX_POISONED");
  }
  if (anyStanding(party)) return;
  yield* scene.say("PlayerBlackedOutText");
  game.textBox.dismiss();
  yield* wakeAtLastHealing(game);
}

function sickly([red, green, blue]: Tint): Tint {
  return [red * 7 >> 3, green * 5 >> 3, blue];
}
