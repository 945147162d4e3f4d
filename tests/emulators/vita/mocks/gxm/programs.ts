/** The shader patcher. A program's code is not run: it is known by its hash, and so is what it does. */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import type { Machine, Mocks, Thread } from "../../machine.ts";
import { known } from "../kernel.ts";
import {
  type Attribute,
  type Blend,
  type Layout,
  SCE_GXM_BLEND_FACTOR_ONE,
  SCE_GXM_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
  SCE_GXM_BLEND_FACTOR_SRC_ALPHA,
  SCE_GXM_BLEND_FACTOR_SRC_COLOR,
  SCE_GXM_BLEND_FACTOR_ZERO,
} from "./draw.ts";

const SCE_GXM_ATTRIBUTE_FORMAT_S16 = 3;
const SCE_GXM_ATTRIBUTE_FORMAT_U8N = 4;
const SCE_GXM_ATTRIBUTE_FORMAT_U16N = 6;
const SCE_GXM_INDEX_SOURCE_INDEX_16BIT = 0;
const SCE_GXM_OUTPUT_REGISTER_FORMAT_UCHAR4 = 1;
const SCE_GXM_MULTISAMPLE_NONE = 0;
const SCE_GXM_COLOR_MASK_ALL = 15;
const SCE_GXM_BLEND_FUNC_ADD = 1;

const FORMATS: Record<number, Pick<Attribute, "bytes" | "read">> = {
  [SCE_GXM_ATTRIBUTE_FORMAT_S16]: { bytes: 2, read: (view, at) => view.getInt16(at, true) },
  [SCE_GXM_ATTRIBUTE_FORMAT_U8N]: { bytes: 1, read: (view, at) => view.getUint8(at) / 255 },
  [SCE_GXM_ATTRIBUTE_FORMAT_U16N]: {
    bytes: 2,
    read: (view, at) => view.getUint16(at, true) / 65535,
  },
};
const FACTORS = [
  SCE_GXM_BLEND_FACTOR_ZERO,
  SCE_GXM_BLEND_FACTOR_ONE,
  SCE_GXM_BLEND_FACTOR_SRC_COLOR,
  SCE_GXM_BLEND_FACTOR_SRC_ALPHA,
  SCE_GXM_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
];

interface Meaning {
  readonly stage: "vertex" | "fragment";
  /** The vertex's input that passes from the one stage to the other. */
  readonly varying: "aColor" | "aTexcoord";
  /** Its name, and how many floats it has. */
  readonly uniform?: readonly [string, number];
}

/** SDL 2.0.16's programs, by the start of their SHA-256. Their Cg source lies beside them. */
const MEANINGS: Record<string, Meaning> = {
  "c22944a6803c310c": { stage: "vertex", varying: "aColor", uniform: ["wvp", 16] },
  "72e73158a19b9757": { stage: "vertex", varying: "aTexcoord", uniform: ["wvp", 16] },
  "fd46177ae65b2597": { stage: "fragment", varying: "aColor" },
  "5d4baa6f8791bc19": { stage: "fragment", varying: "aTexcoord" },
  "ae9c82a6d4c6093b": { stage: "fragment", varying: "aTexcoord", uniform: ["uTintColor", 4] },
};
const COMPONENTS = { aPosition: 3, aColor: 4, aTexcoord: 2 };

/** Where a program's header has its length, and its parameters' count and place. */
const HEADER = { bytes: 8, parameters: 0x24 };
/** A parameter's first word is the offset of its name, and its last is its register. */
const PARAMETER_WORDS = 4;

export interface Program extends Meaning {
  /** The address of each parameter, by name. */
  readonly parameters: ReadonlyMap<string, number>;
}

export class Programs {
  readonly vertex = new Map<number, Program & { readonly layout: Layout }>();
  readonly fragment = new Map<number, Program & { readonly blend?: Blend }>();
  readonly #registered = new Map<number, Program>();
  readonly #patchers = new Map<number, { user: number; allocate: number; thread: Thread }>();
  readonly #registers = new Map<number, number>();

  constructor(readonly machine: Machine) {}

  mocks(): Mocks {
    const { memory } = this.machine;
    return {
      sceGxmShaderPatcherCreate: (params, made) => memory.setWords(made, this.#newPatcher(params)),
      sceGxmShaderPatcherRegisterProgram: (patcher, program, made) =>
        this.#make(patcher, made, this.#registered, this.#programAt(program)),
      sceGxmProgramFindParameterByName: (program, name) =>
        this.#programAt(program).parameters.get(memory.text(name)) ?? 0,
      sceGxmProgramParameterGetResourceIndex: (at) => known(this.#registers, at, "parameter"),

      sceGxmShaderPatcherCreateVertexProgram: (
        patcher,
        id,
        inputs,
        count,
        stream,
        streams,
        made,
      ) => {
        const program = this.#registeredAs(id, "vertex");
        assert.equal(streams, 1, "Only one stream is known");
        const layout = this.#layout(program, inputs, count, stream);
        return this.#make(patcher, made, this.vertex, { ...program, layout });
      },
      sceGxmShaderPatcherCreateFragmentProgram: (
        patcher,
        id,
        format,
        samples,
        blend,
        feed,
        made,
      ) => {
        const [program, feeder] = [this.#registeredAs(id, "fragment"), this.#programAt(feed)];
        assert.ok(
          feeder.stage === "vertex" && feeder.varying === program.varying,
          "They do not link",
        );
        assert.ok(format === SCE_GXM_OUTPUT_REGISTER_FORMAT_UCHAR4);
        assert.ok(samples === SCE_GXM_MULTISAMPLE_NONE);
        return this.#make(patcher, made, this.fragment, { ...program, blend: this.#blend(blend) });
      },
    };
  }

  #newPatcher(params: number): number {
    const { memory } = this.machine;
    const words = memory.words(params, 17);
    const [user, allocate, free] = words;
    for (const callback of [allocate, free]) {
      assert.equal(memory.regionOf(callback, 4).kind, "code");
    }
    for (const [at, use] of [[3, "data"], [7, "vertex code"], [12, "fragment code"]] as const) {
      const [allocator, freer, address, bytes, offset] = words.slice(at);
      assert.ok(allocator === 0 && freer === 0 && bytes > 0, "Only fixed buffers are known");
      memory.mapped(address, bytes, 4, use);
      if (use !== "data") {
        assert.equal(offset, codeOffsetOf(address), `The ${use}'s offset is wrong`);
      }
    }
    const id = this.machine.newId();
    this.#patchers.set(id, { user, allocate, thread: this.machine.newThread(16 << 10) });
    return id;
  }

  /** As the real patcher does, it keeps each thing in memory that the program's callback gives it. */
  *#make<T>(patcher: number, made: number, things: Map<number, T>, thing: T) {
    const { machine, machine: { memory } } = this;
    const { user, allocate, thread } = known(this.#patchers, patcher, "patcher");
    const address = yield* machine.call(thread, allocate, user, 64);
    memory.writable(address, 64, 4).fill(0xee);
    things.set(address, thing);
    memory.setWords(made, address);
  }

  #registeredAs(id: number, stage: Meaning["stage"]): Program {
    const program = known(this.#registered, id, "registered program");
    assert.equal(program.stage, stage);
    return program;
  }

  #programAt(address: number): Program {
    const { memory } = this.machine;
    const bytes = memory.read(address, memory.words(address + HEADER.bytes, 1)[0], 4);
    const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 16);
    const meaning = MEANINGS[hash] ?? assert.fail(`The program ${hash} is not known`);
    const [count, offset] = memory.words(address + HEADER.parameters, 2);
    const parameters = Array.from({ length: count }, (_, index) => {
      const at = address + HEADER.parameters + 4 + offset + index * PARAMETER_WORDS * 4;
      const words = memory.words(at, PARAMETER_WORDS);
      this.#registers.set(at, words.at(-1)!);
      return [memory.text(at + words[0]), at] as const;
    });
    return { ...meaning, parameters: new Map(parameters) };
  }

  #layout(program: Program, inputs: number, count: number, stream: number): Layout {
    const halves = (address: number, length: number) => {
      const { buffer, byteOffset } = this.machine.memory.read(address, length * 2, 2);
      return new Uint16Array(buffer, byteOffset, length);
    };
    const [stride, indexSource] = halves(stream, 2);
    assert.ok(count === 2 && indexSource === SCE_GXM_INDEX_SOURCE_INDEX_16BIT);
    const given = [0, 1].map((index) => halves(inputs + index * 8, 4));
    const attribute = (name: keyof typeof COMPONENTS): Attribute => {
      const register = this.#registers.get(program.parameters.get(name)!);
      const [streamIndex, offset, shape] = given.find((input) => input[3] === register) ??
        assert.fail(`Nothing feeds ${name}`);
      const format = FORMATS[shape & 0xff] ?? assert.fail(`The format of ${name} is not known`);
      assert.deepEqual(
        [streamIndex, shape >> 8],
        [0, COMPONENTS[name]],
        `${name} has the wrong shape`,
      );
      assert.ok(offset % format.bytes === 0 && offset + COMPONENTS[name] * format.bytes <= stride);
      return { offset, count: COMPONENTS[name], ...format };
    };
    return { stride, position: attribute("aPosition"), varying: attribute(program.varying) };
  }

  #blend(address: number): Blend | undefined {
    if (address === 0) return undefined;
    const [mask, ...pairs] = this.machine.memory.read(address, 4);
    const [functions, colour, alpha] = pairs.map((pair) => [pair & 15, pair >> 4] as const);
    assert.ok(mask === SCE_GXM_COLOR_MASK_ALL && colour.every((one) => FACTORS.includes(one)));
    assert.deepEqual(functions, [SCE_GXM_BLEND_FUNC_ADD, SCE_GXM_BLEND_FUNC_ADD]);
    assert.deepEqual(alpha, [SCE_GXM_BLEND_FACTOR_ZERO, SCE_GXM_BLEND_FACTOR_ONE]);
    return colour;
  }
}

/** Where the GPU's shader cores see a block of code. */
export const codeOffsetOf = (address: number) => address & 0x0fff_ffff;
