/** `SurfingPikachuMinigame`. */

import {
  alone,
  alongside,
  awaitButtons,
  delay,
  fade,
  FADE_WHITE,
  glide,
  resumeMapSong,
  type Script,
  together,
  type WorldContext,
} from "../../../../guest/script/screen-kit.ts";
import { BUTTONS } from "../../../../schema/host.ts";
import { SurfingRecord } from "../../../../schema/records/surfing.ts";
import { Beach, SHORE } from "./beach.ts";
import { gaugesView, type Scores, scoresView, titleView } from "./cards.ts";
import { highScoreIn, setHighScore } from "./high-score.ts";
import { MOST_POINTS, Ride } from "./ride.ts";

const NAME = "surfing";
const FADE_TICKS = 12;
const [PADDLING_TICKS, BEACHING_TICKS, SPENT_TICKS] = [210, 36, 129];
const [FIRST_LINE_TICKS, LINE_TICKS, LAST_TICKS] = [34, 65, 129];
/** The total takes this many points a tick. */
const COUNTED = 99;
/** `SurfingMinigame_UpdateMusicTempo`: the song quickens with each half a pixel a tick. */
const [SLOWEST_TEMPO, TEMPO_STEP] = [117, 8];

const tempoOf = ({ stage, surfer }: Ride) =>
  SLOWEST_TEMPO - (stage === "race" ? TEMPO_STEP * (surfer.speed >> 7) : 0);

/** SELECT ends a game that `canQuit`, as the cartridge's does once it has been played. */
export function* playSurfingGame(game: WorldContext, canQuit: boolean): Script {
  const { joypad } = game;
  yield* fade(game, FADE_WHITE, FADE_TICKS);
  game.textBox.dismiss();
  yield* alone(game, function* () {
    const ride = new Ride(game.data.optional("surfing", 0, SurfingRecord)!, game.rng);
    const beach = new Beach(game, ride);
    yield* paddleOut(game, beach);
    const playing = alongside(play(game, ride, beach), () => beach.tick());
    const quits = () => canQuit && joypad.down & ~joypad.downBefore & BUTTONS.SELECT;
    while (!quits() && !playing.next().done) yield;
    joypad.menu = undefined;
    joypad.heeded = 0;
    yield* fade(game, FADE_WHITE, FADE_TICKS);
  });
  resumeMapSong(game);
  yield* fade(game, 0, FADE_TICKS);
}

/** `SurfingPikachuMinigameIntro`. */
function* paddleOut(game: WorldContext, beach: Beach): Script {
  const { data, display: { screen }, speaker } = game;
  screen.views = [...beach.views, titleView(data)];
  speaker.playSong("MUSIC_SURFING_PIKACHU");
  const paddling = glide(SHORE, SHORE - PADDLING_TICKS, PADDLING_TICKS, (x) => beach.shore = x);
  yield* alongside(together(fade(game, 0, FADE_TICKS), paddling), () => beach.tick());
}

function* play(game: WorldContext, ride: Ride, beach: Beach): Script {
  const { data, display: { screen }, joypad, speaker } = game;
  const gauges = gaugesView(data, ride);
  screen.views = [...beach.views, gauges];
  beach.shore = undefined;
  let tempo = 0;
  function step(): void {
    ride.step(joypad.down);
    if (tempo !== tempoOf(ride)) speaker.setTempo(tempo = tempoOf(ride));
    const { sound } = ride.surfer;
    if (sound && sound !== "SFX_SURFING_FLIP") speaker.endEffects();
    if (sound) speaker.play(sound);
    screen.repaint(gauges);
  }
  for (step(); ride.stage === "race" || ride.stage === "coast"; step()) yield;

  if (ride.stage === "spent") {
    yield* alongside(delay(SPENT_TICKS), step);
    yield* alongside(awaitButtons(game, BUTTONS.A, NAME), step);
    return;
  }
  screen.hide(gauges.name);
  yield* glide(SHORE - 4 * BEACHING_TICKS, SHORE, BEACHING_TICKS, (x) => beach.shore = x);
  yield* countUp(game, ride, beach);
  yield* awaitButtons(game, BUTTONS.A, NAME);
}

/** The results: what is left of the HP, and then the radness, go into the total. */
function* countUp(game: WorldContext, { hp, radness }: Ride, beach: Beach): Script {
  const { data, display: { screen }, progress: { image }, speaker } = game;
  const scores: Scores = { lines: [], isRecord: false };
  const view = scoresView(data, scores);
  screen.show(view);
  yield* delay(FIRST_LINE_TICKS);
  for (const line of [hp, radness, 0]) {
    scores.lines.push(line);
    screen.repaint(view);
    yield* delay(LINE_TICKS);
  }
  let total = 0;
  for (const [line, points] of [hp, radness].entries()) {
    if (line > 0) yield* delay(LINE_TICKS - 1);
    for (let left = points; left >= 0; left -= COUNTED) {
      scores.lines[2] = total = Math.min(MOST_POINTS, total + Math.min(left, COUNTED));
      screen.repaint(view);
      if (left >= COUNTED) speaker.play("SFX_PRESS_AB");
      yield;
    }
  }

  const isRecord = total > highScoreIn(image);
  if (isRecord) setHighScore(image, total);
  yield* speaker.finish();
  yield* speaker.playSample(isRecord ? "PikachuCry34" : "PikachuCry28");
  if (isRecord) speaker.play("SFX_GET_ITEM2_4_2");
  scores.isRecord = beach.isRejoicing = isRecord;
  screen.repaint(view);
  yield* delay(LAST_TICKS);
}
