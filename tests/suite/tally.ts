import { decodeXML } from "entities";
import type { Outcome } from "../../tasks/cli/command.ts";

/** How a run of tests went. */
export interface Tally {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

/** One part of a suite, such as the linter or the Rust tests. */
export interface Step extends Tally {
  readonly name: string;
  /** The tests that failed, where the step can tell. */
  readonly failures?: readonly string[];
}

/** A run that failed without saying which test did, a crash for instance, is still one failure. */
export function withExit(tally: Tally, success: boolean): Tally {
  return success || tally.failed > 0 ? tally : { ...tally, failed: 1 };
}

/** The tests in a JUnit report. */
export function junitTally(xml: string): Tally {
  const count = (tag: RegExp) => xml.match(tag)?.length ?? 0;
  const [failed, skipped] = [count(/<(failure|error)\b/g), count(/<skipped\b/g)];
  return { passed: count(/<testcase\b/g) - failed - skipped, failed, skipped };
}

/** The file, name and first line of the error of each test that failed in a JUnit report. */
export function junitFailures(xml: string): string[] {
  const failed =
    /<testcase name="([^"]*)" classname="([^"]*)"[^>]*>\s*<(?:failure|error)\b[^>]*>([^<\n]*)/g;
  return [...xml.matchAll(failed)].map(([, name, file, cause]) =>
    decodeXML(`${file}: ${name}: ${cause}`)
  );
}

/** The tests in what `cargo test` printed. */
export function cargoTally(output: string): Tally {
  const results = output.matchAll(/^test result: .*? (\d+) passed; (\d+) failed; (\d+) ignored/gm);
  return sum([...results].map(([, passed, failed, skipped]) => {
    return { passed: Number(passed), failed: Number(failed), skipped: Number(skipped) };
  }));
}

/** The checks in what an `e2e` command printed under `--json`. One that crashed has none. */
export function checksTally(output: string): Tally {
  const count = (state: keyof Tally) => output.split(`"state":"${state}"`).length - 1;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
}

function sum(tallies: readonly Tally[]): Tally {
  const total = (kind: keyof Tally) => tallies.reduce((count, tally) => count + tally[kind], 0);
  return { passed: total("passed"), failed: total("failed"), skipped: total("skipped") };
}

/** A line for each step, then the one line `N passed, N failed`. Running nothing is a failure. */
export function suiteOutcome(steps: readonly Step[]): Outcome {
  const total = sum(steps);
  const lines = steps.flatMap((
    { name, failed, failures = [] },
  ) => [
    `${failed > 0 ? "FAILED" : "ok    "}  ${name}`,
    ...failures.map((test) => `        ${test}`),
  ]);
  const skipped = total.skipped > 0 ? `, ${total.skipped} skipped` : "";
  return {
    text: ["", ...lines, `${total.passed} passed, ${total.failed} failed${skipped}`].join("\n"),
    json: { ...total, steps },
    failed: total.failed > 0 || total.passed === 0,
  };
}
