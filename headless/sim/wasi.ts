import { Buffer } from "node:buffer";
import { init, WASI } from "@wasmer/wasi";

type Call = (...args: number[]) => number;

/**
 * Runs a WASI module under wasmer-js, with no arguments, environment or files: only its input.
 * wasmer-js holds both streams in memory, so it is given a chunk, and is emptied, as the module goes.
 */
export async function runWasi(
  path: string,
  input: Iterable<Uint8Array>,
  output: (bytes: Uint8Array) => void,
) {
  // wasmer-js unpacks its own runtime with Node's global Buffer.
  Object.assign(globalThis, { Buffer });
  await init();
  const wasi = new WASI({ preopens: {} });
  try {
    const module = await WebAssembly.compile(await Deno.readFile(path));
    const { wasi_snapshot_preview1: calls } = wasi.getImports(module) as {
      wasi_snapshot_preview1: Record<string, Call>;
    };
    const chunks = Iterator.from(input).filter((chunk) => chunk.length > 0);
    let unread = 0;
    const fd_read: Call = (file, buffers, count, moved) => {
      const chunk = unread === 0 ? chunks.next().value : undefined;
      if (chunk) wasi.setStdinBuffer(chunk);
      const errno = calls.fd_read(file, buffers, count, moved);
      const { buffer } = instance.exports.memory as WebAssembly.Memory;
      unread += (chunk?.length ?? 0) - new DataView(buffer).getUint32(moved, true);
      return errno;
    };
    const fd_write: Call = (...args) => {
      const errno = calls.fd_write(...args);
      output(wasi.getStdoutBuffer());
      return errno;
    };
    let code = 0;
    const proc_exit: Call = (status) => calls.proc_exit(code = status);
    const instance: WebAssembly.Instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: { ...calls, fd_read, fd_write, proc_exit },
    });
    wasi.instantiate(instance);
    try {
      // Its own `start` would keep the streams from being used until the end.
      (instance.exports._start as Call)();
    } catch (error) {
      if (code === 0) throw error;
    }
    return { code, stderr: wasi.getStderrString() };
  } finally {
    wasi.free();
  }
}
