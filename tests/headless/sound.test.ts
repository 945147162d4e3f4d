import assert from "node:assert/strict";
import { demoSounds } from "../../fixtures/demo/sound/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { OPS } from "../../schema/ops.ts";
import { catalogue, findPlayable } from "../../headless/sound/catalogue.ts";
import { type Cue, samplesOf, soundPak, ticksOf, writesOf } from "../../headless/sound/cues.ts";
import { hashOfSamples, levelOf } from "../../headless/sound/level.ts";
import { listen } from "../../headless/sound/listen.ts";
import { encodeWav } from "../../headless/sound/wav.ts";
import { BACKENDS, openRenderer } from "../../tasks/headless.ts";

const sounds = demoSounds();
const pak = soundPak(sounds);
const render = await openRenderer();

Deno.test("the samples are the same natively and in wasm, however rendering is split", async () => {
  const ticks = ticksOf(sounds, [
    ...[{ music: "MUSIC_TRAIL" }, 100, { effect: "SFX_LEDGE" }, 30, { cry: sounds.cries[1] }, 60],
    ...[{ set: "volume" as const, to: 7 }, { music: "MUSIC_CAVERN", fadeInterval: 3 }, 200],
  ]);
  const hashes = new Set<string>();
  for (const backend of BACKENDS) {
    const render = await openRenderer(backend);
    for (const gap of [1, 3, 7, 16]) {
      const samples = await listen(render, pak, ticks, (tick) => tick % gap === 0);
      assert.equal(samples.length, ticks.length * 735 * 2);
      assert.ok(levelOf(samples).rms > 0.03);
      hashes.add(hashOfSamples(samples));
    }
  }
  assert.equal(hashes.size, 1);
});

Deno.test("the demo's songs peak above 30% of full scale, and nothing is faint or clips", async () => {
  for (const [kind, least] of [["music", 0.3], ["sfx", 0.05], ["cry", 0.3]] as const) {
    for (const { name, cue, ticks } of catalogue(sounds, kind)) {
      const { peak, clipped } = levelOf(await samplesOf(render, sounds, [cue, ticks]));
      assert.ok(peak > least && clipped === 0, `${name} peaks at ${peak}`);
    }
  }
});

Deno.test("a cry's length in gen JSON is the tick on which the driver lets it go", async () => {
  const MASTER_VOLUME = 0x24;
  for (const cry of sounds.cries) {
    const ticks = await writesOf(render, sounds, [
      { set: "duckMusic", to: 1 },
      { cry },
      cry.ticks + 20,
    ]);
    const restored = ticks.findLastIndex((pairs) =>
      pairs.some((byte, at) => at % 2 === 0 && byte === MASTER_VOLUME)
    );
    assert.equal(restored + 1, cry.ticks, cry.species);
  }
});

Deno.test("a lower tempo plays more of a song in the same time, and the next song has its own", async () => {
  const song = { music: "MUSIC_TRAIL" };
  const written = async (...cues: Cue[]) =>
    (await writesOf(render, sounds, [...cues, 600])).slice(-600).flatMap((pairs) => [...pairs])
      .length;
  const [usual, quick] = [await written(song, 1), { set: "tempo", to: 64 } as const];
  assert.ok(await written(song, 1, quick) > usual);
  assert.equal(await written(song, 1, quick, song, 1), usual);
});

Deno.test("an unknown sound number plays nothing, and one out of range is a bad op", async () => {
  const effect = (sound: number) => [[OPS.effect.code | 1 << 16, sound], []];
  assert.equal(levelOf(await listen(render, pak, effect(60_000))).peak, 0);
  for (const backend of BACKENDS) {
    await assert.rejects(listen(await openRenderer(backend), pak, effect(-1)), /bad op 98/);
  }
});

Deno.test("a sound is found however it is spelt, and a miss suggests the nearest", () => {
  assert.equal(findPlayable(sounds, "sfx", "go-inside").name, "SFX_GO_INSIDE");
  assert.equal(findPlayable(sounds, "music", "music_trail").name, "MUSIC_TRAIL");
  assert.throws(() => findPlayable(sounds, "sfx", "TRAIL"), InputError);
  assert.throws(() => findPlayable(sounds, "music", "HEART"), /for example, MUSIC_HEARTH/);
});

Deno.test("a WAV file has the canonical header", () => {
  assert.equal(
    encodeWav(Int16Array.of(1, -1), 44_100).toHex(),
    "524946462800000057415645666d7420100000000100020044ac000010b102000400100064617461040000000100ffff",
  );
});
