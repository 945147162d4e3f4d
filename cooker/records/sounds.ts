import type { GameMap } from "../../schema/gen/map.ts";
import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Sound } from "../../schema/gen/sound.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { CryRecord, SoundRecord, type SoundVersion } from "../../schema/records/sound.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { CHANNELS } from "../../schema/sound/format.ts";
import type { Directory, RecordSource } from "./directory.ts";

export function cookSounds(
  { cartridge, sounds }: RecordSource,
  directory: Directory,
): GameRecord[] {
  const all = sounds.banks.flatMap(({ sounds }, bank) => sounds.map((sound) => ({ sound, bank })));
  const ofBattle = sounds.banks.find(({ isBattle }) => isBattle)?.sounds ?? [];
  return Array.from(Map.groupBy(all, ({ sound }) => sound.name), ([name, found]) => {
    const number = directory.soundNumber(name, "a bank");
    const versions = found.map(({ sound, bank }) => cookVersion(sound, bank));
    const standIn = ofBattle.some((sound) => sound.name === name) ||
        name === "SFX_SWAP" && cartridge.fixes.includes("swapSound")
      ? undefined
      : ofBattle.find(({ rank }) => rank === versions[0].rank);
    const inBattle = standIn ? directory.soundNumber(standIn.name, "a bank") : 0;
    const bytes = SoundRecord.encode({ number, inBattle, name, versions });
    return { table: TABLES.sounds, id: number, bytes };
  });
}

/** A sample holds every voice, and outranks all else. */
export function cookSamples({ sounds }: RecordSource, directory: Directory): GameRecord[] {
  return (sounds.samples ?? []).map(({ name, ticks }) => {
    const number = directory.soundNumber(name, "a sample");
    const lengths = {
      square1Ticks: ticks,
      square2Ticks: ticks,
      waveTicks: ticks,
      noiseTicks: ticks,
    };
    const versions = [{ bank: 0, rank: 0, musicTicks: 0, ...lengths }];
    const bytes = SoundRecord.encode({ number, inBattle: 0, name, versions });
    return { table: TABLES.sounds, id: number, bytes };
  });
}

export function cookCries({ sounds }: RecordSource, directory: Directory): GameRecord[] {
  return sounds.cries.map((cry) => {
    const sound = directory.soundNumber(cry.sound, `the cry of ${cry.species}`);
    return { table: TABLES.cries, id: cry.speciesId, bytes: CryRecord.encode({ ...cry, sound }) };
  });
}

/** `PlayMapChangeSound`: whether leaving by this cell sounds like a door, and not like steps. */
export function soundsLikeDoor(
  map: GameMap,
  { cellX, cellY }: { cellX: number; cellY: number },
  directory: Directory,
): boolean {
  if (directory.doorTile === null) return map.outside;
  const { blocks, soundsLikeSteps } = directory.tileset(map.tileset, map.name);
  if (soundsLikeSteps) return false;
  const block = map.blocks[(cellY >> 1) * map.widthBlocks + (cellX >> 1)];
  const tiles = blocks[block];
  return tiles?.[cellY % 2 * 2 * BLOCK_TILES + cellX % 2 * 2] === directory.doorTile;
}

function cookVersion({ rank, tracks, ticks, loops }: Sound, bank: number): SoundVersion {
  const [square1Ticks, square2Ticks, waveTicks, noiseTicks] = Array.from(
    { length: CHANNELS },
    (_, channel) => tracks.find(({ voice }) => voice === CHANNELS + channel)?.ticks ?? 0,
  );
  const musicTicks = tracks[0].voice < CHANNELS && !loops ? ticks : 0;
  return { bank, rank, musicTicks, square1Ticks, square2Ticks, waveTicks, noiseTicks };
}
