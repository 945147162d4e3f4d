/** People and things that have a line or two, and change nothing. */

import type { Talk } from "../../../guest/script/mod.ts";
import type { CartridgeNames as Names } from "./names.ts";

type Text = Names["text"];

/** Someone who says one thing until an event, and another after it. */
export function saysUntil(event: Names["event"], before: Text, after: Text): Talk<Names> {
  return (scene) => scene.say(scene.has(event) ? after : before);
}

/** Someone who asks a question, and has a reply to each answer. */
export function asks(question: Text, toYes: Text, toNo: Text): Talk<Names> {
  return function* (scene) {
    yield* scene.say((yield* scene.ask(question)) ? toYes : toNo);
  };
}

/** A text that leads to a page of the Pokédex. */
export function describes(species: Names["species"], text: Text): Talk<Names> {
  return function* (scene) {
    yield* scene.say(text);
    scene.dropText();
    yield* scene.showDexEntry(species);
  };
}

/** Someone who says one of several things, each with its chances in 256. */
export function saysAtRandom(...lines: (readonly [chances: number, text: Text])[]): Talk<Names> {
  return (scene) => {
    let roll = scene.random();
    const [, text] = lines.find(([chances]) => (roll -= chances) < 0) ?? lines[0];
    return scene.say(text);
  };
}

/** A creature that says its first text, and cries. */
export function pet(species: Names["species"]): Talk<Names> {
  return function* (scene, { text }) {
    yield* scene.say(text);
    yield* scene.cry(species);
  };
}

/** `GateUpstairsScript_PrintIfFacingUp`: from the side they show nothing. */
export function binoculars(view: Text | Talk<Names>): Talk<Names> {
  return function* (scene, talk) {
    if (scene.facing !== "up") return;
    yield* typeof view === "string" ? scene.say(view) : view(scene, talk);
  };
}
