import assert from "node:assert/strict";
import { RUST_SOUND_SCHEMA_PATH, rustSoundSchema } from "./sound.ts";

Deno.test("the sound crate's committed schema is what the TypeScript generates", async () => {
  const path = new URL(`../../${RUST_SOUND_SCHEMA_PATH}`, import.meta.url);
  assert.equal(await Deno.readTextFile(path), rustSoundSchema(), "Run ./run schema");
});
