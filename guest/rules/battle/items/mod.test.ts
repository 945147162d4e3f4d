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
  const spar = new ScriptedBattle({ bag: [ball] });
  Object.assign(spar.enemy, enemy);
  spar.choose(USE, ...rolls);
  is(spar.owner.bag, []);
  const event = spar.events.find((event) => event.kind === "ball")!;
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
  const spar = new ScriptedBattle({ bag: ["MASTER_BALL"], wild: { species: "MOSS" } });
  spar.enemy.hp = 7;
  is(spar.choose(USE, 0), ["ItemUse00", "ItemUseBall05", "ItemUseBall06", "DoYouWantToNickname"]);
  spar.choose({ kind: "name", name: spell("FERN") });
  const { hp, nickname } = spar.owner.party[1];
  is([hp, nickname, spar.owner.dexOwned[0], spar.battle.request], [7, spell("FERN"), 2, {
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
  const spar = new ScriptedBattle({ bag: ["POTION"] });
  is([spar.choose({ ...USE, slot: 0 }), spar.owner.bag.length], [["ItemUseNoEffect"], 1]);
  spar.owner.party[0].hp = 100;
  is([spar.choose({ ...USE, slot: 0 }, ...REST_OF_TURN), spar.player.hp], [
    ["Potion", "NoEffect"],
    120,
  ]);
});

Deno.test("a cure puts the fighter's stats back to the party's", () => {
  const spar = new ScriptedBattle({
    bag: ["FULL_HEAL"],
    party: [{ ...creature(), status: STATUS.burn }],
  });
  is(spar.player.stats.attack, 52);
  spar.choose({ ...USE, slot: 0 }, ...REST_OF_TURN);
  is([spar.player.status, spar.player.stats.attack], [0, 105]);
});

Deno.test("battle items work on the fighter, a doll ends a wild battle, and a nugget does nothing", () => {
  const spar = new ScriptedBattle({ bag: ["X_ATTACK", "POKE_DOLL", "NUGGET"] });
  is(spar.choose({ kind: "item", stack: 2 }), ["ItemUseNotTime"]);
  spar.choose(USE, ...REST_OF_TURN);
  spar.choose(USE);
  is([spar.player.stats.attack, spar.battle.request], [157, { kind: "over", outcome: "escaped" }]);
});

Deno.test("in the Safari Zone a rock makes it easier to catch and likelier to run, and bait less so", () => {
  const spar = new ScriptedBattle({ wild: { style: "safari" } });
  is([spar.choose({ kind: "bait" }, 1, 52), spar.battle.catchRate], [[
    "ThrewBait",
    "SafariZoneEating",
  ], 50]);
  is([spar.choose({ kind: "rock" }, 1, 254), spar.battle.catchRate], [[
    "ThrewRock",
    "SafariZoneAngry",
    "WildRan",
  ], 100]);
  is(spar.battle.request, { kind: "over", outcome: "fled" });
});

Deno.test("the lesson in catching always succeeds, and gives the player nothing", () => {
  const spar = new ScriptedBattle({ wild: { style: "lesson" }, party: [] });
  is([spar.choose({ kind: "ball" }), spar.owner.party], [["ItemUse00", "ItemUseBall05"], []]);
});
