import { programTool } from "./declare.ts";

export const chromium = programTool({
  name: "chromium",
  files: [
    ...["chromium", "chromium-browser", "google-chrome"],
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ],
  variable: "VOXELMON_CHROMIUM",
  // On Windows, the flag opens a window.
  versionFlag: Deno.build.os === "windows" ? undefined : "--version",
  packages: { apt: "chromium", brew: "google-chrome", winget: "Google.Chrome" },
  advice: "Set VOXELMON_CHROMIUM to the path of a Chrome.",
});
