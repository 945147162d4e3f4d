/** A clip that the first release made, of FFmpeg's colour bars and a tone. */

import assert from "node:assert/strict";
import { readClip } from "../../../desktop/clip/reader.ts";
import { Decoder } from "../../../desktop/decoder.ts";
import { crc32 } from "../../../schema/crc32.ts";
import { holds } from "../../files/output-file.ts";
import { fromRoot } from "../../root.ts";
import { checkClip, CLIP } from "./clip-file.ts";
import { Bedroom } from "../../../tests/support/desktop/bedroom.ts";
import { isSame } from "../../../tests/support/desktop/pictures.ts";

Deno.test("a released clip gives the picture and sound that it did, and the game plays it", async () => {
  const path = fromRoot("fixtures", "released", "bars.vxclip");
  assert.ok(holds(path, CLIP));
  assert.equal((await checkClip(path)).seconds, 4 / 60);

  const decoder = new Decoder();
  const packets = [...readClip(await Deno.readFile(path), decoder)];
  assert.equal(crc32(new Uint8Array(decoder.pixels().buffer)), 3057431410);
  assert.deepEqual(packets.map(({ sound }) => crc32(sound)), [
    29262660,
    3133211725,
    282812485,
    784753339,
  ]);

  await using bedroom = await Bedroom.open({ clips: fromRoot("fixtures", "released") });
  await bedroom.press("SELECT");
  await bedroom.press("A");
  while (bedroom.video.state === "waiting") await bedroom.wait();
  await bedroom.wait(10);
  assert.ok(isSame(await bedroom.plane(), decoder.pixels()));
});
