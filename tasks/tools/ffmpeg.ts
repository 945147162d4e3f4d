import { programTool } from "./declare.ts";

/** The system's own, since conda-forge's cannot capture an X display. */
export const ffmpeg = programTool({
  name: "ffmpeg",
  versionFlag: "-version",
  packages: { apt: "ffmpeg", brew: "ffmpeg", winget: "Gyan.FFmpeg" },
});
