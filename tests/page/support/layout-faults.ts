/// <reference lib="dom" />

/** The handset, with the header, must be in view as it is. The others may be scrolled through. */
export type Part = "handset" | "cards" | "dialog";

/**
 * Runs in the page, and says what is wrong with a part's controls. The game may write anywhere in
 * its picture but the sides that it is told are covered, so they must be clear of the rest.
 */
export function layoutFaults(part: Part): string[] {
  const FINGER = 44;
  const LEAST_PICTURE_HEIGHT = 96;
  const WITHIN = { handset: "header, #handset", cards: "aside, footer", dialog: "dialog[open]" };
  /** These give way where there is no room, or where they have nothing to do. */
  const OPTIONAL =
    "#volume, #share, #screenshot, #next-camera, #begin, #show-cartridges, .for-photo";
  const root = document.documentElement;
  const isTouch = navigator.maxTouchPoints > 0;
  const byId = (id: string) => document.getElementById(id)!;
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const faults: string[] = [];
  const report = ({ id, ariaLabel, textContent }: Element, fault: string) =>
    faults.push(`${id || ariaLabel || textContent} ${fault}`);

  const [width, height] = [innerWidth, innerHeight];
  const unsafe = ["top", "right", "bottom", "left"]
    .map((side) => parseFloat(root.style.getPropertyValue(`--unsafe-${side}`)) || 0);
  const isInView = ({ top, right, bottom, left }: DOMRect) =>
    right > left &&
    [top, width - right, height - bottom, left].every((gap, side) => gap > unsafe[side] - 0.5);
  const picture = boxOf(byId("screen"));
  const covered = parseFloat(getComputedStyle(byId("screen")).paddingLeft);
  const isOnPicture = ({ top, right, bottom, left }: DOMRect) =>
    Math.min(right, picture.right - covered) - Math.max(left, picture.left + covered) > 0.5 &&
    Math.min(bottom, picture.bottom) - Math.max(top, picture.top) > 0.5;

  if (root.scrollWidth > width) faults.push("The page is too wide");
  const notices = byId("notices");
  if (part === "handset") {
    const { top, right, bottom, left } = picture;
    const isSideways = root.matches(".sideways");
    if (!isSideways && !isInView(picture)) faults.push("The picture is out of view");
    const gaps = [
      ...isSideways || root.matches(".full") ? [left, width - right] : [],
      ...isSideways ? [top, notices.firstChild ? 0 : height - bottom] : [],
    ];
    if (gaps.some((gap) => Math.abs(gap) > 0.5)) faults.push("The picture has a bar");
    if (picture.height !== boxOf(byId("glass")).height) faults.push("The picture has a border");
    if (!["next-camera", "touch"].some((id) => byId(id).offsetWidth > 0)) {
      faults.push("No camera can be chosen");
    }
    if (byId("screen").offsetHeight < LEAST_PICTURE_HEIGHT) faults.push("The picture is too small");
    if (isOnPicture(boxOf(notices))) faults.push("The notices are on the picture");
    const isShown = (id: string) => isInView(boxOf(byId(id)));
    if (!["choose-rom", "show-cartridges"].some(isShown)) faults.push("No ROM can be chosen");
    if (!root.matches(".pressed") && !notices.firstChild && !isShown("begin")) {
      faults.push("A newcomer has no prompt");
    }
  }

  const controls = document
    .querySelectorAll<HTMLElement>(`:is(${WITHIN[part]}) :is(button, input, a, summary)`);
  if (controls.length === 0) faults.push("There are no controls");
  for (const control of controls) {
    if (control.offsetWidth === 0) {
      const isNeeded = control.closest("#touch") ? isTouch : !control.matches(OPTIONAL);
      if (part === "handset" && isNeeded) report(control, "is missing");
      continue;
    }
    if (part !== "handset") control.scrollIntoView({ block: "center" });
    else if (notices.contains(control)) {
      notices.scrollTop += boxOf(control).top - boxOf(notices).top - 2;
    }
    const box = boxOf(control);
    const [top, right, bottom, left] = [box.top + 1, box.right - 1, box.bottom - 1, box.left + 1];
    const middle = [(left + right) / 2, (top + bottom) / 2];
    const points = [middle, [left, top], [right, top], [left, bottom], [right, bottom]];
    if (!isInView(box)) report(control, "is out of view");
    else if (!points.every(([x, y]) => control.contains(document.elementFromPoint(x, y)))) {
      report(control, "is covered");
    }
    if (isTouch && Math.min(box.width, box.height) < FINGER - 0.01) report(control, "is too small");
    if (control.matches(".button") && control.scrollWidth > control.offsetWidth) {
      report(control, "is narrower than its words");
    }
    // These go once play has begun, and without a thumb the tools come back only for the mouse.
    const passes = root.matches(".sideways") && (!isTouch || control.id === "begin");
    if (part === "handset" && !passes && isOnPicture(box)) report(control, "is on the picture");
  }
  return faults;
}
