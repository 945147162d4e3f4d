import { programTool } from "./declare.ts";

/** WebKitGTK's WebDriver server, which starts its own browser. That needs a display. */
export const webkit = programTool({
  name: "webkit",
  files: ["WebKitWebDriver"],
  packages: { apt: "webkit2gtk-driver libgl1-mesa-dri" },
});
