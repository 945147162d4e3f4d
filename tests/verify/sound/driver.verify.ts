/** Our driver against the cartridge's: the same writes, in the same order, in every tick. */

import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Sound, SoundBank } from "../../../schema/gen/sound.ts";
import { EFFECTS, SONGS } from "../../../schema/sound/names.ts";
import { type Cue, writesOf } from "../../../headless/sound/cues.ts";
import { openRenderer } from "../../../tasks/headless.ts";
import { isYellow, onlyIn } from "../pack.ts";
import { CartridgePlayer, sounds } from "./cartridge-player.ts";

const render = await openRenderer();
const isSong = ({ name }: Sound) => name.startsWith("MUSIC_");
const songsOf = (bank: SoundBank) => bank.sounds.filter(isSong);
const effectsOf = (bank: SoundBank) => bank.sounds.filter((sound) => !isSong(sound));
const isVariant = ({ name }: Sound) => /_ALTERNATE_|_IN_BATTLE$|_POOF_NOISE$/.test(name);

/** Leaves the bank current and everything silent. */
const enter = (bank: SoundBank): Cue[] => [{ music: songsOf(bank)[0].name }, { music: null }];

/** Past the loop's start by enough to play its first notes again. */
const EXTRA_TICKS = 120;

async function assertSameWrites(cues: readonly Cue[], { realTime = false, ours = sounds } = {}) {
  using player = new CartridgePlayer();
  const expected = player.play(cues, realTime ? () => player.realTick() : undefined);
  const actual = await writesOf(render, ours, cues);
  let [tick, writes] = [0, 0];
  let latest: Cue | undefined;
  for (const cue of cues) {
    if (typeof cue !== "number") latest = cue;
    for (let since = 0; typeof cue === "number" && since < cue; since++) {
      const where = `${since} ticks after ${JSON.stringify(latest)}`;
      const [ours, theirs] = [actual[tick++].toHex(), expected.next().value.toHex()];
      assert.equal(ours, theirs, `${where}:\n  ours ${ours}\n  real ${theirs}`);
      writes += ours.length / 4;
    }
  }
  console.log(`${tick} ticks, ${writes} writes`);
}

Deno.test("every header of every bank is imported, and every name has a sound", () => {
  const headers = sounds.banks.map((bank) => bank.sounds.filter((sound) => !isVariant(sound)));
  assert.deepEqual(headers.map(({ length }) => length), [115, 126, 121, ...isYellow ? [74] : []]);
  const names = new Set(sounds.banks.flatMap((bank) => bank.sounds.map(({ name }) => name)));
  const otherGames = isYellow ? /INTRO_BATTLE/ : /YELLOW|SURFING_|JESSIE|PRINTER|_4_2/;
  const all = [...SONGS, ...EFFECTS];
  assert.deepEqual(
    all.filter((name) => !names.has(name)),
    all.filter((name) => otherGames.test(name)),
  );
});

for (const [index, bank] of sounds.banks.entries()) {
  Deno.test(`bank ${index + 1}: every song matches through a full loop`, () =>
    assertSameWrites(
      songsOf(bank).flatMap(({ name, ticks }) => [{ music: name }, ticks + EXTRA_TICKS]),
    ));

  Deno.test(`bank ${index + 1}: every effect, drum and base cry matches alone`, () =>
    assertSameWrites([
      ...enter(bank),
      ...effectsOf(bank).flatMap(({ name, ticks }) => [
        { effect: name, shift: { pitch: 0, tempo: 128 } },
        ticks + 2,
      ]),
    ]));

  Deno.test(`bank ${index + 1}: every effect matches over music, shifted`, () =>
    assertSameWrites(
      effectsOf(bank).flatMap(({ name, ticks }, count) => [
        { music: songsOf(bank)[count % songsOf(bank).length].name },
        1 + count * 7 % 90,
        { effect: name, shift: { pitch: count * 37 % 256, tempo: count * 91 % 256 } },
        2 * ticks + 30,
      ]),
    ));

  Deno.test(`bank ${index + 1}: every species' cry matches over music`, () => {
    assert.ok(sounds.cries.length >= 151);
    const cues = sounds.cries.flatMap((cry) => [{ cry }, cry.ticks + 10]);
    return assertSameWrites([{ music: songsOf(bank)[1].name }, ...cues]);
  });
}

/** Anything at any moment within one bank: effects that collide, fades cut short, the alarm. */
async function medley(bank: SoundBank, seed: number, length: number): Promise<Cue[]> {
  const named = (list: Sound[]) =>
    fc.constantFrom(...list.filter((sound) => !isVariant(sound)).map(({ name }) => name));
  const setting = fc.constantFrom("alarm" as const, "pauseMusic" as const, "duckMusic" as const);
  const cue = fc.oneof(
    { weight: 12, arbitrary: fc.record({ effect: named(effectsOf(bank)) }) },
    { weight: 3, arbitrary: fc.record({ cry: fc.constantFrom(...sounds.cries) }) },
    {
      weight: 2,
      arbitrary: fc.record({ music: fc.option(named(songsOf(bank))), fadeInterval: fc.nat(4) }),
    },
    { weight: 2, arbitrary: fc.record({ set: setting, to: fc.constantFrom(0, 0, 1) }) },
    { weight: 14, arbitrary: fc.integer({ min: 1, max: 30 }) },
  );
  const cues: Cue[] = await fc.sample(cue, { seed, numRuns: length });
  return [{ music: songsOf(bank)[0].name, fadeInterval: 3 }, 40, ...cues, 1];
}

const medleys = async (length: number) =>
  (await Promise.all(sounds.banks.map((bank, index) => medley(bank, length + index, length))))
    .flat();

Deno.test("random medleys match", async () => assertSameWrites(await medleys(3000)));

Deno.test("medleys match under the cartridge's own vertical blank too", async () =>
  assertSameWrites(await medleys(200), { realTime: true }));

Deno.test("one note tuned a step off is noticed", async () => {
  const ours = { ...sounds, tuning: sounds.tuning.with(7, sounds.tuning[7] + 8) };
  await assert.rejects(
    assertSameWrites([{ music: "MUSIC_PALLET_TOWN" }, 600], { ours }),
    /ticks after/,
  );
});

Deno.test("the imported lengths are how long the cartridge waits", () => {
  using player = new CartridgePlayer();
  const waited = (cue: Exclude<Cue, number>) => {
    let ticks = 0;
    for (player.obey(cue); player.isBusy; ticks++) player.quickTick();
    return ticks;
  };
  for (const bank of sounds.banks) {
    player.play(enter(bank)).toArray();
    for (const { name, tracks } of effectsOf(bank)) {
      const waitedFor = tracks.filter(({ voice }) => [4, 5, 7].includes(voice));
      const ticks = Math.max(0, ...waitedFor.map((track) => track.ticks));
      assert.equal(waited({ effect: name, shift: { pitch: 0, tempo: 128 } }), ticks, name);
      player.obey({ music: null });
    }
  }
  for (const cry of sounds.cries) {
    player.cartridge.write("wChannelNoteDelayCountersFractionalPart", new Uint8Array(8));
    assert.equal(waited({ cry }), cry.ticks, cry.species);
  }
});

onlyIn("yellow", "the surfing game's song", () => {
  Deno.test("the surfing game's song changes its tempo where the cartridge's does", () =>
    assertSameWrites([
      { music: "MUSIC_SURFING_PIKACHU" },
      ...[117, 109, 101, 93, 85, 117, 85].flatMap((to): Cue[] => [200, { set: "tempo", to }]),
      400,
    ]));
});
