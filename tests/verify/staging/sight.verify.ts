import assert from "node:assert/strict";
import { watchingTrainer } from "../../../guest/world/trainers.ts";
import { story } from "../../../guest/script/mod.ts";
import { STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import { TestGame } from "../../support/test-game.ts";
import { FieldComparison, gen, guestAt, records, SPRITE_BYTES } from "../field/comparison.ts";

Deno.test("every trainer sees exactly as far as on the cartridge", () => {
  using both = new FieldComparison();
  const { cartridge } = both;
  const counts = { seen: 0, unseen: 0 };
  for (const map of gen.maps.filter(({ people }) => people.some(({ trainer }) => trainer))) {
    const { area } = guestAt(`${map.name}:0,0`).game.world;
    area.people.forEach(({ entry: { sightCells }, cellX, cellY, facing, visible }, index) => {
      if (sightCells === 0 || !visible) return;
      for (const cells of new Set([-1, Math.min(3, sightCells), sightCells, sightCells + 1])) {
        const [x, y] = [cellX + cells * STEP_X[facing], cellY + cells * STEP_Y[facing]];
        if (
          !area.isWalkable(x, y) || area.warpAt(x, y) ||
          area.people.some((other) => other.occupies(x, y))
        ) continue;
        both.place(`${map.name}:${x},${y}`);
        both.pass(0);
        const offset = (index + 1) * SPRITE_BYTES;
        cartridge.write("wSpritePlayerStateData1FacingDirection", facing * 4, offset);
        cartridge.write("wTrainerSpriteOffset", offset);
        cartridge.write("wTrainerEngageDistance", sightCells << 4);
        const engages = cartridge.onExecute("EngageMapTrainer", () => cartridge.returnNow());
        cartridge.call("TrainerEngage", { interrupts: false });
        engages();
        const sees = cartridge.read("wTrainerSpriteOffset") !== 0;

        const start = { warp: `${map.name}:${x},${y}`, party: "RATTATA:5" };
        const { game } = new TestGame(records, start, story([]));
        game.world.area.people.forEach((person, other) => person.visible = other === index);
        assert.equal(
          watchingTrainer(game) !== undefined,
          sees,
          `${map.name} person ${index}, ${cells} cells`,
        );
        counts[sees ? "seen" : "unseen"]++;
      }
    });
  }
  console.log(counts);
  assert.ok(counts.seen > 250 && counts.unseen > 250);
});
