/** The guest as QuickJS bytecode, so that a console boots without parsing. */

import "./symbol-dispose.ts";
import { CompileFlags, QuickJS } from "quickjs-wasi";

/**
 * Compiles the guest bundle. `quickJsWasm` is the module that comes with quickjs-wasi, whose QuickJS
 * version is that of runtime-rs/quickjs. Line numbers are kept, for the screen that reports a fault.
 */
export async function compileGuest(source: string, quickJsWasm: BufferSource): Promise<Uint8Array> {
  const engine = await QuickJS.create({ wasm: quickJsWasm });
  try {
    return engine.compile(source, "guest.js", 0, CompileFlags.STRIP_SOURCE);
  } finally {
    engine.dispose();
  }
}
