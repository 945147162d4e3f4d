/** What a console's runtime reads and writes besides the pak. docs/psp.md shows how it is used. */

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

export const AutopilotHeader = struct("The ticks follow, then the `BootOptions` as JSON.", {
  magic: "u32",
  tickCount: "u32",
});

/**
 * The phases are the time that the game's thread spent in each, and `ioMicros` is the part of them
 * that it waited for the Memory Stick. `startMicros` counts from the start of the program.
 */
export const TickFigures = struct("What the runtime measured in one tick.", {
  startMicros: "u32",
  guestMicros: "u32",
  opsMicros: "u32",
  drawListMicros: "u32",
  submitMicros: "u32",
  audioMicros: "u32",
  ioMicros: "u32",
  triangles: "u32",
  draws: "u32",
  peakBytes: "u32",
  audioUnderruns: "u32",
  buttons: "u32",
  opsCrc: "u32",
});

export const CONSOLE_STRUCTS = { GuestHeader, AutopilotHeader, TickFigures };
