import { isInstalled, isPackage } from "../files/build-folders.ts";
import { openRom } from "../cartridge.ts";
import { columns, type Command } from "../cli/command.ts";
import { InputFlag } from "../cli/path-flags.ts";
import { shownPath } from "../root.ts";
import { chromium } from "../tools/chromium.ts";
import { clang } from "../tools/clang.ts";
import { esbuild } from "../tools/esbuild.ts";
import { ffmpeg } from "../tools/ffmpeg.ts";
import { firefox } from "../tools/firefox.ts";
import { geckodriver } from "../tools/geckodriver.ts";
import { mgba } from "../tools/mgba.ts";
import { rust, rustWithLinters, rustWithSource } from "../tools/rust.ts";
import { hasPackages, systemInstall } from "../tools/system-packages.ts";
import { adviceFor, installerOf, type Tool } from "../tools/tool.ts";
import { unicorn } from "../tools/unicorn.ts";
import { webkit } from "../tools/webkit.ts";
import { xvfb } from "../tools/xvfb.ts";

/** A tool, and the commands that need it. */
type Need = readonly [Tool, string];

const COMPILERS: readonly Need[] = [
  [rust, "play, sim"],
  [rustWithSource, "psp, vita"],
  [clang, "psp, vita"],
];

const FOR_TESTS: readonly Need[] = [
  [rustWithLinters, "test"],
  [chromium, "test, verify, e2e:ppsspp"],
  [firefox, "test, verify"],
  [geckodriver, "test, verify"],
  [webkit, "test, verify"],
  [xvfb, "test, verify, e2e:ppsspp"],
  [unicorn, "test, verify, e2e:vita"],
  [mgba, "test, verify"],
];

const TOOLS: readonly Need[] = [
  [esbuild, "cook"],
  ...isPackage ? [] : COMPILERS,
  [ffmpeg, isInstalled ? "remote, clip" : "remote, clip, test"],
  ...isInstalled ? [] : FOR_TESTS,
];

interface Finding {
  readonly name: string;
  readonly neededBy: string;
  readonly state: "found" | "installable" | "missing";
  readonly version?: string;
  /** Where it is, or what will or must be done about it. */
  readonly detail: string;
}

export default {
  declare: (parser) =>
    parser.addOption(new InputFlag("--rom <file>", "also check a dump (default: $VOXELMON_ROM)")),
  async run(flags) {
    const file = flags.rom ?? Deno.env.get("VOXELMON_ROM");
    const rom = file ? (await openRom(file)).id : null;
    const deno: Finding = {
      ...{ name: "deno", neededBy: "everything", state: "found" },
      ...{ version: Deno.version.deno, detail: shownPath(Deno.execPath()) },
    };
    // Some exist only for Linux.
    const here = TOOLS.filter(([tool]) =>
      !tool.packages || hasPackages(tool) || tool.installers.length > 0
    );
    const tools = [deno, ...await Promise.all(here.map((entry) => examine(...entry)))];
    const missing = here.map(([tool]) => tool)
      .filter((tool) => tools.some(({ name, state }) => name === tool.name && state === "missing"));
    const rows = tools.map(({ name, neededBy, state, version, detail }) => {
      return [name, neededBy, /\d+(\.\d+)+/.exec(version ?? "")?.[0] ?? state, detail];
    });
    const table = columns([["TOOL", "NEEDED BY", "VERSION", "WHERE"], ...rows]);
    const verdict = rom ? `${file} is a good dump of ${rom}.` : "No ROM given.";
    return {
      text: [table, "", ...await adviceFor(missing), verdict].join("\n"),
      json: { tools, rom },
      failed: missing.length > 0,
    };
  },
} satisfies Command<{ rom?: string }>;

async function examine(tool: Tool, neededBy: string): Promise<Finding> {
  const { name } = tool;
  const found = await tool.find();
  if (found) {
    const detail = found.library ?? shownPath(Object.values(found.programs)[0]);
    return { name, neededBy, state: "found", version: found.version, detail };
  }
  const installer = await installerOf(tool);
  if (installer) {
    return { name, neededBy, state: "installable", detail: `with ${installer}, when first needed` };
  }
  const detail = hasPackages(tool) ? (await systemInstall([tool])).command : tool.advice;
  return { name, neededBy, state: "missing", detail };
}
