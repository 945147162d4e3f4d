/** Starts WebKitGTK or Firefox under WebDriver, on a display and in a home folder of its own. */

// @ts-types="@types/selenium-webdriver"
import { Builder, type WebDriver } from "selenium-webdriver";
// @ts-types="@types/selenium-webdriver/remote.d.ts"
import { DriverService } from "selenium-webdriver/remote/index.js";
import { startXvfb } from "../../support/desktop/xvfb.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { firefox } from "../../../tasks/tools/firefox.ts";
import { geckodriver } from "../../../tasks/tools/geckodriver.ts";
import { provide, type Tool } from "../../../tasks/tools/tool.ts";
import { webkit } from "../../../tasks/tools/webkit.ts";

const WINDOW = { width: 1100, height: 800 };

/** With no name resolved, nothing but loopback is in reach. The rest stops it from trying. */
const FIREFOX_OFFLINE = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "toolkit.telemetry.enabled": false,
};

interface Browser {
  /** Its WebDriver server comes first. */
  readonly tools: readonly Tool[];
  capabilities(programs: Record<string, string>): object;
}

const BROWSERS = {
  // Its MiniBrowser has no updater or telemetry.
  WebKit: { tools: [webkit], capabilities: () => ({ browserName: "MiniBrowser" }) },
  Firefox: {
    tools: [geckodriver, firefox],
    capabilities: (programs) => ({
      browserName: "firefox",
      "moz:firefoxOptions": { binary: programs.firefox, prefs: FIREFOX_OFFLINE },
    }),
  },
} satisfies Record<string, Browser>;

export type BrowserName = keyof typeof BROWSERS;
export const BROWSER_NAMES = Object.keys(BROWSERS) as BrowserName[];

export async function launch(name: BrowserName): Promise<{ driver: WebDriver } & AsyncDisposable> {
  const { tools, capabilities }: Browser = BROWSERS[name];
  const programs: Record<string, string> = {};
  for (const tool of tools) Object.assign(programs, (await provide(tool)).programs);
  await using stack = new AsyncDisposableStack();
  const home = stack.use(await scratchFolder());
  const { display } = stack.use(await startXvfb(WINDOW));
  const port = freePort();
  const service = new DriverService(programs[tools[0].name], {
    ...{ loopback: true, port, args: [`--port=${port}`] },
    env: {
      ...{ PATH: Deno.env.get("PATH")!, HOME: home.path, TMPDIR: home.path, DISPLAY: display },
      // Or GTK starts a message bus, which outlives the test.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      // Mesa's emulated GPU can crash under WebKit's compositor. WebGL still uses it.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    },
  });
  stack.defer(() => service.kill());
  const driver = await new Builder().disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ ...capabilities(programs), proxy: { proxyType: "direct" } })
    .build();
  stack.defer(() => driver.quit());
  await driver.manage().window().setRect({ x: 0, y: 0, ...WINDOW });
  return Object.assign(stack.move(), { driver });
}

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}
