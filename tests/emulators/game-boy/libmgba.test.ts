import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { mgba } from "../../../tasks/tools/mgba.ts";
import { pointerAt } from "./libmgba.ts";

Deno.test("mGBA's logger outlives the thread that set it", async () => {
  const library = mgba.open({
    mLogGetContext: { parameters: [], result: "pointer" },
  });
  const source = `import { libmgba } from "${import.meta.resolve("./libmgba.ts")}";
    libmgba();
    postMessage("open");`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, {
    type: "module",
  });
  await new Promise((opened) => worker.onmessage = opened);
  const logger = library.symbols.mLogGetContext();
  const bytesAt = (pointer: Deno.PointerObject, count: number) => [
    ...new Uint8Array(Deno.UnsafePointerView.getArrayBuffer(pointer, count)),
  ];
  const filter = pointerAt(logger, 8);
  const contents = () => [bytesAt(logger!, 16), bytesAt(filter, 256)];
  const before = contents();
  worker.terminate();
  await delay(300);
  assert.deepEqual(contents(), before);
  library.close();
});
