import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checksum } from "./image.ts";

Deno.test("a checksum is the complement of its bytes' sum, wherever they start and end", () => {
  const cut = fc.nat(4);
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 8, maxLength: 99 }), cut, cut, (bytes, from, spare) => {
      const to = bytes.length - spare;
      const sum = bytes.subarray(from, to).reduce((a, b) => a + b, 0);
      assert.equal(checksum(bytes, from, to), 255 - sum % 256);
    }),
    { seed: 1 },
  );
});
