/** The real sender, ring file and core, a tick at a time, so that every fault falls where it is put. */

import assert from "node:assert/strict";
import { stamp } from "../../../desktop/packet.ts";
import { Sender } from "../../../desktop/sender.ts";
import { planeOf, type Screen } from "../../../desktop/view.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { InputError } from "../../../schema/input-error.ts";
import {
  PACKET_MAGIC,
  PacketHeader,
  RING_FILES,
  RingHeader,
  VIDEO_TICK_BYTES,
} from "../../../schema/video.ts";
import { scratchFolder } from "../../files/scratch.ts";
import { TICK_MS } from "../../../headless/sim/session.ts";
import { serve, type Transport } from "./broadcast.ts";
import { openRingTransport } from "./ring-transport.ts";
import { Bedroom } from "../../../tests/support/desktop/bedroom.ts";
import { isSame, speckles } from "../../../tests/support/desktop/pictures.ts";

const SCREENS = [1, 2, 3].map((seed) => speckles(seed));

async function openSetup() {
  const stack = new AsyncDisposableStack();
  const scratch = stack.use(await scratchFolder());
  let ring = await openRingTransport(scratch.path);
  stack.defer(async () => await ring[Symbol.asyncDispose]());
  const bedroom = stack.use(await Bedroom.open({ remote: scratch.path }));
  let [sender, ticks] = [new Sender(), 0];

  const setup = {
    bedroom,
    screens: SCREENS,
    /** Whether each picture that is shown must be one of the `screens`, whole. */
    watchesForTears: true,
    /** Stands between the sender and the ring. */
    send: ((packet) => ring.send(packet)) as Transport["send"],
    write: (bytes: Uint8Array) => ring.send(bytes),
    async restart() {
      await ring[Symbol.asyncDispose]();
      [ring, sender] = [await openRingTransport(scratch.path), new Sender()];
    },
    /** Returns the states that the plane went through. */
    async play(count: number, sends = true): Promise<string[]> {
      const states = [bedroom.video.state];
      for (let looks = false, end = ticks + count; ticks < end; ticks++) {
        const screen: Screen = setup.screens[(ticks >> 1) % setup.screens.length];
        const time = (ticks & ~1) * TICK_MS;
        const transport = { ...ring, send: setup.send };
        if (sends) {
          serve(transport, sender, {
            time,
            plane: (view) => planeOf(screen, view),
          }, ticks * TICK_MS);
        }

        const before = bedroom.video;
        const plane = looks ? await bedroom.plane() : void await bedroom.wait();
        const { state, pictures, bytes } = bedroom.video;
        const isWhole = !plane || state !== "live" ||
          SCREENS.some(({ pixels }) => isSame(pixels, plane));
        assert.ok(isWhole, `The picture is torn at tick ${ticks}`);
        assert.ok(bytes - before.bytes <= VIDEO_TICK_BYTES);
        looks = setup.watchesForTears && pictures !== before.pictures;
        if (state !== states.at(-1)) states.push(state);
      }
      return states;
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
  return setup;
}

Deno.test("with every pixel changing, at least 12 whole pictures a second are shown", async () => {
  await using setup = await openSetup();
  assert.deepEqual(await setup.play(20), ["waiting", "live"]);
  const { pictures } = setup.bedroom.video;
  assert.deepEqual(await setup.play(60), ["live"]);
  assert.ok(setup.bedroom.video.pictures - pictures >= 12);
});

Deno.test("zoomed in and panned to a corner, the plane is that corner of the screen", async () => {
  await using setup = await openSetup();
  const screen = speckles(4, 1000, 600);
  Object.assign(setup, { screens: [screen], watchesForTears: false });
  for (const button of ["A", "A"] as const) await setup.bedroom.press(button);
  for (const button of ["RIGHT", "UP"] as const) await setup.bedroom.press(button, 64);
  await setup.play(30);
  const corner = screen.pixels.filter((_, at) => at % 1000 >= 1000 - 448 && at < 240 * 1000);
  assert.ok(isSame(await setup.bedroom.plane(), corner));
});

Deno.test("a sender that dies in the middle of a packet, and its successor, tear nothing", async () => {
  await using setup = await openSetup();
  await setup.play(20);
  setup.send = (packet) => {
    setup.write(packet.subarray(0, packet.length >> 1));
    setup.send = () => {};
  };
  assert.deepEqual(await setup.play(80), ["live", "waiting"]);
  await setup.restart();
  setup.send = setup.write;
  assert.deepEqual(await setup.play(40), ["waiting", "live"]);

  // Restarted so soon that the plane still holds half a packet.
  setup.write(new Uint8Array(PacketHeader.encode([HALF_A_PACKET])));
  await setup.play(6, false);
  await setup.restart();
  await setup.play(40);
  const { pictures } = setup.bedroom.video;
  assert.deepEqual(await setup.play(20), ["live"]);
  assert.ok(setup.bedroom.video.pictures > pictures);
});

const HALF_A_PACKET = {
  ...PacketHeader.decode(new Uint8Array(24), 0),
  magic: PACKET_MAGIC,
  bytes: 50_000,
};

Deno.test("a sender that stalls or trickles is waited for", async () => {
  await using setup = await openSetup();
  await setup.play(20);
  assert.deepEqual(await setup.play(70, false), ["live", "waiting"]);

  const queue: Uint8Array[] = [];
  setup.send = (packet) => {
    for (let at = 0; at < packet.length; at += 4000) queue.push(packet.subarray(at, at + 4000));
  };
  for (let tick = 0; tick < 40; tick++) {
    await setup.play(1);
    setup.write(queue.shift() ?? new Uint8Array());
  }
  assert.equal(setup.bedroom.video.state, "live");
  const plane = await setup.bedroom.plane();
  assert.ok(SCREENS.some(({ pixels }) => isSame(pixels, plane)));
});

Deno.test("damaged, lost and doubled packets are never shown, and the stream mends", async () => {
  await using setup = await openSetup();
  const rng = seededRng(10);
  const anywhere = (packet: Uint8Array) => (rng.byte() << 8 | rng.byte()) % packet.length;
  const faults: ((packet: Uint8Array) => Uint8Array[])[] = [
    (packet) => [packet.with(anywhere(packet), 0xa5)],
    (packet) => [packet.with(rng.byte() % PacketHeader.bytes, 0xa5)],
    (packet) => [packet.subarray(anywhere(packet))],
    (packet) => [packet.subarray(0, anywhere(packet))],
    (packet) => [packet, packet],
    () => [],
  ];
  // Twice in a row, a fault may fall on the key that was asked for, and only silence mends that.
  for (const [fault, times] of faults.flatMap((one) => [[one, 1], [one, 3]] as const)) {
    let left: number = times;
    setup.send = (packet) => (left-- > 0 ? fault(packet) : [packet]).forEach(setup.write);
    while (left > 0) await setup.play(1);
    const wanted = setup.bedroom.video.pictures + 4;
    for (let ticks = 0; setup.bedroom.video.pictures < wanted; ticks += 10) {
      assert.ok(ticks < 120, `It did not mend after ${times} of ${fault}`);
      await setup.play(10);
    }
  }
});

Deno.test("nonsense with a good checksum does not crash the core", async () => {
  await using setup = await openSetup();
  const rng = seededRng(11);
  const stripes = SCREENS.map((screen, index) => {
    return { ...screen, pixels: screen.pixels.map((_, at) => (at + 9 * index >> 13) % 3 * 0x55) };
  });
  Object.assign(setup, { screens: stripes, watchesForTears: false });
  let mutants = 0;
  setup.send = (packet) => {
    const at = rng.byte() & 1 ? 8 + rng.byte() % 16 : packet.length - 1 - rng.byte() % 60;
    setup.write(stamp(packet.with(Math.max(at, 8), rng.byte())));
    mutants++;
  };
  while (mutants < 150) await setup.play(100);
  setup.send = setup.write;
  assert.equal((await setup.play(150)).at(-1), "live");
});

Deno.test("the ring is private, holds no pixel until the game asks, and goes at the end", async () => {
  await using scratch = await scratchFolder();
  {
    await using transport = await openRingTransport(scratch.path);
    serve(transport, new Sender(), { time: 0, plane: () => SCREENS[0].pixels }, 0);
    const [folder, ring] = await Promise.all(
      [[], [RING_FILES.ring]].map((name) => Deno.stat(scratch.at(RING_FILES.folder, ...name))),
    );
    assert.deepEqual([folder.mode! & 0o777, ring.mode! & 0o777], [0o700, 0o600]);
    assert.equal(ring.size, RingHeader.bytes);
    await assert.rejects(openRingTransport(scratch.path), /another remote is running/);
  }
  assert.deepEqual(await Array.fromAsync(Deno.readDir(scratch.path)), []);
});

Deno.test("a folder that others can read, a link to one, or a missing one is refused", async () => {
  await using scratch = await scratchFolder();
  await assert.rejects(openRingTransport(scratch.at("nowhere")), InputError);
  const folder = scratch.at(RING_FILES.folder);
  await Deno.symlink(scratch.path, folder);
  await assert.rejects(openRingTransport(scratch.path), /others could read/);
  await Deno.remove(folder);
  await Deno.mkdir(folder);
  await Deno.chmod(folder, 0o755);
  await assert.rejects(openRingTransport(scratch.path), /others could read/);
});
