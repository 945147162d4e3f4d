/** Every effect, with the exact rolls that it takes. Both fighters have 160 HP, and 105 of the rest. */

import assert from "node:assert/strict";
import { EFFECT_NAMES, type EffectName } from "../../../../schema/records/move.ts";
import {
  FULL_DAMAGE,
  HIT,
  id,
  is,
  MISS,
  NO_CRITICAL,
  ScriptedBattle,
  STRIKE,
} from "../../../../tests/support/battle/scripted-battle.ts";
import { STATUS } from "../../party/status.ts";
import { STAGE_NAMES } from "../fighter.ts";

/** `use` has the player use the effect's move, and returns what was said. */
type Check = (use: (...rolls: number[]) => string[], scripted: ScriptedBattle) => void;
type Case = readonly [does: string, check: Check];

const sideEffect = (
  odds: number,
  has: (scripted: ScriptedBattle) => boolean,
  ...more: number[]
): Case => [
  `comes on a roll below ${odds}`,
  (use, scripted) => {
    use(...STRIKE, odds);
    is([scripted.enemy.hp, has(scripted)], [136, false]);
    use(...STRIKE, odds - 1, ...more);
    is([scripted.enemy.hp, has(scripted)], [112, true]);
  },
];
const inflicts = (status: number, odds: number) =>
  sideEffect(odds, ({ enemy }) => enemy.status === status);
const flinches = (odds: number) => sideEffect(odds, ({ enemy }) => enemy.volatile.flinched);

const guards = (
  condition: "mist" | "focusEnergy" | "reflect" | "lightScreen",
  then: Check,
): Case => [
  "goes up once, and works",
  (use, scripted) => {
    use();
    is([scripted.player.volatile[condition], use()], [true, ["ButItFailed"]]);
    then(use, scripted);
  },
];

const sleeps: Case = ["lasts from 1 to 7 turns, the last spent waking", (use, scripted) => {
  is(use(MISS), ["DidntAffect"]);
  is([use(HIT, 8, 2), scripted.enemy.status, use()], [["FellAsleep"], 2, ["AlreadyAsleep"]]);
  is([scripted.goOn(scripted.enemy), scripted.goOn(scripted.enemy)], [["FastAsleep"], ["WokeUp"]]);
}];

const hitsTwoToFive: Case = ["takes a second roll for more than three hits", (use, { enemy }) => {
  is([use(...STRIKE, 0), enemy.hp], [["MultiHit"], 160 - 2 * 24]);
  enemy.hp = 160;
  use(...STRIKE, 2, 3);
  is(enemy.hp, 160 - 5 * 24);
}];

function stageCases(): [string, Case][] {
  const STAT_AT: Record<number, number> = { 1: 157, 2: 210, [-1]: 69, [-2]: 52 };
  return STAGE_NAMES.flatMap((name) =>
    [1, 2, -1, -2].map((by): [string, Case] => [
      `${name.toUpperCase()}_${by > 0 ? "UP" : "DOWN"}${Math.abs(by)}_EFFECT`,
      [`moves the stage by ${by}, as far as 6`, (use, { player, enemy }) => {
        const [fighter, rolls] = by > 0 ? [player, []] : [enemy, [HIT]];
        is([use(...rolls), fighter.stages[name]], [
          [by > 0 ? "MonsStatsRose" : "MonsStatsFell"],
          by,
        ]);
        if (name !== "accuracy" && name !== "evasion") is(fighter.stats[name], STAT_AT[by]);
        fighter.stages[name] = Math.sign(by) * 6;
        is(use(...rolls), ["NothingHappened"]);
      }],
    ])
  );
}

const CASES: Partial<Record<EffectName, Case>> = {
  ...Object.fromEntries(stageCases()),
  NO_ADDITIONAL_EFFECT: ["only hurts", (use, { enemy, player }) => {
    is([use(...STRIKE), enemy.hp, player.pp[0]], [[], 136, 9]);
  }],
  SWIFT_EFFECT: ["takes no roll to hit, even in the air", (use, { enemy }) => {
    enemy.volatile.invulnerable = true;
    is([use(NO_CRITICAL, FULL_DAMAGE), enemy.hp], [[], 136]);
  }],
  SLEEP_EFFECT: sleeps,
  EFFECT_01: sleeps,
  POISON_SIDE_EFFECT1: inflicts(STATUS.poison, 52),
  POISON_SIDE_EFFECT2: inflicts(STATUS.poison, 103),
  BURN_SIDE_EFFECT1: inflicts(STATUS.burn, 26),
  BURN_SIDE_EFFECT2: inflicts(STATUS.burn, 77),
  FREEZE_SIDE_EFFECT1: inflicts(STATUS.freeze, 26),
  FREEZE_SIDE_EFFECT2: inflicts(STATUS.freeze, 77),
  PARALYZE_SIDE_EFFECT1: inflicts(STATUS.paralysis, 26),
  PARALYZE_SIDE_EFFECT2: inflicts(STATUS.paralysis, 77),
  FLINCH_SIDE_EFFECT1: flinches(26),
  FLINCH_SIDE_EFFECT2: flinches(77),
  CONFUSION_SIDE_EFFECT: sideEffect(25, ({ enemy }) => enemy.volatile.confused, 0),
  ATTACK_DOWN_SIDE_EFFECT: sideEffect(85, ({ enemy }) => enemy.stats.attack === 69),
  DEFENSE_DOWN_SIDE_EFFECT: sideEffect(85, ({ enemy }) => enemy.stats.defense === 69),
  SPEED_DOWN_SIDE_EFFECT: sideEffect(85, ({ enemy }) => enemy.stats.speed === 69),
  SPECIAL_DOWN_SIDE_EFFECT: sideEffect(85, ({ enemy }) => enemy.stats.special === 69),
  POISON_EFFECT: ["poisons one that has no status", (use, { enemy }) => {
    is([use(MISS), use(HIT), use()], [["DidntAffect"], ["Poisoned"], ["DidntAffect"]]);
    is(enemy.status, STATUS.poison);
  }],
  PARALYZE_EFFECT: ["quarters Speed, and stops a move on a roll below 63", (use, scripted) => {
    is([use(HIT), scripted.enemy.stats.speed], [["ParalyzedMayNotAttack"], 26]);
    is(scripted.move(scripted.enemy, "SPLASH_EFFECT", 62), ["FullyParalyzed"]);
    is(scripted.move(scripted.enemy, "SPLASH_EFFECT", 63), ["NoEffect"]);
  }],
  CONFUSION_EFFECT: ["makes the target hit itself on half of the rolls", (use, scripted) => {
    is(use(HIT, 1), ["BecameConfused"]);
    is(scripted.move(scripted.enemy, "SPLASH_EFFECT", 127), ["IsConfused", "NoEffect"]);
    is([scripted.goOn(scripted.enemy, 128), scripted.enemy.hp], [
      ["IsConfused", "HurtItself"],
      141,
    ]);
    is(scripted.goOn(scripted.enemy), ["ConfusedNoMore", "NoEffect"]);
  }],
  DRAIN_HP_EFFECT: ["heals by half of the damage", (use, { player }) => {
    player.hp = 100;
    is([use(...STRIKE), player.hp], [["SuckedHealth"], 112]);
  }],
  DREAM_EATER_EFFECT: ["drains only a sleeper", (use, { player, enemy }) => {
    player.hp = 100;
    is(use(NO_CRITICAL, FULL_DAMAGE), ["AttackMissed"]);
    enemy.status = 3;
    is([use(...STRIKE), player.hp], [["DreamWasEaten"], 112]);
  }],
  LEECH_SEED_EFFECT: [
    "moves a sixteenth across after each of the target's turns",
    (use, scripted) => {
      is([use(HIT), use(HIT)], [["WasSeeded"], ["EvadedAttack"]]);
      scripted.player.hp = 100;
      scripted.choose({ kind: "fight", slot: 0 }, 0, 0, NO_CRITICAL, FULL_DAMAGE, MISS);
      is([scripted.player.hp, scripted.enemy.hp], [110, 150]);
    },
  ],
  RECOIL_EFFECT: ["costs a quarter of the damage", (use, { player }) => {
    is([use(...STRIKE), player.hp], [["HitWithRecoil"], 154]);
  }],
  JUMP_KICK_EFFECT: ["costs 1 HP when it misses", (use, { player }) => {
    is([use(NO_CRITICAL, FULL_DAMAGE, MISS), player.hp], [
      ["AttackMissed", "KeptGoingAndCrashed"],
      159,
    ]);
  }],
  EXPLODE_EFFECT: ["halves Defense, and fells its user", (use, { player, enemy }) => {
    use(...STRIKE);
    is([player.hp, enemy.hp], [0, 160 - 46]);
  }],
  HYPER_BEAM_EFFECT: ["costs the next turn, unless it knocks out", (use, { enemy, player }) => {
    is([use(...STRIKE), use()], [[], ["MustRecharge"]]);
    enemy.hp = 1;
    use(...STRIKE);
    is(player.volatile.recharging, false);
  }],
  SUPER_FANG_EFFECT: ["halves HP", (use, { enemy }) => is([use(HIT), enemy.hp], [[], 80])],
  SPECIAL_DAMAGE_EFFECT: [
    "does a level, a set amount, or a roll below one and a half levels",
    (use, scripted) => {
      use(HIT, 0, 75, 10);
      scripted.move(scripted.player, "SEISMIC_TOSS", HIT);
      scripted.move(scripted.player, "DRAGON_RAGE", HIT);
      is(scripted.enemy.hp, 160 - 10 - 50 - 40);
    },
  ],
  OHKO_EFFECT: ["fells one that is no faster", (use, { enemy }) => {
    enemy.stats.speed++;
    is(use(NO_CRITICAL), ["Unaffected"]);
    enemy.stats.speed--;
    is([use(...STRIKE), enemy.hp], [["OHKO"], 0]);
  }],
  TWO_TO_FIVE_ATTACKS_EFFECT: hitsTwoToFive,
  EFFECT_1E: hitsTwoToFive,
  ATTACK_TWICE_EFFECT: [
    "hits twice",
    (use, { enemy }) => is([use(...STRIKE), enemy.hp], [["MultiHit"], 112]),
  ],
  TWINEEDLE_EFFECT: ["hits twice, and then may poison", (use, { enemy }) => {
    is([use(...STRIKE, 51), enemy.hp], [["MultiHit", "Poisoned"], 112]);
  }],
  TRAPPING_EFFECT: ["repeats its damage while the target cannot move", (use, scripted) => {
    use(0, ...STRIKE);
    is(scripted.move(scripted.enemy, "SPLASH_EFFECT"), ["CantMove"]);
    is([use(), scripted.enemy.hp, scripted.player.attacksLeft], [["AttackContinues"], 112, 0]);
  }],
  THRASH_PETAL_DANCE_EFFECT: [
    "goes on for one PP, and ends in confusion",
    (use, { player, enemy }) => {
      is([use(0, ...STRIKE), use(...STRIKE), use(3, ...STRIKE)], [[], ["ThrashingAbout"], [
        "ThrashingAbout",
      ]]);
      is([enemy.hp, player.pp[0], player.volatile.confused, player.confusedTurns], [
        88,
        9,
        true,
        5,
      ]);
    },
  ],
  BIDE_EFFECT: ["returns double the last damage of each turn", (use, scripted) => {
    use(0);
    scripted.move(scripted.enemy, "NO_ADDITIONAL_EFFECT", ...STRIKE);
    is([use(), use(), scripted.enemy.hp], [[], ["UnleashedEnergy"], 160 - 4 * 24]);
  }],
  RAGE_EFFECT: ["never stops, and builds with each hit taken", (use, scripted) => {
    use(...STRIKE);
    is(scripted.move(scripted.enemy, "NO_ADDITIONAL_EFFECT", ...STRIKE), [
      "BuildingRage",
      "MonsStatsRose",
    ]);
    scripted.move(scripted.player, "SPLASH_EFFECT", ...STRIKE);
    is([scripted.enemy.hp, scripted.player.pp[0]], [160 - 24 - 34, 9]);
  }],
  CHARGE_EFFECT: [
    "hits on its second turn, and is in reach on its first",
    (use, { player, enemy }) => {
      is([use(), player.volatile.invulnerable, player.pp[0]], [["ChargeMoveEffect"], false, 10]);
      is([use(...STRIKE), enemy.hp, player.pp[0]], [[], 136, 9]);
    },
  ],
  FLY_EFFECT: ["is out of reach on its first turn", (use, scripted) => {
    use();
    is(scripted.move(scripted.enemy, "NO_ADDITIONAL_EFFECT", NO_CRITICAL, FULL_DAMAGE), [
      "AttackMissed",
    ]);
    is([use(...STRIKE), scripted.enemy.hp, scripted.player.volatile.invulnerable], [
      [],
      136,
      false,
    ]);
  }],
  MIRROR_MOVE_EFFECT: ["uses the target's last move", (use, scripted) => {
    is(use(), ["MirrorMoveFailed"]);
    scripted.move(scripted.enemy, "SUPER_FANG_EFFECT", HIT);
    is([use(HIT), scripted.enemy.hp, scripted.player.pp[0]], [[], 80, 8]);
  }],
  METRONOME_EFFECT: ["uses any move but itself and Struggle", (use, { enemy }) => {
    const rolls = ["METRONOME_EFFECT", "STRUGGLE", "SUPER_FANG_EFFECT"].map((name) =>
      id("move", name)
    );
    is([use(0, 255, ...rolls, HIT), enemy.hp], [[], 80]);
  }],
  MIMIC_EFFECT: ["copies the move that the player picks, for this battle", (use, scripted) => {
    use(HIT);
    is(scripted.battle.request, { kind: "mimic", moves: [id("move", "SPLASH_EFFECT")] });
    scripted.battle.pendingSteps = [{ do: "beginTurn" }];
    scripted.choose({ kind: "pick", slot: 0 });
    is([scripted.player.moves[0], scripted.owner.party[0].moves[0]], [
      id("move", "SPLASH_EFFECT"),
      1,
    ]);
  }],
  TRANSFORM_EFFECT: ["copies all but HP, with 5 PP a move", (use, { player, enemy }) => {
    Object.assign(enemy, {
      species: id("species", "MOSS"),
      stats: { ...enemy.stats, hp: 9, speed: 7 },
    });
    use();
    is([player.species, player.moves, player.pp], [enemy.species, enemy.moves, [5, 0, 0, 0]]);
    is([player.stats.speed, player.stats.hp], [7, 160]);
  }],
  CONVERSION_EFFECT: ["copies types", (use, { player, enemy }) => {
    enemy.types = [2, 3];
    is([use(), player.types], [["ConvertedType"], [2, 3]]);
  }],
  DISABLE_EFFECT: ["bars a known move for up to eight turns", (use, scripted) => {
    is([use(HIT, 3, 0, 1), use(HIT)], [["MoveWasDisabled"], ["ButItFailed"]]);
    is(scripted.move(scripted.enemy, "SPLASH_EFFECT"), ["MoveIsDisabled"]);
    is(scripted.goOn(scripted.enemy), ["DisabledNoMore", "NoEffect"]);
  }],
  MIST_EFFECT: guards("mist", (_use, scripted) => {
    is(scripted.move(scripted.enemy, "ATTACK_DOWN1_EFFECT", 64), ["ButItFailed"]);
  }),
  FOCUS_ENERGY_EFFECT: guards("focusEnergy", (_use, scripted) => {
    // The roll is turned three bits left: 0x61 gives 11, and 0x81 gives 12, a quarter of 50.
    is(scripted.move(scripted.player, "NO_ADDITIONAL_EFFECT", 0x61, FULL_DAMAGE, HIT), [
      "CriticalHit",
    ]);
    is(scripted.goOn(scripted.player, 0x81, FULL_DAMAGE, HIT), []);
  }),
  REFLECT_EFFECT: guards("reflect", (_use, scripted) => {
    scripted.move(scripted.enemy, "NO_ADDITIONAL_EFFECT", ...STRIKE);
    is(scripted.player.hp, 160 - 13);
  }),
  LIGHT_SCREEN_EFFECT: guards("lightScreen", (_use, scripted) => {
    scripted.move(scripted.enemy, "SQUIRT", ...STRIKE);
    is(scripted.player.hp, 160 - 19);
  }),
  SUBSTITUTE_EFFECT: ["costs a quarter, and takes hits until it breaks", (use, scripted) => {
    is([use(), use()], [["Substitute"], ["HasSubstitute"]]);
    is(scripted.move(scripted.enemy, "NO_ADDITIONAL_EFFECT", ...STRIKE), ["SubstituteTookDamage"]);
    is(scripted.move(scripted.enemy, "RECOIL_EFFECT", ...STRIKE), [
      "SubstituteTookDamage",
      "SubstituteBroke",
    ]);
    is([scripted.player.hp, scripted.enemy.hp], [120, 160]);
  }],
  HEAL_EFFECT: ["heals by half, and Rest in full", (use, scripted) => {
    const { player } = scripted;
    is(use(), ["ButItFailed"]);
    player.hp = 10;
    is([use(), player.hp], [["RegainedHealth"], 90]);
    scripted.move(player, "REST");
    is([player.hp, player.status], [160, 2]);
  }],
  HAZE_EFFECT: ["undoes stages on both sides, and cures the target", (use, scripted) => {
    scripted.move(scripted.player, "ATTACK_UP2_EFFECT");
    scripted.move(scripted.player, "PARALYZE_EFFECT", HIT);
    use();
    is([scripted.player.stats.attack, scripted.enemy.stats.speed, scripted.enemy.status], [
      105,
      105,
      0,
    ]);
  }],
  SWITCH_AND_TELEPORT_EFFECT: [
    "ends a wild battle, but may fail from a lower level",
    (use, { battle, player }) => {
      player.level = 10;
      is([use(61, 11), use(12)], [["DidntAffect"], ["WasBlownAway"]]);
      is(battle.pendingSteps, [{ do: "finish", outcome: "escaped" }]);
    },
  ],
  PAY_DAY_EFFECT: ["scatters twice the level", (use, { battle }) => {
    is([use(...STRIKE), battle.payDay], [["CoinsScattered"], 100]);
  }],
  SPLASH_EFFECT: ["does nothing", (use) => is(use(), ["NoEffect"])],
};

for (const effect of EFFECT_NAMES) {
  const [does, check] = CASES[effect] ?? ["has a test", () => assert.fail("It has none")];
  Deno.test(`${effect} ${does}`, () => {
    const scripted = new ScriptedBattle();
    check((...rolls) => scripted.move(scripted.player, effect, ...rolls), scripted);
  });
}
