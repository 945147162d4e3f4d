/**
 * Ops: all that the guest can ask of the core.
 *
 * An op is a header word, `code | argumentCount << 16`, and then its arguments as signed 32-bit
 * words. Codes are append-only. Each family has its own range: world 1–15, entities 16–31, Game Boy
 * UI 32–47, pictures 48–63, video 72–79, battle 80–95, audio 96–111, system 112–127,
 * light 128–143.
 *
 * World positions are pixels from the north-west corner of the map in slot 0: x east, y south.
 */

export interface OpSpec {
  readonly code: number;
  readonly doc: string;
  readonly args: readonly string[];
  /** The name of a run of further arguments, of any length. */
  readonly rest?: string;
}

export const OPS = {
  showMap: {
    code: 1,
    doc: "Shows a map as cooked, its corner at a cell: slot 0 is the current map, 1–4 neighbours.",
    args: ["slot", "map", "cellX", "cellY"],
  },
  hideMap: { code: 2, doc: "Empties a slot.", args: ["slot"] },
  expectMap: {
    code: 15,
    doc: "Names a map that is about to be shown, so that a host may read it ahead.",
    args: ["map"],
  },
  camera: {
    code: 3,
    doc: "Follows whoever has their cell's corner at this pixel. Small rooms stay centred.",
    args: ["x", "y"],
  },
  pitch: {
    code: 4,
    doc: "Eases the view, over some ticks, to a pitch in degrees from straight down.",
    args: ["degrees", "ticks"],
  },
  tint: {
    code: 5,
    doc: "Multiplies the world's colours, but not the UI's; 256 leaves a channel as it is.",
    args: ["red", "green", "blue"],
  },
  fade: {
    code: 6,
    doc: "Fades everything: -256 is black, 0 is clear and 256 is white.",
    args: ["level"],
  },
  replaceBlock: {
    code: 7,
    doc: "Puts another block of its tileset into a shown map, until the slot is shown again.",
    args: ["slot", "blockX", "blockY", "block"],
  },
  sail: {
    code: 8,
    doc:
      "Puts the current map's vessels some pixels east of their berths, until it is shown again.",
    args: ["east"],
  },
  sinkBlock: {
    code: 9,
    doc: "Draws a second block at a place in the current map, some pixels down. Depth 0 ends that.",
    args: ["blockX", "blockY", "block", "depth"],
  },
  yaw: {
    code: 10,
    doc: "Turns the view, the shorter way, to some `TURN_STEPS` clockwise from north.",
    args: ["steps", "ticks"],
  },
  tilt: {
    code: 11,
    doc: "Has the close cameras look up from where they usually do, by some `TURN_STEPS`.",
    args: ["steps", "ticks"],
  },
  zoom: { code: 12, doc: "Eases the diorama to some `ZOOM_STEPS`.", args: ["steps", "ticks"] },
  crane: {
    code: 126,
    doc: "Lifts the diorama's camera by some world pixels. While it is lifted, it may look level.",
    args: ["height"],
  },
  useCamera: { code: 13, doc: "Glides to one of the `CAMERAS`.", args: ["kind", "ticks"] },
  watch: {
    code: 14,
    doc: "Frames an entity as well as whoever is followed. Entity 0 ends that.",
    args: ["entity", "ticks"],
  },

  hour: { code: 128, doc: "Sets the time of day, in seconds since midnight.", args: ["second"] },
  weather: {
    code: 129,
    doc: "Eases the open air into one of `WEATHERS`.",
    args: ["kind", "ticks"],
  },
  darkness: {
    code: 130,
    doc: "Sets one of `DARKNESSES`. The light of Flash takes some ticks to spread.",
    args: ["kind", "ticks"],
  },

  entity: {
    code: 16,
    doc: "Shows a sprite with a facing and one of four poses of a walk. Entity 0 is the player.",
    args: ["entity", "sprite", "facing", "pose"],
  },
  moveEntity: {
    code: 17,
    doc: "Puts an entity's cell corner at a pixel, `hop` pixels above the ground there.",
    args: ["entity", "x", "y", "hop"],
  },
  hideEntity: { code: 18, doc: "Hides an entity.", args: ["entity"] },
  emote: {
    code: 19,
    doc: "Floats a sprite's first frame above an entity; sprite 0 removes it.",
    args: ["entity", "sprite"],
  },
  creature: {
    code: 20,
    doc: "Shows a picture's figure in place of a sprite, at some 256ths of its size in the field.",
    args: ["entity", "picture", "facing", "pose", "size"],
  },

  uiStack: {
    code: 39,
    doc: "Shows these layers of the interface, from the bottom up. The others fade out.",
    args: [],
    rest: "layers",
  },
  uiLayer: {
    code: 40,
    doc:
      "Empties a layer, which takes the marks that follow. It slides in from so many pixels away.",
    args: ["layer", "awayX", "awayY"],
  },
  uiBox: {
    code: 41,
    doc: "A mark: a rounded box, in screen pixels. Colours are RGBA, red lowest; see interface.ts.",
    args: ["x", "y", "width", "height", "fill", "rim", "style"],
  },
  uiBar: {
    code: 42,
    doc: "A mark: a gauge with a border of one pixel, and some pixels filled inside that.",
    args: ["x", "y", "width", "height", "filled", "colour"],
  },
  uiLabel: {
    code: 43,
    doc: "A mark: a line of the font's glyphs, over its layer's boxes and pictures.",
    args: ["x", "y", "colour", "style"],
    rest: "glyphs",
  },
  uiPicture: {
    code: 44,
    doc: "A mark: a picture, over its layer's boxes. `style` is a wash, plus `FLIP_X`.",
    args: ["x", "y", "picture", "style", "scale"],
  },
  uiIcon: {
    code: 45,
    doc: "A mark: a creature's icon, which hops between its frames unless `frameTicks` is 0.",
    args: ["x", "y", "picture", "scale", "frameTicks"],
  },
  uiCrop: {
    code: 47,
    doc: "Cuts the layer's pictures off, at whole texels, outside some rows of screen pixels.",
    args: ["top", "bottom"],
  },

  sprite: {
    code: 48,
    doc: "Shows a tile of a picture at a Game Boy pixel; see pictures.ts.",
    args: ["slot", "picture", "tile", "x", "y", "style"],
  },
  hideSprites: { code: 50, doc: "Empties a run of sprites' slots.", args: ["first", "count"] },
  alternate: {
    code: 51,
    doc: "Shows the other picture of the terrain that has two, such as arrow tiles, or its own.",
    args: ["on"],
  },

  videoOpen: {
    code: 72,
    doc: "Shows one of the `VIDEO_SOURCES` on the video plane.",
    args: ["source"],
  },
  videoPlace: {
    code: 76,
    doc: "Puts the plane's corner at a screen pixel, and shrinks it to a width.",
    args: ["x", "y", "width"],
  },
  videoView: {
    code: 73,
    doc: "Asks the sender for a part of its screen, as a `Wish` does.",
    args: ["zoom", "x", "y"],
  },
  videoStep: {
    code: 74,
    doc: "Moves through the list of clips, or through the entries of the clip that is playing.",
    args: ["by"],
  },
  videoClose: { code: 75, doc: "Removes the video plane.", args: [] },

  arena: {
    code: 80,
    doc: "Stages a battle near a cell, in place of the people and the camera that follows them.",
    args: ["cellX", "cellY"],
  },
  actor: {
    code: 86,
    doc: "Stands a picture's figure on one of the `ARENA_MARKS`; picture 0 removes it.",
    args: ["mark", "picture", "wash"],
  },
  poseActor: {
    code: 87,
    doc: "Moves a figure by its own pixels, or sinks it; sizes it in 256ths; leans it by degrees.",
    args: ["mark", "east", "up", "width", "height", "lean"],
  },
  retreat: {
    code: 88,
    doc: "Walks a trainer back from where their fighter stands, or up to there again.",
    args: ["mark", "back", "ticks"],
  },
  toss: {
    code: 92,
    doc: "Has a trainer throw a ball, which lands on their fighter's mark after some ticks.",
    args: ["side", "ticks"],
  },
  shot: { code: 89, doc: "Eases the camera to one of the `SHOTS`.", args: ["kind", "ticks"] },
  steer: {
    code: 90,
    doc: "Takes the waiting shot round the arena, as far as it goes, by some `TURN_STEPS`.",
    args: ["steps"],
  },
  burst: {
    code: 91,
    doc: "Throws particles and light about a fighter, in a wash and one of the `MOTIONS`.",
    args: ["side", "wash", "motion"],
  },
  shake: { code: 84, doc: "Jolts the arena by some screen pixels.", args: ["x", "y"] },
  endArena: { code: 85, doc: "Goes back to the field.", args: [] },

  music: {
    code: 96,
    doc: "Changes the song, after a fade if `fadeInterval` (ticks between its steps) is not 0.",
    args: ["sound", "fadeInterval"],
  },
  stopSound: { code: 97, doc: "Stops all sound, fading as `music` does.", args: ["fadeInterval"] },
  effect: {
    code: 98,
    doc: "Plays an effect over the music, unless that is fading.",
    args: ["sound"],
  },
  cry: {
    code: 99,
    doc: "Plays a cry or a battle effect, shifted in pitch and tempo; 0 and 128 leave it as it is.",
    args: ["sound", "pitch", "tempo"],
  },
  alarm: { code: 100, doc: "Starts or ends the low-health alarm.", args: ["on"] },
  pauseMusic: {
    code: 101,
    doc: "Holds the music where it is, or lets it go on.",
    args: ["paused"],
  },
  duckMusic: {
    code: 102,
    doc: "Holds all but cries at half volume, or lets go.",
    args: ["ducked"],
  },
  volume: {
    code: 103,
    doc: "Sets the listener's volume, from 0 to `FULL_VOLUME`.",
    args: ["level"],
  },
  catchUp: {
    code: 104,
    doc: "Ends all effects and any fade, such as those that hurried ticks have left behind.",
    args: [],
  },
  tempo: {
    code: 105,
    doc:
      "Gives the song another tempo, from when its first three voices next start notes together.",
    args: ["tempo"],
  },

  reset: { code: 112, doc: "Returns the scene to how it started, keeping the rung.", args: [] },
  quality: { code: 113, doc: "Selects a rung of the quality ladder.", args: ["rung"] },
  viewport: {
    code: 114,
    doc: "Gives the picture's size in a display's pixels, and how many make a screen pixel.",
    args: ["width", "height", "scale"],
  },
  compass: {
    code: 115,
    doc: "Puts a compass's corner at a screen pixel. It shows while the field's view is not north.",
    args: ["shown", "x", "y"],
  },
  hurry: {
    code: 120,
    doc: "This tick takes no time: sound and video wait, and the host plays the next one at once.",
    args: [],
  },
  figures: { code: 121, doc: "Has a console show and log its figures, or stop.", args: ["shown"] },
  selfTest: {
    code: 190,
    doc:
      "Sets the scene and the music aside while a console logs its figures, or brings them back.",
    args: ["running"],
  },
} as const satisfies Record<string, OpSpec>;

export type OpName = keyof typeof OPS;

export const MAP_SLOTS = 5;
export const ENTITIES = 64;
/** In place of a facing: the entity looks the same from all sides, and its pose is its frame. */
export const NO_FACING = 4;

/** The tile that shows bare paper. */
export const BLANK_TILE = 0x7f;
