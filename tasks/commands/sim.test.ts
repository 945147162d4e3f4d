import assert from "node:assert/strict";
import { decode } from "fast-png";
import { crc32 } from "../../schema/crc32.ts";
import { run } from "../cli-trial.ts";
import { scratchFolder } from "../scratch.ts";

Deno.test("sim plays a tape from a warp, reports its last frame and saves it", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeTextFile(scratch.at("in.tape"), "mark out\nwalk UP 1\nmark in\nmark again\n");
  const flags = ["--warp", "WICKHAVEN:13,7", "--tape", "in.tape", "--shot", "new/end.png"];
  const { code, stdout } = await run(scratch.path, [
    "sim",
    ...flags,
    "--mark-shots",
    "m",
    "--json",
  ]);
  const { map, x, y, mode, ticks, triangles, hash, marks } = JSON.parse(stdout);

  assert.deepEqual([code, map, x, y, mode], [0, "CHANDLERY", 2, 5, "field"]);
  assert.ok(triangles > 0);
  assert.deepEqual([marks[0].map, marks[2].ticks, marks[2].hash], ["WICKHAVEN", ticks, hash]);
  for (const [file, expected] of [["new/end.png", hash], ["m/out.png", marks[0].hash]]) {
    const { width, height, data } = decode(await Deno.readFile(scratch.at(file)));
    assert.deepEqual([width, height], [480, 272]);
    assert.equal(crc32(data as Uint8Array), parseInt(expected, 16));
  }
});

Deno.test("sim refuses a mistake with 2 and its cause", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeTextFile(scratch.at("bad.tape"), "wait 1\nwalk NORTH 2\n");
  const mistakes: [string[], RegExp][] = [
    [["--tape", "bad.tape"], /bad\.tape:2: Expected a direction/],
    [["--warp", "PALLET_TOWN:5,6"], /no map named PALLET_TOWN/],
    [["--pitch", "40"], /0, 15, 35, 50, 75/],
    [["--shot", "bad.tape/x.png"], /bad\.tape\/x\.png/],
  ];
  for (const [flags, cause] of mistakes) {
    const { code, stderr } = await run(scratch.path, ["sim", ...flags]);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /^\s+at /m);
    assert.equal(code, 2);
  }
});

Deno.test("sim carries a game on from the save that it wrote, on either engine", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeTextFile(scratch.at("in.tape"), "walk UP 1\n");
  await Deno.writeTextFile(scratch.at("out.tape"), "walk DOWN 1\n");
  const sim = (...flags: string[]) => run(scratch.path, ["sim", ...flags, "--json"]);
  await sim("--warp", "WICKHAVEN:13,7", "--tape", "in.tape", "--save-out", "a.sav");
  const inside = await Deno.readFile(scratch.at("a.sav"));
  assert.equal(inside.length, 32_768);

  const again = ["--save", "a.sav", "--save-out", "a.sav", "--engine", "quickjs"];
  const { map, x, y } = JSON.parse((await sim(...again, "--tape", "out.tape")).stdout);
  assert.deepEqual([map, x, y], ["WICKHAVEN", 13, 7]);
  assert.deepEqual(await Deno.readFile(scratch.at("a.previous.sav")), inside);

  assert.match((await sim(...again, "--title")).stderr, /before a game has begun/);
  await Deno.truncate(scratch.at("a.sav"), 4096);
  const { code, stderr } = await sim(...again);
  assert.match(stderr, /a\.sav: The save is damaged.*use --save a\.previous\.sav/);
  assert.deepEqual([code, (await Deno.stat(scratch.at("a.sav"))).size], [2, 4096]);
});

Deno.test("sim starts with the party and bag that it is given, and reports them", async () => {
  await using scratch = await scratchFolder();
  const flags = ["--party", "DEWDAB:100,GULLET:1", "--bag", "POTION:3", "--json"];
  const { money, badges, party, bag } = JSON.parse(
    (await run(scratch.path, ["sim", ...flags])).stdout,
  );
  assert.deepEqual([money, badges, bag], [3000, 0, [{ item: "POTION", count: 3 }]]);
  assert.partialDeepStrictEqual(party, [{ species: "DEWDAB", level: 100 }, {
    species: "GULLET",
    level: 1,
  }]);
  assert.ok(party[0].hp >= 210 && party[1].hp <= 12, JSON.stringify(party));
});
