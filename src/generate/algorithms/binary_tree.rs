//! The binary tree: each cell opens to the north or to the east.

use crate::{
    generate::{Dice, Generator, Recipe, canvas::Canvas, generator::Family},
    maze::{Cancelled, Cell},
    text::msg,
};

pub(in crate::generate) const GENERATOR: Generator = Generator {
    name: "binary-tree",
    title: || msg!("generator-binary-tree"),
    description: || msg!("generator-binary-tree-about"),
    family: Family::Carver,
    build,
};

// With north and west, the way back from the exit would never meet a choice.
fn build(canvas: &mut Canvas, dice: &mut Dice, _: &Recipe) -> Result<(), Cancelled> {
    let ((rows, cols), total) = (canvas.lattice(), canvas.cell_count());
    for row in 0..rows {
        let mut coins = 0;
        for col in 0..cols {
            if col % 64 == 0 {
                coins = dice.word();
            }
            let cell = Cell::new(2 * row, 2 * col);
            let (has_north, has_east) = (row > 0, col + 1 < cols);
            canvas.set(cell, false);
            if has_north || has_east {
                let north = u32::from(has_north & (!has_east | (coins >> (col % 64) & 1 == 1)));
                canvas.set(Cell::new(cell.row - north, cell.col + 1 - north), false);
            }
            canvas.step(cell, canvas.cell_index(cell), total)?;
        }
    }
    Ok(())
}
