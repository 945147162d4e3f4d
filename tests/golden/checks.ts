import assert from "node:assert/strict";
import { gameOf } from "../../schema/releases.ts";
import type { Graph } from "../../tasks/graph.ts";
import { readJson } from "../../tasks/files/json-file.ts";
import {
  frameHashes,
  type GoldenKind,
  goldenPath,
  type Hashes,
  opHashes,
  soundHashes,
} from "./hashes.ts";

/** Declares the tests of one cartridge's golden tapes. */
export function checkGoldens(graph: Graph): void {
  let ops: Promise<Hashes> | undefined;
  let frames: Promise<Hashes> | undefined;

  async function assertGolden(kind: GoldenKind, hashes: Hashes): Promise<void> {
    const golden = await readJson(goldenPath(graph, kind)) as Hashes;
    const changed = Object.keys({ ...golden, ...hashes }).filter((key) =>
      golden[key] !== hashes[key]
    );
    const cure = `Find out why. If it is meant, run ./run goldens ${kind}.`;
    assert.ok(changed.length === 0, `The ${kind} changed at:\n  ${changed.join("\n  ")}\n${cure}`);
  }

  Deno.test("tapes give the same op trace under V8 and QuickJS", async () => {
    assert.deepEqual(await opHashes(graph, "quickjs"), await (ops ??= opHashes(graph)));
  });

  Deno.test("tapes give the same frames natively and under wasmer-js", async () => {
    const native = await (frames ??= frameHashes(graph));
    assert.deepEqual(await frameHashes(graph, "wasi"), native);
    const hashes = Object.values(native);
    assert.equal(new Set(hashes).size, hashes.length, "every mark shows something else");
  });

  // A translation is held to its cartridge, and to the checks above.
  if (graph.cartridge.id !== gameOf(graph.cartridge.id)) return;

  Deno.test("tapes give their golden op traces", async () => {
    await assertGolden("ops", await (ops ??= opHashes(graph)));
  });

  Deno.test("tapes give their golden frames at two rungs", async () => {
    await assertGolden("frames", await (frames ??= frameHashes(graph)));
  });

  Deno.test("a tape gives its golden samples, natively and under wasmer-js", async () => {
    await assertGolden("sound", await soundHashes(graph));
    await assertGolden("sound", await soundHashes(graph, "wasi"));
  });
}
