import assert from "node:assert/strict";
import { encounterTilesOf, floatOn, meetWildlife } from "../../../guest/rules/battle/encounter.ts";
import { newCreature } from "../../../guest/rules/party/creature.ts";
import { labelsOf } from "../../../importer/manifest/mod.ts";
import { importRom } from "../../../importer/mod.ts";
import type { GameMap } from "../../../schema/gen/map.ts";
import { gameDataOf } from "../../support/battle/game-data.ts";
import { Dice } from "../../support/battle/dice.ts";
import { somePlayer } from "../../support/battle/scripted-battle.ts";
import { Cartridge, startNewGame } from "../../emulators/game-boy/mod.ts";
import { rom, version } from "../reference.ts";

const STEPS_A_FOOTING = 40;
/** Where the player's cell has its two lower tiles in `wTileMap`. */
const SURFING = 2;
const UNDERFOOT = 9 * 20 + 8;

const gen = importRom(rom);
const data = gameDataOf(gen);

/** One cell for each pair of lower tiles that the player can stand or surf on. */
function distinctCells(map: GameMap) {
  const tileset = gen.tilesets.find(({ name }) => name === map.tileset)!;
  const cells = [...new Set(map.blocks)].flatMap((block) =>
    [0, 1, 2, 3].map((cell) => {
      const [cellX, cellY] = [cell & 1, cell >> 1];
      const at = cellY * 8 + 4 + cellX * 2;
      const underfoot = encounterTilesOf(map.id, data.tileset(tileset.id), block, cellX, cellY);
      return { tiles: tileset.blocks[block].slice(at, at + 2), underfoot };
    })
  ).filter(({ tiles: [left] }) => tileset.walkable.includes(left) || tileset.water.includes(left));
  return { tileset, cells: [...new Map(cells.map((cell) => [String(cell.tiles), cell])).values()] };
}

Deno.test("a step on any ground of any map meets what it does on the cartridge", () => {
  const labels = labelsOf(version);
  using cartridge = new Cartridge(rom, (name) => labels.get(name));
  startNewGame(cartridge);
  cartridge.write("wNumberOfWarps", 0);
  for (const routine of ["DisplayTextID", "IsPlayerStandingOnDoorTileOrWarpTile"]) {
    cartridge.onExecute(routine, () => {
      cartridge.setRegister("f", 0);
      cartridge.returnNow();
    });
  }
  const [dice, player] = [new Dice(1), somePlayer()];
  player.party = [newCreature(data.battleData, gen.species[0].id, 20, 0, player)];
  cartridge.write("wPartyMon1Level", 20);
  let [steps, met, strays] = [0, 0, 0];

  for (const wild of gen.encounters.maps) {
    const map = gen.maps.find(({ name }) => name === wild.map)!;
    const { tileset, cells } = distinctCells(map);
    cartridge.write("wCurMap", map.id);
    cartridge.write("wCurMapTileset", tileset.id);
    cartridge.write("wGrassTile", tileset.grass ?? 0xff);
    cartridge.call("LoadWildData", { interrupts: false });
    for (const { tiles, underfoot } of cells) {
      cartridge.write("wTileMap", tiles, UNDERFOOT);
      const isAfloat = tileset.water.includes(tiles[0]);
      cartridge.write("wWalkBikeSurfState", isAfloat ? SURFING : 0);
      if (isAfloat) floatOn(data, underfoot);
      for (let step = 0; step < STEPS_A_FOOTING; step++, steps++) {
        const rolls = [dice.below(32), dice.below(256)];
        cartridge.write("hRandomAdd", rolls);
        cartridge.write("wRepelRemainingSteps", player.repelSteps = dice.pick([0, 0, 1, 5]));
        const theirs = cartridge.call("TryDoWildEncounter", { interrupts: false }).zero
          ? [cartridge.read("wCurPartySpecies"), cartridge.read("wCurEnemyLevel")]
          : undefined;
        const ours = meetWildlife(data.battleData, player, underfoot, {
          byte: () => rolls.shift()!,
        });
        assert.equal(player.repelSteps, cartridge.read("wRepelRemainingSteps"));
        // Here the cartridge reads a list that the map does not have.
        if (rolls.length === 0 && !(underfoot.left === "water" ? wild.water : wild.grass)) strays++;
        else {assert.deepEqual(
            typeof ours === "object" ? [ours.species, ours.level] : undefined,
            theirs,
            `${map.name}, tiles ${tiles}`,
          );}
        if (theirs) met++;
      }
    }
  }
  assert.ok(met > 1000);
  console.log(`${steps} steps, ${met} encounters, ${strays} from a list that the map lacks`);
});
