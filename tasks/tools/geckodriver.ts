import { programTool } from "./declare.ts";

/** Firefox's WebDriver server. */
export const geckodriver = programTool({
  name: "geckodriver",
  versionFlag: "--version",
  conda: "geckodriver",
  packages: { brew: "geckodriver" },
  advice: "Install micromamba, or run `cargo install --locked geckodriver`.",
});
