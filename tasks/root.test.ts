import assert from "node:assert/strict";
import { posix, win32 } from "node:path";
import { portablePath } from "./root.ts";

Deno.test("a source has one name on every system, and a file elsewhere keeps its own", () => {
  const onWindows = (path: string) => portablePath(path, "C:\\Games\\voxelmon", win32);
  assert.equal(onWindows("C:\\Games\\voxelmon\\guest\\mod.ts"), "guest/mod.ts");
  assert.equal(onWindows("c:\\games\\Voxelmon\\guest\\mod.ts"), "guest/mod.ts");
  for (const path of ["D:\\Games\\voxelmon\\a.ts", "C:\\Games\\voxelmon 2\\a.ts"]) {
    assert.equal(onWindows(path), path);
  }
  assert.equal(portablePath("/voxelmon/..a\\b.ts", "/voxelmon", posix), "..a\\b.ts");
  assert.equal(portablePath("/voxelmon2/a.ts", "/voxelmon", posix), "/voxelmon2/a.ts");
});
