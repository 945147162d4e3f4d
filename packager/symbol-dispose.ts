/** Safari has no `Symbol.dispose`, which quickjs-wasi needs from the moment that it is loaded. */

(Symbol as { dispose: symbol }).dispose ??= Symbol.for("Symbol.dispose");
