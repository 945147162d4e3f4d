import { fileURLToPath } from "node:url";
// Deno can say where a library's files are only once something has imported it.
import "quickjs-wasi";

/** Compiles the guest for the consoles and runs mods, here and in the page. */
export const QUICKJS_WASM: string = fileURLToPath(import.meta.resolve("quickjs-wasi/quickjs.wasm"));
