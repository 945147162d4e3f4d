import { fromRoot } from "../root.ts";
import { importGraph } from "../runner/import-graph.ts";
import { chromium } from "../tools/chromium.ts";
import { ffmpeg } from "../tools/ffmpeg.ts";
import { firefox } from "../tools/firefox.ts";
import { geckodriver } from "../tools/geckodriver.ts";
import { mgba } from "../tools/mgba.ts";
import type { Tool } from "../tools/tool.ts";
import { unicorn } from "../tools/unicorn.ts";
import { webkit } from "../tools/webkit.ts";
import { xvfb } from "../tools/xvfb.ts";

/** What tests need besides compilers. Each is declared in `tasks/tools/NAME.ts`. */
export const TEST_TOOLS = [chromium, firefox, geckodriver, webkit, xvfb, ffmpeg, unicorn, mgba];

/** The tools that some files of the repository import, however indirectly. */
export async function toolsUsedBy(files: readonly string[]): Promise<Tool[]> {
  const modules = await importGraph(files.map((file) => fromRoot(file)));
  return TEST_TOOLS.filter(({ name }) => modules.has(fromRoot("tasks", "tools", `${name}.ts`)));
}
