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
  const spar = new ScriptedBattle({ party: knowing("SPLASH_EFFECT", "QUICK_ATTACK") });
  spar.choose(FIGHT, 0, 127);
  is(order(spar), ["player", "enemy"]);
  spar.choose(FIGHT, 0, 128);
  is(order(spar), ["enemy", "player"]);
  spar.choose({ kind: "fight", slot: 1 }, 0, ...STRIKE);
  is(order(spar), ["player", "enemy"]);
});

Deno.test("a move with no PP is refused at no cost, and with none at all comes Struggle", () => {
  const spar = new ScriptedBattle({ party: knowing("SPLASH_EFFECT", "SPLASH_EFFECT") });
  spar.player.pp = [0, 1, 0, 0];
  is([spar.choose(FIGHT), spar.battle.request], [["MoveNoPP"], {
    kind: "action",
    picksMove: true,
  }]);
  spar.choose({ kind: "fight", slot: 1 }, ...OPEN);
  is(spar.battle.request, { kind: "action", picksMove: false });
  is(spar.choose(FIGHT, ...OPEN, ...STRIKE), ["NoMovesLeft", "HitWithRecoil", "NoEffect"]);
  is([spar.player.hp, spar.player.pp], [148, [0, 0, 0, 0]]);
});

Deno.test("Toxic grows each turn, and Leech Seed grows with it", () => {
  const spar = new ScriptedBattle({ party: knowing("TOXIC", "LEECH_SEED_EFFECT") });
  spar.choose(FIGHT, ...OPEN, HIT);
  is(spar.enemy.hp, 150);
  spar.choose({ kind: "fight", slot: 1 }, ...OPEN, HIT);
  is(spar.enemy.hp, 150 - 20 - 30);
});

Deno.test("each attempt to run is likelier, and nobody runs from a trainer", () => {
  const spar = new ScriptedBattle({ party: [creature("SLUG")] });
  is(spar.choose({ kind: "run" }, 13, 0), ["CantEscape", "NoEffect"]);
  is(spar.choose({ kind: "run" }, 42), ["GotAway"]);
  is(spar.battle.request, { kind: "over", outcome: "ran" });
  is(new ScriptedBattle({ trainer: ["GENERIC", 1] }).choose({ kind: "run" }), ["NoRunning"]);
});

Deno.test("a switch takes the turn, and is refused for the fainted and the one that is out", () => {
  const party = [creature(), { ...creature(), hp: 0 }, {
    ...creature("SLUG"),
    status: STATUS.burn,
  }];
  const spar = new ScriptedBattle({ party });
  is(spar.choose({ kind: "switch", slot: 0 }), ["AlreadyOut"]);
  is(spar.choose({ kind: "switch", slot: 1 }), ["NoWill"]);
  is(spar.choose({ kind: "switch", slot: 2 }, 0), ["PlayerMon2", "Go", "NoEffect", "HurtByBurn"]);
  is(spar.player.stats.attack, 5);
});

Deno.test("a ghost lets nobody move, and can always be run from", () => {
  const spar = new ScriptedBattle({ party: [creature("SLUG")], wild: { ghost: true } });
  is([spar.said, spar.enemy.shown?.guise], [["EnemyAppeared", "GhostCantBeIDd", "Go"], "ghost"]);
  is(spar.choose(FIGHT, 0), ["GetOut", "Scared"]);
  is(spar.choose({ kind: "run" }), ["GotAway"]);
});

Deno.test("a player whom the cartridge would lock for ever gets the menu back", () => {
  const spar = new ScriptedBattle({ party: knowing("RAGE_EFFECT") });
  spar.choose(FIGHT, ...OPEN, ...STRIKE);
  spar.player.status = STATUS.freeze;
  for (let turn = 0; turn < MOST_LOCKED_TURNS; turn++) {
    is(spar.battle.request, { kind: "locked" });
    spar.choose({ kind: "yes" }, ...OPEN);
  }
  is(spar.battle.request?.kind, "action");
});

Deno.test("a choice that no menu could make throws, and changes nothing", () => {
  const spar = new ScriptedBattle();
  const before = structuredClone(spar.battle);
  for (
    const choice of [{ kind: "yes" }, { kind: "fight", slot: 1 }, { kind: "switch", slot: 6 }, {
      kind: "item",
      stack: 0,
    }] as const
  ) {
    assert.throws(() => spar.choose(choice), RangeError);
  }
  is(spar.battle, before);
});

Deno.test("swapping moves swaps the party's too, and Disable follows its move", () => {
  const spar = new ScriptedBattle({ party: knowing("TOXIC", "REST") });
  spar.player.volatile.disabled = { slot: 0, move: id("move", "TOXIC"), turns: 3 };
  swapMoves(spar.battle, 0, 1);
  is([spar.owner.party[0].moves[1], spar.player.volatile.disabled.slot], [id("move", "TOXIC"), 1]);
});
