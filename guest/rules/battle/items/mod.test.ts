import {
  creature,
  id,
  is,
  ScriptedBattle,
} from "../../../../tests/support/battle/scripted-battle.ts";
import { BOX_SIZE } from "../../party/player.ts";
import { STATUS } from "../../party/status.ts";
import { spell } from "../context.ts";

const USE = { kind: "item", stack: 0 } as const;
/** The enemy's move, and the toss for who goes first. */
const REST_OF_TURN = [0, 0];

function thrown(ball: string, enemy: object, ...rolls: number[]) {
  const scripted = new ScriptedBattle({ bag: [ball] });
  Object.assign(scripted.enemy, enemy);
  scripted.choose(USE, ...rolls);
  is(scripted.owner.bag, []);
  const event = scripted.events.find((event) => event.kind === "ball")!;
  return `${event.end} ${event.shakes}`;
}

Deno.test("a ball must pass the catch rate, and then the creature's health", () => {
  is(thrown("POKE_BALL", {}, 100, 85), "caught 3");
  is(thrown("POKE_BALL", {}, 100, 86, ...REST_OF_TURN), "broke 1");
  is(thrown("POKE_BALL", {}, 101, ...REST_OF_TURN), "broke 1");
  is(thrown("POKE_BALL", { hp: 40 }, 100), "caught 3");
  is(thrown("POKE_BALL", { status: 3 }, 24), "caught 3");
});

Deno.test("better balls roll again above their limit, and a Master Ball never fails", () => {
  is(thrown("GREAT_BALL", {}, 201, 100, 127), "caught 3");
  is(thrown("ULTRA_BALL", { hp: 1 }, 151, 150, ...REST_OF_TURN), "broke 2");
  is(thrown("MASTER_BALL", {}, 255), "caught 3");
});

Deno.test("a catch joins the party as it is, or the box, and a full box stops the throw", () => {
  const scripted = new ScriptedBattle({ bag: ["MASTER_BALL"], wild: { species: "MOSS" } });
  scripted.enemy.hp = 7;
  is(scripted.choose(USE, 0), [
    "ItemUse00",
    "ItemUseBall05",
    "ItemUseBall06",
    "DoYouWantToNickname",
  ]);
  scripted.choose({ kind: "name", name: spell("FERN") });
  const { hp, nickname } = scripted.owner.party[1];
  is([hp, nickname, scripted.owner.dexOwned[0], scripted.battle.request], [7, spell("FERN"), 2, {
    kind: "over",
    outcome: "caught",
  }]);

  const full = new ScriptedBattle({ bag: ["MASTER_BALL"], party: Array(6).fill(creature()) });
  full.owner.box = Array(BOX_SIZE).fill(creature("SLUG"));
  is([full.choose(USE), full.owner.bag.length], [["BoxFullCannotThrowBall"], 1]);
  full.owner.box.pop();
  full.choose(USE, 0);
  is([full.choose({ kind: "no" }), full.owner.box[0].species], [
    ["ItemUseBall08"],
    id("species", "NEWT"),
  ]);
});

Deno.test("medicine that would do nothing is kept, and takes no turn", () => {
  const scripted = new ScriptedBattle({ bag: ["POTION"] });
  is([scripted.choose({ ...USE, slot: 0 }), scripted.owner.bag.length], [["ItemUseNoEffect"], 1]);
  scripted.owner.party[0].hp = 100;
  is([scripted.choose({ ...USE, slot: 0 }, ...REST_OF_TURN), scripted.player.hp], [
    ["Potion", "NoEffect"],
    120,
  ]);
});

Deno.test("a cure puts the fighter's stats back to the party's", () => {
  const scripted = new ScriptedBattle({
    bag: ["FULL_HEAL"],
    party: [{ ...creature(), status: STATUS.burn }],
  });
  is(scripted.player.stats.attack, 52);
  scripted.choose({ ...USE, slot: 0 }, ...REST_OF_TURN);
  is([scripted.player.status, scripted.player.stats.attack], [0, 105]);
});

Deno.test("battle items work on the fighter, a doll ends a wild battle, and a nugget does nothing", () => {
  const scripted = new ScriptedBattle({ bag: ["X_ATTACK", "POKE_DOLL", "NUGGET"] });
  is(scripted.choose({ kind: "item", stack: 2 }), ["ItemUseNotTime"]);
  scripted.choose(USE, ...REST_OF_TURN);
  scripted.choose(USE);
  is([scripted.player.stats.attack, scripted.battle.request], [157, {
    kind: "over",
    outcome: "escaped",
  }]);
});

Deno.test("in the Safari Zone a rock makes it easier to catch and likelier to run, and bait less so", () => {
  const scripted = new ScriptedBattle({ wild: { style: "safari" } });
  is([scripted.choose({ kind: "bait" }, 1, 52), scripted.battle.catchRate], [[
    "ThrewBait",
    "SafariZoneEating",
  ], 50]);
  is([scripted.choose({ kind: "rock" }, 1, 254), scripted.battle.catchRate], [[
    "ThrewRock",
    "SafariZoneAngry",
    "WildRan",
  ], 100]);
  is(scripted.battle.request, { kind: "over", outcome: "fled" });
});

Deno.test("a lesson in which the creature breaks out ends with that throw", () => {
  const scripted = new ScriptedBattle({ wild: { style: "lesson", breaksOut: true }, party: [] });
  is([scripted.choose({ kind: "ball" }), scripted.battle.request], [
    ["ItemUse00", "ItemUseBall04"],
    { kind: "over", outcome: "ran" },
  ]);
});

Deno.test("the lesson in catching takes no roll, and gives the player nothing", () => {
  const scripted = new ScriptedBattle({ wild: { style: "lesson" }, party: [] });
  is([scripted.choose({ kind: "ball" }), scripted.owner.party], [
    ["ItemUse00", "ItemUseBall05"],
    [],
  ]);
});
