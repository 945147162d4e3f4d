import { fromRoot } from "../../tasks/root.ts";
import { importGraph } from "../../tasks/runner/import-graph.ts";
import { chromium } from "../../tasks/tools/chromium.ts";
import { ffmpeg } from "../../tasks/tools/ffmpeg.ts";
import { firefox } from "../../tasks/tools/firefox.ts";
import { geckodriver } from "../../tasks/tools/geckodriver.ts";
import { mgba } from "../../tasks/tools/mgba.ts";
import type { Tool } from "../../tasks/tools/tool.ts";
import { unicorn } from "../../tasks/tools/unicorn.ts";
import { webkit } from "../../tasks/tools/webkit.ts";
import { xvfb } from "../../tasks/tools/xvfb.ts";

/** What tests need besides compilers. Each is declared in `tasks/tools/`. */
export const TEST_TOOLS = [chromium, firefox, geckodriver, webkit, xvfb, ffmpeg, unicorn, mgba];

/** The tools that some files of the repository import, however indirectly. */
export async function toolsUsedBy(files: readonly string[]): Promise<Tool[]> {
  const modules = await importGraph(files.map((file) => fromRoot(file)));
  return TEST_TOOLS.filter(({ name }) => modules.has(fromRoot("tasks", "tools", `${name}.ts`)));
}
