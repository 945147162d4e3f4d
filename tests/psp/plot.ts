/** Frame times as a picture: a strip for each run. */

import { type Frame, FRAME_MICROS } from "./frame-model.ts";

const [WIDTH, STRIP, LEFT, HEADING, LEGEND] = [960, 100, 56, 26, 28];
/** The top of a strip. A longer frame is cut off there. */
const TOP_MICROS = 2.5 * FRAME_MICROS;

const SERIES: [label: string, colour: string, micros: (frame: Frame) => number][] = [
  ["modelled frame, in a fade", "#c9c9d4", (frame) => frame.isFading ? frame.micros : 0],
  ["modelled frame", "#e8a33d", (frame) => frame.isFading ? 0 : frame.micros],
  ["CPU", "#2f6690", (frame) => frame.isFading ? 0 : frame.cpuMicros],
];

function strip(name: string, frames: readonly Frame[]): string {
  const y = (micros: number) => (STRIP * (1 - Math.min(1, micros / TOP_MICROS))).toFixed(1);
  const columns = Array.from({ length: WIDTH }, (_, x) => {
    const first = Math.floor(x * frames.length / WIDTH);
    return frames.slice(first, Math.max(first + 1, Math.floor((x + 1) * frames.length / WIDTH)));
  });
  const areas = SERIES.map(([, colour, micros]) => {
    const steps = columns.map((column) => `V${y(Math.max(0, ...column.map(micros)))}h1`);
    return `<path fill="${colour}" d="M0 ${STRIP}${steps.join("")}V${STRIP}z"/>`;
  });
  const rules = [1, 2].map((count) => count * FRAME_MICROS).map((micros) =>
    `<path stroke="#b33" stroke-dasharray="3" d="M0 ${y(micros)}h${WIDTH}"/>` +
    `<text x="-4" y="${y(micros)}" dy="4" text-anchor="end">${(micros / 1000).toFixed(1)} ms</text>`
  );
  const title = `<text y="-4" font-weight="bold">${name}, ${frames.length} frames</text>`;
  return [title, ...areas, ...rules].join("\n");
}

/** An SVG. Each column shows the worst of the frames that fall in it. */
export function plotFrames(runs: ReadonlyMap<string, readonly Frame[]>): string {
  const [width, height] = [LEFT + WIDTH + 8, LEGEND + runs.size * (HEADING + STRIP) + 8];
  const legend = SERIES.map(([label, colour], index) =>
    `<g transform="translate(${LEFT + 200 * index} 10)">` +
    `<rect width="12" height="12" fill="${colour}"/><text x="18" y="10">${label}</text></g>`
  );
  const strips = [...runs].map(([name, frames], index) => {
    const top = LEGEND + HEADING + index * (HEADING + STRIP);
    return `<g transform="translate(${LEFT} ${top})">${strip(name, frames)}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...legend,
    ...strips,
    "</svg>\n",
  ].join("\n");
}
