/** GXM: its start, its memory, its scenes and the queue that shows them. */

import assert from "node:assert/strict";
import type { Machine, Mock, Mocks, Thread } from "../../machine.ts";
import type { Region } from "../../memory.ts";
import type { Steps } from "../../scheduler.ts";
import { type Display, HEIGHT, WIDTH } from "../display.ts";
import { type Kernel, known } from "../kernel.ts";
import { Context } from "./context.ts";
import { codeOffsetOf, Programs } from "./programs.ts";
import { Scene } from "./scene.ts";
import { surfaceMocks, wordsOf } from "./surfaces.ts";

const SCE_GXM_ERROR_OUT_OF_MEMORY = 0x805b0002;
const SCE_GXM_MEMORY_ATTRIB_RW = 3;
const SCE_GXM_MINIMUM_CONTEXT_HOST_MEM_SIZE = 2048;
const LEAST_PARAMETER_BYTES = 0x40000;
const NO_BLOCK = 0xffffffff;

/** How long a scene's two stages take. Each stage takes scenes in turn, and the two work at once. */
export interface SceneMicros {
  readonly vertex: number;
  readonly fragment: number;
}

/** Most of a frame, so that the program prepares the next one while this one is being read. */
const SCENE_MICROS: SceneMicros = { vertex: 4_000, fragment: 10_000 };
const QUEUE_PRIORITY = 64;

interface Entry {
  readonly scene: Scene;
  readonly data: Uint8Array;
  /** Its sync object holds later scenes back until the next entry's callback has returned. */
  isReplaced: boolean;
}

interface Queue {
  readonly mostPending: number;
  readonly callback: number;
  readonly dataBytes: number;
  readonly thread: Thread;
  /** The first stays until its callback has returned. */
  readonly entries: Entry[];
  latest?: Entry;
}

export class Gxm {
  /** What each scene asked of the GPU. */
  readonly loads: { readonly draws: number; readonly triangles: number }[] = [];
  /** The most scenes that the GPU has had at once. */
  mostInFlight = 0;
  readonly #programs: Programs;
  readonly #context: Context;
  readonly #targets = new Set<number>();
  /** Each with the latest scene that signals it, and the latest entry that was queued with it. */
  readonly #syncs = new Map<number, { scene?: Scene; entry?: Entry }>();
  /** From the oldest. */
  readonly #unfinished = new Set<Scene>();
  /** The latest scene that was drawn on each buffer, by its address. */
  readonly #drawn = new Map<number, Scene>();
  #verticesDoneAt = 0;
  #queue?: Queue;
  #latest?: Scene;

  constructor(
    readonly machine: Machine,
    readonly kernel: Kernel,
    readonly display: Display,
    readonly sceneMicros = SCENE_MICROS,
  ) {
    this.#programs = new Programs(machine);
    this.#context = new Context(machine, this.#programs);
  }

  /** Call before reading a buffer that the GPU may have drawn to. */
  paint(pixels: number): void {
    this.#drawn.get(pixels)?.paint();
  }

  mocks(): Mocks {
    const all = {
      ...this.#setUpMocks(),
      ...this.#sceneMocks(),
      ...this.#programs.mocks(),
      ...this.#context.mocks(),
      ...surfaceMocks(this.machine.memory),
    };
    const guarded = Object.entries(all).map(([name, mock]) => {
      const guard: Mock = (...words) => {
        assert.ok(this.#queue, "GXM has not been started");
        return mock(...words);
      };
      return [name, Object.defineProperty(guard, "length", { value: mock.length })];
    });
    return { ...Object.fromEntries(guarded), sceGxmInitialize: (at) => this.#initialise(at) };
  }

  #initialise(params: number): number {
    const { machine, machine: { memory } } = this;
    assert.ok(!this.#queue, "GXM has been started already");
    const [flags, mostPending, callback, dataBytes, parameterBytes] = memory.words(params, 5);
    assert.ok(flags === 0 && mostPending > 0 && mostPending * dataBytes <= 512);
    assert.ok(parameterBytes > 0 && parameterBytes % LEAST_PARAMETER_BYTES === 0);
    assert.equal(memory.regionOf(callback, 4).kind, "code");
    if (!this.kernel.take("video", parameterBytes)) return SCE_GXM_ERROR_OUT_OF_MEMORY;
    const thread = machine.newThread(16 << 10);
    this.#queue = { mostPending, callback, dataBytes, thread, entries: [] };
    machine.scheduler.start(QUEUE_PRIORITY, this.#serve(this.#queue));
    return 0;
  }

  #setUpMocks(): Mocks {
    const { machine, machine: { memory } } = this;
    function map(address: number, bytes: number, use: Region["mappedAs"]): void {
      const region = memory.regionOf(address, bytes);
      assert.deepEqual(
        [address, address + bytes],
        [region.start, region.end],
        "It is not one block",
      );
      assert.ok(region.kind !== "code" && !region.mappedAs, "It is mapped already");
      region.mappedAs = use;
    }
    const mapCode = (use: Region["mappedAs"]): Mock => (address, bytes, offset) => {
      map(address, bytes, use);
      memory.setWords(offset, codeOffsetOf(address));
    };
    const made = (into: number) => {
      const id = machine.newId();
      memory.setWords(into, id);
      return id;
    };
    return {
      sceGxmMapMemory(address, bytes, access) {
        assert.equal(access, SCE_GXM_MEMORY_ATTRIB_RW, "Only reading with writing is known");
        map(address, bytes, "data");
      },
      sceGxmMapVertexUsseMemory: mapCode("vertex code"),
      sceGxmMapFragmentUsseMemory: mapCode("fragment code"),
      sceGxmCreateContext: (params, into) => {
        assert.equal(this.#context.id, 0, "There is a context already");
        const [host, hostBytes, ...rings] = memory.words(params, 11);
        assert.ok(
          hostBytes >= SCE_GXM_MINIMUM_CONTEXT_HOST_MEM_SIZE,
          "Its own memory is too small",
        );
        memory.writable(host, hostBytes, 4);
        for (const at of [0, 2, 4]) memory.mapped(rings[at], rings[at + 1], 4);
        memory.mapped(rings[6], rings[7], 4, "fragment code");
        assert.equal(rings[8], codeOffsetOf(rings[6]), "The fragment code's offset is wrong");
        this.#context.id = made(into);
      },
      sceGxmCreateRenderTarget: (params, into) => {
        // No flags, the screen's size, one scene a frame with one sample a pixel, and GXM's own memory.
        assert.deepEqual(memory.words(params, 5), [0, WIDTH | HEIGHT << 16, 1, 0, NO_BLOCK]);
        this.#targets.add(made(into));
      },
      sceGxmSyncObjectCreate: (into) => void this.#syncs.set(made(into), {}),
    };
  }

  #sceneMocks(): Mocks {
    const [context, { memory, scheduler }] = [this.#context, this.machine];
    return {
      sceGxmBeginScene: (id, flags, target, region, vertexSync, sync, colours, depths) => {
        context.check(id);
        assert.ok(flags === 0 && region === 0 && vertexSync === 0, "Only a plain scene is known");
        assert.ok(this.#targets.has(target), "There is no such render target");
        const { entry } = known(this.#syncs, sync, "sync object");
        wordsOf(memory, depths, "depth surface");
        const [pixels] = wordsOf(memory, colours, "colour surface");
        const { entries, latest } = this.#queue!;
        const isInUse = this.display.uses(pixels) ||
          entries.some(({ scene }) => scene.pixels === pixels);
        const isHeldBack = entry?.scene.pixels === pixels && !entry.isReplaced;
        assert.ok(!isInUse || isHeldBack, "It would draw on what is being shown");
        assert.ok(
          !entry || entry !== latest,
          "It would wait for ever for its buffer to leave the screen",
        );
        context.begin(new Scene(memory, pixels, sync));
      },
      sceGxmEndScene: (id, vertexNotice, fragmentNotice) => {
        context.check(id);
        assert.ok(vertexNotice === 0 && fragmentNotice === 0, "No notices are known");
        const scene = this.#latest = context.end();
        const sync = this.#syncs.get(scene.sync)!;
        sync.scene = scene;
        const indices = scene.draws.reduce((sum, { indices }) => sum + indices.length, 0);
        this.loads.push({ draws: scene.draws.length, triangles: indices / 3 });
        this.#unfinished.add(scene);
        this.mostInFlight = Math.max(this.mostInFlight, this.#unfinished.size);
        this.#verticesDoneAt = Math.max(this.#verticesDoneAt, scheduler.now) +
          this.sceneMicros.vertex;
        scheduler.start(0, this.#draw(scene, this.#verticesDoneAt, sync.entry));
      },
      sceGxmFinish: (id) => this.#finish(id),
      sceGxmDisplayQueueAddEntry: (old, sync, data) => this.#enqueue(old, sync, data),
      sceGxmDisplayQueueFinish: () => this.#drain(),
    };
  }

  /** `holder` is the entry that last showed its buffer. All that it reads is lent until its end. */
  *#draw(scene: Scene, verticesDoneAt: number, holder?: Entry): Steps {
    yield verticesDoneAt;
    yield () => this.#unfinished.values().next().value === scene && (holder?.isReplaced ?? true);
    assert.ok(!this.display.uses(scene.pixels), "The GPU draws on what is being shown");
    yield this.machine.scheduler.now + this.sceneMicros.fragment;
    scene.giveBack();
    this.#drawn.set(scene.pixels, scene);
    this.#unfinished.delete(scene);
  }

  /** A program calls this before it reads pixels, so this is when they are painted. */
  *#finish(context: number): Steps {
    this.#context.check(context);
    assert.ok(!this.#context.isInScene, "A scene is open");
    yield () => this.#unfinished.size === 0;
    this.#latest?.paint();
  }

  *#enqueue(old: number, sync: number, address: number): Steps {
    const queue = this.#queue!;
    assert.ok(!this.#context.isInScene, "A scene is open");
    known(this.#syncs, old, "sync object");
    assert.ok(
      old !== sync && old === (queue.latest?.scene.sync ?? old),
      "The old buffer is not the one before",
    );
    const signal = known(this.#syncs, sync, "sync object");
    const scene = signal.scene ?? assert.fail("Nothing was drawn");
    const data = this.machine.memory.read(address, queue.dataBytes).slice();
    yield () => queue.entries.length < queue.mostPending;
    queue.entries.push(queue.latest = signal.entry = { scene, data, isReplaced: false });
  }

  *#drain(): Steps {
    yield () => this.#queue!.entries.length === 0;
  }

  *#serve({ entries, thread, callback }: Queue): Steps {
    const { machine, machine: { memory } } = this;
    const copy = memory.allocate(512).start;
    let shown: Entry | undefined;
    for (;;) {
      yield () => entries.length > 0 && !this.#unfinished.has(entries[0].scene);
      memory.writable(copy, 512).set(entries[0].data);
      yield* machine.call(thread, callback, copy);
      if (shown) shown.isReplaced = true;
      shown = entries.shift();
    }
  }
}
