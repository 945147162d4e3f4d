import assert from "node:assert/strict";
import { settingTitle, valueNames } from "../../guest/mod.ts";
import { allows, SETTING_GROUPS, SETTING_KEYS, SETTINGS } from "../../schema/settings.ts";
import { readSettings } from "./set-flag.ts";

Deno.test("every value of every setting can be set by its key and by the menu's words", () => {
  for (const key of SETTING_KEYS) {
    assert.ok(allows(key, SETTINGS[key].initial), key);
    assert.equal(valueNames(key, "en").length, SETTINGS[key].values.length, key);
    SETTINGS[key].values.forEach((value, position) => {
      const inWords = `${settingTitle(key, "en")}=${valueNames(key, "en")[position]}`;
      assert.deepEqual(readSettings([`${key}=${value}`]), { [key]: value });
      assert.deepEqual(readSettings([inWords]), { [key]: value });
    });
  }
  assert.deepEqual(readSettings(["rung=vita", "instant-text=on", "run=on", "run=off"]), {
    rung: 1,
    instantText: true,
    running: false,
  });
});

Deno.test("a wrong name or value is refused with those that would do", () => {
  assert.throws(() => readSettings(["run"]), /Write NAME=VALUE/);
  assert.throws(() => readSettings(["constructor=1"]), /no setting named .*There are: .*pitch/);
  assert.throws(() => readSettings(["pitch=36"]), /Choose one of 0, 15, 35, 50, 75/);
  assert.throws(() => readSettings(["volume=-1"]), /volume cannot be/);
});

Deno.test("the settings stand in their groups, after the rows that tapes count on", () => {
  const groups = SETTING_KEYS.map((key) => SETTING_GROUPS.indexOf(SETTINGS[key].group));
  assert.deepEqual(groups, groups.toSorted((one, other) => one - other));
  assert.equal(
    SETTING_KEYS.slice(0, 9).join(" "),
    "letterTicks battleAnimations battleShift pitch rung time swapButtons volume tradeEvolution",
  );
});
