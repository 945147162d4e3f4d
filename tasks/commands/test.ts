import type { Command } from "../command.ts";
import { fromRoot, root } from "../root.ts";
import { runDenoTests, testFiles } from "../suite/deno-tests.ts";
import { cargoTally, type Step, suiteOutcome, withExit } from "../suite/tally.ts";
import { toolsUsedBy } from "../suite/tools.ts";
import { clang } from "../tools/clang.ts";
import { linesOf } from "../tools/program.ts";
import { rustForConsoleLints, rustWithLinters } from "../tools/rust.ts";
import { provide, provideAll, toolEnvironment } from "../tools/tool.ts";

export default {
  declare: (parser) =>
    parser.argument("[filter]", "run only the Deno tests with this in their path")
      .option("--consoles", "also lint the consoles' runtimes, which need their compilers"),
  async run({ consoles }, [filter]) {
    const files = await testFiles(".test.ts", filter);
    await provideAll(await toolsUsedBy(files));
    const steps = filter ? [] : [...await denoChecks(), ...await rustChecks()];
    if (consoles) steps.push(await lintConsole("psp"), await lintConsole("vita"));
    // No test may come to depend on a ROM because its author had one.
    steps.push({ name: "deno test", ...await runDenoTests(files, { VOXELMON_ROM: "" }) });
    return suiteOutcome(steps);
  },
} satisfies Command<{ consoles?: boolean }>;

async function denoChecks(): Promise<Step[]> {
  const deno = (...args: string[]) => step(`deno ${args[0]}`, Deno.execPath(), args, { cwd: root });
  return [await deno("fmt", "--check"), await deno("lint"), await deno("check", "--quiet", ".")];
}

async function rustChecks(): Promise<Step[]> {
  const rust = await provide(rustWithLinters);
  const cargo = (folder: string, ...args: string[]) => {
    const options = { cwd: fromRoot(folder), env: toolEnvironment([rust]) };
    // Left to find a subcommand, cargo prefers one in its home, which may be another toolchain's.
    const program = rust.programs.cargo + (args[0] === "test" ? "" : `-${args[0]}`);
    return step(`cargo ${args[0]} (${folder})`, program, args, options);
  };
  const everything = ["--locked", "--quiet"];
  return [
    await cargo("runtime-rs", "fmt", "--all", "--check"),
    await cargo("runtime-rs", "clippy", ...everything, "--all-targets", "--", "-D", "warnings"),
    await cargo("runtime-rs", "test", ...everything, "--no-fail-fast"),
  ];
}

async function lintConsole(crate: string): Promise<Step> {
  const tools = [await provide(rustForConsoleLints), await provide(clang)];
  const crates = [`voxelmon-${crate}`, "voxelmon-quickjs"].flatMap((name) => ["--package", name]);
  const args = ["clippy", "--release", "--locked", "--quiet", ...crates, "--", "-D", "warnings"];
  return await step(
    `cargo clippy (runtime-rs/${crate})`,
    `${tools[0].programs.cargo}-clippy`,
    args,
    {
      cwd: fromRoot("runtime-rs", crate),
      env: { ...toolEnvironment(tools), RUSTC_BOOTSTRAP: "1" },
    },
  );
}

/** Runs a program, showing its output. One that runs no tests counts only if it fails. */
async function step(
  name: string,
  program: string,
  args: string[],
  options: Deno.CommandOptions,
): Promise<Step> {
  console.error(`── ${name}`);
  const child = new Deno.Command(program, { ...options, args, stdin: "null", stdout: "piped" })
    .spawn();
  let output = "";
  for await (const line of linesOf(child.stdout)) {
    console.error(line);
    output += `${line}\n`;
  }
  return { name, ...withExit(cargoTally(output), (await child.status).success) };
}
