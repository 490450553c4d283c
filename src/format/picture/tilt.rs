//! Straightens a page that was scanned at a slight angle.

use super::{frame::Area, ink::Ink};
use crate::maze::{BitGrid, Cell, Size};

/// The steepest slope that is looked for: about five degrees.
const STEEPEST: f64 = 0.09;
const SAMPLE: u64 = 40_000;

/// The slope at which the ink lines up best, if that is not level.
pub(super) fn slope(ink: &BitGrid) -> Option<f64> {
    let size = ink.size();
    let ink_is_most = ink.count() * 2 > size.tiles() as u64;
    // The upper edges of the ink: fewer than its pixels, and as straight.
    let whole = Area::whole(size);
    let is_edge = |cell: &Cell| cell.row > 0 && !ink.get(Cell::new(cell.row - 1, cell.col));
    let mut edges: Vec<_> = whole.inked(ink).filter(is_edge).collect();
    let stride = (edges.len() as u64 / SAMPLE + 1 + u64::from(ink_is_most)) as usize;
    edges = edges.into_iter().step_by(stride).collect();

    let width = f64::from(size.cols());
    let most = (STEEPEST * width) as i32;
    let sharpness = |rise: i32| {
        let mut rows = vec![0_u64; (size.rows() + 2 * most as u32 + 2) as usize];
        for edge in &edges {
            let row = f64::from(edge.row) - f64::from(rise) * f64::from(edge.col) / width;
            rows[(row + f64::from(most) + 0.5) as usize] += 1;
        }
        rows.iter().map(|count| count * count).sum::<u64>()
    };
    let (best, rise) = (-most..=most).map(|rise| (sharpness(rise), rise)).max()?;
    (rise.abs() > 1 && best * 10 > sharpness(0) * 12).then(|| f64::from(rise) / width)
}

/// The picture turned back about its middle, on a page large enough for its corners.
pub(super) fn straightened(ink: &Ink, slope: f64) -> Option<Ink> {
    let old = ink.dark.size();
    let (sin, cos) = slope.atan().sin_cos();
    let (height, width) = (f64::from(old.rows()), f64::from(old.cols()));
    let (rows, cols) = (height + sin.abs() * width, width + sin.abs() * height);
    let size = Size::new(rows as u64 + 1, cols as u64 + 1).ok()?;
    let turned = |plane: &BitGrid| {
        BitGrid::from_fn(size, |cell| {
            let (y, x) = (
                f64::from(cell.row) - rows / 2.0,
                f64::from(cell.col) - cols / 2.0,
            );
            let row = (y * cos + x * sin + height / 2.0).clamp(0.0, height - 1.0);
            let col = (x * cos - y * sin + width / 2.0).clamp(0.0, width - 1.0);
            plane.get(Cell::new(row.round() as u32, col.round() as u32))
        })
    };
    Some(Ink {
        dark: turned(&ink.dark),
        colours: ink
            .colours
            .iter()
            .map(|(tint, plane)| (*tint, turned(plane)))
            .collect(),
        ..*ink
    })
}
