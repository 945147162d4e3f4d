import {
  creature,
  id,
  is,
  ScriptedBattle,
  STRIKE,
} from "../../../tests/support/battle/scripted-battle.ts";

const FIGHT = { kind: "fight", slot: 0 } as const;
const [YES, NO] = [{ kind: "yes" }, { kind: "no" }] as const;

/** The player goes first and fells the enemy. */
function knockOut(spar: ScriptedBattle): string[] {
  spar.enemy.hp = 1;
  spar.player.stats.speed = 999;
  return spar.choose(FIGHT, 0, ...STRIKE);
}

const gained = ({ owner }: ScriptedBattle) =>
  owner.party.map(({ experience }) => experience - 50 ** 3);

Deno.test("those who fought share the experience, and a traded one gets half as much again", () => {
  const spar = new ScriptedBattle({
    party: [creature(), { ...creature(), trainerId: 1 }, creature()],
    badges: 0x80,
  });
  spar.choose({ kind: "switch", slot: 1 }, 0, 0);
  knockOut(spar);
  is([gained(spar), spar.owner.party[0].statExperience.speed], [[250, 375, 0], 50]);
  is(spar.battle.request, { kind: "over", outcome: "won" });
});

Deno.test("Exp. All gives half to the fighter, and shares the other half among the party", () => {
  const spar = new ScriptedBattle({ party: [creature(), creature()], bag: ["EXP_ALL"] });
  knockOut(spar);
  is(gained(spar), [250 + 121, 121]);
});

Deno.test("a trainer offers a shift between creatures, and pays by the last one's level", () => {
  const spar = new ScriptedBattle({
    party: [creature(), creature()],
    trainer: ["GENERIC", 2],
    shift: true,
  });
  is(knockOut(spar), ["EnemyMonFainted", "Gained", "TrainerAboutToUse"]);
  is(spar.choose({ kind: "pick", slot: 1 }), ["TrainerSentOut", "PlayerMon2", "Go"]);
  is(knockOut(spar).slice(2), ["TrainerDefeated", "MoneyForWinning"]);
  is([gained(spar), spar.owner.money], [[750, 750], 3500]);
});

Deno.test("a level brings a move in place of another, though not of an HM's, and then evolution", () => {
  const grub = creature("GRUB", 50, ["NO_ADDITIONAL_EFFECT", "PRUNE", "TOXIC", "REST"]);
  grub.experience = 51 ** 3 - 1;
  const spar = new ScriptedBattle({ party: [grub] });
  is(knockOut(spar), ["EnemyMonFainted", "Gained", "GrewLevel", "TryingToLearn"]);
  is([spar.choose(NO), spar.choose(NO), spar.choose(YES)], [
    ["AbandonLearning"],
    ["TryingToLearn"],
    ["WhichMoveToForget"],
  ]);
  is(spar.choose({ kind: "pick", slot: 1 }), ["HMCantDelete", "WhichMoveToForget"]);
  is(spar.choose({ kind: "pick", slot: 2 }), ["OneTwoAnd", "LearnedMove1", "IsEvolving"]);
  is(spar.choose(YES), ["Evolved"]);
  is([grub.level, grub.species, grub.moves[2], grub.hp], [
    51,
    id("species", "MOTH"),
    id("move", "SQUIRT"),
    grub.stats.hp,
  ]);
});

Deno.test("when one faints another comes out, and when all have the player blacks out", () => {
  const party = [{ ...creature("SLUG"), hp: 1 }, { ...creature("SLUG"), hp: 1 }];
  const spar = new ScriptedBattle({ party, enemyMoves: ["NO_ADDITIONAL_EFFECT"] });
  is(spar.choose(FIGHT, 0, ...STRIKE), ["PlayerMonFainted", "UseNextMon"]);
  is([spar.choose(NO, 255), spar.choose({ kind: "pick", slot: 0 })], [["CantEscape"], ["NoWill"]]);
  spar.choose({ kind: "pick", slot: 1 });
  is(spar.choose(FIGHT, 0, ...STRIKE), ["PlayerMonFainted", "PlayerBlackedOut2"]);
  is(spar.battle.request, { kind: "over", outcome: "lost" });
});

Deno.test("felling the last enemy with the last of one's own HP is a loss", () => {
  const spar = new ScriptedBattle({ party: [creature("NEWT", 50, ["EXPLODE_EFFECT"])] });
  is([knockOut(spar), spar.battle.request], [["PlayerBlackedOut2"], {
    kind: "over",
    outcome: "lost",
  }]);
});
