/** The real sender pairs with the real executable, through a loopback port and the mocked network. */

import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { Sender } from "../../../desktop/sender.ts";
import { joinBytes } from "../../../schema/struct.ts";
import { CODE_ALPHABET, CODE_LETTERS } from "../../../schema/video.ts";
import { encodePlan, PLAN_FILE } from "../../console/autopilot.ts";
import type { Check, ReportFolder } from "../../console/checks/check.ts";
import { serve, type Transport } from "../../../tasks/commands/desktop/broadcast.ts";
import { openLinkTransport } from "../../../tasks/commands/desktop/link-transport.ts";
import { planAtThePc, planeIn } from "../../support/desktop/bedroom.ts";
import { isSame, speckles } from "../../support/desktop/pictures.ts";
import { serveLoopback } from "../../support/desktop/remote.ts";
import type { Caller, Net } from "../../emulators/vita/mocks/net.ts";
import { PAD_BUTTONS } from "../../emulators/vita/mocks/pad.ts";
import type { TestVita } from "../test-vita.ts";

const MOST_FRAMES = 3000;

/** Puts a real connection through to the mock, until either end hangs up. */
async function putThrough(socket: Deno.Conn, net: Net): Promise<void> {
  const [reader, writer] = [socket.readable.getReader(), socket.writable.getWriter()];
  let written: Promise<unknown> = Promise.resolve();
  const caller: Caller = {
    unread: new Uint8Array(),
    hasHungUp: false,
    hear: (bytes) => void (written = writer.write(bytes).catch(() => {})),
    dropped: () => void written.then(() => reader.cancel()).catch(() => {}),
  };
  net.callers.push(caller);
  try {
    for (let chunk; (chunk = (await reader.read()).value);) {
      caller.unread = joinBytes([caller.unread, chunk]);
    }
  } finally {
    caller.hasHungUp = true;
  }
}

export function remoteCheck(device: TestVita, reports: ReportFolder): Check {
  return {
    name: "remote",
    async run() {
      const plan = planAtThePc(device, `wait ${4 * MOST_FRAMES}`);
      using vita = device.start({ files: { [PLAN_FILE]: encodePlan(plan) } });
      const { net } = vita;
      net.address = undefined;
      vita.run(plan.opened - 20);
      assert.equal(net.stage as string, "unloaded", "The network was started unasked");
      vita.run(100);
      const screens = [vita.screen()];
      net.address = "192.0.2.7";
      vita.run(70);
      screens.push(vita.screen());

      const sender = new Sender();
      async function show(line: Transport, pixels: Uint32Array): Promise<void> {
        const { pictures } = sender.totals;
        for (let frames = 0; sender.totals.pictures === pictures; frames++) {
          assert.ok(frames < MOST_FRAMES, "No picture was shown");
          serve(line, sender, { time: performance.now(), plane: () => pixels }, performance.now());
          vita.run(1);
          await delay(5);
        }
        vita.run(3);
        screens.push(vita.screen());
        assert.ok(isSame(planeIn(screens.at(-1)!), pixels), "The picture is not the sender's");
      }

      await using relay = serveLoopback((socket) => putThrough(socket, net));
      {
        await using stranger = openLinkTransport(relay, "0".repeat(CODE_LETTERS));
        await assert.rejects(show(stranger, speckles(1).pixels), /refused that code/);
        assert.equal(sender.totals.bytes, 0);
      }
      const code = Array.from(net.randoms[0], (byte) => CODE_ALPHABET[byte % 32]).join("");
      await using line = openLinkTransport(relay, code);
      await show(line, speckles(1).pixels);
      vita.sleep(5);
      await show(line, speckles(2).pixels);
      await reports.keepFrames("remote", screens);

      vita.pad.held = { buttons: PAD_BUTTONS.SCE_CTRL_CROSS };
      vita.run(5);
      assert.equal(net.sockets.size, 0, "A socket outlived the window");
      return `a wrong code got no pixel; ${code} got exact ones, and again after a sleep`;
    },
  };
}
