import { cpuUsage } from "node:process";
import { Decoder } from "../../desktop/decoder.ts";
import { readPacket } from "../../desktop/packet.ts";
import { Sender } from "../../desktop/sender.ts";
import { planeOf } from "../../desktop/view.ts";
import { VIDEO_TICK_BYTES } from "../../schema/video.ts";
import { serve } from "../../tasks/commands/desktop/broadcast.ts";
import { FRAME_RATE, framesOf, type Input } from "../../tasks/commands/desktop/ffmpeg.ts";
import { openRingTransport } from "../../tasks/commands/desktop/ring-transport.ts";
import { Bedroom } from "../support/desktop/bedroom.ts";
import { psnr, speckles } from "../support/desktop/pictures.ts";
import { playUntil, startRemote } from "../support/desktop/remote.ts";
import { scene } from "../support/desktop/scenes.ts";
import { startXvfb } from "../support/desktop/xvfb.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { TICK_MS } from "../../headless/sim/session.ts";
import type { Benchmark } from "./benchmark.ts";

const FRAME_TICKS = 60 / FRAME_RATE;
/** The first frames wait for the key. */
const SETTLING_FRAMES = 10;
const LIVE_SECONDS = 10;

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b) / values.length;
const rounded = (value: number) => Number(value.toFixed(1));

/** The nearest of 8 reds, 8 greens and 4 blues. */
function rgb332(pixel: number): number {
  return [7, 7, 3].reduce((sum, top, channel) => {
    const step = Math.round((pixel >> 8 * channel & 255) * top / 255);
    return sum | Math.round(step * 255 / top) << 8 * channel;
  }, 0);
}

/** The mean time from each frame's capture until a picture at least as new was shown. */
function latencyMs(shown: readonly { frame: number; tick: number }[]): number {
  const frames = Array.from({ length: shown.at(-1)!.frame + 1 }, (_, frame) => frame);
  return TICK_MS * mean(
    frames.slice(SETTLING_FRAMES).map((frame) => {
      return shown.find((one) => one.frame >= frame)!.tick + 1 - frame * FRAME_TICKS;
    }),
  );
}

/** Whole frames of 512×128 bytes, every fifth tick, over the same line. */
const BASELINE_SHOWN = Array.from({ length: 60 }, (_, index) => ({
  frame: Math.floor(5 * index / FRAME_TICKS),
  tick: 5 * index + Math.ceil(512 * 128 / VIDEO_TICK_BYTES) - 1,
}));

/** The real sender, ring and core, a tick at a time, so that only the sender's cost needs a clock. */
async function watch(input: Input, zooms: number) {
  await using scratch = await scratchFolder();
  await using ring = await openRingTransport(scratch.path);
  await using bedroom = await Bedroom.open({ remote: scratch.path });
  for (let left = zooms; left > 0; left--) await bedroom.press("A");

  const [sender, decoder, frameOf] = [new Sender(), new Decoder(), new Map<number, number>()];
  const [shown, ours, baseline]: [{ frame: number; tick: number }[], number[], number[]] = [
    [],
    [],
    [],
  ];
  let [frame, senderMs, settled] = [0, 0, bedroom.video];
  for await (const screen of framesOf(input, "null")) {
    for (let tick = frame * FRAME_TICKS; tick < (frame + 1) * FRAME_TICKS; tick++) {
      const made: { plane?: Uint32Array; sent?: Uint8Array } = {};
      const start = cpuUsage();
      serve(
        { ...ring, send: (packet) => ring.send(made.sent = packet) },
        sender,
        {
          time: frame * FRAME_TICKS * TICK_MS,
          plane: (view) => made.plane = planeOf(screen, view),
        },
        tick * TICK_MS,
      );
      const { user, system } = cpuUsage(start);
      senderMs += (user + system) / 1000;
      const { plane, sent } = made;
      if (sent && plane) {
        const packet = readPacket(sent);
        decoder.apply(packet);
        frameOf.set(packet.sequence, frame);
        ours.push(psnr(decoder.pixels(), plane));
        baseline.push(psnr(plane.map(rgb332), plane));
      }
      await bedroom.wait();
      shown.push({ frame: frameOf.get(bedroom.video.sequence) ?? -1, tick });
    }
    if (++frame === SETTLING_FRAMES) settled = bedroom.video;
  }
  const seconds = (frame - SETTLING_FRAMES) / FRAME_RATE;
  return {
    Fps: (bedroom.video.pictures - settled.pictures) / seconds,
    KibATick: (bedroom.video.bytes - settled.bytes) / 1024 / 60 / seconds,
    PsnrDb: mean(ours),
    Rgb332PsnrDb: mean(baseline),
    LatencyMs: latencyMs(shown),
    SenderCpuMs: senderMs / ours.length,
  };
}

/**
 * By the wall clock, from a real X display through `remote` to the sim: the median time that a flash
 * takes to arrive, and the pictures a second while a band of the screen scrolls.
 */
async function live() {
  await using scratch = await scratchFolder();
  const screen = { width: 1920, height: 1080, pixels: new Uint32Array(1920 * 1080) };
  screen.pixels.set(
    speckles(1, 1920, 40).pixels.map((pixel) => pixel & 1 ? 0xffffff : 0),
    1920 * 100,
  );
  await using xvfb = await startXvfb(screen);
  xvfb.paint(screen);
  await using bedroom = await Bedroom.open({ remote: scratch.path });
  await using _remote = startRemote(scratch.path, [], xvfb.display);
  await playUntil(bedroom, "a picture", () => bedroom.video.state === "live");
  const times = [];
  for (let flash = 1; flash <= 21; flash++) {
    const { pictures } = bedroom.video;
    xvfb.paint({ ...screen, pixels: screen.pixels.fill(flash % 2 * 0x808080, 0, 1920 * 20) });
    const start = performance.now();
    await playUntil(bedroom, "a flash", () => bedroom.video.pictures > pictures);
    times.push(performance.now() - start);
    await playUntil(bedroom, "a pause", () => performance.now() > start + 500);
  }

  const [band, { pictures }, start] = [1920 * 40, bedroom.video, performance.now()];
  let scrolled = 0;
  await playUntil(bedroom, "the scrolling's end", () => {
    const from = 1920 * 100 + 4 * scrolled++;
    xvfb.paint({ width: 1920, height: 40, pixels: screen.pixels.subarray(from, from + band) });
    return performance.now() > start + 1000 * LIVE_SECONDS;
  });
  return {
    paintToPlaneMs: rounded(times.sort((a, b) => a - b)[times.length >> 1]),
    liveFps: rounded((bedroom.video.pictures - pictures) / LIVE_SECONDS),
  };
}

export default (async () => {
  const figures: Record<string, number> = { rgb332LatencyMs: rounded(latencyMs(BASELINE_SHOWN)) };
  for (
    const [name, input, zooms] of [
      ["pointing", scene("pointing"), 0],
      ["scrolling", scene("scrolling"), 0],
      ["dragging", scene("dragging"), 0],
      ["scrollingZoomed", scene("scrolling"), 2],
      ["film", scene("film"), 0],
    ] as const
  ) {
    for (const [figure, value] of Object.entries(await watch(input, zooms))) {
      figures[name + figure] = rounded(value);
    }
  }
  return { ...figures, ...await live() };
}) satisfies Benchmark;
