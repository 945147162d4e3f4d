/** A guest in QuickJS, the engine of the consoles, and the only one that a guest with mods may use. */

import { CompileFlags, type JSValueHandle, QuickJS } from "quickjs-wasi";
import { type Guest, type Host, MOST_HEAP_BYTES, OP_BUFFER_WORDS } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import { INPUT_WORDS } from "../../schema/input.ts";
import { hasMods } from "../../schema/mods/linked.ts";
import { SAVE_BYTES } from "../../schema/save/layout.ts";
import { FILES_A_PLAYTHROUGH, PLAYTHROUGHS, STORAGE } from "../../schema/save/storage.ts";
import { type QuickJsWasm, Sandbox, Stopped } from "../sandbox.ts";

/** Less than a PSP can spare, so that a guest that outgrows one fails here first. */
const PLAIN_HEAP_BYTES = 4 * 2 ** 20;
const LARGEST_FILE_BYTES = SAVE_BYTES + 64;

/** The host's half of the contract, inside the engine. */
const HOST = `(record, load, store) => {
  const ops = new ArrayBuffer(${OP_BUFFER_WORDS * 4});
  const input = new Int32Array(${INPUT_WORDS});
  const host = { ops, input: input.buffer, record, storage: { load, store } };
  return {
    boot: (options) => voxelmon.boot(host, JSON.parse(options)),
    frame: voxelmon.frame,
    setInput: (word, value) => void (input[word] = value),
    ops: (count) => ops.slice(0, count * 4),
    save: voxelmon.save,
    ask: (name, args) => JSON.stringify(voxelmon[name](...JSON.parse(args)) ?? null),
  };
}`;

/** A game with mods has stopped. It stores nothing more. */
export class ModFault extends InputError {
  /** `mod` is the one whose code was running, if any was. */
  constructor(message: string, readonly mod?: string) {
    super(message);
  }
}

export interface QuickJsGuest extends Guest {
  /** The engine itself, for measuring. */
  readonly vm: QuickJS;
  close(): void;
}

/** Outside the heap's limit, since a console is given bytecode and never parses. */
async function compile(wasm: QuickJsWasm, script: string): Promise<Uint8Array> {
  const compiler = await QuickJS.create({ wasm });
  try {
    return compiler.compile(script, "guest.js", 0, CompileFlags.STRIP_SOURCE);
  } finally {
    compiler.dispose();
  }
}

/** With mods, this and each of the guest's calls may throw `ModFault`. */
export async function quickJsGuest(wasm: QuickJsWasm, script: string): Promise<QuickJsGuest> {
  const sandbox = await Sandbox.open(wasm, hasMods(script) ? MOST_HEAP_BYTES : PLAIN_HEAP_BYTES);
  const { vm } = sandbox;
  let fault: ModFault | undefined;
  function run<Result>(work: () => Result): Result {
    if (fault) throw fault;
    try {
      return sandbox.run(work);
    } catch (error) {
      throw error instanceof Stopped && hasMods(script) ? fault = blame(sandbox, error) : error;
    }
  }
  const bytecode = await compile(wasm, script);
  run(() => vm.evalBytecode(bytecode));

  let host: Host;
  const inside = vm.callFunction(vm.evalCode(HOST), vm.undefined, ...hostCalls(vm, () => host));
  const calls = new Map<string, JSValueHandle>(
    ["boot", "frame", "setInput", "ops", "save", "ask"].map((name) => [name, inside.getProp(name)]),
  );
  const call = (name: string, ...args: (number | string)[]) =>
    vm.callFunction(
      calls.get(name)!,
      vm.undefined,
      ...args.map((arg) => typeof arg === "number" ? vm.newNumber(arg) : vm.newString(arg)),
    );
  const asking = (name: keyof Guest) => (...args: unknown[]) =>
    JSON.parse(run(() => call("ask", name, JSON.stringify(args)).toString()));

  const told = new Int32Array(INPUT_WORDS);
  function tellInput(): void {
    new Int32Array(host.input).forEach((value, word) => {
      if (value !== told[word]) call("setInput", word, told[word] = value);
    });
  }

  return {
    vm,
    close: () => sandbox.close(),
    boot(given, options) {
      host = given;
      run(() => call("boot", JSON.stringify(options)));
    },
    frame: (buttons) =>
      run(() => {
        tellInput();
        const count = call("frame", buttons).toNumber();
        if (count === 0) return 0;
        const words = new Int32Array(call("ops", count).toArrayBuffer());
        new Int32Array(host.ops).set(words);
        return words.length;
      }),
    save: () =>
      run(() => {
        const save = call("save");
        return save.isNull ? null : save.toArrayBuffer();
      }),
    status: asking("status"),
    suspend: asking("suspend"),
    playthrough: asking("playthrough"),
    observation: asking("observation"),
    settings: asking("settings"),
    changeSettings: asking("changeSettings"),
    latchFast: asking("latchFast"),
    isFastLatched: asking("isFastLatched"),
    warp: asking("warp"),
  };
}

/** All that the guest can reach: the pak's records, and one cartridge's files. */
function hostCalls(vm: QuickJS, host: () => Host): JSValueHandle[] {
  const isFile = (file: number) =>
    Number.isInteger(file) && file >= 0 && file < PLAYTHROUGHS.length * FILES_A_PLAYTHROUGH;
  return [
    vm.newFunction("record", (table, id) => {
      const bytes = host().record(table.toNumber(), id.toNumber());
      return bytes ? vm.newArrayBuffer(bytes) : vm.null;
    }),
    vm.newFunction("load", (number) => {
      const [{ storage }, file] = [host(), number.toNumber()];
      const answer = storage && isFile(file) ? storage.load(file) : STORAGE.missing;
      return typeof answer === "number" ? vm.newNumber(answer) : vm.newArrayBuffer(answer);
    }),
    vm.newFunction("store", (number, buffer) => {
      const [{ storage }, file, bytes] = [host(), number.toNumber(), buffer.toArrayBuffer()];
      const isAllowed = storage && isFile(file) && bytes.byteLength <= LARGEST_FILE_BYTES;
      return vm.newNumber(isAllowed ? storage.store(file, bytes) : STORAGE.blocked);
    }),
  ];
}

function blame(sandbox: Sandbox, { why, message }: Stopped): ModFault {
  const mod = runningMod(sandbox);
  if (why === "error" && message.startsWith("The mod ")) return new ModFault(message, mod);
  const who = mod ? `The mod ${mod}` : "The game, with its mods,";
  const what = why === "error" ? `failed: ${message}` : `${message}, and was stopped.`;
  return new ModFault(`${who} ${what}`, mod);
}

function runningMod(sandbox: Sandbox): string | undefined {
  try {
    return sandbox.run((vm) => {
      // There may be no memory left to compile anything.
      const ask = vm.global.getProp("voxelmon").getProp("runningMod");
      const mod = vm.callFunction(ask, vm.undefined);
      return mod.isUndefined ? undefined : mod.toString();
    });
  } catch {
    return undefined;
  }
}
