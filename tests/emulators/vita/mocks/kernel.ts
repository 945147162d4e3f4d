/** Memory blocks, threads, semaphores, the clock and the power service. */

import assert from "node:assert/strict";
import type { Machine, Mocks, Thread } from "../machine.ts";

/** What a game gets without asking for more. GXM takes its parameter buffer from the second. */
export const MEMORY_BYTES = { main: 256 << 20, video: 112 << 20 };

const SCE_KERNEL_MEMBLOCK_TYPE_USER_RW = 0x0c20d060;
const SCE_KERNEL_MEMBLOCK_TYPE_USER_RW_UNCACHE = 0x0c208060;
const SCE_KERNEL_MEMBLOCK_TYPE_USER_CDRAM_RW = 0x09408060;
const SCE_KERNEL_ERROR_NO_FREE_PHYSICAL_PAGE = 0x80024302;
const SCE_KERNEL_CPU_MASK_USER_ALL = 0x70000;

const BLOCK_KINDS: Record<number, { kind: "main" | "video"; unit: number }> = {
  [SCE_KERNEL_MEMBLOCK_TYPE_USER_RW]: { kind: "main", unit: 4 << 10 },
  [SCE_KERNEL_MEMBLOCK_TYPE_USER_RW_UNCACHE]: { kind: "main", unit: 4 << 10 },
  [SCE_KERNEL_MEMBLOCK_TYPE_USER_CDRAM_RW]: { kind: "video", unit: 256 << 10 },
};
const LONGEST_NAME = 31;

/** What an id stands for. One that the firmware did not give is a fault. */
export function known<T>(things: ReadonlyMap<number, T>, id: number, kind: string): T {
  return things.get(id) ?? assert.fail(`0x${id.toString(16)} is no ${kind}`);
}

export class Kernel {
  readonly freeBytes: Record<"main" | "video", number>;
  /** In megahertz. */
  readonly clocks = { cpu: 333, bus: 222, gpu: 111, crossbar: 111 };
  hasExited = false;

  constructor(readonly machine: Machine, freeBytes: Partial<typeof MEMORY_BYTES> = {}) {
    this.freeBytes = { ...MEMORY_BYTES, ...freeBytes };
  }

  /** Says whether there was that much. */
  take(kind: "main" | "video", bytes: number): boolean {
    if (bytes > this.freeBytes[kind]) return false;
    this.freeBytes[kind] -= bytes;
    return true;
  }

  mocks(): Mocks {
    const setter = (clock: keyof Kernel["clocks"], most: number) => (megahertz: number) => {
      assert.ok(megahertz <= most, `${megahertz} MHz is over ${most}`);
      this.clocks[clock] = megahertz;
    };
    const exit = () => this.hasExited = true;
    return {
      ...this.#blocks(),
      ...this.#threads(),
      ...this.#semaphores(),
      scePowerSetArmClockFrequency: setter("cpu", 444),
      scePowerSetBusClockFrequency: setter("bus", 222),
      scePowerSetGpuClockFrequency: setter("gpu", 222),
      scePowerSetGpuXbarClockFrequency: setter("crossbar", 166),
      sceKernelGetProcessTimeLow: () => Math.floor(this.machine.scheduler.now),
      *sceKernelExitProcess(_status) {
        exit();
        yield Infinity;
      },
    };
  }

  #named(name: number, options: number): string {
    const text = this.machine.memory.text(name);
    assert.ok(text.length <= LONGEST_NAME, `The name "${text}" is too long`);
    assert.equal(options, 0, "No options are known");
    return text;
  }

  #blocks(): Mocks {
    const { machine, machine: { memory } } = this;
    const blocks = new Map<number, number>();
    return {
      sceKernelAllocMemBlock: (name, type, bytes, options) => {
        this.#named(name, options);
        const { kind, unit } = BLOCK_KINDS[type] ?? assert.fail(`${type} is no type of block`);
        assert.ok(bytes > 0 && bytes % unit === 0, `${bytes} bytes is no multiple of ${unit}`);
        if (!this.take(kind, bytes)) return SCE_KERNEL_ERROR_NO_FREE_PHYSICAL_PAGE;
        const id = machine.newId();
        blocks.set(id, memory.allocate(bytes, kind).start);
        return id;
      },
      sceKernelGetMemBlockBase: (id, base) => memory.setWords(base, known(blocks, id, "block")),
    };
  }

  #threads(): Mocks {
    const { machine, machine: { memory, scheduler } } = this;
    const unstarted = new Map<number, Thread & { entry: number; priority: number }>();
    return {
      sceKernelCreateThread: (name, entry, priority, stackBytes, attributes, cores, options) => {
        machine.note(`thread ${this.#named(name, options)}`);
        assert.equal(memory.regionOf(entry, 4).kind, "code");
        assert.ok(priority >= 64 && priority <= 191, `${priority} is not a program's priority`);
        assert.ok(stackBytes >= 4096, `A stack of ${stackBytes} bytes is too small`);
        assert.equal(cores & ~SCE_KERNEL_CPU_MASK_USER_ALL, 0, "A core is not the program's");
        assert.equal(attributes, 0, "No attributes are known");
        const id = machine.newId();
        unstarted.set(id, { ...machine.newThread(stackBytes), entry, priority });
        return id;
      },
      sceKernelStartThread(id, bytes, argument) {
        const thread = known(unstarted, id, "thread that has yet to start");
        unstarted.delete(id);
        const stack = thread.stack - Math.ceil(bytes / 8) * 8;
        if (bytes > 0) memory.writable(stack, bytes).set(memory.read(argument, bytes));
        const steps = machine.call({ ...thread, stack }, thread.entry, bytes, stack);
        scheduler.start(thread.priority, steps);
      },
      *sceKernelDelayThread(micros) {
        assert.ok(micros > 0, "A delay of 0 is refused");
        yield scheduler.now + micros;
      },
    };
  }

  #semaphores(): Mocks {
    const semaphores = new Map<number, { count: number; most: number }>();
    return {
      sceKernelCreateSema: (name, attributes, count, most, options) => {
        this.#named(name, options);
        assert.ok(attributes === 0 && count <= most && most > 0 && most < 2 ** 31);
        const id = this.machine.newId();
        semaphores.set(id, { count, most });
        return id;
      },
      sceKernelSignalSema(id, count) {
        const semaphore = known(semaphores, id, "semaphore");
        assert.ok((semaphore.count += count) <= semaphore.most, "The semaphore overflows");
      },
      *sceKernelWaitSema(id, count, timeout) {
        assert.equal(timeout, 0, "No timeout is known");
        const semaphore = known(semaphores, id, "semaphore");
        yield () => semaphore.count >= count;
        semaphore.count -= count;
      },
    };
  }
}
