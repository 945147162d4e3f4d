import { dirname, join } from "node:path";
import type { Command } from "../cli/command.ts";
import { fromRoot, root } from "../root.ts";
import { runDenoTests, sourceFiles, testFiles } from "../../tests/suite/deno-tests.ts";
import { runStep } from "../../tests/suite/step.ts";
import { checksTally, type Step, suiteOutcome, type Tally } from "../../tests/suite/tally.ts";
import { toolsUsedBy } from "../../tests/suite/tools.ts";
import { clang } from "../tools/clang.ts";
import { programFile } from "../tools/platform.ts";
import { rustForConsoleLints, rustWithLinters } from "../tools/rust.ts";
import { type Installation, provide, provideAll, toolEnvironment } from "../tools/tool.ts";

/** No test may come to depend on a ROM because its author had one. */
const NO_ROM = { VOXELMON_ROM: "" };
const CONSOLE_CHECKS = ["tasks/commands/e2e-ppsspp.ts", "tasks/commands/e2e-vita.ts"];
/**
 * PPSSPP is slow, so it plays only what is the PSP's own: its drawing, sound, stick and exit. The
 * hardware model has the start of every tape, and Unicorn all of the code that the consoles share.
 */
const PSP_CHECKS = [
  ...["village", "planted-faults", "rain", "menus", "hardware-model", "camera", "half-rate"],
  ...["sound", "save", "probe", "damaged-pak", "damaged-eboot", "full-stick", "manners"],
];

export default {
  declare: (parser) =>
    parser.argument("[filter]", "run only the Deno tests with this in their path")
      .option("--consoles", "lint and play the consoles' runtimes, even with a filter")
      .option("--no-consoles", "do not"),
  async run(flags, [filter]) {
    const { consoles = !filter } = flags;
    const files = await testFiles(".test.ts", filter);
    await provideAll(await toolsUsedBy([...files, ...consoles ? CONSOLE_CHECKS : []]));
    const steps = [
      ...filter ? [] : [...await denoChecks(), ...await rustChecks()],
      ...consoles ? [...await consoleLints(), await task("vita")] : [],
      ...consoles ? [await play("e2e:ppsspp", PSP_CHECKS)] : [],
    ];
    // PPSSPP needs two cores to itself. Unicorn uses one, so it shares them with the Deno tests.
    const together = await Promise.all([
      ...consoles ? [play("e2e:vita")] : [],
      runDenoTests(files, NO_ROM).then((tally) => ({ name: "deno test", ...tally })),
    ]);
    return suiteOutcome([...steps, ...together]);
  },
} satisfies Command<{ consoles?: boolean }>;

async function denoChecks(): Promise<Step[]> {
  const deno = (...args: string[]) =>
    runStep(`deno ${args[0]}`, [Deno.execPath(), ...args], { cwd: root });
  const typed = (await sourceFiles(".ts")).filter((file) => !file.endsWith(".test.ts"));
  return [await deno("fmt", "--check"), await deno("lint"), await deno("check", "-q", ...typed)];
}

async function rustChecks(): Promise<Step[]> {
  const tools = [await provide(rustWithLinters)];
  const cargo = (...args: string[]) => cargoStep(tools, "runtime-rs", args);
  const everything = ["--locked", "--quiet"];
  return [
    await cargo("fmt", "--all", "--check"),
    await cargo("clippy", ...everything, "--all-targets", "--", "-D", "warnings"),
    await cargo("test", ...everything, "--no-fail-fast"),
  ];
}

async function consoleLints(): Promise<Step[]> {
  const tools = await provideAll([rustForConsoleLints, clang]);
  const lint = (crate: string) => {
    const crates = [`voxelmon-${crate}`, "voxelmon-quickjs"].flatMap((name) => ["--package", name]);
    const args = ["clippy", "--release", "--locked", "--quiet", ...crates, "--", "-D", "warnings"];
    return cargoStep(tools, `runtime-rs/${crate}`, args, { RUSTC_BOOTSTRAP: "1" });
  };
  return [await lint("psp"), await lint("vita")];
}

function task(name: string, args: string[] = [], count?: (text: string) => Tally): Promise<Step> {
  const command = [Deno.execPath(), "task", "--quiet", name, "--json", ...args];
  return runStep(name, command, { cwd: root, env: NO_ROM, count, isQuiet: true });
}

const play = (name: string, checks: string[] = []) => task(name, checks, checksTally);

/** `tools` starts with Rust. */
function cargoStep(tools: Installation[], folder: string, args: string[], env = {}): Promise<Step> {
  // Left to find a subcommand, cargo prefers one in its home, which may be another toolchain's.
  const name = args[0] === "test" ? "cargo" : `cargo-${args[0]}`;
  const program = join(dirname(tools[0].programs.cargo), programFile(name));
  return runStep(`cargo ${args[0]} (${folder})`, [program, ...args], {
    cwd: fromRoot(folder),
    env: { ...toolEnvironment(tools), ...env },
  });
}
