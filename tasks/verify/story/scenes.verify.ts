import assert from "node:assert/strict";
import { Flags } from "../../../guest/flags.ts";
import { playLines } from "../../tape/lines.ts";
import type { Deck } from "../../tape/verbs.ts";
import { CartridgeDeck } from "./cartridge-deck.ts";
import { gen, leadWithChampion, Playthrough, records, storyTape } from "./kanto.ts";

/** What a scene leaves behind, in names. */
function traces(mark: string, deck: Deck, stages: Uint8Array, starters: readonly number[]) {
  const { events, hiddenToggles, bag, badges } = deck.survey();
  const { mapId, x, y } = deck.status();
  const named = (bytes: readonly number[], bits: Record<string, number>) =>
    Object.keys(bits).filter((name) => new Flags(Uint8Array.from(bytes)).has(bits[name]));
  return {
    mark,
    place: `${deck.data.map(mapId).name} ${x} ${y}`,
    events: named(events, gen.flags.events),
    hidden: named(hiddenToggles, gen.flags.toggles),
    stages: gen.maps.flatMap(({ name, scriptIndexOffset: at }) =>
      at !== undefined && stages[at] ? `${name} ${stages[at]}` : []
    ),
    bag,
    badges,
    starters,
  };
}

Deno.test("each scene leaves the cartridge's own place, flags, people, script indices and bag", async () => {
  const tape = await storyTape("tour");
  const ours: ReturnType<typeof traces>[] = [];
  const guest = new Playthrough();
  const { progress } = guest.game;
  guest.mark = (name) => {
    ours.push(
      traces(name, guest, progress.stages, [progress.playerStarter, progress.rivalStarter]),
    );
    leadWithChampion(guest.game);
  };
  playLines(tape, guest);

  let compared = 0;
  using deck: CartridgeDeck = new CartridgeDeck(records, (name) => {
    const starters = ["wPlayerStarter", "wRivalStarter"].map((label) => deck.cartridge.read(label));
    assert.deepEqual(ours[compared++], traces(name, deck, deck.stages, starters));
  });
  playLines(tape, deck);
  assert.equal(compared, ours.length);
  console.log(`${compared} marks agree, over ${deck.cartridge.frame} frames of the cartridge`);
});
