/**
 * Rows of tiles from rows of hexadecimal numbers, for a thing's `match`. `0a|0b` is either tile and
 * `--` is any.
 */
export function pattern(...rows: string[]): (number[] | null)[][] {
  return rows.map((row) =>
    row.split(" ").map((cell) =>
      cell === "--" ? null : cell.split("|").map((tile) => parseInt(tile, 16))
    )
  );
}
