import assert from "node:assert/strict";
import { readClip } from "../../desktop/clip/reader.ts";
import { Decoder } from "../../desktop/decoder.ts";
import { endingOf, run } from "../../tests/support/cli.ts";
import { checkClip } from "./desktop/clip-file.ts";
import { OPEN_WINDOW } from "../../tests/support/desktop/bedroom.ts";
import { isSame, speckles } from "../../tests/support/desktop/pictures.ts";
import { startXvfb } from "../../tests/support/desktop/xvfb.ts";
import { fromRoot } from "../root.ts";
import { scratchFolder } from "../files/scratch.ts";
import { ffmpeg } from "../tools/ffmpeg.ts";
import { runProgram } from "../tools/program.ts";
import { provide } from "../tools/tool.ts";

const { programs } = await provide(ffmpeg);
const isLoud = (sound: Uint8Array) =>
  new Int16Array(sound.slice().buffer).some((level) => level > 500);

Deno.test(
  "a video file becomes a clip whose flash and beep fall on one tick",
  async () => {
    await using scratch = await scratchFolder();
    const flash = "color=black:s=640x360:r=25:d=2,negate=enable='gte(t,1)'";
    await runProgram(programs.ffmpeg, [
      ...["-f", "lavfi", "-i", flash, "-itsoffset", "1", "-f", "lavfi", "-i", "sine=d=1"],
      ...["-c:v", "ffv1", "-c:a", "pcm_s16le", scratch.at("a film.mkv")],
    ]);
    const made = await run(scratch.path, [
      "clip",
      "--input",
      "a film.mkv",
      "--to",
      "clips/film.vxclip",
    ]);
    assert.match(made.stdout, /2\.0 s, .* with sound/, made.stderr);
    const packets = [...readClip(await Deno.readFile(scratch.at("clips", "film.vxclip")))];
    assert.equal(packets.findLastIndex(({ spans }) => spans.length > 0), 60);
    assert.equal(packets.findIndex(({ sound }) => isLoud(sound)), 60);

    const refused = await run(scratch.path, ["clip", "--check", "a film.mkv"]);
    assert.deepEqual([refused.code, /it is not a clip/.test(refused.stderr)], [2, true]);
    const failed = await run(scratch.path, [
      "clip",
      "--input",
      "gone.mp4",
      "--to",
      "clips/film.vxclip",
    ]);
    assert.equal(failed.code, 2);
    const checked = await run(scratch.path, ["clip", "--check", "clips/film.vxclip", "--json"]);
    assert.equal(JSON.parse(checked.stdout).seconds, 2, "The clip that was there is kept");
    assert.equal((await Array.fromAsync(Deno.readDir(scratch.at("clips")))).length, 1);
  },
);

Deno.test("an input with no sound makes a silent clip", async () => {
  await using scratch = await scratchFolder();
  const args = ["--format", "lavfi", "--input", "testsrc=s=100x300", "--seconds", "1"];
  const { stdout, stderr } = await run(scratch.path, ["clip", ...args, "--to", "a.vxclip"]);
  assert.match(stdout, /1\.0 s, .* silent/, stderr);
});

Deno.test("a screen becomes a clip", async () => {
  await using scratch = await scratchFolder();
  const screen = speckles(1);
  await using xvfb = await startXvfb(screen);
  xvfb.paint(screen);
  const { code, stderr } = await endingOf(new Deno.Command(fromRoot("run"), {
    args: ["clip", "--screen", "1", "--seconds", "1", "--to", scratch.at("a.vxclip")],
    ...{ env: { DISPLAY: xvfb.display }, stdout: "piped", stderr: "piped" },
  }).spawn());
  assert.equal(code, 0, stderr);
  const decoder = new Decoder();
  assert.equal([...readClip(await Deno.readFile(scratch.at("a.vxclip")), decoder)].length, 60);
  const abovePointer = (pixels: Uint32Array) => pixels.subarray(0, 100 * screen.width);
  assert.ok(isSame(abovePointer(decoder.pixels()), abovePointer(screen.pixels)));
});

Deno.test("a tape becomes a clip with the game's music, which the sim then plays", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeTextFile(scratch.at("WALK.TAPE"), "hold DOWN 30\n");
  const made = await run(scratch.path, [
    "clip",
    "--input",
    "WALK.TAPE",
    "--to",
    "clips/walk.vxclip",
  ]);
  assert.equal(made.code, 0, made.stderr);
  const packets = [...readClip(await Deno.readFile(scratch.at("clips", "walk.vxclip")))];
  assert.ok(packets.length === 30 && packets.some(({ sound }) => isLoud(sound)));

  const watch = [...OPEN_WINDOW, "press SELECT", "press A", "wait 22", "mark early", "wait 9"];
  await Deno.writeTextFile(scratch.at("watch.tape"), watch.join("\n"));
  const flags = ["--tape", "watch.tape", "--warp", "KEEPERS_HOUSE_2F:0,3", "--clips", "clips"];
  const { hash, marks } = JSON.parse((await run(scratch.path, ["sim", ...flags, "--json"])).stdout);
  assert.notEqual(hash, marks[0].hash);
});

Deno.test(
  "a file with a colon is read; half a file and a pipe are refused",
  async () => {
    await using scratch = await scratchFolder();
    const clip = (input: string, ...flags: string[]) =>
      run(scratch.path, ["clip", "--input", input, "--to", "a.vxclip", ...flags]);
    for (const name of ["rec12:30.mp4", "rec12:30.mkv"]) {
      await runProgram("ffmpeg", [
        ...["-f", "lavfi", "-i", "testsrc=s=64x64:d=4", "-c:v", "mjpeg", "-movflags", "faststart"],
        scratch.at(name),
      ]);
      await Deno.truncate(scratch.at(name), (await Deno.stat(scratch.at(name))).size >> 1);
      const start = await clip(name, "--seconds", "1");
      assert.match(start.stdout, /: 1\.0 s/, start.stderr);
      const { code, stderr } = await clip(name);
      assert.match(stderr, /is cut short/);
      assert.equal(code, 2);
    }
    await runProgram("mkfifo", [scratch.at("pipe")]);
    assert.match((await clip("pipe")).stderr, /pipe is a pipe/);
    assert.match((await run(scratch.path, ["clip", "--check", "pipe"])).stderr, /not a file/);
    assert.equal((await checkClip(scratch.at("a.vxclip"))).seconds, 1);
  },
);
