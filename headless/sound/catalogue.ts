/** A cartridge's sounds, under the names that a user would type. */

import type { Sounds } from "../../schema/gen/sound.ts";
import { InputError } from "../../schema/input-error.ts";
import { PLAIN_TEMPO, TEMPO_SHIFT_BASE } from "../../schema/sound/format.ts";
import { mostLike } from "../../schema/most-like.ts";
import type { Cue } from "./cues.ts";

export const SOUND_KINDS = ["music", "sfx", "cry"] as const;
export type SoundKind = typeof SOUND_KINDS[number];

export interface Playable {
  readonly name: string;
  readonly cue: Cue;
  /** To its end, or once through its loop. */
  readonly ticks: number;
  readonly loops: boolean;
}

const NOUNS = { music: "song", sfx: "effect", cry: "species with a cry" };
const UNSHIFTED = { pitch: 0, tempo: PLAIN_TEMPO - TEMPO_SHIFT_BASE };

/** Every sound of a kind. Of an effect that several banks have, the first bank's. Samples are effects. */
export function catalogue({ banks, cries, samples = [] }: Sounds, kind: SoundKind): Playable[] {
  if (kind === "cry") {
    return cries.map((cry) => ({
      name: cry.species,
      cue: { cry },
      ticks: cry.ticks,
      loops: false,
    }));
  }
  const recorded = samples.map((sample) => ({ ...sample, loops: false }));
  const all = [...banks.flatMap((bank) => bank.sounds), ...recorded];
  const byName = Map.groupBy(all, ({ name }) => name);
  return Array.from(byName.values(), ([{ name, ticks, loops }]) => {
    const cue = kind === "music" ? { music: name } : { effect: name, shift: UNSHIFTED };
    return { name, cue, ticks, loops };
  }).filter(({ name }) => name.startsWith("MUSIC_") === (kind === "music"));
}

/** Case, punctuation and a leading `MUSIC_` or `SFX_` make no difference. */
export function findPlayable(sounds: Sounds, kind: SoundKind, typed: string): Playable {
  const all = catalogue(sounds, kind);
  const found = all.find(({ name }) => bare(name) === bare(typed));
  if (found) return found;
  const similar = mostLike(bare(typed), all.map(({ name }) => name)).join(", ");
  throw new InputError(
    `This cartridge has no ${NOUNS[kind]} named ${JSON.stringify(typed)}. ` +
      `It has, for example, ${similar}; --list shows all.`,
  );
}

const bare = (name: string) => name.toUpperCase().replace(/^(MUSIC|SFX)[ _-]|[^A-Z0-9]/g, "");
