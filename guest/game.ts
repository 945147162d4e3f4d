import { type BootOptions, BUTTONS, type Host, type Status } from "../schema/host.ts";
import { DIRECTIONS, DOWN, type Facing } from "../schema/records/facing.ts";
import type { Battle } from "./rules/battle/mod.ts";
import { outlookOf } from "./features/battle/outlook.ts";
import { Display } from "./ui/display/display.ts";
import { Emitter } from "./ui/display/emitter.ts";
import { Field } from "./world/field.ts";
import { lightOf } from "./world/light.ts";
import { throughDoor } from "./world/transitions.ts";
import { fieldSong, suitTravelToMap } from "./world/travel.ts";
import { type Place, World } from "./world/world.ts";
import { GameData } from "./data/game-data.ts";
import { Joypad } from "./base/joypad.ts";
import { outfit } from "./rules/party/starting-party.ts";
import { MOST_PLAY_TICKS, newProgress, type Progress, TOWNS } from "./rules/progress.ts";
import { type Rng, seededRng } from "./base/rng.ts";
import { Saves } from "./rules/save/mod.ts";
import { Title } from "./features/screens/title/mod.ts";
import { hangDoors } from "./script/doors.ts";
import { Scene } from "./script/scene.ts";
import { playScript } from "./script/script-state.ts";
import type { MapScript, Story } from "./script/story.ts";
import { bootSettings, type Settings, turnDial, withConfirmSwapped } from "./rules/settings.ts";
import { Speaker } from "./ui/sound/speaker.ts";
import { StateStack } from "./base/state-stack.ts";
import { TextBox } from "./ui/text/text-box.ts";

const SHOULDERS = BUTTONS.L | BUTTONS.R;

/** One running game: the parts that its states share, and the tick that drives them. */
export class Game {
  readonly data: GameData;
  readonly rng: Rng;
  readonly progress: Progress;
  readonly settings: Settings;
  readonly saves: Saves;
  readonly joypad = new Joypad();
  readonly stack = new StateStack();
  readonly display: Display;
  readonly speaker: Speaker;
  readonly world: World;
  readonly field: Field;
  readonly textBox: TextBox;
  readonly scene: Scene;
  /** The story's script for the current map, if it has one. */
  mapScript: MapScript | undefined;
  /** Set while a menu waits for a button. */
  menu: Status["menu"];
  /** Set from the start of a battle's transition until its end. */
  battle: Battle | undefined;
  /** Where the START menu and its lists were left. A save does not keep them. */
  readonly bookmarks = { start: 0, party: 0, bag: { index: 0, scroll: 0 } };
  readonly #story: Story;
  readonly #emitter: Emitter;
  #title: Title | undefined;

  constructor(host: Host, story: Story, options: BootOptions) {
    this.#story = story;
    this.data = new GameData(host);
    const start = this.data.newGame();
    this.rng = seededRng(options.seed ?? 0);
    this.progress = newProgress(start);
    this.settings = bootSettings(options);
    this.saves = new Saves(this, host.storage);
    this.display = new Display(host.ops);
    this.#emitter = new Emitter(this.display, this.settings);
    this.speaker = new Speaker(this.data, this.display.ops);
    this.world = new World(this, () => this.#enterMap());
    this.textBox = new TextBox(this);
    this.scene = new Scene(this);
    this.field = new Field(this);

    this.stack.push(this.field);
    const { warp } = options;
    if (!(warp || options.resume || options.skipTitle)) {
      this.stack.push(this.#title = new Title(this));
      return;
    }
    const saved = options.resume && this.saves.resumeStored(options.resumePoint);
    outfit(this.data.battleData, this.progress, options, this.rng);
    if (warp) this.progress.lastMap = this.data.map(warp.map).wayOut;
    if (warp || !saved) this.field.start(warp ?? start, warp ? DOWN : start.facing as Facing);
  }

  /** False until the title has led to a new game or to a saved one. */
  get hasBegun(): boolean {
    return !this.#title || !this.stack.has(this.#title);
  }

  /** `Init`: forgets the game in play, and gives a title to put on the stack. */
  restart(): Title {
    Object.assign(this.progress, newProgress(this.data.newGame()));
    this.mapScript = undefined;
    return this.#title = new Title(this);
  }

  /** Plays one tick, and returns how many words of ops it wrote. */
  frame(hostButtons: number): number {
    const buttons = this.settings.swapButtons ? withConfirmSwapped(hostButtons) : hostButtons;
    const pressed = buttons & ~this.joypad.down;
    if (pressed & SHOULDERS) {
      turnDial(this.settings, buttons, pressed);
      this.saves.settings.store();
    }
    this.joypad.down = buttons;
    if (this.progress.playTicks < MOST_PLAY_TICKS) this.progress.playTicks++;
    this.stack.top.update();
    this.saves.points.tick();
    this.speaker.tick();
    return this.#emitter.emit();
  }

  /** Goes anywhere, as if by a door. The player must be standing free. */
  warp(place: Place): void {
    if (this.stack.top !== this.field) throw new Error("The player is not free to warp");
    this.saves.moment.hold();
    this.progress.lastMap = this.data.map(place.map).wayOut;
    playScript(this, this.field.travel(place, throughDoor));
  }

  status(): Status {
    const { area, player } = this.world;
    const { battle, menu, stack: { top: { waiting } } } = this;
    const mode = battle ? "battle" : this.stack.top.mode;
    const outlook = battle && menu && outlookOf(battle, this.data.battleData);
    const facing = DIRECTIONS[player.facing];
    return {
      mapId: area.map.id,
      x: player.cellX,
      y: player.cellY,
      facing,
      mode,
      waiting,
      menu,
      outlook,
    };
  }

  /** Sets the light for the current map. Call it after changing the time of day or `caveLit`. */
  relight(): void {
    this.display.tint = lightOf(this.world.area.map, this.settings.time, this.progress.caveLit);
  }

  #enterMap(): void {
    if (!this.world.area.dark) this.progress.caveLit = false;
    const { id } = this.world.area.map;
    if (id < TOWNS) this.progress.visitedTowns.set(id, true);
    this.saves.points.hasten();
    this.relight();
    suitTravelToMap(this);
    this.speaker.playMapSong(fieldSong(this));
    this.mapScript = this.#story.get(this.world.area.map.name);
    this.mapScript?.enter?.(this.scene);
    hangDoors(this);
  }
}
