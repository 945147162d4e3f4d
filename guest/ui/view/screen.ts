/** The views that are on the screen. See docs/internals/interface.md. */

import { UI_LAYERS } from "../../../schema/interface.ts";
import { OPS } from "../../../schema/ops.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../schema/view.ts";
import type { OpWriter } from "../display/op-writer.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { Painter, type Target } from "./painter.ts";

/** How many pixels from its place a view starts, as it fades in. */
export type Entrance = readonly [x: number, y: number];

export const FROM_BELOW: Entrance = [0, 12];
export const FROM_ABOVE: Entrance = [0, -12];
export const FROM_LEFT: Entrance = [-24, 0];
export const FROM_RIGHT: Entrance = [24, 0];

export interface View {
  /** The screen holds one view of each name. A menu's view has the menu's. */
  readonly name: string;
  /** `FROM_BELOW` by default. */
  readonly entrance?: Entrance;
  /** A page hides the views beneath it, but for those that `showsOverPages`. */
  readonly isPage?: boolean;
  readonly showsOverPages?: boolean;
  /** Called at the end of a tick in which it was shown or repainted, or the layout changed. */
  paint(painter: Painter): void;
}

/** One of the core's layers, as it was last painted. */
export interface Layer {
  readonly slot: number;
  name: string;
  /** Nothing once that is out of date. */
  view: View | undefined;
  ops: Int32Array;
  targets: readonly Target[];
}

export class Screen {
  /** From the bottom up. It is never changed in place, so keep it and set it again to go back. */
  #views: readonly View[] = [];
  #isStale = false;
  /** Those of the views that no page hides. */
  shownLayers: readonly Layer[] = [];
  layout = layoutOf(SCREEN_WIDTH, SCREEN_HEIGHT, false, false);
  #width = SCREEN_WIDTH;
  #height = SCREEN_HEIGHT;
  #covered = 0;
  hasPointer = false;
  /** It lies over all the views, whatever becomes of them. */
  pointerButton: View | undefined;
  /** For the field and for pages. Each is made when it is first needed. */
  #layouts: (Layout | undefined)[] = [this.layout];
  /** The one that was used longest ago is first. */
  readonly #layers = Array.from({ length: UI_LAYERS }, (_, slot): Layer => (
    { slot, name: "", view: undefined, ops: new Int32Array(0), targets: [] }
  ));
  readonly #named = new Map<string, Layer>();
  readonly #ops: OpWriter;

  constructor(ops: OpWriter, readonly font: Uint8Array) {
    this.#ops = ops;
  }

  get views(): readonly View[] {
    return this.#views;
  }

  set views(views: readonly View[]) {
    this.#views = views;
    this.#isStale = true;
  }

  /** Puts a view on top. It takes the place of any of the same name, with no entrance. */
  show(view: View): void {
    this.views = [...this.#views.filter(({ name }) => name !== view.name), view];
    this.repaint(view);
  }

  /** Call it when what a view shows has changed. */
  repaint({ name }: Pick<View, "name">): void {
    const layer = this.layerNamed(name);
    if (layer) layer.view = undefined;
    this.#isStale = true;
  }

  hide(name: string): void {
    this.views = this.#views.filter((view) => view.name !== name);
  }

  clear(): void {
    this.views = [];
  }

  layerNamed(name: string): Layer | undefined {
    return this.#named.get(name);
  }

  setPointer(hasPointer: boolean, button: View | undefined): void {
    if (hasPointer !== this.hasPointer) this.#layouts = [];
    else if (button === this.pointerButton) return;
    this.hasPointer = hasPointer;
    this.pointerButton = button;
    this.#isStale = true;
  }

  /** Ends a tick: paints what is out of date, and tells the core what is shown. */
  emit(width: number, height: number, covered = 0): void {
    if (width !== this.#width || height !== this.#height || covered !== this.#covered) {
      this.#covered = covered;
      this.#width = width;
      this.#height = height;
      this.#layouts = [];
    } else if (!this.#isStale) return;
    this.#isStale = false;
    this.#paintAll();
  }

  #paintAll(): void {
    const shown = uncovered(this.#views).concat(this.pointerButton ?? []);
    const isPaged = shown[0]?.isPage ?? false;
    const layout = this.#layouts[+isPaged] ??= layoutOf(
      this.#width,
      this.#height,
      this.hasPointer,
      isPaged,
      this.#covered,
    );
    if (layout !== this.layout) { for (const layer of this.#layers) layer.view = undefined; }
    this.layout = layout;

    const layers = shown.map((view) => this.#painted(view));
    const before = this.shownLayers;
    this.shownLayers = layers;
    if (layers.length === before.length && layers.every((one, at) => one === before[at])) return;
    const slots = layers.map(({ slot }) => slot);
    this.#ops.words.set(slots, this.#ops.begin(OPS.uiStack.code, slots.length));
  }

  #painted(view: View): Layer {
    const layer = this.layerNamed(view.name) ?? this.#takeLayer(view.name);
    if (layer.view === view) return layer;
    const ops = this.#ops, entrance = view.entrance ?? FROM_BELOW;
    const painter = new Painter(ops, this.font, this.layout);
    ops.write(OPS.uiLayer, layer.slot, entrance[0], entrance[1]);
    const start = ops.count;
    view.paint(painter);
    layer.view = view;
    layer.ops = ops.words.slice(start, ops.count);
    layer.targets = painter.targets;
    return layer;
  }

  #takeLayer(name: string): Layer {
    const layers = this.#layers;
    const isFree = (layer: Layer) =>
      !this.shownLayers.includes(layer) && !this.#views.some((view) => view.name === layer.name);
    const free = layers.findIndex(isFree);
    if (free < 0) throw new RangeError(`The screen holds at most ${UI_LAYERS} views`);
    const [layer] = layers.splice(free, 1);
    layers.push(layer);
    this.#named.delete(layer.name);
    this.#named.set(layer.name = name, layer);
    return layer;
  }
}

function uncovered(views: readonly View[]): readonly View[] {
  let page = views.length - 1;
  while (page > 0 && !views[page].isPage) page--;
  if (page <= 0) return views;
  const through = views.slice(0, page).filter((view) => view.showsOverPages);
  return [views[page], ...through, ...views.slice(page + 1)];
}
