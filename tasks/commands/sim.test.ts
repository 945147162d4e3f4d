import assert from "node:assert/strict";
import { decode, encode } from "fast-png";
import { crc32 } from "../../schema/crc32.ts";
import { run } from "../../tests/support/cli.ts";
import { digestPath, filesUnder } from "../runner/digest.ts";
import { scratchFolder } from "../files/scratch.ts";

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

Deno.test("sim --cues lists what is heard, in order", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeTextFile(scratch.at("in.tape"), "wait 9\nmark out\nwalk UP 1\n");
  const flags = ["--warp", "WICKHAVEN:6,7", "--tape", "in.tape", "--cues", "--json"];
  const { cues, marks, ticks } = JSON.parse((await run(scratch.path, ["sim", ...flags])).stdout);
  const [village, door, hearth] = cues;
  assert.deepEqual(village, { tick: 1, name: "MUSIC_VILLAGE" });
  assert.deepEqual([door.name, hearth.name, cues.length], ["SFX_GO_INSIDE", "MUSIC_HEARTH", 3]);
  assert.ok(marks[0].ticks < door.tick && door.tick < hearth.tick && hearth.tick <= ticks);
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

Deno.test("sim replaces no game but the one that it continued, and only a save as its backup", async () => {
  await using scratch = await scratchFolder();
  const sim = (...flags: string[]) => run(scratch.path, ["sim", "--save-out", "c.sav", ...flags]);
  const far = ["--party", "GULLET:50"];
  assert.deepEqual([(await sim(...far)).code, (await sim(...far)).code], [0, 0]);
  await Deno.writeTextFile(scratch.at("c.previous.sav"), "mine");
  const before = await digestPath(scratch.path);

  assert.match((await sim("--shot", "new.png")).stderr, /holds another game.*--save c\.sav/);
  assert.match((await sim("--save", "c.sav")).stderr, /c\.previous\.sav: .* is not a save/);
  assert.match((await sim("--save", "c.sav", "--shot", "c.sav")).stderr, /given to --save\./);
  assert.equal(await digestPath(scratch.path), before);
});

Deno.test("sim keeps each picture of a repeated mark, and replaces only frames", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeTextFile(scratch.at("t.tape"), "mark a\nwalk UP 1\nmark a\nmark a-2\nmark A\n");
  const sim = () => run(scratch.path, ["sim", "--tape", "t.tape", "--mark-shots", "m", "--json"]);
  await sim();
  const { marks } = JSON.parse((await sim()).stdout);
  const files = ["a.png", "a-3.png", "a-2.png", "A-4.png"];
  assert.deepEqual(await filesUnder(scratch.at("m")), files.toSorted());
  assert.notEqual(marks[0].hash, marks[1].hash);
  for (const [index, file] of files.entries()) {
    const { data } = decode(await Deno.readFile(scratch.at("m", file)));
    assert.equal(crc32(data as Uint8Array), parseInt(marks[index].hash, 16));
  }

  await Deno.remove(scratch.at("m", "a.png"));
  const drawing = encode({ width: 2, height: 2, data: new Uint8Array(16), channels: 4 });
  await Deno.writeFile(scratch.at("m", "a-2.png"), drawing);
  const before = await digestPath(scratch.path);
  assert.match((await sim()).stderr, /a-2\.png: the file there is not a frame/);
  assert.equal(await digestPath(scratch.path), before);
});

Deno.test("no output of sim is an included tape, another output or a build's", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeTextFile(scratch.at("t.tape"), "include empty.tape\nmark here\n");
  await Deno.writeTextFile(scratch.at("empty.tape"), "");
  await Deno.symlink("new", scratch.at("link"));
  const before = await digestPath(scratch.path);
  const mistakes: [string[], RegExp][] = [
    [["--shot", "empty.tape"], /also a tape that is included/],
    [["--shot", "link", "--save-out", "new"], /also the file given to --shot/],
    [["--save-out", "here.png", "--mark-shots", "."], /also the file given to --save-out/],
    [["--shot", "out/guest.js", "--out", "out"], /also the file given to --shot/],
    [["--shot", "."], /it is a folder/],
  ];
  for (const [flags, cause] of mistakes) {
    assert.match((await run(scratch.path, ["sim", "--tape", "t.tape", ...flags])).stderr, cause);
  }
  assert.equal(await digestPath(scratch.path), before);
});
