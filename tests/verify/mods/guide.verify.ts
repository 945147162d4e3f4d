/** The guide's example, as it is printed there. */

import assert from "node:assert/strict";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { fromRoot } from "../../../tasks/root.ts";
import { run } from "../../support/cli.ts";
import { onlyIn } from "../pack.ts";

const TAPE = `
talk Girl
goto HUT
talk Diver
expect item NUGGET
goto PALLET_TOWN 10 1
talk Charmander
choose YES
choose NO
expect party PIKACHU
goto ROUTE_1 fleeing
talk Youngster1
expect item RARE_CANDY
goto ROUTE_1 14 24 fleeing
mark route
prowl RIGHT
fight opening
expect foe EEVEE`;

onlyIn("red-blue", "the guide's starters", () => {
  Deno.test("the guide's mod has its types, and plays once it is packed", async () => {
    await using home = await scratchFolder();
    const rom = ["--rom", Deno.realPathSync(Deno.env.get("VOXELMON_ROM")!)];
    async function succeed(...args: string[]): Promise<void> {
      const { code, stderr } = await run(home.path, args);
      assert.equal(code, 0, stderr);
    }
    await succeed("mod", "new", "mine", ...rom);
    const guide = await Deno.readTextFile(fromRoot("docs", "guide", "mods.md"));
    const [, ...listings] = [...guide.matchAll(/^```\w*\n([^]*?)^```/gm)].map(([, text]) => text);
    for (const [index, file] of ["mod.ts", "HUT.map", "PALLET_TOWN.map"].entries()) {
      await Deno.writeTextFile(home.at("mine", file), listings[index]);
    }
    const check = new Deno.Command(Deno.execPath(), {
      args: ["check", "mod.ts"],
      cwd: home.at("mine"),
    });
    const { success, stderr } = await check.output();
    assert.ok(success, new TextDecoder().decode(stderr));

    await succeed("mod", "pack", "mine");
    await Deno.writeTextFile(home.at("a.tape"), TAPE);
    await succeed(
      "sim",
      ...rom,
      "--mod",
      "mine.vxmod",
      "--warp",
      "PALLET_TOWN:5,6",
      "--tape",
      "a.tape",
    );
  });
});
