/** Only X11 is ever run. For the others, this holds the arguments to FFmpeg's manual. */

import assert from "node:assert/strict";
import { macScreens, windowsScreens, x11Screens } from "./screens.ts";

const lines = (screens: { args: readonly string[] }[]) =>
  screens.map(({ args }) => args.join(" ").replace(" -probesize 32 -framerate 30", ""));

Deno.test("X11 has a screen for each monitor, or else the whole display", () => {
  const monitors = "Monitors: 2\n 0: +*eDP-1 1920/344x1080/194+0+0  eDP-1\n" +
    " 1: +HDMI-1 2560/597x1440/336+1920+0  HDMI-1";
  assert.deepEqual(lines(x11Screens(":7", monitors)), [
    "-f x11grab -video_size 1920x1080 -i :7+0,0",
    "-f x11grab -video_size 2560x1440 -i :7+1920,0",
  ]);
  assert.deepEqual(lines(x11Screens(":7")), ["-f x11grab -i :7"]);
});

Deno.test("a Mac's screens are picked out from its cameras and microphones", () => {
  const devices = [
    "AVFoundation video devices:",
    "[0] Camera",
    "[1] Capture screen 0",
    "[0] Microphone",
  ]
    .map((line) => `[AVFoundation indev @ 0x1] ${line}\n`).join("");
  assert.deepEqual(lines(macScreens(devices)), [
    "-f avfoundation -pixel_format bgr0 -capture_cursor 1 -i 1:none",
  ]);
});

Deno.test("Windows has a region for each of several screens", () => {
  const [first, second] = [
    "{X=0,Y=0,Width=1920,Height=1080}",
    "{X=-1280,Y=0,Width=1280,Height=720}",
  ];
  assert.deepEqual(lines(windowsScreens(first)), ["-f gdigrab -i desktop"]);
  assert.equal(
    lines(windowsScreens(`${first}\r\n${second}`))[1],
    "-f gdigrab -offset_x -1280 -offset_y 0 -video_size 1280x720 -i desktop",
  );
});
