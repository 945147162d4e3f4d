import { Buffer } from "node:buffer";
import { init, WASI } from "@wasmer/wasi";

/** Runs a WASI module under wasmer-js, with no arguments, environment or files: only its input. */
export async function runWasi(module: string, input: Uint8Array) {
  // wasmer-js unpacks its own runtime with Node's global Buffer.
  Object.assign(globalThis, { Buffer });
  await init();
  const wasi = new WASI({ preopens: {} });
  try {
    const instance = wasi.instantiate(await WebAssembly.compile(await Deno.readFile(module)), {});
    wasi.setStdinBuffer(input);
    const code = wasi.start(instance);
    return { code, stdout: wasi.getStdoutBuffer(), stderr: wasi.getStderrString() };
  } finally {
    wasi.free();
  }
}
