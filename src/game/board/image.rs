//! Pixels as textures, and how to draw no more of them than shows.
//!
//! A software renderer pays for every pixel of a sprite, even a clear or a covered one.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

/// How an image looks at another size than its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Sampling {
    Sharp,
    Smooth,
}

/// An image from rows of RGBA pixels.
pub(super) fn picture(size: UVec2, pixels: Vec<u8>, sampling: Sampling) -> Image {
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let mut image = Image::new(extent, TextureDimension::D2, pixels, format, usage);
    image.sampler = match sampling {
        Sampling::Sharp => ImageSampler::nearest(),
        Sampling::Smooth => ImageSampler::linear(),
    };
    image
}

/// The middle of a square picture that holds all its ink, and a clear pixel round it for filtering.
pub(super) fn inked(side: u32, pixels: &[u8]) -> URect {
    let places = (0..side).flat_map(|y| (0..side).map(move |x| uvec2(x, y)));
    let margin = (places.zip(pixels.chunks_exact(4)))
        .filter(|(_, pixel)| pixel[3] > 0)
        .map(|(at, _)| at.min(side - 1 - at))
        .reduce(UVec2::min)
        .map_or(UVec2::ZERO, |margin| margin.saturating_sub(UVec2::ONE));
    URect::from_corners(margin, side - margin)
}

/// Cuts a sprite that would cover `whole` of the screen down to `part`, and returns its new middle.
pub(super) fn crop(sprite: &mut Sprite, whole: Rect, part: Rect) -> Vec2 {
    let shown = whole.intersect(part);
    if let Some(texels) = sprite.rect.filter(|_| shown != whole) {
        let texel = |at: Vec2| texels.min + (at - whole.min) / whole.size() * texels.size();
        sprite.rect = Some(Rect::from_corners(texel(shown.min), texel(shown.max)));
    }
    sprite.custom_size = Some(shown.size());
    shown.center()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ink_is_trimmed_alike_on_both_sides() {
        let mut pixels = [0; 4 * 10 * 10];
        assert_eq!(inked(10, &pixels), URect::new(0, 0, 10, 10));
        pixels[4 * (4 * 10 + 7) + 3] = 1;
        assert_eq!(inked(10, &pixels), URect::new(1, 3, 9, 7));
    }

    #[test]
    fn a_cropped_sprite_keeps_its_scale() {
        let mut sprite = Sprite {
            rect: Some(Rect::new(10.0, 0.0, 20.0, 10.0)),
            ..default()
        };
        let (whole, part) = (
            Rect::new(0.0, 0.0, 40.0, 40.0),
            Rect::new(8.0, -9.0, 99.0, 20.0),
        );
        assert_eq!(crop(&mut sprite, whole, part), vec2(24.0, 10.0));
        assert_eq!(sprite.rect, Some(Rect::new(12.0, 0.0, 20.0, 5.0)));
        assert_eq!(sprite.custom_size, Some(vec2(32.0, 20.0)));
    }
}
