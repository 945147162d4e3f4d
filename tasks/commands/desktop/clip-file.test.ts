import assert from "node:assert/strict";
import { ClipPacker } from "../../../desktop/clip/packer.ts";
import { readClip } from "../../../desktop/clip/reader.ts";
import { stamp } from "../../../desktop/packet.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { InputError } from "../../../schema/input-error.ts";
import { joinBytes } from "../../../schema/struct.ts";
import { TRACE_SAMPLE_RATE } from "../../../schema/trace.ts";
import {
  CLIP_HEAD_BYTES,
  CLIP_SECTOR_BYTES,
  PLANE_HEIGHT,
  PLANE_PIXELS,
  VIDEO_TICK_BYTES,
} from "../../../schema/video.ts";
import { scratchFolder } from "../../files/scratch.ts";
import { checkClip, writeClip } from "./clip-file.ts";
import { Bedroom } from "../../../tests/support/desktop/bedroom.ts";
import { BEEP, isSame, testCard, testCardAt } from "../../../tests/support/desktop/pictures.ts";

async function browse(clips: string): Promise<Bedroom> {
  const bedroom = await Bedroom.open({ clips });
  await bedroom.press("SELECT");
  return bedroom;
}

async function playChosen(bedroom: Bedroom): Promise<void> {
  await bedroom.press("A");
  while (bedroom.video.state === "waiting") await bedroom.wait();
}

Deno.test("a clip replays pixel for pixel, a tick a tick, round and round, and skips", async () => {
  await using scratch = await scratchFolder();
  await writeClip(scratch.at("card.vxclip"), testCard(700, 20));
  await using bedroom = await browse(scratch.path);
  await playChosen(bedroom);
  for (let tick = 0; tick < 1500; tick += 75) {
    await bedroom.wait(74);
    const [plane, expected] = [await bedroom.plane(), (tick + 75) % 700];
    assert.equal(bedroom.video.sequence, expected);
    assert.ok(isSame(plane, testCardAt(expected, 20)), `at tick ${expected}`);
  }
  await bedroom.press("RIGHT");
  while (bedroom.video.sequence < 600) await bedroom.wait();
  assert.ok(isSame(await bedroom.plane(), testCardAt(601, 20)));
});

Deno.test("with every pixel changing, a clip keeps 12 pictures a second and never waits", async () => {
  await using scratch = await scratchFolder();
  const packer = new ClipPacker();
  await writeClip(scratch.at("storm.vxclip"), testCard(620, PLANE_HEIGHT - 3), packer);
  const { pictures, seconds } = await checkClip(scratch.at("storm.vxclip"));
  assert.ok(pictures / seconds >= 12 && packer.skippedFrames > 0, `${pictures} in ${seconds} s`);

  await using bedroom = await browse(scratch.path);
  await playChosen(bedroom);
  const { videos } = await bedroom.wait(3000);
  assert.ok(videos.every(({ sequence }, tick) => sequence === (tick + 1) % 620));
  assert.ok(
    videos.slice(1).every(({ bytes }, tick) => bytes - videos[tick].bytes <= VIDEO_TICK_BYTES),
  );
});

Deno.test("a clip's sound takes the music's place, three ticks behind the picture", async () => {
  await using scratch = await scratchFolder();
  await writeClip(scratch.at("card.vxclip"), testCard(60, 1));
  await using bedroom = await browse(scratch.path);
  await playChosen(bedroom);
  await bedroom.wait(59, ["samples"]);
  await bedroom.wait(60, ["samples"]);
  const { samples, videos } = await bedroom.wait(60, ["samples"]);
  const stereo = new Int16Array(joinBytes(samples).buffer);
  const loud = [...stereo.keys()].filter((at) => Math.abs(stereo[at]) > BEEP.level / 10);
  const [from, to] = [loud[0], loud.at(-1)!].map((at) => Math.round(at * 30 / TRACE_SAMPLE_RATE));
  assert.equal(videos[0].sequence, 0);
  assert.ok(from <= 3 && to - from === BEEP.ticks, `The beep is from tick ${from} to ${to}`);
  assert.ok(loud.every((at) => at % 2 === 0), "It is on the left");
});

Deno.test("the list holds only clips, in order, and its cursor wraps", async () => {
  await using scratch = await scratchFolder();
  await using bedroom = await browse(scratch.path);
  await bedroom.press("A");
  assert.equal(bedroom.video.state, "listing");

  for (const name of ["z.txt", "._z.vxclip", `${"z".repeat(40)}.vxclip`, "a.vxclip"]) {
    await Deno.writeTextFile(scratch.at(name), "not a clip");
  }
  await writeClip(scratch.at("b.VXCLIP"), testCard(2, 1));
  for (const expected of ["playing", "refused", "playing"]) {
    for (const button of ["B", "UP"] as const) await bedroom.press(button);
    await playChosen(bedroom);
    assert.equal(bedroom.video.state, expected);
  }
});

Deno.test("the check and the core refuse the same mutated clips, and neither crashes", async () => {
  await using scratch = await scratchFolder();
  const path = scratch.at("clips", "mutant.vxclip");
  const bars = (tick: number) => new Uint32Array(PLANE_PIXELS).fill(0xff, 0, 50_000 + 3 * tick);
  await writeClip(path, Array.from({ length: 8 }, (_, tick) => ({ pixels: bars(tick) })));
  const good = await Deno.readFile(path);
  const packets = [{ start: 0, bytes: CLIP_HEAD_BYTES }];
  for (const { bytes } of readClip(good)) {
    packets.push({ start: packets.at(-1)!.start + packets.at(-1)!.bytes, bytes });
  }

  const rng = seededRng(12);
  const below = (count: number) => (rng.byte() << 8 | rng.byte()) % count;
  const flipped = (at: number) => good.with(at, good[at] ^ 1 << below(8));
  function restamped(): Uint8Array {
    const { start, bytes } = packets[below(packets.length)];
    const places = [
      8 + below(16),
      start === 0 ? CLIP_SECTOR_BYTES + below(4) : bytes - 1 - below(20),
    ];
    const mutant = flipped(start + places[below(2)]);
    stamp(mutant.subarray(start, start + bytes));
    return mutant;
  }
  const damaged = [() => flipped(below(good.length)), () => good.subarray(0, below(good.length))];

  await using bedroom = await browse(scratch.at("clips"));
  const verdicts = new Set<boolean>();
  for (let testGame = 0; testGame < 400; testGame++) {
    await Deno.writeFile(path, (damaged[testGame % 4] ?? restamped)());
    const passes = await checkClip(path).then(() => true, (error) => {
      return assert.ok(error instanceof InputError, error), false;
    });
    await bedroom.press("A");
    await bedroom.wait(200);
    assert.equal(bedroom.video.state, passes ? "playing" : "refused", `Mutant ${testGame}`);
    if (damaged[testGame % 4]) assert.ok(!passes, `Mutant ${testGame}`);
    else verdicts.add(passes);
    await bedroom.press("B");
  }
  assert.equal(verdicts.size, 2, "Some of those with good checksums are still clips");
});
