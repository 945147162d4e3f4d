import assert from "node:assert/strict";
import { Labels, readLabelLines } from "../../../importer/manifest/labels.ts";
import { InputError } from "../../../schema/input-error.ts";
import { labelTable } from "./labels.ts";
import { manifestFiles } from "./mod.ts";
import { constantsIn } from "./names.ts";

const sym = (moved: string) =>
  `; comment\n00:0100 Start\n00:0104 Start.loop\n02:${moved} Moved\n02:4100 Moved.end\n01 CONSTANT\n`;

Deno.test("each version's labels read back from the packed table", () => {
  const table = labelTable(sym("4000"), sym("4001"));
  const blue = new Labels([table.both, table.blue].flatMap((lines) => [...readLabelLines(lines)]));
  assert.deepEqual(Object.fromEntries(blue.entries()), {
    "Start": { bank: 0, address: 0x100 },
    "Start.loop": { bank: 0, address: 0x104 },
    "Moved": { bank: 2, address: 0x4001 },
    "Moved.end": { bank: 2, address: 0x4100 },
  });
  assert.deepEqual(blue.at({ bank: 9, address: 0x100 }), ["Start"]);
  assert.deepEqual(blue.at({ bank: 9, address: 0x4100 }), []);
});

Deno.test("constants are counted through skips and jumps, and not inside macros", () => {
  const source = "MACRO m\n\tconst \\1\nENDM\n\tconst_def 1\n\tconst A ; one\n\tconst_skip 2\n" +
    "\tmap_const B, 4, 5\n\tconst_next $10 - 2\n\tadd_tm C\n";
  assert.deepEqual([...constantsIn(source)], [[1, "A"], [4, "B"], [14, "TM_C"]]);
});

Deno.test("a folder that is no built checkout is the user's mistake", () => {
  assert.throws(() => manifestFiles(import.meta.dirname!), InputError);
});
