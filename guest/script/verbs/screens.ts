import { endGame } from "../../features/screens/ending/mod.ts";
import type { State } from "../../base/state-stack.ts";
import type { Script } from "../../base/script.ts";
import { type CashierLines, visitCashier } from "../../features/game-corner/cashier.ts";
import { showDexEntry } from "../../features/screens/dex-entry.ts";
import { ratePokedex } from "../../features/screens/dex-rating.ts";
import { showDiploma } from "../../features/screens/diploma.ts";
import { visitDayCare } from "../../features/services/day-care.ts";
import { visitNameRater } from "../../features/services/name-rater.ts";
import { markSeen } from "../../rules/party/player.ts";
import type { Names } from "../names.ts";
import type { Ui } from "../../ui/context.ts";
import type { FieldContext } from "../../world/context.ts";
import type { WorldContext } from "../../world/world.ts";
import type { Ref } from "../../data/game-data.ts";
import { showPicture } from "../../features/hidden-events/readings.ts";
import {
  type AilmentBoard,
  readAilmentBoard,
  readLinkBoard,
} from "../../features/hidden-events/blackboards.ts";

/** What a state of a story's own has to work with. It pops itself off `stack`. */
export type StateContext = Ui & Pick<FieldContext, "stack">;

/** The engine's screens and services. */
export function screenVerbs<N extends Names>(game: FieldContext) {
  const { data, progress } = game;
  return {
    /**
     * Shows a species' page of the Pokédex. Unless it is owned, much is blank, and it counts as seen.
     * A page shown `inFull` leaves no mark.
     */
    showDexEntry(species: Ref<N["species"]>, inFull = false): Script {
      const id = data.id("species", species);
      if (!inFull) markSeen(data.battleData, progress, id);
      return showDexEntry(game, id, inFull);
    },

    /** The professor's verdict on the Pokédex. */
    ratePokedex(): Script {
      return ratePokedex(game);
    },

    /** Leaves a creature to be raised, or pays to have it back. */
    visitDayCare(): Script {
      return visitDayCare(game);
    },

    visitNameRater: (): Script => visitNameRater(game),

    /** The Game Corner's clerk sells coins. Her lines are Red's, unless others are given. */
    visitCashier: (lines?: CashierLines<N["text"]>): Script => visitCashier(game, lines),

    showDiploma: (): Script => showDiploma(game),

    /** Shows a picture in a box, until a button is pressed. */
    showPicture: (label: string): Script => showPicture(game, data.picture(label)),

    readLinkBoard: (): Script => readLinkBoard(game),

    readAilmentBoard: (board: AilmentBoard<N["text"]>): Script => readAilmentBoard(game, board),

    /** Records the party in the Hall of Fame, saves, rolls the credits and goes back to the title. */
    endGame(): Script {
      return endGame(game);
    },

    /** Plays a screen of the pack's own, which is written with `screen-kit.ts`. */
    showScreen: <Result>(screen: (game: WorldContext) => Script<Result>) => screen(game),

    /** Gives the game to a menu or a battle, and goes on when that has popped itself. */
    *open<Opened extends State>(make: (game: StateContext) => Opened): Script<Opened> {
      const state = make(game);
      game.stack.push(state);
      yield;
      return state;
    },
  };
}
