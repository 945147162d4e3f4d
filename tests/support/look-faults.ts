/** What a cook would refuse in a look, found without the cartridge. */

import assert from "node:assert/strict";
import { type Look, look } from "../../schema/look/mod.ts";

const MOST_MATERIALS = { people: 62, pictures: 46 };

export function assertWellFormed(source: Look): void {
  const { tilesets, people, pictures } = look.parse(source);
  const assertHas = (materials: object, named: (string | undefined)[], whose: string) =>
    assert.deepEqual(named.filter((paint) => paint && !(paint in materials)), [], whose);
  for (const [name, { materials, paints, terrain, things, surround }] of Object.entries(tilesets)) {
    const named = JSON.stringify([terrain, things, surround]).matchAll(/"\w*[pP]aint":"(\w+)"/g);
    assertHas(
      materials,
      [...Object.keys(paints), ...Array.from(named, ([, paint]) => paint)],
      name,
    );
  }
  assertHas(
    people.materials,
    people.outfits.flatMap(({ hat, head, body }) => [hat, head, body]),
    "people",
  );
  assertHas(pictures.materials, Object.keys(pictures.paints), "pictures");
  assert.ok(Object.keys(people.materials).length <= MOST_MATERIALS.people);
  assert.ok(Object.keys(pictures.materials).length <= MOST_MATERIALS.pictures);
}
