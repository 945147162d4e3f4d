/** Where the cues are meant to differ. docs/internals/differences.md lists each. */

interface Addition {
  /** What the guest may play that the cartridge does not, */
  readonly cue: string;
  /** straight after one of these. */
  readonly after: RegExp;
}

const ADDITIONS: readonly Addition[] = [
  // A door slides in view as a battle's song gives way to the map's, or as a boulder stops.
  { cue: "SFX_GO_INSIDE", after: /^(MUSIC_|SFX_CUT$)/ },
];

export function isMeant(cue: string, previous: string): boolean {
  return ADDITIONS.some((addition) => addition.cue === cue && addition.after.test(previous));
}
