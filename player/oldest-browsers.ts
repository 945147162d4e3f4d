/** The oldest browsers that the page supports. The bundler and the check of its output read this. */
export const OLDEST_BROWSERS = { chrome: "117", firefox: "121", safari: "17.4" } as const;

/** The newest syntax that they, and the consoles' QuickJS, all read. */
export const ECMASCRIPT_YEAR = 2023;

/** For esbuild's `--target`. */
export const BUNDLE_TARGET: string = [
  `es${ECMASCRIPT_YEAR}`,
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
].join();
