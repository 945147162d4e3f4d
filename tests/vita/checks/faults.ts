/** Each way that a start can fail fills the screen with its colour, and writes why to `boot.txt`. */

import assert from "node:assert/strict";
import { writeGuest } from "../../../packager/guest.ts";
import { assertShowsMessage, brokenPaks, flipped } from "../../console/broken-paks.ts";
import type { Check, ReportFolder } from "../../console/checks/check.ts";
import { guestThat } from "../../console/probe.ts";
import type { TestVita } from "../test-vita.ts";
import type { Setup } from "../../emulators/vita/vita.ts";

const SCE_GXM_ERROR_DRIVER = 0x805b0017;
/** Past the second for which a guest of `guestThat` waits. */
const FRAMES = 90;

/** Whether some red, green and blue are what a person would call by that name. */
const COLOURS = {
  amber: (red, green, blue) => red > green && green > red / 2 && blue < red / 4,
  magenta: (red, green, blue) => Math.min(red, blue) > 128 && green < 32,
  grey: (red, green, blue) => red === green && green === blue && red > 64,
  cyan: (red, green, blue) => Math.min(green, blue) >= 128 && red < 32,
  red: (red, green, blue) => red > 128 && Math.max(green, blue) < 32,
} satisfies Record<string, (red: number, green: number, blue: number) => boolean>;

interface Case {
  readonly name: string;
  readonly colour: keyof typeof COLOURS;
  readonly message: RegExp;
  readonly setup: () => Partial<Setup> | Promise<Partial<Setup>>;
}

function casesOf({ installed, game: { pak } }: TestVita): Case[] {
  function replacing(file: string, bytes?: Uint8Array) {
    const { [file]: _, ...others } = installed;
    return { installed: { ...others, ...bytes && { [file]: bytes } } };
  }
  const guest = (statements: string) => async () =>
    replacing("guest.bin", writeGuest(await guestThat(statements), pak));
  return [
    ...brokenPaks(pak).map(({ name, pak, message }): Case => {
      return {
        name,
        colour: pak ? "magenta" : "amber",
        message,
        setup: () => replacing("game.vxpak", pak),
      };
    }),
    {
      name: "short-pak",
      colour: "magenta",
      message: /pak is damaged/,
      setup: () => replacing("game.vxpak", pak.subarray(0, pak.length >> 1)),
    },
    {
      name: "damaged-guest",
      colour: "magenta",
      message: /guest\.bin is damaged/,
      setup: () => replacing("guest.bin", flipped(installed["guest.bin"], -1)),
    },
    {
      name: "missing-name",
      colour: "amber",
      message: /Cannot read cartridge\.txt/,
      setup: () => ({ ...replacing("cartridge.txt"), cartridge: "" }),
    },
    {
      name: "no-memory",
      colour: "grey",
      message: /too little memory: sceKernelAllocMemBlock/,
      setup: () => ({ freeBytes: { main: 8 << 20 } }),
    },
    {
      name: "no-gpu-memory",
      colour: "grey",
      message: /too little memory: sceGxmInitialize/,
      setup: () => ({ freeBytes: { video: 8 << 20 } }),
    },
    {
      name: "full-heap",
      colour: "grey",
      message: /InternalError: out of memory/,
      setup: guest(`for (const all = [];;) all.push(new ArrayBuffer(all.length ? 60e6 : 1));`),
    },
    {
      name: "guest-throws",
      colour: "cyan",
      message: /RangeError: lost\n +at frame/,
      setup: guest(`throw new RangeError("lost");`),
    },
    {
      name: "gpu-refuses",
      colour: "red",
      message: /sceGxmDraw gave error 805B0017/,
      setup: () => ({ mocks: { sceGxmDraw: () => SCE_GXM_ERROR_DRIVER } }),
    },
  ];
}

export function faultChecks(device: TestVita, reports: ReportFolder): Check[] {
  return casesOf(device).map(({ name, colour, message, setup }) => ({
    name,
    async run() {
      using vita = device.start(await setup());
      vita.runUntilFile("fault.txt", FRAMES);
      vita.run(5);
      const [screen, log] = [vita.screen(), vita.text("boot.txt")];
      await reports.keepFrames(name, [screen]);
      const [red, green, blue] = screen;
      assert.ok(
        COLOURS[colour](red, green, blue),
        `${[red, green, blue]} is not ${colour}: ${log}`,
      );
      assertShowsMessage(screen);
      assert.match(log, new RegExp(`^started\nscreen\n(\\w+\n)*${colour}: `));
      assert.match(log, message);
      return `${colour}: ${message.exec(log)![0].split("\n")[0]}`;
    },
  }));
}
