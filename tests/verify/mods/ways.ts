/** Which species one player can get in one game, with no link cable and whatever they choose. */

import type { GameMap } from "../../../schema/gen/map.ts";
import type { Gen } from "../../../schema/gen/mod.ts";

/**
 * What the story gives or wakes in every game. Starters, fossils and the dojo's prizes are each one
 * of several, and so are not here.
 */
const GIVEN = ["LAPRAS", "EEVEE", "AERODACTYL", "SNORLAX"];
/** Nobody offers this one of the trades. */
const UNOFFERED_TRADE = 2;

export function unobtainable(gen: Gen): string[] {
  const { encounters: { oldRod, goodRod, maps }, amusements, trades } = gen;
  const wild = maps.flatMap(({ map: name, grass, water, superRod }) => {
    const map = gen.maps.find((each) => each.name === name)!;
    const { grass: grassTile, water: waterTiles } = gen.tilesets.find((it) =>
      it.name === map.tileset
    )!;
    const hasGrass = !map.outside && !map.forest || hasTile(gen, map, [grassTile]);
    const hasWater = hasTile(gen, map, waterTiles);
    return [
      ...hasGrass ? grass?.slots ?? [] : [],
      ...hasWater ? [...water?.slots ?? [], ...superRod] : [],
    ];
  });
  const prizes = amusements.prizes.flat().filter((prize) => "species" in prize);
  /** These can be had again and again, and so evolved in every way. */
  const plenty = new Set([...wild, ...oldRod, ...goodRod, ...prizes].map(({ species }) => species));
  const items = new Set(gen.maps.flatMap(({ texts, people }) => [
    ...texts.flatMap((text) => text.kind === "mart" ? text.items : []),
    ...people.flatMap(({ item }) => item ?? []),
  ]));
  for (const name of plenty) {
    for (const step of gen.species.find((each) => each.name === name)!.evolutions) {
      if (step.by === "level" || step.by === "item" && items.has(step.item)) plenty.add(step.into);
    }
  }
  const once = [
    ...GIVEN,
    ...gen.maps.flatMap(({ people }) => people.flatMap(({ creature }) => creature?.species ?? [])),
    ...trades.filter(({ wants }, index) => index !== UNOFFERED_TRADE && plenty.has(wants))
      .map(({ gives }) => gives),
  ];
  return gen.species.map(({ name }) => name)
    .filter((name) => !plenty.has(name) && !once.includes(name));
}

function hasTile({ tilesets }: Gen, map: GameMap, tiles: readonly (number | null)[]): boolean {
  const { blocks } = tilesets.find(({ name }) => name === map.tileset)!;
  return map.blocks.some((block) => blocks[block].some((tile) => tiles.includes(tile)));
}
