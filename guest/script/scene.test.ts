import assert from "node:assert/strict";
import { fieldFixture } from "../../fixtures/field-fixture.ts";
import { encodeCharacters } from "../../schema/charmap.ts";
import { BUTTONS } from "../../schema/host.ts";
import { recordsOf, TestGame } from "../../tests/support/test-game.ts";
import type { StateContext } from "./verbs/screens.ts";
import type { State } from "../base/state-stack.ts";
import { type MapScript, mapScriptsFor, type Names, story } from "./mod.ts";

interface FixtureNames extends Names {
  map: "TOWN" | "SHOP" | "LANE" | "LOFT";
  text: "Sign" | "Greeting" | "Receipt";
  talk: "Sign" | "Greeting" | "Shy";
  event: "MET_FOLK";
  toggle: "SHY";
}

const records = recordsOf(fieldFixture());
const mapScript = mapScriptsFor<FixtureNames>();
const inTown = (warp: string, script: MapScript<FixtureNames>) =>
  new TestGame(records, { warp }, story([mapScript("TOWN", script)]));

Deno.test("a player whom a script has taken through a warp can go straight back", () => {
  const testGame = inTown("TOWN:2,5", {
    triggers: [{
      at: [[2, 4]],
      when: (scene) => !scene.has("MET_FOLK"),
      *play(scene) {
        scene.set("MET_FOLK");
        yield* scene.walk("player", ["up"]);
        yield* scene.takeWarp();
      },
    }],
  });
  testGame.play("walk UP 1", "read", "expect at SHOP 1 3", "hold DOWN 20", "read");
  assert.equal(testGame.place, "TOWN:2,4");
});

Deno.test("a script replaces what a person says, and leaves its marks in the cartridge's bits", () => {
  const testGame = inTown("TOWN:5,6", {
    talk: {
      *Greeting(scene) {
        if (scene.has("MET_FOLK")) return yield* scene.say("Greeting");
        const wNameBuffer = Uint8Array.from(encodeCharacters("NUT"));
        yield* scene.say("Receipt", { wNameBuffer, wCount: 12 });
        scene.set("MET_FOLK");
        scene.toggle("SHY", true);
        scene.stage = 7;
      },
    },
  });
  const { progress, world } = testGame.game;
  assert.equal(progress.hiddenToggles.bytes[1], 0b10);
  testGame.play("press A", "wait 100");
  assert.equal(testGame.talk[0], "NUT ×12");
  testGame.play("press A", "press A", "press A", "wait 100");
  assert.equal(testGame.talk[0], "Hi, KIT!");
  assert.deepEqual([progress.events.bytes[1], progress.hiddenToggles.bytes[1]], [0b100, 0]);
  assert.equal(progress.stages[3], 7);
  assert.ok(world.crowd.at(7, 7));
});

Deno.test("a text is not replaced by the next until it has been read", () => {
  const testGame = inTown("TOWN:5,6", {
    talk: {
      *Greeting(scene) {
        yield* scene.say("Greeting");
        yield* scene.say("Sign");
      },
    },
  });
  testGame.play("press A", "wait 300");
  assert.equal(testGame.talk[0], "Hi, KIT!");
  testGame.play("press A", "wait 30");
  assert.equal(testGame.talk[0], "One");
});

Deno.test("a watched cell starts a scene that walks people about and warps", () => {
  const testGame = inTown("TOWN:4,4", {
    watch(scene) {
      if (!scene.playerAt(4, 5)) return;
      return (function* () {
        yield* scene.walk("Greeting", ["up", "left"]);
        assert.equal(testGame.game.world.crowd.at(4, 6)?.entry.textId, 2);
        yield* scene.walk("player", ["up", "left"]);
        assert.equal(testGame.place, "TOWN:3,4");
        yield* scene.warp("LOFT", 2, 1);
      })();
    },
  });
  testGame.play("hold DOWN 16", "hold RIGHT 140");
  assert.deepEqual([testGame.place, testGame.status().facing], ["LOFT:2,1", "left"]);
});

Deno.test("only the top state updates, and a script goes on when it has ended", () => {
  class TickCounter implements State {
    readonly mode = "text";
    readonly waiting = true;
    ticks = 0;
    constructor(readonly game: StateContext) {}
    update() {
      this.ticks++;
      if (this.game.joypad.down & BUTTONS.B) this.game.stack.pop(this);
    }
  }
  let ticks = 0;
  const testGame = inTown("TOWN:6,4", {
    talk: {
      *Sign(scene) {
        ({ ticks } = yield* scene.open((game) => new TickCounter(game)));
      },
    },
  });
  testGame.play("hold A 1", "hold LEFT 40", "hold B 1", "wait 1");
  assert.deepEqual([ticks, testGame.place, testGame.status().mode], [41, "TOWN:6,4", "field"]);
});

Deno.test("a script can point a map's warps back to where the player came from", () => {
  const lift = story([mapScript("LOFT", { enter: (scene) => scene.pointWarps() })]);
  const testGame = new TestGame(records, { warp: "SHOP:3,2" }, lift);
  testGame.play("walk RIGHT 1", "walk RIGHT 3", "walk UP 1");
  assert.equal(testGame.place, "SHOP:4,2");
});

Deno.test("a story cannot have two scripts for one map, nor name what its cartridge lacks", () => {
  assert.throws(
    () => story([mapScript("TOWN", {}), mapScript("TOWN", {})]),
    /two scripts for TOWN/,
  );
  // @ts-expect-error: there is no such text.
  const enter: MapScript<FixtureNames>["enter"] = (scene) => scene.say("Farewell");
  assert.throws(() => inTown("TOWN:4,4", { enter }), /no text named Farewell/);
});
