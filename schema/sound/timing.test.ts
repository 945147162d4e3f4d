import assert from "node:assert/strict";
import { COMMANDS } from "./format.ts";
import { timeTracks } from "./timing.ts";

const { call, end, loop, tempo } = COMMANDS;

/** Times tracks laid out at addresses 0, 100 and so on. */
function time(tracks: Record<number, number[]>, tempoShift?: number) {
  const code = Object.values(tracks);
  const starts = Object.keys(tracks).map((voice, index) => ({
    voice: +voice,
    address: 100 * index,
  }));
  const read = (address: number) => code[Math.floor(address / 100)][address % 100];
  const timed = timeTracks(read, starts, tempoShift);
  return { ticks: timed.tracks.map((track) => track.ticks), loops: timed.loops };
}

const raw = (ticks: number) => [0x20 | ticks - 1, end, end, end];

Deno.test("an effect lasts its notes, and one tick more to end", () => {
  assert.deepEqual(time({ 4: [...raw(5), ...raw(16), end] }), { ticks: [22], loops: false });
});

Deno.test("calls and counted loops are followed", () => {
  const track = [call, 8, 0, loop, 3, 0, 0, end, ...raw(2), end];
  assert.deepEqual(time({ 4: track }).ticks, [7]);
});

Deno.test("a jump forwards is not a song's loop, but a jump back is", () => {
  const track = [0xd2, 0, loop, 0, 7, 0, end, 0x03, loop, 0, 7, 0];
  assert.deepEqual(time({ 0: track }), { ticks: [9], loops: true });
});

Deno.test("one track's tempo holds for the others, and fractions of a tick add up", () => {
  assert.deepEqual(time({ 0: [tempo, 1, 128, end], 1: [0, 0, 0, 0, end] }).ticks, [1, 7]);
});

Deno.test("a cry's tempo stretches its tones until its first track ends, and never its noise", () => {
  const noise = [0x27, 0, 0, end];
  const timed = time({ 4: [...raw(8), end], 5: [...raw(8), ...raw(8), end], 7: noise }, 0);
  assert.deepEqual(timed.ticks, [5, 13, 9]);
});

Deno.test("a track that calls itself for ever is an error, not a hang", () => {
  assert.throws(() => time({ 4: [call, 0, 0] }), /neither ends nor loops/);
});
