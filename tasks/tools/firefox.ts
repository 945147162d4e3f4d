import { programTool } from "./declare.ts";

/** The system's own, since it draws with the system's GTK and OpenGL. */
export const firefox = programTool({
  name: "firefox",
  files: ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"],
  variable: "VOXELMON_FIREFOX",
  versionFlag: "--version",
  packages: { apt: "firefox-esr libegl1 libgl1 libpci3", brew: "firefox" },
  advice: "Set VOXELMON_FIREFOX to the path of a Firefox.",
});
