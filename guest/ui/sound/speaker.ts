import { OPS } from "../../../schema/ops.ts";
import type { SoundRecord, SoundVersion } from "../../../schema/records/sound.ts";
import {
  FADE_STEPS,
  FIRST_BATTLE_RANK,
  PLAIN_TEMPO,
  TEMPO_SHIFT_BASE,
} from "../../../schema/sound/format.ts";
import type { Effect, Song } from "../../../schema/sound/names.ts";
import type { OpWriter } from "../display/op-writer.ts";
import type { GameData } from "../../data/game-data.ts";
import { delay, type Script } from "../../base/script.ts";
import { Voices } from "./voices.ts";

const NO_SONG = 0;
/** `PlayDefaultMusicFadeOutCurrent`. */
const MAP_FADE_INTERVAL = 10;

/** Plays sounds, and knows when they end. A name that the cartridge lacks plays nothing. */
export class Speaker {
  /** `BIT_NO_MAP_MUSIC`: a scene's song plays on through a change of map. */
  keepsSong = false;
  readonly #data: GameData;
  readonly #ops: OpWriter;
  readonly #voices = new Voices();
  #now = 0;
  #song = NO_SONG;
  #bank = 0;
  #musicEndsAt = 0;
  #fadeEndsAt = 0;
  #fadeStepTicks = 0;
  #alarm = false;
  /** The core, which hurried ticks pass by, may still be playing what has ended here. */
  #isAhead = false;

  constructor(data: GameData, ops: OpWriter) {
    this.#data = data;
    this.#ops = ops;
  }

  /** Called at the end of every tick. */
  tick(isHurried = false): void {
    this.#now++;
    if (isHurried) this.#isAhead = true;
  }

  /** Starts a song, after a fade whose steps are `fadeInterval` ticks apart. It ends all effects. */
  playSong(song: Song | number, fadeInterval = 0): void {
    const record = this.#find(song);
    if (!record) return this.stop(fadeInterval);
    const { bank, musicTicks } = this.#versionOf(record);
    this.#ops.write(OPS.music, record.number, fadeInterval);
    this.#changeSong(record.number, fadeInterval);
    this.#bank = bank;
    // After a fade, the song's first tick is the fade's last.
    if (musicTicks > 0) this.#musicEndsAt = Math.max(this.#now, this.#fadeEndsAt - 1) + musicTicks;
  }

  /** Fades over to a map's song, unless that is the one playing. */
  playMapSong(song: number, fadeInterval = MAP_FADE_INTERVAL): void {
    if (song === this.#song || this.keepsSong) return;
    this.playSong(song, this.#song === NO_SONG ? 0 : fadeInterval);
  }

  /** Stops the song and all effects, after a fade as in `playSong`. */
  stop(fadeInterval = 0): void {
    this.#ops.write(OPS.stopSound, fadeInterval);
    this.#changeSong(NO_SONG, fadeInterval);
  }

  /** Plays an effect, unless the music is fading or a more important effect is playing. */
  play(effect: Effect): void {
    const asked = this.#find(effect);
    const record = this.#inBank(asked);
    const version = record && this.#claim(record);
    if (!version) return;
    if (version.musicTicks > 0) this.#musicEndsAt = this.#now + version.musicTicks;
    // A battle's effect takes on the pitch and tempo of the latest cry, which only a stand-in should.
    if (version.rank >= FIRST_BATTLE_RANK && record === asked) {
      this.#ops.write(OPS.cry, record.number, 0, PLAIN_TEMPO - TEMPO_SHIFT_BASE);
    } else this.#ops.write(OPS.effect, record.number);
  }

  /** Changes the pace of a song that loops, at its next bar. A higher tempo is slower. */
  setTempo(tempo: number): void {
    this.#ops.write(OPS.tempo, tempo);
  }

  /** Cuts all effects short, so that none refuses the next. */
  endEffects(): void {
    this.#ops.write(OPS.catchUp);
    this.#voices.freeAll();
  }

  /** `PlaySoundWaitForCurrent`: waits for its turn, and for its end. */
  *playWhole(effect: Effect): Script {
    yield* this.finish();
    this.play(effect);
    yield* this.finish();
  }

  /** Plays an effect of a battle, by name or number, shifted as the `cry` op shifts it. */
  playShifted(effect: Effect | number, pitch: number, tempo: number): void {
    const record = this.#find(effect);
    if (!record) return;
    // The noise channel keeps its own tempo.
    const version = this.#versionOf(record);
    const paced = (ticks: number) => Math.ceil(ticks * (TEMPO_SHIFT_BASE + tempo) / PLAIN_TEMPO);
    const shifted = {
      ...version,
      square1Ticks: paced(version.square1Ticks),
      square2Ticks: paced(version.square2Ticks),
    };
    if (this.#take(shifted)) this.#ops.write(OPS.cry, record.number, pitch, tempo);
  }

  isPlayingSong(song: Song): boolean {
    return this.#find(song)?.number === this.#song;
  }

  /** Plays a species' cry, by its name or its id. A move adds to its pitch and tempo (`GetMoveSound`). */
  cry(species: string | number, morePitch = 0, moreTempo = 0): void {
    const id = typeof species === "number" ? species : this.#data.find("cry", species);
    const cry = id === undefined ? undefined : this.#data.cry(id);
    const record = cry && this.#find(cry.sound);
    const version = record && this.#claim(record);
    if (!version) return;
    const tempo = cry.tempo + moreTempo & 0xff;
    const ticks = cry.ticks * (TEMPO_SHIFT_BASE + tempo) / (TEMPO_SHIFT_BASE + cry.tempo);
    this.#voices.holdAll(version.rank, this.#now + Math.ceil(ticks));
    this.#ops.write(OPS.cry, cry.sound, cry.pitch + morePitch & 0xff, tempo);
  }

  /** Starts a recorded voice, over anything. The music holds still for the ticks that it returns. */
  sample(sample: string | number): number {
    const record = this.#find(sample);
    if (!record) return 0;
    const [version] = record.versions;
    const ticks = version.waveTicks;
    this.#take(version);
    if (this.#musicEndsAt > this.#now) this.#musicEndsAt += ticks;
    if (this.#fadeEndsAt > this.#now) this.#fadeEndsAt += ticks;
    this.#ops.write(OPS.effect, record.number);
    return ticks;
  }

  /** `PlayPikachuSoundClip`: the same, to its end. */
  *playSample(sample: string | number): Script {
    yield* delay(this.sample(sample));
  }

  /** Starts or ends the low-health alarm. */
  setAlarm(on: boolean): void {
    if (on !== this.#alarm) this.#ops.write(OPS.alarm, Number(this.#alarm = on));
  }

  isPlaying(effect: Effect): boolean {
    const record = this.#find(effect);
    return !!record && this.#voices.isPlaying(this.#now, this.#versionOf(record).rank);
  }

  /** `WaitForSoundToFinish`: waits for effects and cries, but not while the alarm sounds. */
  *finish(): Script {
    while (!this.#alarm && this.#voices.isBusy(this.#now)) yield;
  }

  /** Waits for a fade, and for a song or tune that does not loop. */
  *finishMusic(): Script {
    while (this.#now < Math.max(this.#musicEndsAt, this.#fadeEndsAt)) yield;
  }

  #changeSong(song: number, fadeInterval: number): void {
    // A fade that is cut into carries on from the volume that it has reached.
    const ticksLeft = this.#fadeEndsAt - this.#now;
    const steps = ticksLeft > 0 ? Math.ceil(ticksLeft / this.#fadeStepTicks) : FADE_STEPS;
    this.#fadeStepTicks = fadeInterval + 1;
    this.#fadeEndsAt = fadeInterval > 0 ? this.#now + steps * this.#fadeStepTicks : 0;
    this.#song = song;
    this.#musicEndsAt = 0;
    this.#voices.freeAll();
  }

  /** The sound as it will play, or nothing if the core would refuse it. */
  #claim(record: SoundRecord): SoundVersion | undefined {
    const version = this.#versionOf(record);
    if (this.#now >= this.#fadeEndsAt && this.#take(version)) return version;
  }

  /** Effects keep their own tempo in fast-forward, so each cuts short those that would refuse it. */
  #take(version: SoundVersion): boolean {
    if (this.#isAhead && this.#now >= this.#fadeEndsAt && !this.#voices.isBusy(this.#now)) {
      this.#ops.write(OPS.catchUp);
      this.#isAhead = false;
    }
    return this.#voices.take(this.#now, version);
  }

  #find(sound: string | number): SoundRecord | undefined {
    const number = typeof sound === "number" ? sound : this.#data.find("sound", sound);
    return number === undefined ? undefined : this.#data.sound(number);
  }

  /** GLITCH: the cartridge asks by number, and in a battle's bank the field's numbers are others'. */
  #inBank(record: SoundRecord | undefined): SoundRecord | undefined {
    const standIn = record?.inBattle ? this.#find(record.inBattle) : undefined;
    return standIn && this.#versionOf(standIn).bank === this.#bank ? standIn : record;
  }

  /** The core looks in the latest song's bank, then in the first that has the sound. */
  #versionOf({ versions }: SoundRecord): SoundVersion {
    for (let index = 1; index < versions.length; index++) {
      if (versions[index].bank === this.#bank) return versions[index];
    }
    return versions[0];
  }
}
