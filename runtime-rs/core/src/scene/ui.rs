//! The Game Boy's 20×18 grid of tiles. Whatever falls outside it is clipped.

use super::{OUT_OF_RANGE, Problem, narrow};
use crate::schema::{BLANK_TILE, INK_COUNT, UI_COLUMNS, UI_ROWS};

pub(crate) const COLUMNS: usize = UI_COLUMNS as usize;
pub(crate) const ROWS: usize = UI_ROWS as usize;

#[derive(Clone, Copy, Default)]
pub(crate) struct Square {
    tile: u8,
    pub ink: u8,
    /// Its place, from 1, in the latest text; 0 when it is not part of that.
    letter: u8,
    unrevealed: bool,
}

impl Square {
    pub fn shown_tile(&self) -> u8 {
        if self.unrevealed { BLANK_TILE as u8 } else { self.tile }
    }
}

#[derive(Default)]
pub(crate) struct Grid {
    pub rows: [[Square; COLUMNS]; ROWS],
    pub fold: usize,
    text_row: usize,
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

    pub fn fill(&mut self, rectangle: Rectangle, tile: u8) {
        for square in self.squares(rectangle) {
            *square = Square { tile, ink: square.ink, ..Square::default() };
        }
    }

    pub fn colour(&mut self, rectangle: Rectangle, ink: u8) -> Result<(), Problem> {
        if u32::from(ink) >= INK_COUNT {
            return Err(OUT_OF_RANGE);
        }
        self.squares(rectangle).for_each(|square| square.ink = ink);
        Ok(())
    }

    pub fn write(&mut self, column: u8, row: i32, tiles: &[i32]) -> Result<(), Problem> {
        self.rows[self.text_row].iter_mut().for_each(|square| square.letter = 0);
        self.text_row = row.clamp(0, ROWS as i32 - 1) as usize;
        let squares = self.squares([column.into(), row, COLUMNS as i32, 1]);
        for ((square, &tile), letter) in squares.zip(tiles).zip(1..) {
            *square = Square { tile: narrow(tile)?, ink: square.ink, letter, unrevealed: false };
        }
        Ok(())
    }

    pub fn reveal(&mut self, count: u8) {
        for square in self.rows[self.text_row].iter_mut().filter(|square| square.letter > 0) {
            square.unrevealed = square.letter > count;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(grid: &Grid, row: usize) -> [u8; COLUMNS] {
        grid.rows[row].map(|square| square.shown_tile())
    }

    #[test]
    fn revealing_blanks_only_the_rest_of_the_latest_text() {
        let mut grid = Grid::default();
        grid.write(0, 3, &[1, 2]).unwrap();
        grid.write(2, 3, &[3, 4, 5]).unwrap();
        grid.reveal(1);
        assert_eq!(shown(&grid, 3)[..6], [1, 2, 3, 0x7f, 0x7f, 0]);
        grid.reveal(3);
        assert_eq!(shown(&grid, 3)[..6], [1, 2, 3, 4, 5, 0]);
    }

    #[test]
    fn a_rectangle_is_clipped_to_the_grid() {
        let mut grid = Grid::default();
        grid.fill([18, -5, i32::MAX, 6], 9);
        assert_eq!(shown(&grid, 0)[17..], [0, 9, 9]);
        assert_eq!(shown(&grid, 1), [0; COLUMNS]);
    }
}
