/** The real `remote` command, running beside a test. */

import { setTimeout as delay } from "node:timers/promises";
import { parseCode } from "../../../desktop/seal.ts";
import { type Ending, endingOf } from "../cli.ts";
import { fromRoot } from "../../../tasks/root.ts";
import { TICK_MS } from "../../../headless/sim/session.ts";
import { type Address, parseAddress } from "../../../tasks/commands/desktop/link-transport.ts";
import type { Bedroom } from "./bedroom.ts";

const PATIENCE_MS = 90_000;

export interface Remote extends AsyncDisposable {
  readonly ending: Promise<Ending>;
  stop(signal: Deno.Signal): Promise<Ending>;
}

/** `display` is the only one that it can see. */
export function startRemote(cwd: string, args: string[], display = ""): Remote {
  const child = new Deno.Command(fromRoot("run"), {
    ...{ args: ["remote", ...args], cwd, env: { DISPLAY: display, WAYLAND_DISPLAY: "" } },
    ...{ stdin: "null", stdout: "piped", stderr: "piped" },
  }).spawn();
  let hasEnded = false;
  const ending = endingOf(child).finally(() => hasEnded = true);
  const stop = (signal: Deno.Signal) => {
    if (!hasEnded) child.kill(signal);
    return ending;
  };
  return { ending, stop, [Symbol.asyncDispose]: async () => void await stop("SIGTERM") };
}

/** Plays in real time until something holds. */
export async function playUntil(
  bedroom: Bedroom,
  what: string,
  holds: () => boolean | Promise<boolean>,
): Promise<void> {
  for (const start = performance.now(); !await holds(); await delay(TICK_MS)) {
    if (performance.now() - start > PATIENCE_MS) throw new Error(`Gave up waiting for ${what}`);
    await bedroom.wait();
  }
}

/** The address and the code that a waiting plane shows. */
export function pairingIn(advice: string): { address: Address; code: string } {
  const [, address, code] = /--vita (\S+)\n--code (\S+)/.exec(advice)!;
  return { address: parseAddress(address), code: parseCode(code) };
}

/** A server on a free loopback port, for as long as its scope lasts. */
export function serveLoopback(
  answer: (caller: Deno.Conn) => Promise<unknown>,
): Address & AsyncDisposable {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const serving = (async () => {
    for await (const caller of listener) await answer(caller).catch(() => {});
  })();
  const { hostname, port } = listener.addr;
  return { hostname, port, [Symbol.asyncDispose]: () => (listener.close(), serving) };
}
