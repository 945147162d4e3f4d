/** A context's state, and the draws that it makes of it. */

import assert from "node:assert/strict";
import type { Machine, Mock, Mocks } from "../../machine.ts";
import { known } from "../kernel.ts";
import {
  DEFAULT_STATE,
  SCE_GXM_CULL_CW,
  SCE_GXM_CULL_NONE,
  SCE_GXM_DEPTH_WRITE_DISABLED,
  SCE_GXM_DEPTH_WRITE_ENABLED,
  SCE_GXM_STENCIL_OP_KEEP,
  SCE_GXM_STENCIL_OP_REPLACE,
  SCE_GXM_STENCIL_OP_ZERO,
  TEST_SHIFTS,
  type Texture,
} from "./draw.ts";
import type { Program, Programs } from "./programs.ts";
import type { Scene } from "./scene.ts";
import { PALETTE_BYTES, wordsOf } from "./surfaces.ts";

const SCE_GXM_PRIMITIVE_TRIANGLES = 0;
const SCE_GXM_INDEX_FORMAT_U16 = 0;
/** A 16-bit index must be below this. */
const INDEX_LIMIT = 64_000;

/** A program that is set, and the room for its uniform, which lasts until another is. */
interface Stage {
  readonly id: number;
  readonly program: Program;
  buffer?: number;
  uniform?: Float32Array;
}

function oneOf(value: number, ...allowed: number[]): number {
  assert.ok(allowed.includes(value), `${value} is not among ${allowed}`);
  return value;
}

function test(value: number, kind: keyof typeof TEST_SHIFTS): number {
  assert.equal(value & ~(7 << TEST_SHIFTS[kind]), 0, `${value} is no ${kind} test`);
  return value;
}

export class Context {
  /** 0 until it has been made. */
  id = 0;
  #scene?: Scene;
  readonly #state = { ...DEFAULT_STATE };
  readonly #stages: Partial<Record<Program["stage"], Stage>> = {};
  #stream = 0;
  #texture?: number[];

  constructor(readonly machine: Machine, readonly programs: Programs) {}

  get isInScene(): boolean {
    return this.#scene !== undefined;
  }

  check(id: number): void {
    assert.ok(id !== 0 && id === this.id, "There is no such context");
  }

  begin(scene: Scene): void {
    assert.ok(!this.isInScene, "A scene is open already");
    this.#scene = scene;
  }

  end(): Scene {
    const scene = this.#openScene();
    this.#scene = undefined;
    for (const stage of Object.values(this.#stages)) stage.buffer = stage.uniform = undefined;
    return scene;
  }

  mocks(): Mocks {
    const [state, { memory }] = [this.#state, this.machine];
    const setter = (set: (value: number) => unknown): Mock => (context, value) => {
      this.check(context);
      set(value);
    };
    const setProgram = (stage: Program["stage"]) =>
      setter((id) =>
        this.#stages[stage] = {
          id,
          program: known<Program>(this.programs[stage], id, "such program"),
        }
      );
    return {
      sceGxmSetCullMode: setter((mode) =>
        state.cull = oneOf(mode, SCE_GXM_CULL_NONE, SCE_GXM_CULL_CW)
      ),
      sceGxmSetFrontDepthFunc: setter((value) => state.depthTest = test(value, "depth")),
      sceGxmSetFrontDepthWriteEnable: setter((mode) =>
        state.depthWrite = oneOf(mode, SCE_GXM_DEPTH_WRITE_ENABLED, SCE_GXM_DEPTH_WRITE_DISABLED)
      ),
      sceGxmSetFrontStencilRef: setter((value) => state.stencilValue = value),
      sceGxmSetFrontStencilFunc: (context, value, onFail, onDepthFail, onPass, compare, write) => {
        this.check(context);
        for (const op of [onFail, onDepthFail]) oneOf(op, SCE_GXM_STENCIL_OP_KEEP);
        oneOf(onPass, SCE_GXM_STENCIL_OP_KEEP, SCE_GXM_STENCIL_OP_ZERO, SCE_GXM_STENCIL_OP_REPLACE);
        [state.stencilTest, state.stencilOnPass] = [test(value, "stencil"), onPass];
        [state.compareMask, state.writeMask] = [compare & 0xff, write & 0xff];
      },

      sceGxmSetVertexProgram: setProgram("vertex"),
      sceGxmSetFragmentProgram: setProgram("fragment"),
      sceGxmReserveVertexDefaultUniformBuffer: setter((made) => this.#reserve("vertex", made)),
      sceGxmReserveFragmentDefaultUniformBuffer: setter((made) => this.#reserve("fragment", made)),
      sceGxmSetUniformDataF: (buffer, parameter, first, count, values) => {
        const stage = Object.values(this.#stages).find((one) => one.buffer === buffer);
        const [name, floats] = stage?.program.uniform ?? assert.fail("The buffer is not reserved");
        assert.equal(parameter, stage!.program.parameters.get(name), "It is another program's");
        assert.deepEqual([first, count], [0, floats], `${name} is not set whole`);
        stage!.uniform = new Float32Array(memory.read(values, count * 4, 4).slice().buffer);
        assert.ok(stage!.uniform.every(Number.isFinite), `${name} is not finite`);
      },
      sceGxmSetVertexStream: (context, index, vertices) => {
        this.check(context);
        oneOf(index, 0);
        this.#stream = vertices;
      },
      sceGxmSetFragmentTexture: (context, unit, texture) => {
        this.check(context);
        oneOf(unit, 0);
        this.#texture = wordsOf(memory, texture, "texture");
      },
      sceGxmDraw: (context, primitive, format, indices, count) => {
        this.check(context);
        assert.ok(primitive === SCE_GXM_PRIMITIVE_TRIANGLES && format === SCE_GXM_INDEX_FORMAT_U16);
        assert.ok(count > 0 && count % 3 === 0, `${count} indices are not whole triangles`);
        this.#draw(indices, count);
      },
    };
  }

  #openScene(): Scene {
    return this.#scene ?? assert.fail("No scene is open");
  }

  #stage(name: Program["stage"]): Stage {
    return this.#stages[name] ?? assert.fail(`No ${name} program is set`);
  }

  #reserve(name: Program["stage"], made: number): void {
    this.#openScene();
    const stage = this.#stage(name);
    [stage.buffer, stage.uniform] = [this.machine.newId(), undefined];
    this.machine.memory.setWords(made, stage.buffer);
  }

  #draw(address: number, count: number): void {
    const scene = this.#openScene();
    const [vertex, fragment] = [this.#stage("vertex"), this.#stage("fragment")];
    assert.equal(vertex.program.varying, fragment.program.varying, "The programs do not link");
    for (const { program, uniform } of [vertex, fragment]) {
      assert.ok(uniform || !program.uniform, `${program.uniform?.[0]} is not set`);
    }
    const indices = new Uint16Array(scene.borrow(address, count * 2, 2).buffer);
    let highest = 0;
    for (let at = 0; at < count; at++) highest = Math.max(highest, indices[at]);
    assert.ok(highest < INDEX_LIMIT, `The index ${highest} is too high`);

    const { layout } = this.programs.vertex.get(vertex.id)!;
    scene.draws.push({
      state: { ...this.#state },
      layout,
      indices,
      vertices: scene.borrow(this.#stream, (highest + 1) * layout.stride, 4),
      matrix: vertex.uniform!,
      tint: fragment.uniform,
      blend: this.programs.fragment.get(fragment.id)!.blend,
      texture: fragment.program.varying === "aTexcoord" ? this.#borrowTexture(scene) : undefined,
    });
  }

  #borrowTexture(scene: Scene): Texture {
    const [texels, size, palette] = this.#texture ?? assert.fail("No texture is set");
    assert.ok(palette !== 0, "The texture has no palette");
    const [width, height] = [size & 0xffff, size >> 16];
    return {
      width,
      height,
      texels: scene.borrow(texels, width * height, 1),
      palette: scene.borrow(palette, PALETTE_BYTES, 1),
    };
  }
}
