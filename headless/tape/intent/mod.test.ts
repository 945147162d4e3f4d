import assert from "node:assert/strict";
import { fieldFixture } from "../../../fixtures/field-fixture.ts";
import { type MapScript, story } from "../../../guest/script/mod.ts";
import { scratchFolder } from "../../../tests/support/scratch.ts";
import { playLines } from "../lines.ts";
import { parseTape, readTape } from "../parse.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";

const records = recordsOf(fieldFixture());
const inTown = (script: MapScript = {}, seed = 0) =>
  new TestGame(records, { seed }, story([["TOWN", script]]));

Deno.test("goto crosses connections, doors, stairs, mats, carpets and ledges", () => {
  const testGame = inTown();
  for (const place of ["LANE:7,0", "LOFT:2,1", "CAVE:0,1", "TOWN:0,7", "SHOP:0,2", "TOWN:9,1"]) {
    testGame.play(`goto ${place.replace(/[:,]/g, " ")}`);
    assert.equal(testGame.place, place);
  }
});

Deno.test("goto takes the ledge when that is shorter, and goes round it on the way back", () => {
  const testGame = new TestGame(records, { warp: "TOWN:0,5" });
  const ticksOf = (line: string) =>
    -testGame.ops.length + (testGame.play(line), testGame.ops.length);
  assert.ok(ticksOf("goto TOWN 0 7") < 3 * 16);
  assert.ok(ticksOf("goto TOWN 0 5") > 8 * 16);
});

Deno.test("goto reads what interrupts it, and says where the way is barred or missing", () => {
  const testGame = inTown({
    triggers: [{
      row: 0,
      when: () => true,
      *play(scene) {
        yield* scene.say("Sign");
        yield* scene.turnAway("down");
      },
    }],
  });
  assert.throws(
    () => testGame.play("goto LANE 0 0"),
    /the test:1: Something at TOWN .* bars the way/,
  );
  assert.throws(() => testGame.play("goto TOWN 9 6"), /no way from TOWN .* to TOWN 9 6/);
  assert.throws(() => testGame.play("goto MOON"), /no map named MOON/);
});

Deno.test("talk finds a sign, a clerk behind a counter and someone who wanders", () => {
  for (let seed = 0; seed < 20; seed++) {
    const heard: string[] = [];
    const listening = (map: string): [string, MapScript] => [map, {
      talk: Object.fromEntries(["Sign", "Greeting"].map((label) => [label, function* (scene) {
        heard.push(`${map} ${label}`);
        yield* scene.say(label);
      }])),
    }];
    const testGame = new TestGame(
      records,
      { seed },
      story(["TOWN", "SHOP", "LANE"].map(listening)),
    );
    testGame.play("talk sign", "talk", "goto SHOP", "talk 1 0", "goto LANE", "talk Greet");
    assert.deepEqual(heard, ["TOWN Sign", "TOWN Sign", "SHOP Greeting", "LANE Greeting"]);
    assert.equal(testGame.status().mode, "field");
  }
  assert.throws(() => inTown().play("talk Shy"), /shows nobody labelled Shy\. It has: .*Greeting/);
  assert.throws(() => inTown().play("talk"), /Nothing answered at TOWN 4 4/);
});

Deno.test("expect passes on what holds, and otherwise says what it found", () => {
  const testGame = inTown();
  testGame.play("expect at town 4 4", "expect not event MET_FOLK", "expect money 3000");
  const failures = {
    "at TOWN 4 5": /the player is at TOWN 4 4/,
    "event MET_FOLK": /MET_FOLK is clear/,
    "event MET_NOBODY": /no event named MET_NOBODY/,
    "money 3001": /the money is 3000/,
    "not mode field": /the mode is field/,
    "party 1": /the party's size is 0/,
    "badges 1": /badges is 0/,
    "screen hello": /the screen says ""/,
    "weather fine": /Expected one of at, mode/,
  };
  for (const [fact, message] of Object.entries(failures)) {
    assert.throws(() => testGame.play(`expect ${fact}`), message);
  }
});

Deno.test("until repeats, if skips, and an error inside names its own line", () => {
  const testGame = inTown();
  testGame.play("until at TOWN 8 4", "walk RIGHT 1", "if at LANE", "walk UP 1", "end", "end");
  assert.equal(testGame.place, "TOWN:8,4");
  assert.throws(
    () => testGame.play("if at TOWN", "expect at LANE", "end"),
    /: the test:2: This was/,
  );
  assert.throws(() => testGame.play("until at LANE", "end"), /the test:1: After 1000 rounds/);
  assert.throws(() => parseTape("if hurt\nwait 1", "t"), /t:1: This block has no end/);
  assert.throws(() => parseTape("wait 1\nend", "t"), /t:2: This end has no if/);
});

Deno.test("include counts from the including tape's folder, and refuses a loop or a missing file", async () => {
  await using scratch = await scratchFolder();
  await Deno.mkdir(scratch.at("parts"));
  const tapes = {
    "all": "include parts/shop\nexpect at LOFT",
    "parts/shop": "goto SHOP\ninclude loft",
    "parts/loft": "goto LOFT",
    "loop": "wait 1\ninclude ./loop",
    "broken": "include gone",
  };
  for (const [name, text] of Object.entries(tapes)) {
    await Deno.writeTextFile(scratch.at(name), text);
  }
  playLines(await readTape(scratch.at("all")), inTown());
  await assert.rejects(readTape(scratch.at("loop")), /loop:2: .* includes itself/);
  await assert.rejects(readTape(scratch.at("broken")), /broken:1: .*gone: There is no such file/);
});
