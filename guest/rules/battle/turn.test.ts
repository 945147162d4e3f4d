import assert from "node:assert/strict";
import {
  creature,
  HIT,
  id,
  is,
  ScriptedBattle,
  STRIKE,
} from "../../../tests/support/battle/scripted-battle.ts";
import { STATUS } from "../party/status.ts";
import { swapMoves } from "./mod.ts";
import { MOST_LOCKED_TURNS } from "./turn.ts";

const FIGHT = { kind: "fight", slot: 0 } as const;
/** The enemy's first move, and a tie of Speed that the player wins. */
const OPEN = [0, 0];

const order = ({ events }: ScriptedBattle) =>
  events.flatMap((event) => event.kind === "animation" ? [event.side] : []);
const knowing = (...moves: string[]) => [creature("NEWT", 50, moves)];

Deno.test("a tie of Speed is tossed for, and Quick Attack needs no toss", () => {
  const scripted = new ScriptedBattle({ party: knowing("SPLASH_EFFECT", "QUICK_ATTACK") });
  scripted.choose(FIGHT, 0, 127);
  is(order(scripted), ["player", "enemy"]);
  scripted.choose(FIGHT, 0, 128);
  is(order(scripted), ["enemy", "player"]);
  scripted.choose({ kind: "fight", slot: 1 }, 0, ...STRIKE);
  is(order(scripted), ["player", "enemy"]);
});

Deno.test("a move with no PP is refused at no cost, and with none at all comes Struggle", () => {
  const scripted = new ScriptedBattle({ party: knowing("SPLASH_EFFECT", "SPLASH_EFFECT") });
  scripted.player.pp = [0, 1, 0, 0];
  is([scripted.choose(FIGHT), scripted.battle.request], [["MoveNoPP"], {
    kind: "action",
    picksMove: true,
  }]);
  scripted.choose({ kind: "fight", slot: 1 }, ...OPEN);
  is(scripted.battle.request, { kind: "action", picksMove: false });
  is(scripted.choose(FIGHT, ...OPEN, ...STRIKE), ["NoMovesLeft", "HitWithRecoil", "NoEffect"]);
  is([scripted.player.hp, scripted.player.pp], [148, [0, 0, 0, 0]]);
});

Deno.test("Toxic grows each turn, and Leech Seed grows with it", () => {
  const scripted = new ScriptedBattle({ party: knowing("TOXIC", "LEECH_SEED_EFFECT") });
  scripted.choose(FIGHT, ...OPEN, HIT);
  is(scripted.enemy.hp, 150);
  scripted.choose({ kind: "fight", slot: 1 }, ...OPEN, HIT);
  is(scripted.enemy.hp, 150 - 20 - 30);
});

Deno.test("each attempt to run is likelier, and nobody runs from a trainer", () => {
  const scripted = new ScriptedBattle({ party: [creature("SLUG")] });
  is(scripted.choose({ kind: "run" }, 13, 0), ["CantEscape", "NoEffect"]);
  is(scripted.choose({ kind: "run" }, 42), ["GotAway"]);
  is(scripted.battle.request, { kind: "over", outcome: "ran" });
  is(new ScriptedBattle({ trainer: ["GENERIC", 1] }).choose({ kind: "run" }), ["NoRunning"]);
});

Deno.test("a switch takes the turn, and is refused for the fainted and the one that is out", () => {
  const party = [creature(), { ...creature(), hp: 0 }, {
    ...creature("SLUG"),
    status: STATUS.burn,
  }];
  const scripted = new ScriptedBattle({ party });
  is(scripted.choose({ kind: "switch", slot: 0 }), ["AlreadyOut"]);
  is(scripted.choose({ kind: "switch", slot: 1 }), ["NoWill"]);
  is(scripted.choose({ kind: "switch", slot: 2 }, 0), [
    "PlayerMon2",
    "Go",
    "NoEffect",
    "HurtByBurn",
  ]);
  is(scripted.player.stats.attack, 5);
});

Deno.test("a ghost lets nobody move, and can always be run from", () => {
  const scripted = new ScriptedBattle({ party: [creature("SLUG")], wild: { ghost: true } });
  is([scripted.said, scripted.enemy.shown?.guise], [
    ["EnemyAppeared", "GhostCantBeIDd", "Go"],
    "ghost",
  ]);
  is(scripted.choose(FIGHT, 0), ["GetOut", "Scared"]);
  is(scripted.choose({ kind: "run" }), ["GotAway"]);
});

Deno.test("a player whom the cartridge would lock for ever gets the menu back", () => {
  const scripted = new ScriptedBattle({ party: knowing("RAGE_EFFECT") });
  scripted.choose(FIGHT, ...OPEN, ...STRIKE);
  scripted.player.status = STATUS.freeze;
  for (let turn = 0; turn < MOST_LOCKED_TURNS; turn++) {
    is(scripted.battle.request, { kind: "locked" });
    scripted.choose({ kind: "yes" }, ...OPEN);
  }
  is(scripted.battle.request?.kind, "action");
});

Deno.test("a choice that no menu could make throws, and changes nothing", () => {
  const scripted = new ScriptedBattle();
  const before = structuredClone(scripted.battle);
  for (
    const choice of [{ kind: "yes" }, { kind: "fight", slot: 1 }, { kind: "switch", slot: 6 }, {
      kind: "item",
      stack: 0,
    }] as const
  ) {
    assert.throws(() => scripted.choose(choice), RangeError);
  }
  is(scripted.battle, before);
});

Deno.test("swapping moves swaps the party's too, and Disable follows its move", () => {
  const scripted = new ScriptedBattle({ party: knowing("TOXIC", "REST") });
  scripted.player.volatile.disabled = { slot: 0, move: id("move", "TOXIC"), turns: 3 };
  swapMoves(scripted.battle, 0, 1);
  is([scripted.owner.party[0].moves[1], scripted.player.volatile.disabled.slot], [
    id("move", "TOXIC"),
    1,
  ]);
});
