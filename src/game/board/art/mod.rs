//! Everything that the board draws, painted on demand at the size of a tile on screen.

mod canvas;
mod digits;
mod figures;

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::Color32;
use canvas::{Canvas, disc, line, polygon, rounded_square};
pub(super) use digits::ADVANCE;

/// A picture one tile across. All but the figures are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) enum Shape {
    Tile,
    /// A tile under a landmark, which is drawn at any size.
    Pad,
    /// An outline round a tile.
    Frame,
    /// A band from edge to edge, to be stretched between two tiles.
    Bar,
    Dot,
    Ring,
    Cross,
    Chevron,
    Ripples,
    Flag,
    Character(u8),
    Cheese,
    Rat,
    Pig,
}

/// The shapes painted so far, all at one size.
#[derive(Resource, Default)]
pub(in crate::game) struct Art {
    side: u32,
    images: HashMap<Shape, Handle<Image>>,
}

impl Art {
    /// Starts afresh for tiles this many pixels apart. During a zoom, near enough will do.
    pub fn resize(&mut self, pitch: f64, settled: bool) {
        // Smaller tiles are left to the overview, over which landmarks are drawn enlarged.
        let side = if pitch < 8.0 {
            32
        } else {
            (pitch.round() as u32).min(256)
        };
        let far_off = side * 2 > self.side * 3 || side * 3 < self.side * 2;
        if side != self.side && (settled || far_off) {
            self.side = side;
            self.images.clear();
        }
    }

    /// The part of a tile's picture inside the gap, and its share of the picture's width.
    pub fn tile_face(&self) -> (Rect, f32) {
        let side = self.side.max(8) as f32;
        let face = Rect::new(0.0, 0.0, side, side).inflate(-half_gap(side));
        (face, face.width() / side)
    }

    pub fn image(&mut self, shape: Shape, images: &mut Assets<Image>) -> Handle<Image> {
        let side = match shape {
            // A figure turns, and stays visible when tiles are specks, so it needs more pixels.
            Shape::Rat | Shape::Pig => (self.side * 3 / 2).clamp(48, 256),
            Shape::Character(_) => (self.side / 2).max(16),
            _ => self.side.max(8),
        };
        let paint = || {
            let mut image = picture(UVec2::splat(side), shape.paint(side));
            // White is white in either encoding, and the linear one is filtered sooner.
            if !matches!(shape, Shape::Rat | Shape::Pig | Shape::Cheese) {
                image.texture_descriptor.format = TextureFormat::Rgba8Unorm;
            }
            // Tiles lie pixel on pixel, and filtering them is much of a software renderer's frame.
            if shape == Shape::Tile {
                image.sampler = ImageSampler::nearest();
            }
            images.add(image)
        };
        self.images.entry(shape).or_insert_with(paint).clone()
    }
}

impl Shape {
    /// The shape as `side` rows of RGBA pixels.
    pub fn paint(self, side: u32) -> Vec<u8> {
        let mut canvas = Canvas::new(side);
        match self {
            Self::Rat => figures::rat(&mut canvas),
            Self::Pig => figures::pig(&mut canvas),
            Self::Cheese => figures::cheese(&mut canvas),
            Self::Character(character) => {
                let stroke = digits::stroke(character);
                canvas.fill(Color32::WHITE, |p| line(p, &stroke, 0.058));
            }
            _ => canvas.fill(Color32::WHITE, |p| self.distance(p, side as f32)),
        }
        canvas.into_rgba()
    }

    fn distance(self, p: Vec2, side: f32) -> f32 {
        let half = 0.5 - half_gap(side) / side;
        match self {
            Self::Frame => rounded_square(p, 0.445, 0.17).abs() - 0.04,
            Self::Bar => p.y.abs() - 0.3,
            Self::Dot => disc(p, (0.0, 0.0), 0.3),
            Self::Ring => disc(p, (0.0, 0.0), 0.24).abs() - 0.04,
            Self::Cross => line(p.abs(), &[(0.0, 0.0), (0.13, 0.13)], 0.035),
            Self::Chevron => line(p, &[(-0.06, -0.14), (0.08, 0.0), (-0.06, 0.14)], 0.045),
            Self::Ripples => {
                let wave = (p.y - (p.x * 22.0).sin() * 0.03).abs();
                ((wave - 0.11).abs() - 0.025).max(p.x.abs() - 0.24)
            }
            Self::Flag => {
                let cloth = polygon(p, &[(-0.13, -0.25), (0.23, -0.11), (-0.13, 0.03)]);
                line(p, &[(-0.13, -0.24), (-0.13, 0.25)], 0.032).min(cloth)
            }
            _ => rounded_square(p, half, 0.13),
        }
    }
}

/// The gap is a quarter of a tile's width, rounded so that edges fall between pixels.
fn half_gap(side: f32) -> f32 {
    (side * 0.1).round().max(1.0)
}

/// An image from rows of RGBA pixels.
pub(super) fn picture(size: UVec2, pixels: Vec<u8>) -> Image {
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image::new(extent, TextureDimension::D2, pixels, format, usage)
}
