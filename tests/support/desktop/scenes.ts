/** Desktops at work, drawn by FFmpeg at 1920×1080. Something changes in every frame of each. */

import { fromRoot } from "../../../tasks/root.ts";
import { FRAME_RATE, type Input, namedInput } from "../../../tasks/commands/desktop/ffmpeg.ts";

const FOR = `rate=${FRAME_RATE}:duration=5`;
const STILL = `trim=end_frame=1,loop=${5 * FRAME_RATE - 1}:1,setpts=N/${FRAME_RATE}/TB`;
const WALLPAPER = "gradients=size=1920x1080:c0=0x16305c:c1=0xd8825a:c2=0x50a090:n=3" +
  `:x0=0:y0=0:x1=1900:y1=1000:${FOR},${STILL}`;

/** A window on one of our own documents. `y` is the text's place in it. */
const editor = (y: string) =>
  `color=0xfafaf5:size=1100x800:${FOR},format=rgb24,drawtext=font=monospace:fontsize=16` +
  `:fontcolor=0x202838:expansion=none:line_spacing=6:x=16:y=${y}` +
  `:textfile='${fromRoot("docs/internals/architecture.md")}',drawbox=h=32:color=0x34508c:t=fill`;
const POINTER = `color=0xc02020:size=14x22:${FOR}`;

const over = (x: string, y: string) => `overlay=format=rgb:x=${x}:y=${y}`;
const desktop = (window: string, x = "410") =>
  `${WALLPAPER}[back];${window}[window];${POINTER}[pointer];` +
  `[back][window]${over(x, "140")}[desk];[desk][pointer]${over("760+n*2.6", "450+n")}`;

const GRAPHS = {
  pointing: desktop(`${editor("48")},${STILL}`),
  scrolling: desktop(editor("48-n*6")),
  dragging: desktop(`${editor("48")},${STILL}`, "40+n*5"),
  film:
    `mandelbrot=size=480x270:maxiter=200:rate=${FRAME_RATE},trim=duration=5,noise=alls=16:allf=t` +
    ",scale=1920:1080",
};

export function scene(name: keyof typeof GRAPHS): Input {
  return namedInput(GRAPHS[name], "lavfi");
}
