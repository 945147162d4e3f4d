import { programTool } from "./declare.ts";

/** An X display with no screen. */
export const xvfb = programTool({ name: "xvfb", files: ["Xvfb"], packages: { apt: "xvfb" } });
