import { BUNDLE_TARGET } from "../../player/oldest-browsers.ts";
import { root } from "../root.ts";
import type { Job } from "../runner/stage.ts";

export type BundleJob = Job<never, "script", {
  /** From the repository's root. */
  readonly entry: string;
  /** A classic script, or a module. */
  readonly format: "iife" | "esm";
}>;

/** Bundles a module into one script that V8 and QuickJS both run. */
export default async function bundle({ outputs, options, run }: BundleJob): Promise<void> {
  await run("esbuild", [
    options.entry,
    "--bundle",
    `--format=${options.format}`,
    `--target=${BUNDLE_TARGET}`,
    "--minify-syntax",
    "--log-level=warning",
    // Modules are strict, and must stay so in a classic script.
    `--tsconfig-raw={"compilerOptions":{"alwaysStrict":true}}`,
    `--outfile=${outputs.script}`,
  ], { cwd: root });
}
