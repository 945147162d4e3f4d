import { askProgram, onPath } from "./program.ts";
import type { Tool } from "./tool.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The system's browser, which only tests need: `$VOXELMON_CHROMIUM`, or one on PATH. */
export const chromium: Tool = {
  name: "chromium",
  advice: "Install Chromium with your package manager, or set VOXELMON_CHROMIUM to a Chrome.",
  async find() {
    const candidates = [Deno.env.get("VOXELMON_CHROMIUM"), ...await Promise.all(NAMES.map(onPath))];
    const path = candidates.find(Boolean);
    const version = path && await askProgram(path, "--version");
    return version ? { version, programs: { chromium: path } } : undefined;
  },
  installers: [],
};
