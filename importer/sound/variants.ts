/** Sounds with no header, which the cartridge makes by starting another and swapping its tracks. */

import type { Effect, Song } from "../../schema/sound/names.ts";
import type { TrackStart } from "../../schema/sound/timing.ts";
import type { Rom } from "../rom.ts";

export interface Header {
  readonly name: string;
  readonly rank: number;
  readonly tracks: readonly TrackStart[];
}

const RIVAL_LATE_START = [
  "Music_MeetRival_Ch2_AlternateStart",
  "Music_MeetRival_Ch3_AlternateStart",
];

/** Each variant, the sound that it starts, and the labels that replace that one's first tracks. */
const VARIANTS: readonly [Song | Effect, Song | Effect, readonly string[]][] = [
  [
    "MUSIC_MEET_RIVAL_ALTERNATE_START",
    "MUSIC_MEET_RIVAL",
    ["Music_MeetRival_Ch1_AlternateStart", ...RIVAL_LATE_START],
  ],
  ["MUSIC_MEET_RIVAL_ALTERNATE_TEMPO", "MUSIC_MEET_RIVAL", ["Music_MeetRival_Ch1_AlternateTempo"]],
  [
    "MUSIC_MEET_RIVAL_ALTERNATE_START_AND_TEMPO",
    "MUSIC_MEET_RIVAL",
    ["Music_MeetRival_Ch1_AlternateStartAndTempo", ...RIVAL_LATE_START],
  ],
  ["MUSIC_CITIES1_ALTERNATE_TEMPO", "MUSIC_CITIES1", ["Music_Cities1_Ch1_AlternateTempo"]],
  [
    "SFX_POKEFLUTE_IN_BATTLE",
    "SFX_CAUGHT_MON",
    ["SFX_Pokeflute_Ch5", "SFX_Pokeflute_Ch6", "SFX_Pokeflute_Ch7"],
  ],
];

export function variantsOf(rom: Rom, header: Header): Header[] {
  // GLITCH: three leaders' last words ask for a key item's fanfare, whose number falls in here.
  if (header.name === "SFX_BALL_POOF") {
    return [{ name: "SFX_BALL_POOF_NOISE", rank: header.rank + 1, tracks: header.tracks.slice(1) }];
  }
  return VARIANTS.filter(([, base]) => base === header.name).map(([name, , labels]) => ({
    name,
    rank: header.rank,
    tracks: header.tracks.map(({ voice, address }, index) => ({
      voice,
      address: index < labels.length ? rom.at(labels[index]).address : address,
    })),
  }));
}
