import { type Command as Parser, InvalidArgumentError } from "commander";

/** How a command ended. Progress belongs on stderr; this is what goes to stdout. */
export interface Outcome {
  /** For a person. */
  readonly text: string;
  /** Printed instead under `--json`, as the last line. */
  readonly json: object;
  /** Makes the exit code 1. */
  readonly failed?: boolean;
}

/** The default export of a file in `commands/`. Bad input throws `InputError`. */
export interface Command<Flags = unknown> {
  /** Adds the command's flags and arguments to the parser. `--json` is already there. */
  declare?(parser: Parser): unknown;
  run(flags: Flags, args: string[]): Promise<Outcome>;
}

/** A parser for a flag that takes a whole number from `least` to `most`. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

/** Rows of text as aligned columns. */
export function columns(rows: readonly (readonly string[])[]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => row.map((cell, column) => cell.padEnd(width(column))).join("  ").trimEnd())
    .join("\n");
}
