/** Boots a guest under QuickJS, the engine of the consoles, built as WebAssembly. */

import { quickJsGuest } from "../../modding/running/mod.ts";
import type { BootOptions } from "../../schema/host.ts";
import { memoryStorage } from "../../schema/save/storage.ts";
import { bootGuest, type GameFiles } from "./engine.ts";

export type QuickJsGuest = Awaited<ReturnType<typeof bootInQuickJs>>;

let compiled: Promise<WebAssembly.Module> | undefined;

export async function bootInQuickJs(
  files: GameFiles,
  options: BootOptions,
  storage = memoryStorage(),
) {
  compiled ??= Deno.readFile(new URL(import.meta.resolve("quickjs-wasi/quickjs.wasm")))
    .then((bytes) => WebAssembly.compile(bytes));
  const guest = await quickJsGuest(await compiled, files.script);
  const { vm, close } = guest;
  return { ...bootGuest(guest, files, options, storage), vm, [Symbol.dispose]: close };
}
