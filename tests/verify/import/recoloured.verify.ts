/** Yellow's waves and clouds are imported in other shades. Each is found on the cartridge's screen. */

import assert from "node:assert/strict";
import { labelsOf } from "../../../importer/manifest/mod.ts";
import { importRom } from "../../../importer/mod.ts";
import type { Picture } from "../../../schema/gen/picture.ts";
import { Cartridge, startNewGame } from "../../emulators/game-boy/mod.ts";
import { onlyIn } from "../pack.ts";
import { rom, version } from "../reference.ts";

const [WIDTH, HEIGHT] = [160, 144];
const [BACKGROUND_PALETTE, PLAIN_PALETTE] = [0xff47, 0xe4];

/** The glints repeat beyond the screen. */
const WIDEST = 64;

/** The screens of the cartridge that pictures are looked for in. */
class Gallery {
  readonly #screens: Uint8Array[] = [];

  constructor(readonly cartridge: Cartridge) {}

  /** Keeps so many screens, some frames apart. */
  watch(count: number, frames: number): void {
    for (let left = count; left > 0; left--) {
      this.cartridge.run(frames);
      const rgba = this.cartridge.screen();
      this.#screens.push(new Uint8Array(WIDTH * HEIGHT).map((_, at) => 3 - (rgba[4 * at] >> 6)));
    }
  }

  /** Whether all that is not clear in a picture stands on one screen, with its shades `shownAs`. */
  has({ widthTiles, shades }: Picture, shownAs: string): boolean {
    const width = widthTiles * 8;
    const inked = [...shades].map((shade, at) => ({
      x: at % width,
      y: at / width | 0,
      shade: +shownAs[+shade],
    }))
      .filter(({ x, shade }) => shade >= 0 && x < WIDEST);
    assert.ok(inked.length > 0);
    const [first] = inked;
    const offsets = Int32Array.from(inked, ({ x, y }) => (y - first.y) * WIDTH + x - first.x);
    const wanted = Uint8Array.from(inked, ({ shade }) => shade);
    return this.#screens.some((screen) => {
      for (
        let at = screen.indexOf(first.shade);
        at >= 0;
        at = screen.indexOf(first.shade, at + 1)
      ) {
        let pixel = wanted.length - 1;
        while (pixel > 0 && screen[at + offsets[pixel]] === wanted[pixel]) pixel--;
        if (pixel === 0) return true;
      }
      return false;
    });
  }
}

function flight(gallery: Gallery): void {
  gallery.cartridge.runUntil(["YellowIntroScene11"]);
  gallery.watch(1, 4);
}

/** Every set of waves, with nothing in front of it. */
function surfing(gallery: Gallery): void {
  const { cartridge } = gallery;
  startNewGame(cartridge);
  cartridge.jump("SurfingPikachuMinigame");
  cartridge.runUntil(["SurfingMinigame_RunGame"]);
  cartridge.write(BACKGROUND_PALETTE, PLAIN_PALETTE);
  cartridge.write("hLCDCPointer", 0);
  cartridge.write("hWY", HEIGHT);
  cartridge.call("MaskAllAnimatedObjectStructs");
  const start = cartridge.snapshot();
  for (const first of [...cartridge.readBytes("SurfingMinigame_WaveSequenceStarts", 8), 0x6a]) {
    cartridge.restore(start);
    cartridge.write("wSurfingMinigameWaveFunctionNumber", first);
    gallery.watch(3, 60);
  }
}

onlyIn("yellow", "the recoloured pictures", () => {
  const kinds = [[/^FilmCloud/, flight, "-013"], [/^Surf(Wave|Glints)/, surfing, "-012"]] as const;
  for (const [names, show, shownAs] of kinds) {
    Deno.test(`the cartridge shows each picture named ${names.source}, and none with a wrong pixel`, () => {
      const labels = labelsOf(version);
      using cartridge = new Cartridge(rom, (name) => labels.get(name), { screen: true });
      const gallery = new Gallery(cartridge);
      show(gallery);
      const sheets = Object.entries(importRom(rom).sheets).filter(([label]) => names.test(label));
      const missing = sheets.filter(([, picture]) => !gallery.has(picture, shownAs));
      assert.deepEqual(missing.map(([label]) => label), []);
      const [, picture] = sheets[0];
      assert.ok(!gallery.has({ ...picture, shades: picture.shades.replace("1", "2") }, shownAs));
    });
  }
});
