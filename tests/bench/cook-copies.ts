/** Cooks the diorama of a world made of shuffled copies of a cartridge's maps, for `bench world`. */

import { cookDiorama } from "../../cooker/diorama.ts";
import type { GameMap } from "../../schema/gen/map.ts";
import { look } from "../../schema/look/mod.ts";
import { writePak } from "../../schema/pak-file.ts";
import { readGen } from "../../tasks/files/gen-folder.ts";
import { readChecked } from "../../tasks/files/json-file.ts";

/** One block in this many is taken from elsewhere on its map, so that no two copies are alike. */
const SHUFFLED = 8;

function copyOf(map: GameMap, copy: number): GameMap {
  const named = (name: string) => `${name} ${copy}`;
  const elsewhere = (index: number) => map.blocks[(index * 31 + copy * 17 + 5) % map.blocks.length];
  return {
    ...map,
    id: copy * 256 + map.id,
    name: named(map.name),
    blocks: map.blocks.map((block, index) => (index + copy) % SHUFFLED ? block : elsewhere(index)),
    connections: map.connections.map((connection) => ({
      ...connection,
      map: named(connection.map),
    })),
  };
}

const [genFolder, lookFile, copies, pakFile] = Deno.args;
const gen = await readGen(genFolder);
const maps = Array.from(
  { length: Number(copies) },
  (_, copy) => gen.maps.map((map) => copyOf(map, copy)),
);
const { sections } = cookDiorama({ ...gen, maps: maps.flat() }, await readChecked(lookFile, look));
await Deno.writeFile(pakFile, writePak(sections));
