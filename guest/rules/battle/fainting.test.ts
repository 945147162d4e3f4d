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
function knockOut(scripted: ScriptedBattle): string[] {
  scripted.enemy.hp = 1;
  scripted.player.stats.speed = 999;
  return scripted.choose(FIGHT, 0, ...STRIKE);
}

const gained = ({ owner }: ScriptedBattle) =>
  owner.party.map(({ experience }) => experience - 50 ** 3);

Deno.test("those who fought share the experience, and a traded one gets half as much again", () => {
  const scripted = new ScriptedBattle({
    party: [creature(), { ...creature(), trainerId: 1 }, creature()],
    badges: 0x80,
  });
  scripted.choose({ kind: "switch", slot: 1 }, 0, 0);
  knockOut(scripted);
  is([gained(scripted), scripted.owner.party[0].statExperience.speed], [[250, 375, 0], 50]);
  is(scripted.battle.request, { kind: "over", outcome: "won" });
});

Deno.test("Exp. All gives half to the fighter, and shares the other half among the party", () => {
  const scripted = new ScriptedBattle({ party: [creature(), creature()], bag: ["EXP_ALL"] });
  knockOut(scripted);
  is(gained(scripted), [250 + 121, 121]);
});

Deno.test("a trainer offers a shift between creatures, and pays by the last one's level", () => {
  const scripted = new ScriptedBattle({
    party: [creature(), creature()],
    trainer: ["GENERIC", 2],
    shift: true,
  });
  is(knockOut(scripted), ["EnemyMonFainted", "Gained", "TrainerAboutToUse"]);
  is(scripted.choose({ kind: "pick", slot: 1 }), ["TrainerSentOut", "PlayerMon2", "Go"]);
  is(knockOut(scripted).slice(2), ["TrainerDefeated", "MoneyForWinning"]);
  is([gained(scripted), scripted.owner.money], [[750, 750], 3500]);
});

Deno.test("a level brings a move in place of another, though not of an HM's, and then evolution", () => {
  const grub = creature("GRUB", 50, ["NO_ADDITIONAL_EFFECT", "PRUNE", "TOXIC", "REST"]);
  grub.experience = 51 ** 3 - 1;
  const scripted = new ScriptedBattle({ party: [grub] });
  is(knockOut(scripted), ["EnemyMonFainted", "Gained", "GrewLevel", "TryingToLearn"]);
  is([scripted.choose(NO), scripted.choose(NO), scripted.choose(YES)], [
    ["AbandonLearning"],
    ["TryingToLearn"],
    ["WhichMoveToForget"],
  ]);
  is(scripted.choose({ kind: "pick", slot: 1 }), ["HMCantDelete", "WhichMoveToForget"]);
  is(scripted.choose({ kind: "pick", slot: 2 }), ["OneTwoAnd", "LearnedMove1", "IsEvolving"]);
  is(scripted.choose(YES), ["Evolved"]);
  is([grub.level, grub.species, grub.moves[2], grub.hp], [
    51,
    id("species", "MOTH"),
    id("move", "SQUIRT"),
    grub.stats.hp,
  ]);
});

Deno.test("when one faints another comes out, and when all have the player blacks out", () => {
  const party = [{ ...creature("SLUG"), hp: 1 }, { ...creature("SLUG"), hp: 1 }];
  const scripted = new ScriptedBattle({ party, enemyMoves: ["NO_ADDITIONAL_EFFECT"] });
  is(scripted.choose(FIGHT, 0, ...STRIKE), ["PlayerMonFainted", "UseNextMon"]);
  is([scripted.choose(NO, 255), scripted.choose({ kind: "pick", slot: 0 })], [["CantEscape"], [
    "NoWill",
  ]]);
  scripted.choose({ kind: "pick", slot: 1 });
  is(scripted.choose(FIGHT, 0, ...STRIKE), ["PlayerMonFainted", "PlayerBlackedOut2"]);
  is(scripted.battle.request, { kind: "over", outcome: "lost" });
});

Deno.test("felling the last enemy with the last of one's own HP is a loss", () => {
  const scripted = new ScriptedBattle({ party: [creature("NEWT", 50, ["EXPLODE_EFFECT"])] });
  is([knockOut(scripted), scripted.battle.request], [["PlayerBlackedOut2"], {
    kind: "over",
    outcome: "lost",
  }]);
});
