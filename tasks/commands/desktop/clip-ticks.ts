/** What a clip is made from, a tick at a time. */

import type { ClipTick } from "../../../desktop/clip/packer.ts";
import { coverage, planeOf } from "../../../desktop/view.ts";
import { CLIP_TICK_FRAMES, PLANE_HEIGHT, PLANE_WIDTH } from "../../../schema/video.ts";
import { imageOf } from "../../../headless/sim/image.ts";
import { openSession } from "../../../headless/sim/session.ts";
import { buildSim } from "../../headless.ts";
import { FRAME_RATE, framesOf, type Input, soundOf } from "./ffmpeg.ts";

const FRAME_TICKS = 60 / FRAME_RATE;
const FIT_TO_PLANE = `fps=${FRAME_RATE}:start_time=0,scale=flags=lanczos` +
  `:w='max(1,min(${PLANE_WIDTH},${PLANE_HEIGHT}*dar))':h='max(1,min(${PLANE_HEIGHT},${PLANE_WIDTH}/dar))'`;

/** It lasts as long as the picture or the sound, whichever is longer. */
export async function* filmed(
  input: Input,
  hasSound: boolean,
  stop?: AbortSignal,
): AsyncGenerator<ClipTick> {
  const sounds = hasSound ? soundOf(input, stop) : undefined;
  const nextSound = async () => (await sounds?.next())?.value as Int16Array | undefined;
  try {
    let hasPicture = false;
    for await (const screen of framesOf(input, FIT_TO_PLANE, stop)) {
      hasPicture = true;
      yield { pixels: planeOf(screen), sound: await nextSound() };
      for (let tick = 1; tick < FRAME_TICKS; tick++) yield { sound: await nextSound() };
    }
    for (let sound; hasPicture && (sound = await nextSound());) yield { sound };
  } finally {
    await sounds?.return(undefined);
  }
}

/** The game itself, as the sim draws and sounds a tape's ops. */
export async function* played(
  pak: Uint8Array,
  ticks: readonly Int32Array[],
): AsyncGenerator<ClipTick> {
  await using session = await openSession(await buildSim("native"), pak);
  for (const [tick, ops] of ticks.entries()) {
    const ask = tick % FRAME_TICKS === 0 ? ["pixels", "samples"] as const : ["samples"] as const;
    const { frames: [frame], samples: [samples] } = await session.play([{ ops, ask }]);
    const image = frame && imageOf(frame);
    yield {
      pixels: image && planeOf({ ...image, pixels: new Uint32Array(image.rgba.buffer) }),
      sound: resampled(new Int16Array(samples.buffer)),
    };
  }
}

function resampled(stereo: Int16Array): Int16Array {
  const frames = coverage(stereo.length / 2, CLIP_TICK_FRAMES).flatMap(({ first, shares }) =>
    [0, 1].map((side) =>
      shares.reduce((sum, share, at) => sum + share * stereo[2 * (first + at) + side], 0) >> 8
    )
  );
  return Int16Array.from(frames);
}
