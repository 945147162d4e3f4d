import assert from "node:assert/strict";
import { planeOf } from "../../desktop/view.ts";
import { RING_FILES } from "../../schema/video.ts";
import { endingOf } from "../../tests/support/cli.ts";
import { Bedroom } from "../../tests/support/desktop/bedroom.ts";
import { isSame, psnr, speckles } from "../../tests/support/desktop/pictures.ts";
import { pairingIn, playUntil, startRemote } from "../../tests/support/desktop/remote.ts";
import { startXvfb } from "../../tests/support/desktop/xvfb.ts";
import { fromRoot } from "../root.ts";
import { exists } from "../runner/missing.ts";
import { scratchFolder } from "../files/scratch.ts";
import { ffmpeg } from "../tools/ffmpeg.ts";
import { runProgram } from "../tools/program.ts";
import { provide } from "../tools/tool.ts";

await provide(ffmpeg);

const RED = ["--format", "lavfi", "--input", "color=red:size=448x240,format=rgb24"];

Deno.test("an X display reaches the bedroom through FFmpeg, from one sender and the next", async () => {
  await using scratch = await scratchFolder();
  const screen = speckles(1, 1000, 400);
  await using xvfb = await startXvfb(screen);
  xvfb.paint(screen);
  await using bedroom = await Bedroom.open({ remote: scratch.path });
  const until = (state: string) => playUntil(bedroom, state, () => bedroom.video.state === state);

  const listed = await startRemote(scratch.path, ["--list", "--json"], xvfb.display).ending;
  assert.equal(JSON.parse(listed.stdout).screens.length, 1);

  await using first = startRemote(scratch.path, [], xvfb.display);
  await until("live");
  assert.ok(psnr(await bedroom.plane(), planeOf(screen)) > 26, "It shows the whole screen");
  await first.stop("SIGKILL");
  await until("waiting");

  const next = speckles(2, 1000, 400);
  xvfb.paint(next);
  for (const button of ["A", "A"] as const) await bedroom.press(button);
  // FFmpeg draws the pointer, in the middle.
  await bedroom.press("LEFT", 64);
  await using second = startRemote(scratch.path, [], xvfb.display);
  await until("live");
  assert.ok(isSame(await bedroom.plane(), planeOf(next, { zoom: 2, x: 0, y: 2048 })));

  const since = performance.now();
  await playUntil(bedroom, "a rate", () => performance.now() - since > 1500);
  const { code, stderr } = await second.stop("SIGINT");
  assert.equal(code, 0, stderr);
  assert.match(stderr, /LIVE +\d+ fps +\d+ KiB\/s/);
  assert.ok(!await exists(scratch.at(RING_FILES.folder)));
});

Deno.test("any FFmpeg input reaches a game that listens, with its code", async () => {
  await using scratch = await scratchFolder();
  await using bedroom = await Bedroom.open({ listen: true });
  const { address: { hostname, port }, code } = pairingIn(bedroom.video.advice);
  await using _ = startRemote(scratch.path, [
    ...RED,
    "--vita",
    `${hostname}:${port}`,
    "--code",
    code,
  ]);
  await playUntil(bedroom, "a picture", () => bedroom.video.state === "live");
  const [pixel] = await bedroom.plane();
  assert.ok(pixel > 0xf0 && pixel <= 0xff, `It shows ${pixel.toString(16)}`);
  assert.deepEqual(await Array.fromAsync(Deno.readDir(scratch.path)), []);
});

Deno.test("a mistake is explained, and leaves no ring behind", async () => {
  await using scratch = await scratchFolder();
  for (
    const [args, message] of [
      [["--input", "nothing.mp4"], /FFmpeg cannot read nothing.mp4:\n.*No such file/s],
      [[], /no screen to capture/],
      [[...RED, "--code", "0000"], /--code goes with --vita/],
    ] as const
  ) {
    const { code, stderr } = await startRemote(scratch.path, [...args]).ending;
    assert.equal(code, 2);
    assert.match(stderr, message);
    assert.deepEqual(await Array.fromAsync(Deno.readDir(scratch.path)), []);
  }
});

Deno.test("a song with cover art is refused", async () => {
  await using scratch = await scratchFolder();
  await runProgram("ffmpeg", [
    ...["-f", "lavfi", "-i", "sine=d=1", "-f", "lavfi", "-i", "color=s=16x16:r=1:d=1"],
    ...["-map", "0", "-map", "1", "-c:v", "png", "-disposition:v", "attached_pic"],
    scratch.at("song.mp3"),
  ]);
  const { code, stderr } = await startRemote(scratch.path, ["--input", scratch.at("song.mp3")])
    .ending;
  assert.match(stderr, /even with cover art/);
  assert.equal(code, 2);
});

Deno.test("without FFmpeg it says how to install it", async () => {
  await using scratch = await scratchFolder();
  const { code, stderr } = await endingOf(new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      "--config",
      fromRoot("deno.json"),
      fromRoot("tasks", "cli.ts"),
      "remote",
      ...RED,
    ],
    ...{
      cwd: scratch.path,
      env: { PATH: scratch.path, VOXELMON_TOOLS: scratch.path },
      stdout: "piped",
      stderr: "piped",
    },
  }).spawn());
  assert.equal(code, 1);
  assert.match(stderr, /ffmpeg is missing\. Install it with/);
});
