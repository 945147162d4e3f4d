/** Each glitch that a mod can mend, played on the same rolls with and without that. */

import { type Glitch, GLITCHES } from "../../../schema/mods/rules.ts";
import {
  battleData,
  FULL_DAMAGE,
  HIT,
  is,
  MISS,
  NO_CRITICAL,
  ScriptedBattle,
  STRIKE,
} from "../../../tests/support/battle/scripted-battle.ts";
import { BADGES } from "../party/player.ts";
import { STATUS } from "../party/status.ts";

const PLAIN_HIT = "NO_ADDITIONAL_EFFECT";

type Case = readonly [
  play: (scripted: ScriptedBattle) => unknown,
  glitched: unknown,
  mended: unknown,
];

const CASES: Record<Glitch, Case> = {
  sureMisses: [
    (it) => (it.move(it.player, PLAIN_HIT, NO_CRITICAL, FULL_DAMAGE, MISS), it.enemy.hp),
    160,
    136,
  ],
  focusEnergy: [
    (it) => {
      it.player.volatile.focusEnergy = true;
      // The roll is turned to 96: over the usual odds, and under four times those.
      it.move(it.player, PLAIN_HIT, 12, FULL_DAMAGE, HIT);
      return it.said;
    },
    [],
    ["CriticalHit"],
  ],
  stageChanges: [
    (it) => {
      it.owner.badges = BADGES.boulder | BADGES.thunder;
      it.enemy.status = STATUS.paralysis;
      it.move(it.player, "ATTACK_UP2_EFFECT");
      return [it.player.stats.attack, it.player.stats.defense, it.enemy.stats.speed];
    },
    [236, 118, 26],
    [236, 105, 105],
  ],
  failedHealing: [
    (it) => {
      [it.player.hp, it.player.stats.hp] = [45, 300];
      it.move(it.player, "HEAL_EFFECT");
      return it.player.hp;
    },
    45,
    195,
  ],
  lastingInvulnerability: [
    (it) => {
      it.move(it.player, "FLY_EFFECT");
      it.player.status = STATUS.paralysis;
      it.goOn(it.player, 0);
      return it.player.volatile.invulnerable;
    },
    true,
    false,
  ],
  toxicCount: [
    (it) => {
      Object.assign(it.player.volatile, { badlyPoisoned: true, seeded: true });
      it.player.status = STATUS.poison;
      it.player.stats.speed++;
      it.player.moves[0] = it.enemy.moves[0];
      it.choose({ kind: "fight", slot: 0 }, 0);
      return it.player.hp;
    },
    130,
    140,
  ],
  screenOverflow: [
    (it) => {
      it.enemy.volatile.reflect = true;
      it.enemy.stats.defense = 512;
      it.move(it.player, PLAIN_HIT, ...STRIKE);
      return it.enemy.hp;
    },
    0,
    156,
  ],
  fatalSubstitute: [
    (it) => {
      it.player.hp = 40;
      it.move(it.player, "SUBSTITUTE_EFFECT");
      return it.player.hp;
    },
    0,
    40,
  ],
};

for (const glitch of GLITCHES) {
  Deno.test(`${glitch} is mended only when a mod says so`, () => {
    const [play, glitched, mended] = CASES[glitch];
    const others = GLITCHES.filter((other) => other !== glitch);
    const outcomes = [others, [glitch]].map((mends) => {
      battleData.rules = { mends };
      return play(new ScriptedBattle());
    });
    is(outcomes, [glitched, mended]);
  });
}
