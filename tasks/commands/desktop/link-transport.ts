/** Calls a Vita over TCP, again and again. No pixel goes out until it has shown that it has the code. */

import { setTimeout as delay } from "node:timers/promises";
import { type Seal, sealsFor } from "../../../desktop/seal.ts";
import { InputError } from "../../../schema/input-error.ts";
import { joinBytes } from "../../../schema/struct.ts";
import {
  LINK_MAGIC,
  LINK_PORT,
  LINK_REFUSAL,
  LINK_SALT_BYTES,
  LINK_TAG_BYTES,
  LinkHello,
  MOST_RECORD_BYTES,
  VIDEO_VERSION,
} from "../../../schema/video.ts";
import { ByteReader } from "../../../headless/byte-reader.ts";
import type { Transport } from "./broadcast.ts";

const REDIAL_MS = 500;
/** A game that is there wishes every second, but one that had a wrong code is slow to answer. */
const PATIENCE_MS = { hello: 90_000, wish: 10_000 };

export interface Address {
  readonly hostname: string;
  readonly port: number;
}

export function parseAddress(text: string): Address {
  const [, hostname, port = LINK_PORT] = /^([\w.-]+)(?::(\d+))?$/.exec(text) ?? [];
  if (hostname && +port > 0 && +port <= 0xffff) return { hostname, port: +port };
  throw new InputError(`"${text}" is not an address. Give the one that the game shows.`);
}

export function openLinkTransport(address: Address, code: string): Transport {
  const closing = new AbortController();
  let paired: { wish: Uint8Array; send(packet: Uint8Array): void } | undefined;
  let refusal: InputError | undefined;

  async function call(): Promise<void> {
    const socket = await Deno.connect({ ...address, signal: closing.signal });
    socket.setNoDelay(true);
    const [reader, writer] = [new ByteReader(socket.readable), socket.writable.getWriter()];
    const hangUp = () => reader.cancel();
    const write = (parts: Uint8Array[]) => void writer.write(joinBytes(parts)).catch(hangUp);
    closing.signal.addEventListener("abort", hangUp);
    let timer = setTimeout(hangUp, closing.signal.aborted ? 0 : PATIENCE_MS.hello);
    try {
      const gamesSalt = await readHello(reader);
      if (!gamesSalt) return;
      const salt = crypto.getRandomValues(new Uint8Array(LINK_SALT_BYTES));
      const seals = sealsFor(code, gamesSalt, salt);
      const hello = LinkHello.encode([{ magic: LINK_MAGIC, version: VIDEO_VERSION }]);
      write([hello, salt, seals.sender.close(new Uint8Array())]);

      for (let wish; (wish = await readRecord(reader, seals.game, paired !== undefined));) {
        paired = { wish, send: (packet) => write(recordsOf(packet, seals.sender)) };
        clearTimeout(timer);
        timer = setTimeout(hangUp, PATIENCE_MS.wish);
      }
    } finally {
      paired = undefined;
      clearTimeout(timer);
      closing.signal.removeEventListener("abort", hangUp);
      await hangUp();
    }
  }

  const calling = (async () => {
    while (!refusal && !closing.signal.aborted) {
      // Any other error is the network's, and passes.
      await call().catch((error) => refusal = error instanceof InputError ? error : undefined);
      await delay(REDIAL_MS, undefined, { signal: closing.signal }).catch(() => {});
    }
  })();

  return {
    wish() {
      if (refusal) throw refusal;
      return paired?.wish;
    },
    send: (packet) => paired?.send(packet),
    [Symbol.asyncDispose]() {
      closing.abort();
      return calling;
    },
  };
}

/** Returns the game's salt. */
async function readHello(reader: ByteReader): Promise<Uint8Array | undefined> {
  const bytes = await reader.take(LinkHello.bytes + LINK_SALT_BYTES);
  if (!bytes) return;
  const { magic, version } = LinkHello.decode(bytes, 0);
  if (magic === LINK_MAGIC && version === VIDEO_VERSION) return bytes.subarray(LinkHello.bytes);
  throw new InputError(
    "What answered is not this version of Voxelmon. Check the address, or build the game again.",
  );
}

/** Nothing, once the call has ended or been meddled with. */
async function readRecord(reader: ByteReader, seal: Seal, isPaired: boolean) {
  const prefix = await reader.take(2);
  if (!prefix) return;
  const length = prefix[0] | prefix[1] << 8;
  if (length === LINK_REFUSAL && !isPaired) {
    throw new InputError("The game refused that code. It shows a new one each time it is started.");
  }
  const sealed = length <= MOST_RECORD_BYTES
    ? await reader.take(length + LINK_TAG_BYTES)
    : undefined;
  return sealed && seal.open(sealed);
}

function recordsOf(packet: Uint8Array, seal: Seal): Uint8Array[] {
  return Array.from({ length: Math.ceil(packet.length / MOST_RECORD_BYTES) }, (_, index) => {
    return seal.close(packet.subarray(index * MOST_RECORD_BYTES, (index + 1) * MOST_RECORD_BYTES));
  });
}
