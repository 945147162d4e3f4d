/** What their four ambushes have in common. */

import type { Path } from "../../../guest/script/mod.ts";
import { delay, type Scene, type Script } from "./map-script.ts";
import type { CartridgeNames as Names } from "./names.ts";

const PARTING_TICKS = 64;

export interface Ambush extends Record<"halt" | "threat" | "defeated" | "parting", Names["text"]> {
  /** The two share it. */
  readonly label: Names["talk"];
  readonly toggles: readonly Names["toggle"][];
  /** They stand there already, and do not appear. */
  readonly isInView?: boolean;
  /** Among the Rockets'. */
  readonly party: number;
  readonly onWin: Names["event"];
}

export function showPair(scene: Scene, { toggles }: Ambush, visible: boolean): void {
  for (const toggle of toggles) scene.toggle(toggle, visible);
}

/** They call out, and the player looks round. */
export function* callOut(scene: Scene, ambush: Ambush, from: "up" | "down"): Script {
  scene.speaker.playSong("MUSIC_MEET_JESSIE_JAMES");
  if (!ambush.isInView) yield* scene.blink(() => showPair(scene, ambush, true));
  yield* scene.say(ambush.halt);
  yield* delay(10);
  scene.face("player", from);
  yield* scene.emote("player", "shock");
  yield* delay(20);
  scene.dropText();
}

/** They come by two ways, in the map's order, and then fight and are gone. */
export function* closeIn(scene: Scene, ambush: Ambush, ways: readonly [Path, Path]): Script {
  const { facing } = scene;
  const pair = [ambush.label, { second: ambush.label }] as const;
  yield* scene.walkTogether([pair[0], ways[0]], [pair[1], ways[1]]);
  for (const one of pair) scene.meet(one);
  scene.face("player", facing);
  yield* scene.say(ambush.threat);
  yield* scene.battle({ trainer: "ROCKET", party: ambush.party, defeated: ambush.defeated });

  for (const one of pair) scene.face(one, "down");
  yield* scene.say(ambush.parting);
  yield* delay(PARTING_TICKS);
  scene.dropText();
  scene.speaker.playSong("MUSIC_MEET_JESSIE_JAMES");
  yield* scene.fade("black");
  showPair(scene, ambush, false);
  yield* scene.fade("in");
  scene.resumeMapSong();
  scene.set(ambush.onWin);
}

/** The way down a column of a corridor: to just above the player, or else to their side. */
export function downColumn({ cellX }: Scene, column: number): Path {
  return [column === cellX ? "down 3" : "down 4"];
}
