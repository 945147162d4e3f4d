/// <reference lib="dom" />
/** Reloads, hides and kills the page at random moments, and sees what it comes back with. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { GameData } from "../../../guest/data/game-data.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { readSave } from "../../../guest/rules/save/mod.ts";
import { BUTTONS, type Guest, type Host } from "../../../schema/host.ts";
import type { Start } from "../../../headless/tape/mod.ts";
import { TestGame } from "../../support/test-game.ts";
import { storedFiles } from "./stored.ts";
import type { BrowserProfile } from "./chromium.ts";

declare const voxelmon: Guest;
declare function showFrame(afterMs: number): void;

const HALF_MINUTE_TICKS = 1800;
/** The clock runs while a game that is continued fades in. */
const FADE_TICKS = 24;
const WAYS = ["reload", "hide", "kill"] as const;

export interface Setting {
  readonly id: string;
  readonly record: Host["record"];
  /** Somewhere with wild creatures, and a party that can beat them. */
  readonly start: Start;
  /** The dump's title and path, for a cartridge that the page cooks. */
  readonly dump?: { readonly title: string; readonly path: string };
}

/** What to do in the page. The game then stands still until it is next asked. */
type Program =
  | { readonly kind: "continue" }
  | { readonly kind: "play" | "save"; readonly seed: number; readonly ticks: number };

/**
 * Runs in the page. Says for each tick whether it was in the field, and gives two saves: the game as
 * it first left the title, and its last free moment.
 */
function drive([program, { A, B, START, UP, DOWN, LEFT, RIGHT }]: [Program, typeof BUTTONS]) {
  let seed = "seed" in program ? program.seed : 0;
  const below = (limit: number) =>
    (seed = Math.imul(seed, 1664525) + 1013904223 >>> 0, seed >>> 8) % limit;
  const status = () => voxelmon.status();
  const isFree = () => status().mode === "field" && status().waiting;
  function* tap(button: number) {
    yield* [button, 0];
    while (!status().waiting) yield 0;
    yield 0;
  }
  function* buttons() {
    if (program.kind === "continue") {
      while (!isFree()) yield* tap(A);
      return;
    }
    if (program.kind === "save") {
      while (!isFree()) yield* tap([A, A, B, UP, DOWN][below(5)]);
      yield* tap(START);
      if (status().menu?.name !== "start") return;
      while (status().menu!.cursor !== 0) yield* tap(UP);
      for (const button of [UP, UP, UP, A]) yield* tap(button);
      confirmedAt = isWalking.length;
      yield A;
    }
    for (let left = program.ticks; left > 0;) {
      const choices = status().mode === "field" ? [UP, DOWN, LEFT, RIGHT, A] : [A, A, B];
      const button = choices[below(choices.length)];
      for (let held = button > B ? 1 + below(64) : 2; held > 0 && left > 0; held--, left--) {
        yield button;
      }
      yield 0;
    }
  }

  const isWalking: boolean[] = [];
  let [confirmedAt, isDone] = [-1, false];
  let first: ArrayBuffer | null = null;
  const [pad, { frame }] = [buttons(), voxelmon];
  voxelmon.frame = () => {
    const next = pad.next();
    if ((isDone ||= next.done === true)) return 0;
    const words = frame(next.value!);
    if (program.kind === "continue") first ??= voxelmon.save();
    isWalking.push(status().mode === "field");
    return words;
  };
  while (!isDone) showFrame(250);
  voxelmon.frame = frame;
  const moment = voxelmon.save()!;
  const saves = [first ?? moment, moment].map((save) => new Uint8Array(save).toBase64());
  return { isWalking, confirmedAt, saves, mode: status().mode };
}

/** Interrupts a game so many times, and counts the moments by what was under way. */
export async function interrupt(
  profile: BrowserProfile,
  setting: Setting,
  moments: number,
  seed: number,
) {
  const { id, record, start, dump } = setting;
  const [data, rng] = [new GameData({ record }), seededRng(seed)];
  const below = (limit: number) => (rng.byte() << 8 | rng.byte()) % limit;
  const clockOf = (save: Uint8Array) => readSave(save, data).progress.playTicks;
  const counts: Record<string, number> = {};
  // A reload that meets the browser's own dialog never ends under Playwright.
  await profile.context.addInitScript("confirm = () => true");
  let tab = await profile.openTab();
  let [done, mostTicksLost] = [0, 0];

  async function run(program: Program) {
    const played = await tab.page.evaluate(
      drive,
      [program, BUTTONS] as Parameters<typeof drive>[0],
    );
    const [first, moment] = played.saves.map((text) => Uint8Array.fromBase64(text));
    return { ...played, first, moment };
  }

  /** Leaves the page loading again, and says whether it was told that it was going. */
  async function cut(during: string): Promise<boolean> {
    const way = WAYS[below(WAYS.length)];
    for (const name of [way, during]) counts[name] = (counts[name] ?? 0) + 1;
    done++;
    if (way === "reload") await tab.page.reload();
    else {
      if (way === "hide") await tab.hide();
      await tab.kill();
      tab = await profile.open();
    }
    return way !== "kill";
  }

  /** All of a game but its clock and where its people look. */
  function gameIn(save: Uint8Array) {
    const { progress: { image: _, playTicks: __, ...progress }, whereabouts } = readSave(
      save,
      data,
    );
    return JSON.stringify([progress, whereabouts.map, whereabouts.cellX, whereabouts.cellY]);
  }

  function giveSave(money: number) {
    const { game } = new TestGame(record, start);
    game.progress.money = money;
    const buffer = Buffer.from(game.saves.toBytes());
    return tab.page.setInputFiles("#save-file", { name: "given.sav", mimeType: "", buffer });
  }

  async function cook({ title, path }: NonNullable<Setting["dump"]>, cuts: number) {
    await tab.drop(path);
    await tab.button(`Play ${title}`).waitFor({ state: "attached" });
    for (let left = cuts; left > 0; left--) {
      await tab.page.waitForTimeout(below(2000));
      await cut("cooking");
    }
    await tab.page.locator(`[data-cartridge=${id}]`).waitFor();
    await tab.ready();
  }

  if (dump) await cook(dump, 0);
  await giveSave(0);
  await tab.notice("is now the save");
  let opened = await run({ kind: "continue" });
  while (done < moments) {
    const old = (await storedFiles(tab.page, id)).save;
    const roll = below(100);
    const kind = roll < 25 ? "save" : "play";
    const played = await run({
      kind,
      seed: below(0x10000),
      ticks: below(kind === "save" ? 120 : 3000),
    });
    const where = `at moment ${done} of seed ${seed}`;
    let wasTold = true;
    if (dump && roll >= 97) {
      await tab.button(`Remove ${dump.title}`).click();
      await tab.page.locator("[data-cartridge=demo]").waitFor();
      await cook(dump, 4);
    } else if (roll >= 82) {
      await giveSave(done + 1);
      await tab.page.waitForTimeout(below(6) ** 3);
      wasTold = await cut("importing");
    } else wasTold = await cut(played.confirmedAt >= 0 ? "saving" : played.mode);
    await tab.ready();

    const files = await storedFiles(tab.page, id);
    const kept = Object.entries(files).flatMap(([role, file]) =>
      role === "settings" ? [] : gameIn(file)
    );
    const [since, began] = [clockOf(opened.first), clockOf(opened.moment)];
    opened = await run({ kind: "continue" });
    const resumed = opened.first;
    if (
      roll >= 82 && readSave(files.save, data).progress.money === done && clockOf(files.save) === 0
    ) {
      assert.equal(gameIn(resumed), gameIn(files.save), `The import is not played ${where}`);
      assert.ok(kept.includes(gameIn(old)), `An import lost the save ${where}`);
      assert.ok(kept.includes(gameIn(played.moment)), `An import lost the game ${where}`);
      continue;
    }
    const confirmed = played.confirmedAt < 0 ? clockOf(old) : began + played.confirmedAt;
    assert.ok(clockOf(files.save) >= confirmed, `A SAVE was lost ${where}`);
    if (played.confirmedAt >= 0) {
      assert.ok(Buffer.compare(files.previous, old) === 0, `The save before ${where}`);
    }

    if (gameIn(resumed) === gameIn(played.moment)) continue;
    assert.ok(!wasTold, `The page was told that it was going, and lost play ${where}`);
    const lost =
      played.isWalking.slice(Math.max(0, clockOf(resumed) - FADE_TICKS - began)).filter(Boolean)
        .length;
    assert.ok(clockOf(resumed) >= since, `An older game came back ${where}`);
    assert.ok(lost <= HALF_MINUTE_TICKS, `${lost} ticks were lost ${where}`);
    mostTicksLost = Math.max(mostTicksLost, lost);
  }
  return { counts, mostTicksLost };
}
