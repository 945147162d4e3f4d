import { ModFault, quickJsGuest } from "../../modding/running/mod.ts";
import type { Guest } from "../../schema/host.ts";
import { download, QUICKJS_FILE } from "../catalogue.ts";

/**
 * A guest with mods, in the sandbox. The page asks things of a guest at any time, so once a mod has
 * stopped it, only `frame` throws: questions get their last answers, and nothing else is done.
 */
export async function sandboxedGuest(script: string): Promise<Guest> {
  const inside = await quickJsGuest(await download(QUICKJS_FILE), script);
  function lasting<Args extends unknown[], Answer>(ask: (...args: Args) => Answer) {
    let last: Answer;
    return (...args: Args): Answer => {
      try {
        return last = ask(...args);
      } catch (error) {
        if (error instanceof ModFault) return last;
        throw error;
      }
    };
  }
  const questions = {
    status: lasting(inside.status),
    save: lasting(inside.save),
    playthrough: lasting(inside.playthrough),
    settings: lasting(inside.settings),
    isFastLatched: lasting(inside.isFastLatched),
  };
  return {
    ...questions,
    boot(host, options) {
      inside.boot(host, options);
      for (const ask of Object.values(questions)) ask();
    },
    frame: inside.frame,
    observation: inside.observation,
    suspend: lasting(inside.suspend),
    changeSettings: lasting(inside.changeSettings),
    latchFast: lasting(inside.latchFast),
    warp: lasting(inside.warp),
  };
}
