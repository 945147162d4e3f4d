/** The mocks refuse what GXM would get wrong. `e2e:vita` shows that they accept what is right. */

import assert from "node:assert/strict";
import { Machine } from "../../machine.ts";
import { Display, HEIGHT, WIDTH } from "../display.ts";
import { Kernel } from "../kernel.ts";
import { Gxm } from "./mod.ts";
import { codeOffsetOf } from "./programs.ts";
import { Scene } from "./scene.ts";

const PALETTED = 0x95000000;
const CODE = 0x8100_0000;
const BLOCK_BYTES = 2 << 20;

/** GXM as far as a scene that could begin. */
function started() {
  const machine = new Machine();
  const { memory } = machine;
  const display = new Display(machine);
  const mocks = { ...new Gxm(machine, new Kernel(machine), display).mocks(), ...display.mocks() };
  function call(name: string, ...words: number[]): void {
    const answer = mocks[name](...words);
    if (typeof answer !== "object") return;
    // It goes as far as it can without waiting.
    for (const wait of answer) if (typeof wait === "number" || !wait()) break;
  }
  function struct(...words: number[]): number {
    const { start } = memory.allocate(256);
    memory.setWords(start, ...words);
    return start;
  }
  function made(name: string, ...words: number[]): number {
    const into = struct();
    call(name, ...words, into);
    return memory.words(into, 1)[0];
  }
  assert.throws(() => call("sceGxmSyncObjectCreate", struct()), /GXM has not been started/);
  memory.place(CODE, 4, "code");
  call("sceGxmInitialize", struct(0, 1, CODE, 4, 16 << 20));

  const [mapped, code, unmapped] = [0, 1, 2].map(() => memory.allocate(BLOCK_BYTES, "video").start);
  call("sceGxmMapMemory", mapped, BLOCK_BYTES, 3);
  made("sceGxmMapFragmentUsseMemory", code, BLOCK_BYTES);
  const rings = [mapped, 4, mapped, 4, mapped, 4, code, 4, codeOffsetOf(code)];
  const context = made("sceGxmCreateContext", struct(unmapped, 2048, ...rings));
  const target = made("sceGxmCreateRenderTarget", struct(0, WIDTH | HEIGHT << 16, 1, 0, -1));
  const [sync, colours, depths] = [made("sceGxmSyncObjectCreate"), struct(), struct()];
  call("sceGxmColorSurfaceInit", colours, 0, 0, 0, 0, WIDTH, HEIGHT, WIDTH, mapped);
  call("sceGxmDepthStencilSurfaceInit", depths, 0x01266000, 0x11000, WIDTH, mapped, 0);
  const begin = (by = sync) =>
    call("sceGxmBeginScene", context, 0, target, 0, 0, by, colours, depths);
  const dispose = () => machine[Symbol.dispose]();
  return {
    memory,
    call,
    struct,
    made,
    begin,
    context,
    sync,
    mapped,
    code,
    unmapped,
    [Symbol.dispose]: dispose,
  };
}

Deno.test("scenes do not nest, and each call has its side of one", () => {
  using gxm = started();
  const { call, begin, context, mapped, sync, made } = gxm;
  const draw = () => call("sceGxmDraw", context, 0, 0, mapped, 3);
  assert.throws(draw, /No scene is open/);
  assert.throws(() => call("sceGxmEndScene", context, 0, 0), /No scene is open/);
  const other = made("sceGxmSyncObjectCreate");
  assert.throws(() => call("sceGxmDisplayQueueAddEntry", other, sync, mapped), /Nothing was drawn/);
  begin();
  assert.throws(begin, /A scene is open already/);
  assert.throws(() => call("sceGxmFinish", context), /A scene is open/);
  assert.throws(draw, /No vertex program is set/);
  assert.throws(() => call("sceGxmDraw", context, 0, 0, mapped, 4), /not whole triangles/);
  assert.throws(() => call("sceGxmSetCullMode", context + 1, 0), /no such context/);
});

Deno.test("the GPU reads only memory that is mapped for that use, and aligned", () => {
  using gxm = started();
  const { call, struct, context, mapped, code, unmapped } = gxm;
  const texture = struct();
  const init = (texels: number) =>
    call("sceGxmTextureInitLinear", texture, texels, PALETTED, 64, 64, 0);
  assert.throws(() => call("sceGxmSetFragmentTexture", context, 0, texture), /was not set up/);
  for (const texels of [unmapped, code]) {
    assert.throws(() => init(texels), /not mapped for the GPU/);
  }
  assert.throws(() => init(mapped + 8), /not aligned to 16/);
  assert.throws(() => init(mapped + BLOCK_BYTES - 64), /not in memory/);
  init(mapped + 16);
  assert.throws(() => call("sceGxmTextureSetPalette", texture, mapped + 32), /not aligned to 64/);
  assert.throws(() => call("sceGxmMapMemory", mapped, BLOCK_BYTES, 3), /mapped already/);
  assert.throws(() => call("sceGxmMapMemory", unmapped, 4096, 3), /not one block/);
  assert.throws(
    () => call("sceGxmProgramFindParameterByName", struct(0, 0, 12), CODE),
    /not known/,
  );
});

Deno.test("nothing is drawn on the buffer that is being shown", () => {
  using gxm = started();
  gxm.call("sceDisplaySetFrameBuf", gxm.struct(24, gxm.mapped, WIDTH, 0, WIDTH, HEIGHT), 1);
  assert.throws(gxm.begin, /being shown/);
});

Deno.test("a buffer that is queued takes no scene that its sync object would not hold back, or let go", () => {
  using gxm = started();
  const { call, begin, context, mapped, sync, made } = gxm;
  const other = made("sceGxmSyncObjectCreate");
  begin();
  call("sceGxmEndScene", context, 0, 0);
  call("sceGxmDisplayQueueAddEntry", other, sync, mapped);
  assert.throws(() => begin(other), /being shown/);
  assert.throws(() => begin(sync), /wait for ever/);
});

Deno.test("what a scene reads must not change before the GPU has finished", () => {
  using gxm = started();
  const scene = new Scene(gxm.memory, gxm.mapped, gxm.sync);
  scene.borrow(gxm.mapped, 64, 4);
  gxm.memory.setWords(gxm.mapped + 60, 1);
  assert.throws(() => scene.giveBack(), /changed while the GPU was reading it/);
});
