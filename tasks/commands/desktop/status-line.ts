/** Shows a fresh line on stderr every second, over the one before if that is a terminal. */
export function statusLine(describe: () => string): Disposable {
  const overwrite = (text: string) =>
    Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${text}`));
  let shown = "";
  const timer = setInterval(() => {
    const text = describe();
    if (Deno.stderr.isTerminal()) overwrite(text);
    else if (text !== shown) console.error(text);
    shown = text;
  }, 1000);
  return {
    [Symbol.dispose]() {
      clearInterval(timer);
      if (Deno.stderr.isTerminal()) overwrite("");
    },
  };
}
