const SIGNALS: Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"]
  : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

/** Within its scope, Ctrl-C and its like abort `signal`, so that a command can tidy up. */
export function interruption(): Disposable & { readonly signal: AbortSignal } {
  const controller = new AbortController();
  const abort = () => controller.abort();
  SIGNALS.forEach((name) => Deno.addSignalListener(name, abort));
  return {
    signal: controller.signal,
    [Symbol.dispose]: () => SIGNALS.forEach((name) => Deno.removeSignalListener(name, abort)),
  };
}
