import { programTool } from "./declare.ts";

export const ffmpeg = programTool({
  name: "ffmpeg",
  versionFlag: "-version",
  conda: "ffmpeg",
  packages: { apt: "ffmpeg", brew: "ffmpeg", winget: "Gyan.FFmpeg" },
});
