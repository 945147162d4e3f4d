import type { FieldContext } from "../world/context.ts";
import type { ListPlace } from "../ui/menu/scroll-list.ts";

/** For the START menu and all that opens from it. */
export interface MenuContext extends FieldContext {
  /** Where the menu and its lists were left. A save does not keep them. */
  readonly bookmarks: { start: number; party: number; readonly bag: ListPlace };
}
