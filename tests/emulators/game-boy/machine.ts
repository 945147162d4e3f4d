/** One emulated Game Boy: memory, registers, screen, speaker and snapshots. It knows no label. */
import {
  BOARD,
  CORE,
  CPU,
  functionAt,
  libmgba,
  pointerAt,
  STATE_BYTES,
  unknownLayout,
} from "./libmgba.ts";

export const SCREEN_WIDTH = 160;
export const SCREEN_HEIGHT = 144;
const CLOCK_HZ = 4_194_304;
const MODEL_DMG = 0;
const SRAM_BYTES = 0x8000;

const BYTE_REGISTERS = { f: 0, a: 1, c: 2, b: 3, e: 4, d: 5, l: 6, h: 7 } as const;
const WORD_REGISTERS = { af: 0, bc: 2, de: 4, hl: 6, sp: 8, pc: 10 } as const;
export type Register = keyof typeof BYTE_REGISTERS | keyof typeof WORD_REGISTERS;

/** Everything that `restore` needs. It may be restored any number of times. */
export interface Snapshot {
  readonly state: Uint8Array<ArrayBuffer>;
  readonly sram: Uint8Array;
}

const ON_CORE = { parameters: ["pointer"], result: "void" } as const;
const WITH_BUFFER = { parameters: ["pointer", "buffer"], result: "bool" } as const;
const WITH_NUMBER = { parameters: ["pointer", "u32"], result: "void" } as const;

export class Machine {
  readonly library = libmgba();
  /** The image that the emulator executes in place; breakpoints are patched into it. */
  readonly rom: Uint8Array<ArrayBuffer>;
  readonly cpuPointer: Deno.PointerObject;
  readonly cpu: DataView;
  readonly board: DataView;
  /** Holds the given buttons down until the next call. */
  readonly hold: (buttons: number) => void;
  readonly #core = this.library.GBCoreCreate();
  readonly #boardPointer: Deno.PointerObject;
  readonly #pixels: Uint8Array<ArrayBuffer> | undefined;
  readonly #setActiveRegion: (cpu: Deno.PointerObject, address: number) => void;

  constructor(rom: Uint8Array, draws: boolean) {
    const core = this.#core;
    this.rom = new Uint8Array(rom);
    functionAt(core, CORE.init, ON_CORE)(core);
    this.library.mCoreInitConfig(core, null);
    this.cpuPointer = pointerAt(core, CORE.cpu);
    this.#boardPointer = pointerAt(core, CORE.board);
    this.cpu = new DataView(Deno.UnsafePointerView.getArrayBuffer(this.cpuPointer, CPU.size));
    this.board = new DataView(
      Deno.UnsafePointerView.getArrayBuffer(this.#boardPointer, BOARD.size),
    );
    if (draws) {
      this.#pixels = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT * 4);
      functionAt(core, CORE.setVideoBuffer, {
        parameters: ["pointer", "buffer", "usize"],
        result: "void",
      })(core, this.#pixels, BigInt(SCREEN_WIDTH));
    }
    const file = this.library.VFileFromMemory(this.rom, BigInt(rom.length));
    functionAt(core, CORE.loadROM, { parameters: ["pointer", "pointer"], result: "bool" })(
      core,
      file,
    );
    const mapped = pointerAt(this.#boardPointer, BOARD.rom);
    if (!Deno.UnsafePointer.equals(mapped, Deno.UnsafePointer.of(this.rom))) throw unknownLayout();
    // Left alone, mGBA would pick a Super Game Boy, whose packets cost extra frames.
    this.board.setInt32(BOARD.model, MODEL_DMG, true);
    functionAt(core, CORE.reset, ON_CORE)(core);
    const setKeys = functionAt(core, CORE.setKeys, WITH_NUMBER);
    this.hold = (buttons) => setKeys(core, buttons);
    this.#setActiveRegion = functionAt(this.cpuPointer, CPU.setActiveRegion, WITH_NUMBER);
  }

  /** Frames since power-on. A frame ends as vertical blank begins, before its interrupt. */
  get frame(): number {
    return this.board.getUint32(BOARD.frameCounter, true);
  }

  /** The ROM bank mapped at 0x4000. */
  get romBank(): number {
    return this.board.getInt32(BOARD.romBank, true);
  }

  /** The battery-backed RAM itself: write a save into it before the game reads it. */
  get sram(): Uint8Array {
    const sram = pointerAt(this.#boardPointer, BOARD.sram);
    return new Uint8Array(Deno.UnsafePointerView.getArrayBuffer(sram, SRAM_BYTES));
  }

  register(name: Register): number {
    return name.length === 1
      ? this.cpu.getUint8(BYTE_REGISTERS[name as keyof typeof BYTE_REGISTERS])
      : this.cpu.getUint16(WORD_REGISTERS[name as keyof typeof WORD_REGISTERS], true);
  }

  setRegister(name: Register, value: number): void {
    if (name.length === 1) {
      this.cpu.setUint8(BYTE_REGISTERS[name as keyof typeof BYTE_REGISTERS], value);
    } else this.cpu.setUint16(WORD_REGISTERS[name as keyof typeof WORD_REGISTERS], value, true);
    if (name === "pc") this.#setActiveRegion(this.cpuPointer, value);
  }

  load(address: number): number {
    return this.library.GBLoad8(this.cpuPointer, address);
  }

  store(address: number, value: number): void {
    this.library.GBStore8(this.cpuPointer, address, value & 0xff);
  }

  /** Sets the master interrupt switch and the mask of enabled interrupts. */
  setInterrupts(ime: number, mask: number): void {
    this.board.setUint8(BOARD.ime, ime);
    this.board.setUint8(BOARD.ie, mask);
    this.cpu.setUint8(CPU.irqPending, 0);
    this.library.GBUpdateIRQs(this.#boardPointer);
  }

  /** The last frame drawn, as opaque RGBA. */
  screen(): Uint8Array {
    if (!this.#pixels) throw new Error("Open the cartridge with { screen: true } to see it");
    return this.#pixels.map((byte, index) => index % 4 === 3 ? 0xff : byte);
  }

  /**
   * Starts listening at `sampleRate`. The function returned gives the interleaved stereo samples
   * made since it was last called; call it every frame, because mGBA keeps few.
   */
  listen(sampleRate: number): () => Int16Array {
    const channel = functionAt(this.#core, CORE.getAudioChannel, {
      parameters: ["pointer", "i32"],
      result: "pointer",
    });
    const most = 4096;
    functionAt(this.#core, CORE.setAudioBufferSize, WITH_NUMBER)(this.#core, most);
    const sides = [channel(this.#core, 0), channel(this.#core, 1)];
    for (const side of sides) {
      this.library.blip_set_rates(side, CLOCK_HZ, sampleRate);
      this.library.blip_clear(side);
    }
    const samples = new Int16Array(most * 2 + 1);
    return () => {
      // Reading in the middle of one of mGBA's blocks would scatter the rest of it, so end it here.
      const cycles = this.board.getInt32(BOARD.audioClock, true);
      this.board.setInt32(BOARD.audioClock, 0, true);
      for (const side of sides) this.library.blip_end_frame(side, cycles);
      const [count] = sides.map((side, index) =>
        this.library.blip_read_samples(side, samples.subarray(index), most, 1)
      );
      return samples.slice(0, count * 2);
    };
  }

  snapshot(): Snapshot {
    const state = new Uint8Array(STATE_BYTES);
    functionAt(this.#core, CORE.saveState, WITH_BUFFER)(this.#core, state);
    return { state, sram: this.sram.slice() };
  }

  restore({ state, sram }: Snapshot): void {
    if (!functionAt(this.#core, CORE.loadState, WITH_BUFFER)(this.#core, state)) {
      throw new Error("mGBA refused the snapshot: it belongs to another cartridge");
    }
    this.sram.set(sram);
  }

  close(): void {
    const core = this.#core;
    this.library.mCoreConfigDeinit(core && Deno.UnsafePointer.offset(core, CORE.config));
    functionAt(core, CORE.deinit, ON_CORE)(core);
  }
}
