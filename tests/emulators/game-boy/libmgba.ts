/** The raw binding to libmgba 0.10: its functions, and where its structures keep what we touch. */
import { InputError } from "../../../schema/input-error.ts";
import { mgba } from "../../../tasks/tools/mgba.ts";

const SYMBOLS = {
  GBCoreCreate: { parameters: [], result: "pointer" },
  mCoreInitConfig: { parameters: ["pointer", "pointer"], result: "void" },
  mCoreConfigDeinit: { parameters: ["pointer"], result: "void" },
  calloc: { parameters: ["usize", "usize"], result: "pointer" },
  mLogFilterInit: { parameters: ["pointer"], result: "void" },
  mLogSetDefaultLogger: { parameters: ["pointer"], result: "void" },
  VFileFromMemory: { parameters: ["buffer", "usize"], result: "pointer" },
  SM83Run: { parameters: ["pointer"], result: "void" },
  GBLoad8: { parameters: ["pointer", "u16"], result: "u8" },
  GBStore8: { parameters: ["pointer", "u16", "u8"], result: "void" },
  GBUpdateIRQs: { parameters: ["pointer"], result: "void" },
  blip_set_rates: { parameters: ["pointer", "f64", "f64"], result: "void" },
  blip_clear: { parameters: ["pointer"], result: "void" },
  blip_end_frame: { parameters: ["pointer", "u32"], result: "void" },
  blip_read_samples: { parameters: ["pointer", "buffer", "i32", "i32"], result: "i32" },
  _sm83InstructionTable: { type: "pointer" },
} as const;

/** Byte offsets in `struct mCore`, on 64-bit Linux. From `init` on they are function pointers. */
export const CORE = {
  cpu: 0,
  board: 8,
  config: 4224,
  init: 4848,
  deinit: 4856,
  setVideoBuffer: 4912,
  getAudioChannel: 4944,
  setAudioBufferSize: 4952,
  loadROM: 5000,
  reset: 5072,
  loadState: 5112,
  saveState: 5120,
  setKeys: 5128,
} as const;

/** Byte offsets in `struct SM83Core`, after its registers. */
export const CPU = {
  cycles: 20,
  nextEvent: 24,
  halted: 32,
  bus: 33,
  irqPending: 48,
  store8: 72,
  setActiveRegion: 104,
  hitIllegal: 160,
  size: 192,
} as const;

/** Byte offsets in `struct GB`. */
export const BOARD = {
  rom: 32,
  romBank: 340,
  sram: 416,
  ime: 564,
  ie: 565,
  frameCounter: 1472,
  audioClock: 1916,
  model: 2280,
  size: 2600,
} as const;

/** The size of `struct GBSerializedState`. */
export const STATE_BYTES = 71_680;

export type Libmgba = Deno.DynamicLibrary<typeof SYMBOLS>["symbols"];

let library: Libmgba | undefined;

/** Opens libmgba once. */
export function libmgba(): Libmgba {
  if (library) return library;
  library = mgba.open(SYMBOLS).symbols;
  silence(library);
  return library;
}

/**
 * Sets a logger whose filter passes nothing. It serves the whole process, where test files run side by
 * side, so it is kept in C's heap and never freed: a buffer would end with the file that made it.
 */
function silence({ calloc, mLogFilterInit, mLogSetDefaultLogger }: Libmgba): void {
  const [filter, logger] = [calloc(1n, 256n), calloc(1n, 16n)!];
  mLogFilterInit(filter);
  const fields = new BigUint64Array(Deno.UnsafePointerView.getArrayBuffer(logger, 16));
  fields[1] = Deno.UnsafePointer.value(filter);
  mLogSetDefaultLogger(logger);
}

/** The pointer stored `offset` bytes into a structure. */
export function pointerAt(base: Deno.PointerValue, offset: number): Deno.PointerObject {
  const pointer = base && new Deno.UnsafePointerView(base).getPointer(offset);
  if (!pointer) throw unknownLayout();
  return pointer;
}

/** The function whose pointer is stored `offset` bytes into a structure. */
export function functionAt<const F extends Deno.ForeignFunction>(
  base: Deno.PointerValue,
  offset: number,
  signature: F,
): Deno.UnsafeFnPointer<F>["call"] {
  const pointer = pointerAt(base, offset) as Deno.PointerObject<Omit<F, "nonblocking">>;
  const callable = new Deno.UnsafeFnPointer<F>(pointer, signature);
  return callable.call.bind(callable);
}

/** The error for a libmgba whose structures are not laid out as the tables above say. */
export function unknownLayout(): InputError {
  return new InputError(
    "This libmgba is built differently from Debian's, which the cartridge adapter expects. " +
      "Use the 64-bit libmgba0.10 package.",
  );
}
