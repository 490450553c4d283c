//! The rat, the pig and the cheese.

use bevy::math::{Vec2, vec2};

use super::canvas::{Canvas, arc, disc, line, oval, polygon, tapered};
use crate::game::palette::rgb;

/// Seen from above, facing East.
pub(super) fn rat(canvas: &mut Canvas) {
    let (fur, edge, pink) = (rgb(0xE5_383B), rgb(0x5E_0F16), rgb(0xFF_B3B8));
    let mirror = |p: Vec2| vec2(p.x, p.y.abs());
    let mut tail = arc((-0.27, 0.14), (0.17, 0.14), 270.0, 110.0);
    tail.push((-0.22, 0.31));
    canvas.outlined(pink, (edge, 0.014), |p| {
        let paws = disc(mirror(p), (-0.15, 0.19), 0.036);
        tapered(p, &tail, (0.03, 0.012)).min(paws)
    });
    canvas.fill(edge, |p| {
        line(
            mirror(p),
            &[(0.38, 0.15), (0.33, 0.03), (0.45, 0.115)],
            0.007,
        )
    });
    canvas.outlined(fur, (edge, 0.02), |p| {
        let head = tapered(p, &[(0.16, 0.0), (0.39, 0.0)], (0.135, 0.035));
        oval(p, (-0.08, 0.0), (0.245, 0.18)).min(head)
    });
    canvas.fill(rgb(0xF0_5E5E), |p| oval(p, (-0.12, 0.0), (0.14, 0.085)));
    canvas.outlined(fur, (edge, 0.016), |p| disc(mirror(p), (0.1, 0.15), 0.085));
    canvas.fill(pink, |p| disc(mirror(p), (0.108, 0.156), 0.056));
    canvas.fill(rgb(0xFF_FFFF), |p| disc(mirror(p), (0.255, 0.052), 0.033));
    canvas.fill(rgb(0x1A_0A0C), |p| {
        disc(mirror(p), (0.265, 0.05), 0.021).min(disc(p, (0.42, 0.0), 0.03))
    });
}

/// Seen from the front.
pub(super) fn pig(canvas: &mut Canvas) {
    let (skin, snout, edge) = (rgb(0xFF_B6C4), rgb(0xF7_86A0), rgb(0x7A_2740));
    let mirror = |p: Vec2| vec2(p.x.abs(), p.y);
    let ear = [(0.1, -0.24), (0.33, -0.36), (0.32, -0.08)];
    canvas.outlined(snout, (edge, 0.022), |p| polygon(mirror(p), &ear) - 0.02);
    canvas.outlined(skin, (edge, 0.022), |p| oval(p, (0.0, 0.03), (0.36, 0.32)));
    canvas.fill(rgb(0xFF_9DB1), |p| disc(mirror(p), (0.245, 0.11), 0.055));
    canvas.outlined(snout, (edge, 0.014), |p| oval(p, (0.0, 0.12), (0.14, 0.1)));
    canvas.fill(edge, |p| oval(mirror(p), (0.05, 0.12), (0.022, 0.036)));
    canvas.fill(rgb(0x2A_1018), |p| disc(mirror(p), (0.14, -0.06), 0.04));
    canvas.fill(rgb(0xFF_FFFF), |p| disc(mirror(p), (0.15, -0.073), 0.013));
}

pub(super) fn cheese(canvas: &mut Canvas) {
    let outline = [
        (-0.26, -0.02),
        (0.1, -0.22),
        (0.26, -0.02),
        (0.26, 0.2),
        (-0.26, 0.2),
    ];
    canvas.outlined(rgb(0xFF_C22E), (rgb(0x8A_5A00), 0.025), |p| {
        polygon(p, &outline)
    });
    canvas.fill(rgb(0xFF_E38A), |p| polygon(p, &outline[..3]));
    canvas.fill(rgb(0xCF_8A0A), |p| {
        let holes = [
            ((-0.14, 0.1), 0.045),
            ((0.03, 0.06), 0.035),
            ((0.16, 0.12), 0.05),
        ];
        let distances = holes.map(|(centre, radius)| disc(p, centre, radius));
        distances.into_iter().fold(f32::MAX, f32::min)
    });
}
