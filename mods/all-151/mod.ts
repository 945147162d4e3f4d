import { type Creature, type Kanto, mod } from "voxelmon/mod";

type Levels = { [Species in Kanto["species"]]?: number };

function creatures(levels: Levels): Creature<Kanto>[] {
  return Object.entries(levels).map(([species, level]) => ({ species, level } as Creature<Kanto>));
}

/** Each that this version lacks there moves in, as one of the rarest. Nobody is driven out. */
const grass = (levels: Levels) => ({ grass: { also: creatures(levels) } });

const TRADED_LEVEL = 38;
const growsInto = (into: Kanto["species"]) => ({
  evolutions: [{ by: "level", level: TRADED_LEVEL, into } as const],
});

export default mod({
  name: "all-151",
  about: "Every species can be had in one game, with no link cable.",
  games: ["kanto"],

  encounters: {
    // Where another version has them.
    ROUTE_2: grass({ WEEDLE: 4 }),
    ROUTE_4: grass({ EKANS: 10, SANDSHREW: 10 }),
    ROUTE_5: grass({ ODDISH: 14, BELLSPROUT: 14, MANKEY: 14, MEOWTH: 14 }),
    ROUTE_8: grass({ GROWLITHE: 18, VULPIX: 18 }),
    SAFARI_ZONE_CENTER: grass({ SCYTHER: 23 }),
    SAFARI_ZONE_WEST: grass({ PINSIR: 25 }),
    POWER_PLANT: grass({ PIKACHU: 24, ELECTABUZZ: 33 }),
    POKEMON_MANSION_1F: grass({ KOFFING: 32 }),
    POKEMON_MANSION_B1F: grass({ MAGMAR: 38 }),

    // Yellow has nobody who trades it.
    SEAFOAM_ISLANDS_B2F: grass({ JYNX: 30 }),

    // Those of which the story gives one, for several that could be chosen.
    VIRIDIAN_FOREST: grass({ BULBASAUR: 5 }),
    ROUTE_3: grass({ CHARMANDER: 7 }),
    ROUTE_25: grass({ SQUIRTLE: 12 }),
    ROUTE_7: grass({ EEVEE: 20 }),
    SEAFOAM_ISLANDS_B3F: grass({ KABUTO: 30 }),
    SEAFOAM_ISLANDS_B4F: grass({ OMANYTE: 30 }),
    VICTORY_ROAD_1F: grass({ HITMONLEE: 38 }),
    VICTORY_ROAD_2F: grass({ HITMONCHAN: 38 }),

    // Where its diary was kept.
    POKEMON_MANSION_3F: grass({ MEW: 30 }),
  },

  species: {
    KADABRA: growsInto("ALAKAZAM"),
    MACHOKE: growsInto("MACHAMP"),
    GRAVELER: growsInto("GOLEM"),
    HAUNTER: growsInto("GENGAR"),
  },
});
