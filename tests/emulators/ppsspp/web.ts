/// <reference lib="dom" />
/** PPSSPP as threaded WebAssembly in headless Chromium, with every byte served from loopback. */

import type { Page } from "playwright-core";
import { launchBrowser } from "../../support/browser.ts";
import type { Folder } from "../../console/test-console.ts";
import {
  changedFiles,
  CRASH,
  EXITED,
  GAME_FOLDER,
  type LiveFiles,
  type Ppsspp,
  type Recording,
  type Session,
  sessionFailed,
} from "./session.ts";
import { provideWebCore, WEB_CORE_NAME, type WebCore } from "./web-core.ts";

/** What page.js offers. Paths are in the emulator's own file system. */
export interface Controls {
  start(
    paths: string[],
    eboot: string,
    how: Pick<Session, "heard" | "stick" | "traced">,
  ): Promise<void>;
  /** Copies in what is served at `/in` and that path. */
  put(path: string): Promise<void>;
  get(path: string): number[] | undefined;
  hold(button: number): void;
  exists(path: string): boolean;
  list(folder: string): string[];
  frameCount(): number;
  /** The bytes are in base 64. */
  changes(): { frame: number; name: string; bytes?: string }[][];
  takeScreenshot(): void;
  sendFiles(folder: string, names: string[]): Promise<void>;
  /** Returns the sample rate. */
  sendAudio(name: string): Promise<number>;
}
declare const controls: Controls;

const HOME = "/home/web_user";
const MEMORY_STICK = "/stick";
const FOLDER = `${MEMORY_STICK}/${GAME_FOLDER}`;
const SCREENSHOT = "screenshot.png";
const AUDIO = "audio.f32";

const RETROARCH = {
  savefile_directory: MEMORY_STICK,
  sort_savefiles_enable: false,
  system_directory: "/system",
  screenshot_directory: "/",
  video_gpu_screenshot: false,
  video_vsync: false,
  fastforward_ratio: 0,
  fastforward_frameskip: true,
  audio_out_rate: 44100,
  audio_rate_control: false,
  audio_max_timing_skew: 0,
  video_font_enable: false,
  libretro_log_level: 1,
};

const CORE_OPTIONS = {
  ppsspp_psp_model: "psp_1000",
  // The software renderer is the closest to the GE, and draws into emulated video memory.
  ppsspp_backend: "none",
  ppsspp_software_rendering: "enabled",
  ppsspp_cpu_core: "IR JIT",
  ppsspp_ignore_bad_memory_access: "disabled",
  ppsspp_io_timing_method: "Fast",
  ppsspp_enable_wlan: "disabled",
  ppsspp_enable_upnp: "disabled",
};

/** libretro's joypad numbers. */
const JOYPAD = { cross: 0, square: 1, start: 3, up: 4, down: 5, left: 6, right: 7, circle: 8 };

/** Nobody looks at the canvas, and Chromium draws it in software, so it is tiny. */
const PAGE = `<!doctype html><link rel="icon" href="data:,">
<div><canvas style="width:32px;height:18px"></canvas></div>
<script src="ppsspp_libretro.js"></script><script type="module" src="page.js"></script>`;

const TYPES: Record<string, string> = {
  html: "text/html",
  js: "text/javascript",
  wasm: "application/wasm",
};

const encode = (text: string) => new TextEncoder().encode(text);
const settings = (values: object) =>
  encode(Object.entries(values).map(([key, value]) => `${key} = "${value}"\n`).join(""));
const under = (prefix: string, folder: Folder): Folder =>
  Object.fromEntries(Object.entries(folder).map(([name, bytes]) => [`${prefix}/${name}`, bytes]));

/** Sessions open from this page, and so share its compiled emulator. Compiling takes seconds. */
const OPENER = `<!doctype html><link rel="icon" href="data:,">
<script>var compiled = WebAssembly.compileStreaming(fetch("ppsspp_libretro.wasm"));</script>`;

/** What the server has, and what the page has posted. One session at a time uses them. */
interface Exchange {
  site: Record<string, Uint8Array>;
  posted: Record<string, Uint8Array>;
}

export async function startWebPpsspp(): Promise<Ppsspp> {
  const core = await provideWebCore();
  const fixed = {
    "/opener.html": encode(OPENER),
    "/index.html": encode(PAGE),
    "/page.js": await Deno.readFile(new URL("page.js", import.meta.url)),
    "/ppsspp_libretro.js": core.script,
    "/ppsspp_libretro.wasm": core.wasm,
  };
  const exchange: Exchange = { site: fixed, posted: {} };
  await using stack = new AsyncDisposableStack();
  const server = stack.use(serve(exchange));
  const browser = stack.use(
    await launchBrowser([
      "--autoplay-policy=no-user-gesture-required",
      "--enable-unsafe-swiftshader",
    ]),
  );
  const context = await browser.newContext({ viewport: { width: 64, height: 48 } });
  const opener = await context.newPage();
  await opener.goto(`http://127.0.0.1:${server.addr.port}/opener.html`);
  const kept = stack.move();
  return {
    name: WEB_CORE_NAME,
    hasPadAndSpeaker: true,
    async play(session) {
      const [opened] = await Promise.all([
        opener.waitForEvent("popup"),
        opener.evaluate(() => void open("index.html")),
      ]);
      await using page = opened;
      return await play(
        page,
        Object.assign(exchange, { site: { ...fixed }, posted: {} }),
        core,
        session,
      );
    },
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}

/** Threads need the two isolation headers. */
function serve(exchange: Exchange) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const path = decodeURIComponent(new URL(request.url).pathname);
    if (request.method === "POST") {
      exchange.posted[path.replace("/out/", "")] = await request.bytes();
      return new Response();
    }
    const body = exchange.site[path] as Uint8Array<ArrayBuffer> | undefined;
    return new Response(body, {
      status: body ? 200 : 404,
      headers: {
        "content-type": TYPES[path.split(".").at(-1)!] ?? "application/octet-stream",
        "content-security-policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:",
        "cross-origin-opener-policy": "same-origin",
        "cross-origin-embedder-policy": "require-corp",
      },
    });
  });
}

async function play(
  page: Page,
  { site, posted }: Exchange,
  core: WebCore,
  session: Session,
): Promise<Recording> {
  const disk: Folder = {
    ...under("/system/PPSSPP", core.assets),
    ...under(FOLDER, session.folder),
    [`${HOME}/.config/retroarch/retroarch.cfg`]: settings({
      ...RETROARCH,
      audio_enable: session.heard ?? false,
    }),
    [`${HOME}/retroarch/userdata/config/PPSSPP/PPSSPP.opt`]: settings({
      ...CORE_OPTIONS,
      ppsspp_fast_memory: session.trusted ? "enabled" : "disabled",
    }),
  };
  for (const [path, bytes] of Object.entries(disk)) site[`/in${path}`] = bytes;

  const log: string[] = [];
  page.on("console", (message) => {
    log.push(message.text());
    if (CRASH.test(message.text())) page.close();
  });
  page.on("pageerror", (error) => log.push(`page error: ${error.message}`));
  page.setDefaultTimeout(session.timeoutSeconds * 1000);
  const waitFor = (path: string) =>
    page.waitForFunction((path) => controls.exists(path), path, { polling: 250 });
  const liveFiles: LiveFiles = {
    async read(name) {
      const bytes = await page.evaluate((path) => controls.get(path), `${FOLDER}/${name}`);
      return bytes && Uint8Array.from(bytes);
    },
    write(name, bytes) {
      site[`/in${FOLDER}/${name}`] = bytes;
      return page.evaluate((path) => controls.put(path), `${FOLDER}/${name}`);
    },
  };

  try {
    await page.waitForFunction(() => "controls" in globalThis, null, { polling: 100 });
    await page.evaluate(
      ({ paths, eboot, how }) => controls.start(paths, eboot, how),
      {
        paths: Object.keys(disk),
        eboot: `${FOLDER}/EBOOT.PBP`,
        how: { heard: session.heard, stick: session.stick, traced: session.traced },
      },
    );
    for (const button of session.hold ?? []) {
      await page.evaluate((id) => controls.hold(id), JOYPAD[button]);
    }
    let isRunning = true;
    await Promise.all([
      waitFor(`${FOLDER}/${session.until}`).finally(() => isRunning = false),
      (async () => {
        while (isRunning && session.meanwhile) await session.meanwhile(liveFiles);
      })(),
    ]);

    if (session.exits) {
      if (!log.some((line) => EXITED.test(line))) {
        await page.waitForEvent("console", (message) => EXITED.test(message.text()));
      }
    } else {
      const shownBy = await page.evaluate(() => controls.frameCount() + 3);
      await page.waitForFunction((frame) => controls.frameCount() >= frame, shownBy, {
        polling: 20,
      });
      await page.evaluate(() => controls.takeScreenshot());
      await waitFor(`/${SCREENSHOT}`);
      await page.evaluate((name) => controls.sendFiles("", [name]), SCREENSHOT);
    }
  } catch (error) {
    throw sessionFailed((error as Error).message.split("\n")[0], log);
  }

  const names = await page.evaluate((folder) => controls.list(folder), FOLDER);
  await page.evaluate(({ folder, names }) => controls.sendFiles(folder, names), {
    folder: FOLDER,
    names,
  });
  const samplesPerSecond = await page.evaluate((name) => controls.sendAudio(name), AUDIO);

  const { [SCREENSHOT]: screen, [AUDIO]: audio, ...files } = posted;
  const written = changedFiles(session.folder, files);
  const samples = new Float32Array(audio.slice().buffer);
  const changes = (await page.evaluate(() => controls.changes())).map((step) =>
    step.map((one) => ({
      ...one,
      bytes: one.bytes === undefined ? undefined : Uint8Array.fromBase64(one.bytes),
    }))
  );
  return { written, names, changes, log, screen, audio: { samplesPerSecond, samples } };
}
