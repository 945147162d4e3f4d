/** Builds the parts of a game, each from those before it, and joins the layers by their hooks. */

import { type BootOptions, BUTTONS, type Host } from "../schema/host.ts";
import { INPUT } from "../schema/input.ts";
import { OPS } from "../schema/ops.ts";
import { DOWN, type Facing } from "../schema/records/facing.ts";
import { pickSettings, settingsFrom } from "../schema/settings.ts";
import { Joypad } from "./base/joypad.ts";
import { seededRng } from "./base/rng.ts";
import { StateStack } from "./base/state-stack.ts";
import { GameData } from "./data/game-data.ts";
import { speakAs } from "./data/language.ts";
import { fight } from "./features/battle/mod.ts";
import type { MenuContext } from "./features/context.ts";
import { offerMove } from "./features/items/offers.ts";
import { useRegistered } from "./features/items/registered.ts";
import { startMenu } from "./features/screens/start-menu.ts";
import { Title } from "./features/screens/title/mod.ts";
import { type BootApart, SelfTest } from "./features/self-test/mod.ts";
import { giveStartingParty } from "./rules/party/starting-party.ts";
import { MOST_PLAY_TICKS, newProgress } from "./rules/progress.ts";
import type { Place } from "./rules/save/whereabouts.ts";
import { applyShoulders, withConfirmSwapped } from "./rules/settings.ts";
import { sceneOf } from "./script/scene.ts";
import { storyHooks } from "./script/story-hooks.ts";
import type { Pack } from "./script/story.ts";
import { Display } from "./ui/display/display.ts";
import { Emitter } from "./ui/display/emitter.ts";
import { FastForward } from "./ui/fast-forward.ts";
import { Speaker } from "./ui/sound/speaker.ts";
import { speechOf } from "./ui/speech.ts";
import { TextBox } from "./ui/text/text-box.ts";
import { Touch } from "./ui/view/touch.ts";
import { FieldCamera } from "./world/camera/mod.ts";
import { FieldCreatures } from "./world/creatures/mod.ts";
import { Field } from "./world/field.ts";
import { enterMap, Overworld } from "./world/overworld.ts";
import { Saves } from "./world/saving/saves.ts";
import { playScript } from "./world/script-state.ts";
import { throughDoor } from "./world/transitions.ts";
import { World } from "./world/world.ts";
import { statusOf } from "./observation.ts";
import { placePartner } from "./world/partner-entrance.ts";

const SHOULDERS = BUTTONS.L | BUTTONS.R;

/** One running game: every part, and the tick that drives them. */
export type Game = ReturnType<typeof bootGame>;

export function bootGame(host: Host, pack: Pack, options: BootOptions) {
  const data = new GameData(host, pack.data);
  speakAs(data);
  const progress = newProgress(data.newGame());
  const settings = { ...settingsFrom("initial"), ...pickSettings(options) };
  const rng = seededRng(options.seed ?? 0);
  const joypad = new Joypad();
  const input = new Int32Array(host.input);
  const stack = new StateStack();
  const display = new Display(host.ops, data.font());
  const speaker = new Speaker(data, display.ops);
  const textBox = new TextBox({ data, display, joypad, progress, settings, speaker });
  const ui = { data, display, joypad, progress, settings, speaker, textBox };
  const world: World = new World({ data, display, progress, rng }, () => enterMap(game));
  const worldContext = { ...ui, speech: speechOf(ui), rng, world };
  const field: Field = new Field({ ...worldContext, stack }, () => saves.moment.mark());
  const saves = new Saves({ data, field, progress, settings, world }, host.storage, options);
  const emitter = new Emitter(display, settings);
  const touch = new Touch(ui, input);
  const fastForward = new FastForward(settings);
  const storeSettings = () => saves.settings.store();
  const camera = new FieldCamera({ ...worldContext, field, stack }, input, options, storeSettings);
  const creatures = new FieldCreatures({ ...worldContext, field, stack }, options.seed ?? 0);
  const bootApart: BootApart = (given) =>
    bootGame({ ...host, storage: undefined }, { ...pack, story: new Map() }, given);
  const { selfTestSeconds } = options;
  const selfTest = selfTestSeconds
    ? new SelfTest(ui, input, bootApart, selfTestSeconds)
    : undefined;
  const game: MenuContext = {
    ...worldContext,
    camera,
    creatures,
    field,
    saves,
    stack,
    bookmarks: { start: 0, party: 0, bag: { index: 0, scroll: 0 } },
    hooks: {
      startMenu: () => startMenu(game),
      useRegistered: () => useRegistered(game),
      offerMove: () => offerMove(game),
      fight: (opponent, lastWords) => fight(game, opponent, lastWords),
      story: () => scripts,
      screens: pack.screens ?? {},
      selfTest: selfTest && (() => selfTest.run()),
    },
  };
  let lastTyped = 0;
  const scene = sceneOf(game);
  const scripts = storyHooks(game, scene, pack);
  stack.push(new Overworld(game));
  begin(game, options);

  return {
    ...game,
    scene,
    fastForward,

    /** False until the title has led to a new game or to a saved one. */
    get hasBegun(): boolean {
      return !stack.some((state) => state instanceof Title);
    },

    /** Plays one tick, and returns how many words of ops it wrote. */
    frame(hostButtons: number): number {
      const tested = selfTest?.frame(hostButtons);
      if (tested !== undefined) return tested;
      speakAs(data);
      display.fit(input);
      const isRepeat = fastForward.isHurried;
      const left = camera.takeButtons(hostButtons, isRepeat);
      const buttons = settings.swapButtons ? withConfirmSwapped(left) : left;
      const pressed = buttons & ~joypad.down;
      if (pressed & SHOULDERS) {
        applyShoulders(settings, buttons, pressed);
        saves.settings.store();
      }
      joypad.downBefore = joypad.down;
      joypad.down = buttons | touch.read();
      joypad.typed = input[INPUT.typed] === lastTyped ? 0 : input[INPUT.typedKey];
      lastTyped = input[INPUT.typed];
      if (progress.playTicks < MOST_PLAY_TICKS) progress.playTicks++;
      camera.steer(isRepeat);
      stack.top.update();
      if (creatures.partner) placePartner(game);
      creatures.tick();
      camera.follow();
      display.daylight.tick(settings, options.clock ?? input[INPUT.clock]);
      touch.showButton(stack.depth === 1);
      const isHurried = fastForward.tick(joypad, stack.top);
      if (isHurried) display.ops.write(OPS.hurry);
      saves.points.tick(isHurried);
      speaker.tick(isHurried);
      return emitter.emit();
    },

    /** Goes anywhere, as if by a door. The player must be standing free. */
    warp(place: Place): void {
      if (stack.depth > 1) throw new Error("The player is not free to warp");
      saves.moment.hold();
      progress.lastMap = data.map(place.map).wayOut;
      playScript(game, field.travel(place, throughDoor));
    },

    status: () => statusOf(game),
  };
}

/** Shows the title, unless the options lead straight to the field. */
function begin(game: MenuContext, options: BootOptions): void {
  const { data, field, progress, rng, saves, stack } = game;
  const { warp } = options;
  if (!(warp || options.resume || options.skipTitle)) {
    return stack.push(new Title(game, !options.skipFilm));
  }
  const start = data.newGame();
  const saved = options.resume && saves.resumeStored(options.resumePoint);
  giveStartingParty(data.battleData, progress, options, rng);
  if (warp) progress.lastMap = data.map(warp.map).wayOut;
  if (warp || !saved) field.start(warp ?? start, warp ? DOWN : start.facing as Facing);
}
