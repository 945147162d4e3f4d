/** The sender against the Vita's link code, which the sim runs on a loopback port of its own. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { parseCode } from "../../../desktop/seal.ts";
import { Sender } from "../../../desktop/sender.ts";
import { InputError } from "../../../schema/input-error.ts";
import { joinBytes } from "../../../schema/struct.ts";
import {
  LINK_MAGIC,
  LINK_SALT_BYTES,
  LINK_TAG_BYTES,
  LinkHello,
  PACKET_MAGIC,
  VIDEO_VERSION,
  Wish,
  WISH_MAGIC,
} from "../../../schema/video.ts";
import { ByteReader } from "../../../headless/byte-reader.ts";
import { serve, type Transport } from "./broadcast.ts";
import { type Address, openLinkTransport, parseAddress } from "./link-transport.ts";
import { Bedroom } from "../../../tests/support/desktop/bedroom.ts";
import { isSame, speckles } from "../../../tests/support/desktop/pictures.ts";
import { pairingIn, playUntil, serveLoopback } from "../../../tests/support/desktop/remote.ts";

const { pixels } = speckles(1);
const WRONG_CODE = "0".repeat(16);
const HELLO = joinBytes([
  LinkHello.encode([{ magic: LINK_MAGIC, version: VIDEO_VERSION }]),
  new Uint8Array(LINK_SALT_BYTES),
]);

function sendOn(transport: Transport, sender: Sender): void {
  const now = performance.now();
  serve(transport, sender, { time: now, plane: () => pixels }, now);
}

function untilLive(bedroom: Bedroom, transport: Transport): Promise<void> {
  const sender = new Sender();
  return playUntil(
    bedroom,
    "a picture",
    () => (sendOn(transport, sender), sender.totals.pictures > 0),
  );
}

/** Passes calls on to the game, and shows `tap` each chunk that the sender says. */
function relayTo(game: Address, tap: (chunk: Uint8Array) => void) {
  return serveLoopback(async (caller) => {
    const callee = await Deno.connect(game);
    const tapped = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, out) => (tap(chunk), out.enqueue(chunk)),
    });
    await Promise.allSettled([
      caller.readable.pipeThrough(tapped).pipeTo(callee.writable),
      callee.readable.pipeTo(caller.writable),
    ]);
  });
}

/** Connects and says some bytes. Returns the ticks until the game answered, and all that it said. */
async function callRaw(bedroom: Bedroom, address: Address, bytes: Uint8Array) {
  const socket = await Deno.connect(address);
  const reader = new ByteReader(socket.readable);
  const start = bedroom.testGame.ops.length;
  let [ticks, said] = [0, undefined as Uint8Array | undefined];
  const hearing = (async () => {
    await reader.take(HELLO.length);
    ticks = bedroom.testGame.ops.length - start;
    await socket.write(bytes);
    const rest = new Uint8Array(64);
    said = rest.subarray(0, await reader.fill(rest).catch(() => 0));
  })();
  while (!said) await bedroom.wait(5);
  await Promise.all([hearing, reader.cancel()]);
  return { ticks, said: [...said] };
}

Deno.test("with the code the picture arrives; the wire shows nothing, and replays nothing", async () => {
  await using bedroom = await Bedroom.open({ listen: true });
  const { address, code } = pairingIn(bedroom.video.advice);
  const wire: Uint8Array[] = [];
  {
    await using relay = relayTo(address, (chunk) => wire.push(chunk.slice()));
    await using transport = openLinkTransport(relay, code);
    await untilLive(bedroom, transport);
    assert.ok(isSame(await bedroom.plane(), pixels));
  }
  const recording = Buffer.concat(wire);
  assert.ok(recording.length > pixels.length && new Set(recording).size === 256);
  assert.ok(!recording.includes(Buffer.from(Uint32Array.of(PACKET_MAGIC).buffer)));

  await bedroom.wait(70);
  const { bytes } = bedroom.video;
  await callRaw(bedroom, address, recording.subarray(0, 10_000));
  assert.deepEqual([bedroom.video.state, bedroom.video.bytes], ["waiting", bytes]);
});

Deno.test("a byte changed on the wire ends the call, and the sender calls again", async () => {
  await using bedroom = await Bedroom.open({ listen: true });
  const { address, code } = pairingIn(bedroom.video.advice);
  let [meddled, hellos] = [false, 0];
  await using relay = relayTo(address, (chunk) => {
    if (HELLO.subarray(0, LinkHello.bytes).every((byte, at) => byte === chunk[at])) hellos++;
    if (chunk.length > 1000 && !meddled) [meddled, chunk[999]] = [true, chunk[999] ^ 1];
  });
  await using transport = openLinkTransport(relay, code);
  await untilLive(bedroom, transport);
  assert.deepEqual([meddled, hellos > 1], [true, true]);
  assert.ok(isSame(await bedroom.plane(), pixels));
});

Deno.test("a wrong code is told so, and no pixel leaves the sender", async () => {
  await using bedroom = await Bedroom.open({ listen: true });
  await using transport = openLinkTransport(pairingIn(bedroom.video.advice).address, WRONG_CODE);
  const sender = new Sender();
  const sending = playUntil(bedroom, "the refusal", () => (sendOn(transport, sender), false));
  await assert.rejects(sending, /refused that code/);
  assert.deepEqual([sender.totals.bytes, bedroom.video.bytes], [0, 0]);
});

Deno.test("something that passes itself off as the game gets no pixel", async () => {
  const wish = Wish.encode([{ magic: WISH_MAGIC, ask: 1, shown: 0, zoom: 0, x: 0, y: 0 }]);
  const heard = Promise.withResolvers<number>();
  await using impostor = serveLoopback(async (caller) => {
    await caller.write(
      joinBytes([HELLO, Uint8Array.of(wish.length, 0), wish, new Uint8Array(LINK_TAG_BYTES)]),
    );
    heard.resolve((await new Response(caller.readable).bytes()).length);
  });
  await using transport = openLinkTransport(impostor, WRONG_CODE);
  const sender = new Sender();
  const timer = setInterval(() => sendOn(transport, sender), 1);
  const bytes = await heard.promise.finally(() => clearInterval(timer));
  assert.ok(bytes <= HELLO.length + 2 + LINK_TAG_BYTES, `It heard ${bytes} bytes`);
  assert.equal(sender.totals.bytes, 0);
});

Deno.test("each wrong guess doubles the wait, and the right code still gets in", async () => {
  await using bedroom = await Bedroom.open({ listen: true });
  const { address, code } = pairingIn(bedroom.video.advice);
  const guess = joinBytes([HELLO, new Uint8Array(2 + LINK_TAG_BYTES)]);
  for (const pause of [0, 60, 120, 240, 480]) {
    const { ticks, said } = await callRaw(bedroom, address, guess);
    // The pause starts a little before the test hears of it.
    assert.ok(ticks > pause * 0.75, `Answered after ${ticks} ticks, not ${pause}`);
    assert.deepEqual(said, [0xff, 0xff]);
  }
  await bedroom.wait(960);
  await using transport = openLinkTransport(address, code);
  await untilLive(bedroom, transport);
});

Deno.test("a caller that is silent, foreign or oversized is dropped without a word", async () => {
  await using bedroom = await Bedroom.open({ listen: true });
  const { address } = pairingIn(bedroom.video.advice);
  for (
    const bytes of [
      HELLO.subarray(0, 3),
      HELLO.with(4, 9),
      joinBytes([HELLO, Uint8Array.of(0, 0x7f)]),
    ]
  ) {
    assert.deepEqual((await callRaw(bedroom, address, bytes)).said, []);
  }
});

Deno.test("the game listens only while the window is open, and each run has its own code", async () => {
  await using bedroom = await Bedroom.open({ listen: true });
  await using other = await Bedroom.open({ listen: true });
  const { address, code } = pairingIn(bedroom.video.advice);
  assert.notEqual(code, pairingIn(other.video.advice).code);
  await bedroom.press("SELECT");
  // The port is free again.
  Deno.listen(address).close();
  await bedroom.press("SELECT");
  assert.deepEqual(pairingIn(bedroom.video.advice), { address, code });
});

Deno.test("codes and addresses are read as people type them", () => {
  assert.equal(parseCode("abcd-efgh oil0-2345"), "ABCDEFGH01102345");
  assert.deepEqual(parseAddress("vita.example"), { hostname: "vita.example", port: 24_150 });
  for (const typed of ["ABCD", "U".repeat(16)]) assert.throws(() => parseCode(typed), InputError);
  for (const typed of ["", "a:0", "a:70000", "a b"]) {
    assert.throws(() => parseAddress(typed), InputError);
  }
});
