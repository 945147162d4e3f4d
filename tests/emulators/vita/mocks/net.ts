/** A network on which a test places calls. It has no real socket, and no call may wait. */

import assert from "node:assert/strict";
import { joinBytes } from "../../../../schema/struct.ts";
import { LINK_PORT } from "../../../../schema/video.ts";
import type { Machine, Mocks } from "../machine.ts";
import { known } from "./kernel.ts";

const SCE_SYSMODULE_NET = 1;
const SCE_NETCTL_INFO_GET_IP_ADDRESS = 15;
const SCE_NET_AF_INET = 2;
const SCE_NET_SOCK_STREAM = 1;
const SCE_NET_SOL_SOCKET = 0xffff;
const SCE_NET_SO_NBIO = 0x1100;
const SCE_NET_ERROR_EAGAIN = 0x80410123;
const SCE_NET_ERROR_ENETDOWN = 0x80410132;
const INFO_BYTES = 256;
const MOST_RANDOM_BYTES = 64;

/** The far end of a connection. */
export interface Caller {
  /** What it has said that the Vita has not yet read. */
  unread: Uint8Array;
  hasHungUp: boolean;
  hear(bytes: Uint8Array): void;
  dropped(): void;
}

interface Socket {
  waits: boolean;
  state: "new" | "bound" | "listening" | "lost" | Caller;
}

export class Net {
  /** From the range that is kept for documentation. Without one, no network is joined. */
  address: string | undefined = "192.0.2.7";
  stage: "unloaded" | "loaded" | "started" | "ready" = "unloaded";
  /** Each answer of the generator. */
  readonly randoms: Uint8Array[] = [];
  /** Those that wait to be accepted. */
  readonly callers: Caller[] = [];
  readonly sockets = new Map<number, Socket>();

  constructor(readonly machine: Machine) {}

  /** As a sleep does. */
  loseSockets(): void {
    for (const socket of this.sockets.values()) {
      if (typeof socket.state === "object") socket.state.dropped();
      socket.state = "lost";
    }
  }

  #advance(from: Net["stage"], to: Net["stage"]): void {
    assert.equal(this.stage, from, "The network is started out of order");
    this.stage = to;
  }

  #open(state: Socket["state"]): number {
    const id = this.machine.newId();
    this.sockets.set(id, { waits: true, state });
    return id;
  }

  #step(id: number, from: Socket["state"], to: Socket["state"]): void {
    const socket = known(this.sockets, id, "socket");
    assert.equal(socket.state, from);
    socket.state = to;
  }

  #using(id: number, act: (state: Socket["state"]) => number): number {
    const { waits, state } = known(this.sockets, id, "socket");
    assert.ok(!waits, "That call could stall the game");
    return state === "lost" ? SCE_NET_ERROR_ENETDOWN : act(state);
  }

  mocks(): Mocks {
    const { memory } = this.machine;
    return {
      sceKernelGetRandomNumber: (into, count) => {
        assert.ok(count <= MOST_RANDOM_BYTES);
        this.randoms.push(crypto.getRandomValues(new Uint8Array(count)));
        memory.writable(into, count).set(this.randoms.at(-1)!);
      },
      sceSysmoduleLoadModule: (module) => {
        assert.equal(module, SCE_SYSMODULE_NET);
        this.#advance("unloaded", "loaded");
      },
      sceNetInit: (parameters) => {
        const [start, bytes] = memory.words(parameters, 3);
        memory.writable(start, bytes, 4).fill(0xee);
        this.#advance("loaded", "started");
      },
      sceNetCtlInit: () => this.#advance("started", "ready"),
      sceNetCtlInetGetInfo: (code, into) => {
        assert.deepEqual([this.stage, code], ["ready", SCE_NETCTL_INFO_GET_IP_ADDRESS]);
        if (!this.address) return SCE_NET_ERROR_ENETDOWN;
        memory.writable(into, INFO_BYTES, 4).set(new TextEncoder().encode(`${this.address}\0`));
      },
      sceNetSocket: (name, domain, kind, _protocol) => {
        assert.ok(this.stage === "ready" && memory.text(name));
        assert.deepEqual([domain, kind], [SCE_NET_AF_INET, SCE_NET_SOCK_STREAM]);
        return this.#open("new");
      },
      sceNetSetsockopt: (id, level, option, value, bytes) => {
        assert.equal(bytes, 4);
        const socket = known(this.sockets, id, "socket");
        const isNbio = level === SCE_NET_SOL_SOCKET && option === SCE_NET_SO_NBIO;
        if (isNbio) socket.waits = memory.words(value, 1)[0] === 0;
      },
      sceNetBind: (id, address, bytes) => {
        const start = Uint8Array.of(16, SCE_NET_AF_INET, LINK_PORT >> 8, LINK_PORT);
        assert.deepEqual(
          memory.read(address, bytes).slice(),
          joinBytes([start, new Uint8Array(12)]),
        );
        this.#step(id, "new", "bound");
      },
      sceNetListen: (id, _backlog) => this.#step(id, "bound", "listening"),
      sceNetAccept: (id, address, bytes) =>
        this.#using(id, (state) => {
          assert.deepEqual([state, address, bytes], ["listening", 0, 0]);
          const caller = this.callers.shift();
          return caller ? this.#open(caller) : SCE_NET_ERROR_EAGAIN;
        }),
      sceNetRecv: (id, into, count, _flags) =>
        this.#using(id, (caller) => {
          assert.ok(typeof caller === "object" && count > 0);
          const part = caller.unread.subarray(0, count);
          memory.writable(into, count).set(part);
          caller.unread = caller.unread.subarray(part.length);
          return part.length > 0 || caller.hasHungUp ? part.length : SCE_NET_ERROR_EAGAIN;
        }),
      sceNetSend: (id, from, count, _flags) =>
        this.#using(id, (caller) => {
          assert.ok(typeof caller === "object");
          caller.hear(memory.read(from, count).slice());
          return count;
        }),
      sceNetSocketClose: (id) => {
        const { state } = known(this.sockets, id, "socket");
        if (typeof state === "object") state.dropped();
        this.sockets.delete(id);
      },
    };
  }
}
