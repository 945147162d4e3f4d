export const NO_SIZE = -1;

/** One of the core's entities, as it should look. Each change is listed once for the emitter. */
export class Billboard {
  /** 0 while hidden. A creature has the number of its picture here. */
  sprite = 0;
  /** A creature's, in 256ths. A sprite has none. */
  size = NO_SIZE;
  facing = 0;
  pose = 0;
  x = 0;
  y = 0;
  hop = 0;
  restyled = false;
  moved = false;
  readonly #changes: ChangeList;

  constructor(readonly entity: number, changes: ChangeList) {
    this.#changes = changes;
  }

  /** `pose` counts through a walk. With `NO_FACING` it is a frame. */
  show(sprite: number, facing: number, pose: number): void {
    this.#restyle(sprite, facing, pose, NO_SIZE);
  }

  /** The figure of a species' front picture. Pose 0 stands and breathes, and 1 to 3 walk. */
  showCreature(picture: number, facing: number, pose: number, size = 256): void {
    this.#restyle(picture, facing, pose, size);
  }

  #restyle(sprite: number, facing: number, pose: number, size: number): void {
    const isSame = sprite === this.sprite && facing === this.facing && pose === this.pose;
    if (isSame && size === this.size) return;
    if (!this.restyled && !this.moved) this.#changes.add(this);
    // The core need not keep a hidden entity's place.
    if (this.sprite === 0) this.moved = true;
    this.restyled = true;
    this.sprite = sprite;
    this.facing = facing;
    this.pose = pose;
    this.size = size;
  }

  hide(): void {
    this.show(0, 0, 0);
  }

  /** Puts its cell's corner at a world pixel, `hop` pixels above the ground. */
  move(x: number, y: number, hop: number): void {
    if (x === this.x && y === this.y && hop === this.hop) return;
    if (!this.restyled && !this.moved) this.#changes.add(this);
    this.moved = true;
    this.x = x;
    this.y = y;
    this.hop = hop;
  }
}

/** The billboards that changed this tick. Its array only grows, so a tick allocates nothing. */
export class ChangeList {
  readonly billboards: Billboard[] = [];
  count = 0;

  add(billboard: Billboard): void {
    this.billboards[this.count++] = billboard;
  }
}
