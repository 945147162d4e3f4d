import { DOWN, type Facing, RIGHT } from "../../schema/records/facing.ts";
import type { PersonEntry } from "../../schema/records/map.ts";
import type { Billboard } from "../ui/display/billboard.ts";
import type { Area } from "./area.ts";
import { Walker } from "./walker.ts";

/** A person or object of a loaded map. Its cells count from that map's corner. */
export class Person extends Walker {
  /** The world's tick from which it may choose its next move. */
  restUntil = 0;
  /** A scene is moving it, so it makes no move of its own. */
  directed = false;

  constructor(readonly area: Area, readonly entry: PersonEntry, billboard: Billboard) {
    super(billboard, entry.sprite, entry.spriteFrames);
    this.goHome();
  }

  /** Puts it back as its map has it. */
  goHome(): void {
    const { cellX, cellY, range } = this.entry;
    this.place(cellX, cellY);
    this.facing = range <= RIGHT ? range as Facing : DOWN;
    this.strideTicks = 0;
  }

  turn(facing: Facing): void {
    this.facing = facing;
    this.redraw();
  }

  redraw(): void {
    this.draw(this.area.originX, this.area.originY);
  }
}
