import { TALK_KINDS, type TalkRecord } from "../../schema/records/talk.ts";
import type { Outcome } from "../rules/battle/mod.ts";
import { battleFoe, type Foe } from "../world/battles.ts";
import { challenge, engage } from "../world/trainers.ts";
import type { Game } from "../game.ts";
import { endGame } from "../features/screens/ending/mod.ts";
import type { State } from "../base/state-stack.ts";
import type { Script } from "../base/script.ts";
import type { Names } from "./story.ts";
import { InventoryVerbs } from "./verbs/inventory.ts";

/**
 * All that a script can see and do, gathered from the layers in `verbs/`. Verbs that take time are
 * generators, to be called with `yield*`.
 */
export class Scene<N extends Names = Names> extends InventoryVerbs<N> {
  /** Fights a trainer or a wild creature. A black-out ends the script. */
  battle(foe: Foe<N>): Script<Outcome> {
    return battleFoe(this.game, foe);
  }

  /** Fights a person of this map as the trainer that the map says they are. */
  fight(who: N["talk"], defeated: N["text"]): Script {
    return engage(this.game, this.person(who), this.id("text", defeated));
  }

  /** What a trainer does by default: challenges and fights, or talks if already beaten. */
  challenge(talk: TalkRecord): Script {
    return challenge(this.game, talk);
  }

  /** Counts as beaten all who would challenge the player on this map by default. */
  retireTrainers(): void {
    const { data, world: { area: { map, people } } } = this.game;
    for (const { entry } of people) {
      const talk = data.talk(map.id, entry.textId);
      if (talk && TALK_KINDS[talk.kind] === "trainer") this.set(talk.beatenEvent);
    }
  }

  /** Hands the player to a service or a screen that is written against the whole game. */
  visit<Result>(service: (game: Game) => Script<Result>): Script<Result> {
    return service(this.game);
  }

  /** Battles are animated from now on, whatever the player has chosen. */
  turnAnimationsOn(): void {
    this.game.settings.battleAnimations = true;
  }

  /** Records the party in the Hall of Fame, saves, rolls the credits and goes back to the title. */
  endGame(): Script {
    return endGame(this.game);
  }

  /** Gives the game to a menu or a battle, and goes on when that has popped itself. */
  *open<Opened extends State>(make: (game: Game) => Opened): Script<Opened> {
    const state = make(this.game);
    this.game.stack.push(state);
    yield;
    return state;
  }
}
