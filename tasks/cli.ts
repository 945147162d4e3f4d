/**
 * The command line. `deno.json` names the commands; each is one file in `commands/`, loaded only
 * when it is asked for.
 */
import { Command as Parser, CommanderError } from "commander";
import config from "../deno.json" with { type: "json" };
import { InputError } from "../schema/input-error.ts";
import { isInstalled, isPackage } from "./files/build-folders.ts";
import type { Command } from "./cli/command.ts";
import { CHECKOUT_COMMANDS, commandFile, commandName } from "./cli/command-names.ts";
import { guardFlags } from "./cli/path-flags.ts";
import { root } from "./root.ts";
import { TaskError } from "../schema/task-error.ts";

async function main(args: string[]): Promise<void> {
  const program = new Parser(commandName())
    .description("Voxelmon: your Pokémon Red, Blue or Yellow cartridge as a voxel diorama.")
    .version(config.version)
    .showHelpAfterError("(add --help to see what is accepted)")
    .exitOverride();
  const asked = args[0] === "help" ? args[1] : args[0];
  for (const [name, { description }] of Object.entries(config.tasks)) {
    if (isInstalled && CHECKOUT_COMMANDS.includes(name)) {
      if (name === asked) throw needsCheckout(name);
      continue;
    }
    const parser = program.command(name).description(description);
    if (name === asked) await attach(name, parser);
  }
  await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
}

function needsCheckout(name: string): InputError {
  const where = isPackage ? "a clone of its repository" : root;
  return new InputError(`${name} is for work on Voxelmon itself. Use ./run ${name} in ${where}.`);
}

async function attach(name: string, parser: Parser): Promise<void> {
  const file = new URL(`../${commandFile(name)}`, import.meta.url);
  const command: Command = (await import(file.href)).default;
  command.declare?.(parser);
  parser.option("--json", "print one JSON object as the last line").allowExcessArguments();
  parser.action(async () => {
    refuseStrayArgument(parser);
    guardFlags(parser);
    const flags = parser.opts();
    const { text, json, failed } = await command.run(flags, parser.args);
    console.log(flags.json ? JSON.stringify(json) : text);
    if (failed) Deno.exitCode = 1;
  });
}

/** The likeliest stray argument is a dump whose `--rom` was left out. */
function refuseStrayArgument(parser: Parser): void {
  if (parser.registeredArguments.at(-1)?.variadic) return;
  const stray = parser.args[parser.registeredArguments.length];
  if (stray === undefined) return;
  const cure = /\.(gbc?|zip)$/i.test(stray)
    ? `For a dump, write --rom ${stray}, in quotes if its path has spaces.`
    : "Add --help to see what it accepts.";
  throw new InputError(`${parser.name()} did not expect "${stray}". ${cure}`);
}

/** Shows an error and returns the exit code. Only a bug is shown with its stack. */
function report(error: unknown): number {
  const isUsage = error instanceof CommanderError;
  if (isUsage && error.exitCode === 0) return 0;
  const isExplained = error instanceof InputError || error instanceof TaskError;
  if (!isUsage) console.error(isExplained ? `error: ${error.message}` : error);
  if (Deno.args.includes("--json")) {
    console.log(JSON.stringify({ error: error instanceof Error ? error.message : String(error) }));
  }
  return isUsage || error instanceof InputError ? 2 : 1;
}

/** voxelmon.js passes signals on, but cannot when it is killed outright. */
function endWithLauncher(): void {
  const launcher = Deno.ppid;
  Deno.unrefTimer(setInterval(() => Deno.ppid === launcher || Deno.kill(Deno.pid), 500));
}

if (Deno.env.has("VOXELMON_INSTALLED")) endWithLauncher();
// `deno task` starts in the repository, and says here where the user stands.
if (Deno.env.has("INIT_CWD")) Deno.env.set("VOXELMON_COMMAND", "deno task");
Deno.chdir(Deno.env.get("INIT_CWD") ?? ".");
Deno.env.delete("INIT_CWD");
await main(Deno.args).catch((error) => Deno.exit(report(error)));
