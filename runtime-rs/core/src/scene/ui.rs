//! The Game Boy's 20×18 grid of tiles. Whatever falls outside it is clipped.

use super::{OUT_OF_RANGE, Problem, narrow};
use crate::schema::{INK_COUNT, UI_COLUMNS, UI_ROWS};

pub(crate) const COLUMNS: usize = UI_COLUMNS as usize;
pub(crate) const ROWS: usize = UI_ROWS as usize;

#[derive(Clone, Copy, Default)]
pub(crate) struct Square {
    pub tile: u8,
    pub ink: u8,
}

#[derive(Default)]
pub(crate) struct Grid {
    pub rows: [[Square; COLUMNS]; ROWS],
    pub fold: usize,
}

/// Column, row, width and height.
type Rectangle = [i32; 4];

impl Grid {
    fn squares(&mut self, rectangle: Rectangle) -> impl Iterator<Item = &mut Square> {
        let [column, row, width, height] = rectangle;
        let clip = |start: i32, length: i32, limit: usize| {
            let clamp = |at: i32| at.clamp(0, limit as i32) as usize;
            clamp(start)..clamp(start.saturating_add(length.max(0)))
        };
        let columns = clip(column, width, COLUMNS);
        self.rows[clip(row, height, ROWS)].iter_mut().flat_map(move |row| &mut row[columns.clone()])
    }

    pub fn colour(&mut self, rectangle: Rectangle, ink: u8) -> Result<(), Problem> {
        if u32::from(ink) >= INK_COUNT {
            return Err(OUT_OF_RANGE);
        }
        self.squares(rectangle).for_each(|square| square.ink = ink);
        Ok(())
    }

    pub fn write(&mut self, column: i32, row: i32, tiles: &[i32]) -> Result<(), Problem> {
        for (index, &tile) in (0..).zip(tiles) {
            let tile = narrow(tile)?;
            let place = [column.saturating_add(index), row, 1, 1];
            self.squares(place).for_each(|square| square.tile = tile);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rectangles_and_texts_are_clipped_to_the_grid() {
        let mut grid = Grid::default();
        grid.colour([18, -5, i32::MAX, 6], 2).unwrap();
        grid.write(19, 0, &[8, 9]).unwrap();
        let shown = |row: usize| grid.rows[row].map(|square| (square.tile, square.ink));
        assert_eq!(shown(0)[17..], [(0, 0), (0, 2), (8, 2)]);
        assert_eq!(shown(1), [(0, 0); COLUMNS]);
    }
}
