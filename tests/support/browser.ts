import { type Browser, chromium as playwright } from "playwright-core";
import { chromium } from "../../tasks/tools/chromium.ts";
import { provide } from "../../tasks/tools/tool.ts";

/** Starts a headless Chromium that makes no requests of its own. Hold it with `await using`. */
export async function launchBrowser(args: readonly string[] = []): Promise<Browser> {
  return playwright.launch({
    executablePath: (await provide(chromium)).programs.chromium,
    chromiumSandbox: Deno.uid() !== 0,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      ...args,
    ],
  });
}
