import assert from "node:assert/strict";
import { pack } from "../pack.ts";
import { chiSquare, chiSquareLimit, hunt, sealedRecords } from "../../support/creatures/odds.ts";
import { gen, Playthrough } from "../story/kanto.ts";

const MEETINGS = 10_000;
const GENERIC_SPRITES = ["MONSTER", "BIRD", "FAIRY", "SEEL", "SNORLAX"];

/** The picture that each of a map's people is shown as a figure of, by the person's cell. */
function figuresOn(map: string, ...events: string[]) {
  const { game: { data, field, scene, world } } = new Playthrough();
  for (const event of events) scene.set(event);
  field.start({ map: data.id("map", map), cellX: 0, cellY: 0 }, 0);
  const nameOf = (picture: number) =>
    gen.species.find(({ id }) => data.likeness(id, "front") === picture)?.name;
  return world.area.people.map(({ entry, picture }) => ({
    label: data.talk(world.area.map.id, entry.textId)?.label ?? "",
    species: nameOf(picture),
  }));
}

Deno.test("every creature that a map places is itself, but for Bill, dolls and false items", () => {
  const generic: string[] = [];
  for (const { name, people } of gen.maps) {
    if (!people.some(({ sprite }) => GENERIC_SPRITES.includes(sprite))) continue;
    figuresOn(name).forEach(({ label, species }, index) => {
      if (!species && GENERIC_SPRITES.includes(people[index].sprite)) generic.push(label);
      // The zoo's share one label. Each of the others has its species in its own.
      if (!species || name === "FUCHSIA_CITY") return;
      assert.ok(label.toUpperCase().includes(species.split("_")[0]), `${label} is a ${species}`);
    });
  }
  assert.deepEqual(generic.sort(), [
    "BillsHouseBillPokemonText",
    ...Array(3).fill("CopycatsHouse2FRareDollText"),
  ]);
  const speciesOn = (map: string, ...events: string[]) =>
    figuresOn(map, ...events).flatMap(({ species }) => species ?? []);
  assert.deepEqual(speciesOn("POWER_PLANT"), ["ZAPDOS"]);
  const zoo = ["CHANSEY", "VOLTORB", "KANGASKHAN", "SLOWPOKE", "LAPRAS"];
  assert.deepEqual(speciesOn("FUCHSIA_CITY"), zoo);
  assert.deepEqual(speciesOn("FUCHSIA_CITY", "GOT_HELIX_FOSSIL"), [...zoo, "KABUTO"]);
  for (const [map, listed] of Object.entries(pack.data!.residents!)) {
    assert.equal(speciesOn(map).length, listed!.filter(([, , , after]) => !after).length, map);
  }
});

Deno.test("the tower's creatures are ghosts until the Silph Scope is in the bag", () => {
  const picturesWith = (bag: string) => {
    const testGame = new Playthrough({ warp: "POKEMON_TOWER_3F:10,9", wildlife: true, bag });
    const { creatures: { wildlife }, data } = testGame.game;
    const seen = new Set<number>();
    for (let second = 0; second < 120; second++) {
      testGame.hold(0, 60);
      for (const { billboard } of wildlife.creatures) seen.add(billboard.sprite);
    }
    seen.delete(0);
    return { seen, ghost: data.picture("GhostPic"), data };
  };
  const veiled = picturesWith("POTION:1");
  assert.deepEqual([...veiled.seen], [veiled.ghost]);
  const { seen, ghost, data } = picturesWith("SILPH_SCOPE:1");
  assert.ok(!seen.has(ghost) && seen.has(data.likeness(data.id("species", "GASTLY"), "front")));
});

Deno.test(`${MEETINGS} meetings by touch fit each table's odds`, () => {
  const records = sealedRecords(gen);
  const { maps, slotChances } = gen.encounters;
  const tables = maps.flatMap((table) =>
    (["grass", "water"] as const).flatMap((habitat) =>
      table[habitat]?.rate ? [{ map: table.map, habitat, slots: table[habitat].slots }] : []
    )
  );
  const all = { value: 0, freedom: 0, ticks: 0, slowest: 0 };
  tables.forEach(({ map, habitat, slots }, seed) => {
    const { tally, ticks } = hunt(records, { map, habitat, party: "MEW:5" }, MEETINGS, seed);
    const { value, freedom, limit } = chiSquare(tally, slots, slotChances);
    assert.ok(value < limit, `χ² is ${value} for the ${habitat} of ${map}, over ${limit}`);
    assert.ok(chiSquare(tally, slots, slotChances.toReversed()).value > limit, map);
    all.value += value;
    all.freedom += freedom;
    all.ticks += ticks;
    all.slowest = Math.max(all.slowest, ticks);
  });
  assert.ok(all.value < chiSquareLimit(all.freedom), `χ² is ${all.value} for them all`);
  const seconds = (ticks: number) => (ticks / MEETINGS / 60).toFixed(1);
  console.log(
    `${tables.length} tables: χ² is ${all.value.toFixed(0)} with ${all.freedom} degrees of ` +
      `freedom. A meeting took ${seconds(all.ticks / tables.length)} s of play, and ` +
      `${seconds(all.slowest)} s on the slowest map.`,
  );
});
