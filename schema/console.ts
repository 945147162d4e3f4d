/** What a console's runtime reads and writes besides the pak. See docs/internals/consoles.md. */

import { struct } from "./struct.ts";

/** "VXGS", read as a little-endian word. */
export const GUEST_MAGIC = 0x53475856;

export const GuestHeader = struct(
  "Precedes the guest's bytecode, and names the pak it goes with.",
  {
    magic: "u32",
    bytecodeCrc: "u32",
    pakDirectoryCrc: "u32",
  },
);

/** "VXAP", read as a little-endian word. */
export const AUTOPILOT_MAGIC = 0x50415856;

/** Each tick is 16 bits: its buttons, and these flags. */
export const AUTOPILOT_MARK = 0x8000;
/** The tick is played but not drawn, which saves an emulator's time. */
export const AUTOPILOT_UNSEEN = 0x4000;

/** A header's flag: frames are built and encoded, but only those that are marked reach the GPU. */
export const AUTOPILOT_BLIND = 1;
/** A header's flag: at the end, leave as a player does by the system's menu. */
export const AUTOPILOT_LEAVES = 2;
/** A header's flag: a tick that is not drawn still takes a frame's time. */
export const AUTOPILOT_KEEPS_TIME = 4;
/** A header's flag: no sound is made, which halves what a long run costs an emulator. */
export const AUTOPILOT_SILENT = 8;

/** The last three fields slow an emulator's storage: each request waits that long as well. */
export const AutopilotHeader = struct("Ticks follow, then warps, then the `BootOptions` as JSON.", {
  magic: "u32",
  tickCount: "u32",
  warpCount: "u32",
  flags: "u32",
  requestMicros: "u32",
  readMicrosPerKib: "u32",
  writeMicrosPerKib: "u32",
});

export const AutopilotWarp = struct("A call of the guest's `warp`, made before a tick.", {
  tick: "u32",
  map: "u16",
  cellX: "u8",
  cellY: "u8",
});

/** A tick's flags: its picture was built, a fade covers some of it, and the guest hurried it. */
export const FIGURES_DRAWN = 1;
export const FIGURES_FADING = 2;
export const FIGURES_HURRIED = 4;

/**
 * `startMicros` counts from the start of the program. The phases are the time that the game's thread
 * spent in each, but for `audioMicros`, which another thread took from it. `ioMicros` is the part of
 * them that it waited for storage. From `peakBytes` to `audioHeldMillis`, they cover the whole run.
 */
export const TickFigures = struct("What the runtime measured in one tick.", {
  startMicros: "u32",
  guestMicros: "u32",
  opsMicros: "u32",
  collectMicros: "u32",
  // For the picture before this tick's; 0 if the console cannot tell.
  gpuMicros: "u32",
  drawListMicros: "u32",
  submitMicros: "u32",
  audioMicros: "u32",
  ioMicros: "u32",
  triangles: "u32",
  draws: "u32",
  heapBytes: "u32",
  peakBytes: "u32",
  collections: "u32",
  audioUnderruns: "u32",
  audioHeldMillis: "u32",
  flags: "u16",
  // How many vertical blanks too late the picture before this tick's took the screen.
  missedBlanks: "u16",
  buttons: "u32",
  opsCrc: "u32",
  // As in `VideoFigures`.
  videoState: "u32",
  videoSequence: "u32",
  videoPictures: "u32",
  // How much of a clip's sound waits to be heard, and how often it has run dry.
  clipSoundFrames: "u32",
  clipSoundBreaks: "u32",
});

/**
 * A PSP's dump of a frame is a 32-bit count, that many commands, and then these, each followed by
 * `keptBytes` of its memory. The checksums are from when the cache was written back for the GE, and
 * from when the GE had finished.
 */
export const GeRegion = struct("Some memory that a GE command list points at.", {
  address: "u32",
  bytes: "u32",
  keptBytes: "u32",
  crcAtStart: "u32",
  crcAtEnd: "u32",
});

export const CONSOLE_STRUCTS = {
  GeRegion,
  GuestHeader,
  AutopilotHeader,
  AutopilotWarp,
  TickFigures,
};
