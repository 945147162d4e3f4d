import { createRequire } from "node:module";
import { nodePath } from "./libraries.ts";
import { esbuildProgram } from "./platform.ts";
import type { Tool } from "./tool.ts";

/** The native bundler. It comes with the libraries, at the version in `deno.lock`. */
export const esbuild: Tool = {
  name: "esbuild",
  advice: "Run `deno install` in the repository.",
  async find() {
    // Deno fetches a package when it is first imported.
    const { version } = await import("esbuild");
    const { resolve } = createRequire(import.meta.resolve("esbuild"));
    return { version, programs: { esbuild: resolve(esbuildProgram()) } };
  },
  installers: [],
};

/** The same, able to find the libraries too. */
export const esbuildWithLibraries: Tool = {
  ...esbuild,
  find: async () => ({ ...(await esbuild.find())!, env: { NODE_PATH: await nodePath() } }),
};
