/** A Vita: a VPK's executable under Unicorn, with a mock of each firmware function that it imports. */

import assert from "node:assert/strict";
import type { Folder } from "../../console/test-console.ts";
import type { Bases } from "./loader.ts";
import { Machine, type Mocks } from "./machine.ts";
import { Card } from "./mocks/card.ts";
import { Display } from "./mocks/display.ts";
import { Gxm, type SceneMicros } from "./mocks/gxm/mod.ts";
import { SURFACE_BYTES } from "./mocks/gxm/surfaces.ts";
import { Kernel, type MEMORY_BYTES } from "./mocks/kernel.ts";
import { Net } from "./mocks/net.ts";
import { Pad } from "./mocks/pad.ts";
import { Speaker } from "./mocks/speaker.ts";

/**
 * Neither is where the linker put it. They differ in both halves of each address, and in which
 * segment comes first, so a relocation that is wrong or missing cannot pass at both.
 */
export const BASES: readonly Bases[] = [[0x8104_b000, 0x8127_1000], [0x832f_6000, 0x8100_f000]];

/** How long after a sleep the card takes to come back. */
const REMOUNT_MICROS = 500_000;

export interface Setup {
  /** The VPK's files, by their paths in it. */
  readonly installed: Folder;
  /** The game's folder under `ux0:data/voxelmon/`, or nothing for that itself. */
  readonly cartridge: string;
  /** What lies in that folder. */
  readonly files?: Folder;
  readonly bases?: Bases;
  readonly freeBytes?: Partial<typeof MEMORY_BYTES>;
  readonly framesPerSecond?: number;
  readonly sceneMicros?: SceneMicros;
  /** Makes code take time. Otherwise only waiting does. */
  readonly instructionsPerMicro?: number;
  /** Replace those of the same names. */
  readonly mocks?: Mocks;
}

/** It is switched on but has not run yet. Hold it with `using`. */
export class Vita implements Disposable {
  readonly machine = new Machine();
  readonly card = new Card(this.machine);
  readonly net = new Net(this.machine);
  readonly pad = new Pad(this.machine);
  readonly speaker = new Speaker(this.machine);
  readonly display: Display;
  readonly kernel: Kernel;
  readonly gxm: Gxm;
  readonly #folder: string;

  constructor({ installed, cartridge, files = {}, bases = BASES[0], ...setup }: Setup) {
    using onFailure = new DisposableStack();
    const machine = onFailure.use(this.machine);
    this.display = new Display(machine, setup.framesPerSecond);
    this.kernel = new Kernel(machine, setup.freeBytes);
    this.gxm = new Gxm(machine, this.kernel, this.display, setup.sceneMicros);
    this.#folder = `ux0:data/voxelmon/${cartridge && `${cartridge}/`}`;
    for (const [name, bytes] of Object.entries(installed)) this.card.put(`app0:${name}`, bytes);
    for (const [name, bytes] of Object.entries(files)) this.card.put(this.#folder + name, bytes);

    if (setup.instructionsPerMicro) machine.timeInstructions(setup.instructionsPerMicro);
    const parts = [
      this.kernel,
      this.card,
      this.display,
      this.net,
      this.pad,
      this.speaker,
      this.gxm,
    ];
    const mocks = Object.assign({}, ...parts.map((part) => part.mocks()), setup.mocks);
    machine.boot(installed["eboot.bin"], bases, mocks);
    onFailure.move();
  }

  [Symbol.dispose](): void {
    this.machine[Symbol.dispose]();
  }

  /** What lies in the game's folder. */
  files(): Folder {
    const inside = [...this.card.files].filter(([path]) => path.startsWith(this.#folder));
    return Object.fromEntries(
      inside.map(([path, bytes]) => [path.slice(this.#folder.length), bytes]),
    );
  }

  /** A file of the game's folder, or nothing if it is missing. */
  text(name: string): string {
    return new TextDecoder().decode(this.files()[name]);
  }

  run(frames: number): void {
    this.machine.scheduler.run(this.machine.scheduler.now + frames * this.display.frameMicros);
  }

  /** Throws unless the game's folder gets such a file within so many frames. */
  runUntilFile(name: string, frames: number): void {
    const { scheduler, log } = this.machine;
    const isThere = () => this.card.files.has(this.#folder + name);
    if (!scheduler.run(scheduler.now + frames * this.display.frameMicros, isThere)) {
      assert.fail(
        `${name} was not written. ${this.text("boot.txt")}\n${log.slice(-10).join("\n")}`,
      );
    }
  }

  /** Suspends it for some seconds, and resumes it. */
  sleep(seconds: number): void {
    this.card.unmount((this.machine.scheduler.now += seconds * 1e6) + REMOUNT_MICROS);
    this.net.loseSockets();
  }

  /** What is on the screen, as opaque RGBA bytes. */
  screen(): Uint8Array {
    const address = this.display.shown ?? assert.fail("Nothing is on the screen");
    this.gxm.paint(address);
    const pixels = this.machine.memory.read(address, SURFACE_BYTES);
    return pixels.map((level, index) => index % 4 === 3 ? 255 : level);
  }
}
