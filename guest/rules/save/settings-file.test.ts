import assert from "node:assert/strict";
import { fieldFixture } from "../../../fixtures/field-fixture.ts";
import { FILES, memoryStorage } from "../../../schema/save/storage.ts";
import { DEFAULT_PITCH } from "../../../schema/view.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";

const records = recordsOf(fieldFixture());

/** Boots with a settings file, tilts the view, and gives the settings at boot and the file after. */
function tiltWith(text?: string) {
  const files = new Map<number, Uint8Array>();
  if (text !== undefined) files.set(FILES.settings, new TextEncoder().encode(text));
  const testGame = new TestGame(records, { rung: "vita" }, new Map(), memoryStorage(files));
  const booted = { ...testGame.game.settings };
  testGame.play("press R", "wait 2");
  return { booted, text: new TextDecoder().decode(files.get(FILES.settings)) };
}

Deno.test("a changed setting is there at the next start, and the others follow the host", () => {
  const { text } = tiltWith();
  assert.deepEqual(JSON.parse(text), { version: 1, pitch: 50 });
  const { pitch, rung } = tiltWith(text).booted;
  assert.deepEqual([pitch, rung], [50, 1]);
});

Deno.test("an unsound value is ignored, and a key that is not ours is kept", () => {
  const { booted, text } = tiltWith('{"version":1,"pitch":36,"time":"night","lens":2}');
  assert.deepEqual([booted.pitch, booted.time], [DEFAULT_PITCH, "night"]);
  assert.deepEqual(JSON.parse(text), { version: 1, pitch: 50, time: "night", lens: 2 });
});

Deno.test("a file that makes no sense is replaced, and one from a later version is left alone", () => {
  for (const nonsense of ["", "{", "null", "[]", "7", '{"version":"1"}']) {
    assert.deepEqual(JSON.parse(tiltWith(nonsense).text), { version: 1, pitch: 50 });
  }
  const later = '{"version":2,"pitch":0}';
  const { booted, text } = tiltWith(later);
  assert.deepEqual([booted.pitch, text], [DEFAULT_PITCH, later]);
});
