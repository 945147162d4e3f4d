import assert from "node:assert/strict";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import {
  cargoTally,
  checksTally,
  junitFailures,
  junitTally,
  suiteOutcome,
  withExit,
} from "./tally.ts";

Deno.test("Deno's own report is counted, with skipped tests apart from passed ones", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeTextFile(
    scratch.at("a.test.ts"),
    `Deno.test("one", () => {});
     Deno.test("two <failure>", () => {});
     Deno.test("three's", () => { throw new Error("<testcase>\\nand more"); });
     Deno.test("four", { ignore: true }, () => {});`,
  );
  const args = ["test", "--no-check", "--junit-path", "report.xml"];
  await new Deno.Command(Deno.execPath(), { args, cwd: scratch.path }).output();
  const report = await Deno.readTextFile(scratch.at("report.xml"));
  assert.deepEqual(junitTally(report), { passed: 2, failed: 1, skipped: 1 });
  assert.deepEqual(junitFailures(report), ["./a.test.ts: three's: Error: <testcase>"]);
});

Deno.test("cargo's results are summed over its test binaries", () => {
  const output = "test result: ok. 3 passed; 0 failed; 1 ignored; 0 measured\n" +
    "test result: FAILED. 10 passed; 2 failed; 0 ignored; 0 measured\n";
  assert.deepEqual(cargoTally(output), { passed: 13, failed: 2, skipped: 1 });
});

Deno.test("a console's checks are counted by their state, whatever their details say", () => {
  const states = ["passed", "failed", "passed", "skipped"];
  const checks = states.map((state) => ({ state, detail: '"state":"passed"' }));
  assert.deepEqual(checksTally(JSON.stringify({ checks })), { passed: 2, failed: 1, skipped: 1 });
});

Deno.test("a suite ends with its totals, and fails on a crash or when nothing ran", () => {
  const tally = { passed: 4, failed: 0, skipped: 1 };
  const good = suiteOutcome([{ name: "a", ...withExit(tally, true) }]);
  assert.deepEqual([good.text.split("\n").at(-1), good.failed], [
    "4 passed, 0 failed, 1 skipped",
    false,
  ]);
  assert.ok(suiteOutcome([{ name: "a", ...withExit(tally, false) }]).failed);
  assert.ok(suiteOutcome([{ name: "a", ...tally, passed: 0 }]).failed);
});
