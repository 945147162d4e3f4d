import { linesOf } from "../../tasks/tools/program.ts";
import { cargoTally, type Step, type Tally, withExit } from "./tally.ts";

interface StepOptions extends Pick<Deno.CommandOptions, "cwd" | "env"> {
  /** Finds the tests in the program's stdout. */
  readonly count?: (output: string) => Tally;
  /** Whether its stdout is only for `count`. */
  readonly isQuiet?: boolean;
}

/** Runs a program, showing its output. One that runs no tests counts only if it fails. */
export async function runStep(
  name: string,
  [program, ...args]: readonly string[],
  { count = cargoTally, isQuiet, ...options }: StepOptions,
): Promise<Step> {
  console.error(`── ${name}`);
  const child = new Deno.Command(program, { ...options, args, stdin: "null", stdout: "piped" })
    .spawn();
  let output = "";
  for await (const line of linesOf(child.stdout)) {
    if (!isQuiet) console.error(line);
    output += `${line}\n`;
  }
  return { name, ...withExit(count(output), (await child.status).success) };
}
