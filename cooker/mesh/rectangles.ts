import type { Rectangle } from "../art/picture.ts";

/**
 * Covers a grid with few rectangles, each of squares that have one value, by growing each across
 * and then down. Squares whose value is `undefined` are left bare.
 */
export function rectangles<Value>(
  columns: number,
  rows: number,
  valueAt: (column: number, row: number) => Value | undefined,
): (Rectangle & { value: Value })[] {
  const left: (Value | undefined)[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) left.push(valueAt(column, row));
  }
  const all = (start: number, count: number, value: Value) => {
    for (let index = start; index < start + count; index++) if (left[index] !== value) return false;
    return true;
  };

  const found = [];
  for (let start = 0; start < left.length; start++) {
    const value = left[start];
    if (value === undefined) continue;
    const column = start % columns;
    const row = (start - column) / columns;
    let width = 1;
    let height = 1;
    while (column + width < columns && left[start + width] === value) width++;
    while (row + height < rows && all(start + height * columns, width, value)) height++;
    for (let y = 0; y < height; y++) {
      left.fill(undefined, start + y * columns, start + y * columns + width);
    }
    found.push({ left: column, top: row, width, height, value });
  }
  return found;
}
