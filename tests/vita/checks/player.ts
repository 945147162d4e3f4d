/** The Vita as a player meets it: with no autopilot, by its buttons and sticks. */

import assert from "node:assert/strict";
import { writeGuest } from "../../../packager/guest.ts";
import { FIGURES_DRAWN } from "../../../schema/console.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { type CartridgeId, randomisedId } from "../../../schema/releases.ts";
import { decodeFigures, encodePlan, FIGURES_FILE, PLAN_FILE } from "../../console/autopilot.ts";
import type { Check, ReportFolder } from "../../console/checks/check.ts";
import { compareFrames, isTolerated } from "../../support/compare-frames.ts";
import { assertSkipsThePagesData } from "../../console/pak-reads.ts";
import { probeGuest, readProbe } from "../../console/probe.ts";
import { framesAt } from "../../../headless/tape/frames.ts";
import { parseTape, runTape } from "../../../headless/tape/mod.ts";
import { PAD_BUTTONS, type PadState } from "../../emulators/vita/mocks/pad.ts";
import type { TestVita } from "../test-vita.ts";
import type { Vita } from "../../emulators/vita/vita.ts";

const TITLE_FRAMES = 150;
const LOG_BATCH_FRAMES = 256;

const INPUTS: [PadState, keyof typeof BUTTONS | undefined][] = [
  [{ buttons: PAD_BUTTONS.SCE_CTRL_CROSS }, "B"],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_TRIANGLE }, "FAST"],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_SELECT }, "SELECT"],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_UP }, "UP"],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_DOWN }, "DOWN"],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_LEFT }, "LEFT"],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_RIGHT }, "RIGHT"],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_LTRIGGER }, "L"],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_RTRIGGER }, "R"],
  [{ left: [140, 0] }, "UP"],
  [{ left: [100, 255] }, "DOWN"],
  [{ left: [0, 90] }, "LEFT"],
  [{ left: [255, 160] }, "RIGHT"],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_SQUARE, left: [255, 128] }, "CAMERA"],
  [{ left: [160, 100], right: [0, 160] }, undefined],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_START }, "START"],
  [{ buttons: PAD_BUTTONS.SCE_CTRL_CIRCLE }, "A"],
];

function press(vita: Vita, held: PadState): void {
  vita.pad.held = held;
  vita.run(1);
  vita.pad.held = {};
  vita.run(1);
}

export function playerChecks(device: TestVita, reports: ReportFolder): Check[] {
  return [
    { name: "first-start", run: () => firstStart(device, reports) },
    { name: "folders", run: () => Promise.try(() => folders(device)) },
    { name: "pad", run: () => pad(device, reports) },
    { name: "camera", run: () => camera(device, reports) },
    { name: "probe", run: () => probe(device) },
  ];
}

/** On a card with no folder yet, and on one that is full, the film is the sim's on the `vita` rung. */
async function firstStart(
  { start, game, render }: TestVita,
  reports: ReportFolder,
): Promise<string> {
  for (const isFull of [false, true]) {
    using vita = start();
    vita.card.isFull = isFull;
    vita.run(TITLE_FRAMES);
    assert.equal(
      vita.text("boot.txt"),
      isFull ? "" : "started\nscreen\nmemory\ngraphics\nplaying\n",
    );
    assert.deepEqual(vita.kernel.clocks, { cpu: 444, bus: 222, gpu: 222, crossbar: 166 });

    // The latest scene is still being drawn.
    const ticks = vita.gxm.loads.length - 1;
    assert.ok(ticks > TITLE_FRAMES - 5, `${ticks} pictures in ${TITLE_FRAMES} frames`);
    const played = await runTape(game, parseTape(`wait ${ticks}`, "the title"), {
      film: true,
      rung: "vita",
    });
    const [{ rgba }] = await framesAt(render, game.pak, played, [ticks - 1], "pixels");
    const difference = compareFrames(vita.screen(), rgba!);
    await reports.keepFrames("first-start", [vita.screen(), rgba!, difference.map]);
    assert.ok(isTolerated(difference), `The film differs by ${difference.blots} blots`);
    assertSkipsThePagesData(game.pak, vita.card.reads);
  }
  return "the film is on the screen, even with a full card; none of the page's data is read";
}

/** Under the longest names of each kind, the game starts, and writes to a folder of that name. */
function folders({ start, installed }: TestVita): string {
  const ids = ["blue-de", randomisedId("yellow", "0189abef")] satisfies CartridgeId[];
  for (const cartridge of ids) {
    const named = { ...installed, "cartridge.txt": new TextEncoder().encode(cartridge) };
    using vita = start({ installed: named, cartridge });
    vita.run(5);
    assert.match(vita.text("boot.txt"), /^started\n/, `${cartridge} has no log in its folder`);
  }
  return `${ids.join(" and ")} each have a folder`;
}

/** A stored setting shows the figures and logs them, and the log holds the guest's buttons. */
async function pad({ start }: TestVita, reports: ReportFolder): Promise<string> {
  using unmetered = start();
  unmetered.run(TITLE_FRAMES);
  const plain = unmetered.screen();
  const settings = new TextEncoder().encode('{"version":1,"figures":true}');
  using vita = start({ files: { "settings.json": settings } });
  vita.run(TITLE_FRAMES);
  const metered = vita.screen();
  await reports.keepFrames("figures", [metered]);
  assert.ok(
    metered[0] + metered[1] + metered[2] < (plain[0] + plain[1] + plain[2]) / 2,
    "No panel is shown",
  );

  for (const [held] of INPUTS) press(vita, held);
  vita.runUntilFile(FIGURES_FILE, LOG_BATCH_FRAMES);
  vita.run(2);
  const figures = decodeFigures(vita.files()[FIGURES_FILE]);
  const drawn = figures.filter(({ flags }) => flags & FIGURES_DRAWN);
  assert.deepEqual(
    drawn.map(({ buttons }) => buttons).filter(Boolean),
    INPUTS.flatMap(([, button]) => button ? [BUTTONS[button]] : []),
  );
  const isHurried = ({ buttons }: typeof figures[number]) => buttons === BUTTONS.FAST;
  assert.ok(figures.every((one) => drawn.includes(one) || isHurried(one)), "A frame was dropped");
  return "every button and both sticks arrive; a setting shows and logs the figures";
}

/** An autopilot that only waits leaves the pad to the player. */
async function camera(device: TestVita, reports: ReportFolder): Promise<string> {
  const { start, game, render } = device;
  const tape = "hold CAMERA+RIGHT 10\nhold CAMERA+DOWN 10\nwait 60\nmark turned";
  const played = await runTape(game, parseTape(tape, "the camera"), { rung: "vita" });
  const [{ rgba }] = await framesAt(render, game.pak, played, [played.marks[0].tick], "pixels");
  const idle = encodePlan({ options: played.options, buttons: new Array(1000).fill(0), marks: [] });
  const square = PAD_BUTTONS.SCE_CTRL_SQUARE;
  const ways: PadState[][] = [
    [{ right: [255, 128] }, { right: [128, 255] }],
    [{ buttons: square, left: [255, 128] }, { buttons: square, left: [128, 255] }],
  ];
  for (const pushes of ways) {
    using vita = start({ files: { [PLAN_FILE]: idle } });
    while (vita.gxm.loads.length < 2) vita.run(1);
    for (const held of pushes) {
      vita.pad.held = held;
      vita.run(10);
    }
    vita.pad.held = {};
    vita.run(60);
    const difference = compareFrames(vita.screen(), rgba!);
    await reports.keepFrames("camera", [vita.screen(), rgba!, difference.map]);
    assert.ok(isTolerated(difference), `The view differs by ${difference.blots} blots`);
  }
  return "the right stick turns and zooms the view, and so does the left with SQUARE";
}

async function probe({ start, installed, game }: TestVita): Promise<string> {
  const guest = writeGuest(await probeGuest(), game.pak);
  using vita = start({ installed: { ...installed, "guest.bin": guest } });
  vita.pad.held = { buttons: PAD_BUTTONS.SCE_CTRL_CIRCLE, left: [0, 128] };
  vita.runUntilFile("fault.txt", 90);
  assert.equal(readProbe(vita.text("fault.txt")), BUTTONS.A | BUTTONS.LEFT);
  return "arithmetic as in V8";
}
