//! A small painter of signed-distance shapes, so that art is sharp at whatever size it is needed.
//!
//! The canvas spans -0.5 to 0.5 both ways, with y down. A shape is a function that gives a
//! point's distance from its edge, negative inside.

use bevy::math::{Vec2, Vec3, Vec4, vec2};
use bevy_egui::egui::Color32;

pub(super) struct Canvas {
    side: u32,
    /// Straight alpha, in sRGB.
    pixels: Vec<Vec4>,
}

impl Canvas {
    pub fn new(side: u32) -> Self {
        Self {
            side,
            pixels: Vec::new(),
        }
    }

    pub fn fill(&mut self, colour: Color32, shape: impl Fn(Vec2) -> f32) {
        let colour = Vec3::new(colour.r().into(), colour.g().into(), colour.b().into());
        // Clear pixels take the first colour, or filtering would leave a dark fringe.
        self.pixels
            .resize((self.side * self.side) as usize, colour.extend(0.0));
        let side = self.side as f32;
        for (y, row) in self.pixels.chunks_mut(self.side as usize).enumerate() {
            let mut x = 0;
            while x < row.len() {
                let point = (vec2(x as f32, y as f32) + 0.5) / side - 0.5;
                let distance = shape(point) * side;
                let cover = (0.5 - distance).clamp(0.0, 1.0);
                if cover > 0.0 {
                    let under = row[x].w * (1.0 - cover);
                    let mixed = (colour * cover + row[x].truncate() * under) / (cover + under);
                    row[x] = mixed.extend(cover + under);
                }
                // Far from the shape, the next pixels cannot touch it either.
                x += ((distance - 1.0) as usize).max(1);
            }
        }
    }

    /// Fills a shape over an outline of the given width.
    pub fn outlined(&mut self, fill: Color32, edge: (Color32, f32), shape: impl Fn(Vec2) -> f32) {
        self.fill(edge.0, |p| shape(p) - edge.1);
        self.fill(fill, shape);
    }

    pub fn into_rgba(self) -> Vec<u8> {
        let bytes = |p: &Vec4| [p.x, p.y, p.z, p.w * 255.0].map(|value| (value + 0.5) as u8);
        self.pixels.iter().flat_map(bytes).collect()
    }
}

pub(super) fn disc(p: Vec2, (x, y): (f32, f32), radius: f32) -> f32 {
    p.distance(vec2(x, y)) - radius
}

pub(super) fn oval(p: Vec2, (x, y): (f32, f32), (wide, tall): (f32, f32)) -> f32 {
    (((p - vec2(x, y)) / vec2(wide, tall)).length() - 1.0) * wide.min(tall)
}

pub(super) fn rounded_square(p: Vec2, half: f32, radius: f32) -> f32 {
    let q = p.abs() - half + radius;
    q.max(Vec2::ZERO).length() + q.max_element().min(0.0) - radius
}

/// A line through `points`, whose half-width runs from the first radius to the second.
pub(super) fn tapered(p: Vec2, points: &[(f32, f32)], (first, last): (f32, f32)) -> f32 {
    let segments = (points.len() - 1) as f32;
    let distances = points.windows(2).enumerate().map(|(index, pair)| {
        let (a, b) = (Vec2::from(pair[0]), Vec2::from(pair[1]));
        let along = ((p - a).dot(b - a) / (b - a).length_squared().max(1e-9)).clamp(0.0, 1.0);
        p.distance(a.lerp(b, along)) - (first + (last - first) * (index as f32 + along) / segments)
    });
    distances.fold(f32::MAX, f32::min)
}

pub(super) fn line(p: Vec2, points: &[(f32, f32)], radius: f32) -> f32 {
    tapered(p, points, (radius, radius))
}

/// A convex polygon, with its corners given clockwise.
pub(super) fn polygon(p: Vec2, corners: &[(f32, f32)]) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let outside = edges.map(|(&a, &b)| {
        let (a, b) = (Vec2::from(a), Vec2::from(b));
        (p - a).perp_dot((b - a).normalize())
    });
    outside.fold(f32::MIN, f32::max)
}

/// Points along part of an ellipse. Angles are in degrees, clockwise from East.
pub(super) fn arc(centre: (f32, f32), radii: (f32, f32), from: f32, to: f32) -> Vec<(f32, f32)> {
    let point = |step: u8| {
        let angle = (from + (to - from) * f32::from(step) / 16.0).to_radians();
        (Vec2::from(centre) + Vec2::from_angle(angle) * Vec2::from(radii)).into()
    };
    (0..=16).map(point).collect()
}
