/** A guest made to probe a console's runtime. It reports by throwing. */

import assert from "node:assert/strict";
import { compileGuest } from "../../packager/mod.ts";
import { QUICKJS_WASM } from "../../tasks/tools/quickjs.ts";

/** What passes between clang's code and rustc's: doubles, 64-bit integers, printf and the stack. */
const ARITHMETIC = `JSON.stringify([
  0.1 + 0.2, Math.sqrt(2), 2 ** 53, Math.floor(-7 / 2), 7.5 % 2, Math.atan2(1, 1), String(0 / 0),
  (-1 >>> 0) * 3, Math.imul(123456789, 987654321), new Float32Array([1.1])[0], String(2n ** 70n),
  JSON.parse("1.5e3"), /a(b+)/.exec("cabb")[1], new Date(86400123).toISOString(),
  (function deeper() { try { return deeper() + ""; } catch (error) { return error.name; } })(),
])`;

/** The bytecode of a guest that does nothing for a second, and then runs `statements`. */
export async function guestThat(statements: string): Promise<Uint8Array> {
  const source = `let ticks = 0;
globalThis.voxelmon = {
  boot() {},
  frame(buttons) {
    if (++ticks < 60) return 0;
    ${statements}
  },
};`;
  return await compileGuest(source, await Deno.readFile(QUICKJS_WASM));
}

export const probeGuest = () =>
  guestThat(`throw new Error("buttons " + buttons + " " + ${ARITHMETIC});`);

/** Checks the probe's stack and arithmetic, and returns the buttons that it was given. */
export function readProbe(fault: string): number {
  const [, buttons, numbers] =
    /Error: buttons (\d+) (.*)\n +at frame \(guest\.js:\d+/.exec(fault) ?? [];
  assert.ok(numbers, `Expected the probe's exception, found: ${fault}`);
  assert.equal(numbers, new Function(`return ${ARITHMETIC}`)());
  return Number(buttons);
}
