import { BUNDLE_TARGET } from "../../player/oldest-browsers.ts";
import { root } from "../root.ts";
import type { Job } from "../runner/stage.ts";

export type PageBundleJob = Job<string, "file", {
  /** A module or a style sheet, from the repository's root. */
  readonly entry: string;
}>;

/** Bundles a module with its libraries, or a style sheet with its fonts and icons, for browsers. */
export default async function bundle({ outputs, options, run }: PageBundleJob): Promise<void> {
  await run("esbuild", [
    options.entry,
    "--bundle",
    "--minify",
    "--format=esm",
    `--target=${BUNDLE_TARGET}`,
    "--loader:.woff2=dataurl",
    "--loader:.svg=dataurl",
    // Libraries import these only when they find themselves in Node.
    "--external:node:*",
    "--log-level=warning",
    `--outfile=${outputs.file}`,
  ], { cwd: root });
}
