//! How the picture and the interface fit a screen.

use glam::{Affine2, UVec2, Vec2, Vec2Swizzles, vec2};

use super::motion::{Placement, at};
use super::rect::Rect;

/// The size of the scene that the art was composed for, in scene units. Every wide picture shows its whole width.
pub const SCENE: Vec2 = vec2(1600.0, 720.0);
/// At 21:9 the scene is this high. Wider screens add to its left, so that none sees farther ahead.
const LOWEST_SCENE: f32 = 684.0;
/// The share of a taller screen's extra height that goes to the sky. With more, things that fly would sink below the
/// middle of a 4:3 screen.
const SKY_SHARE: f32 = 0.67;
/// The place in the scene that an upright screen is built around, and its shares of that screen's width and height.
pub const UPRIGHT_FOCUS: Vec2 = vec2(572.0, 612.0);
const FOCUS_SHARES: Vec2 = vec2(0.47, 0.815);
/// An upright screen shows the scene at no less than this share of its size on the same screen held wide.
const UPRIGHT_SCALE: f32 = 0.805;
/// A squarer upright screen shows no more of the scene's width than this.
const WIDEST_UPRIGHT_SCENE: f32 = 1350.0;
/// Screens outside these shapes, held either way, are letterboxed.
const SQUAREST: f32 = 4.0 / 3.0;
const WIDEST: f32 = 2.6;

/// The interface grows beyond 1 dp to the unit to fill a screen larger than this.
const ROOMY_UI: Vec2 = vec2(640.0, 360.0);
/// Every menu fits in this size. Only on a smaller screen does a unit shrink below 1 dp.
const LEAST_UI: Vec2 = vec2(480.0, 300.0);
const LEAST_UPRIGHT_UI: Vec2 = vec2(360.0, 600.0);
/// Interface art is drawn at two of its own units to the dp.
pub const ART_TO_UI: f32 = 0.5;
/// Art is never painted finer than for 1440p.
const FINEST_DETAIL: f32 = 2.0;

/// A screen as the platform reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    pub size: UVec2,
    /// Pixels to the dp.
    pub density: f32,
    /// The unsafe left, top, right and bottom edges, in pixels.
    pub insets: [f32; 4],
}

/// The shapes that a picture can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shapes {
    WideOrUpright,
    /// The picture is letterboxed on an upright screen.
    OnlyWide,
}

impl Display {
    pub fn is_upright(self) -> bool {
        self.size.y > self.size.x
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub display: Display,
    pub shapes: Shapes,
    /// The picture, in pixels.
    pub frame: Rect,
    /// The picture, and the part of it that is clear of the insets, in interface units.
    pub ui: Rect,
    pub safe: Rect,
    /// The picture, in scene units.
    pub scene: Rect,
    pub is_left_handed: bool,
    pixels_per_ui: f32,
    /// The pixels to the scene unit that the picture has when it is wide.
    wide_scale: f32,
}

impl Viewport {
    pub fn new(display: Display, shapes: Shapes) -> Self {
        let screen = display.size.max(UVec2::ONE).as_vec2();
        let is_upright = display.is_upright() && shapes == Shapes::WideOrUpright;
        let turned = |size: Vec2| if is_upright { size.yx() } else { size };
        let held_wide = turned(screen).min(turned(screen).yx() * vec2(WIDEST, 1.0 / SQUAREST));
        let frame = Rect::around(screen / 2.0, turned(held_wide));
        let [left, top, right, bottom] = display.insets;
        // Insets that would leave no room are held to a third of the picture each.
        let core = Rect::around(frame.centre(), frame.size() / 3.0);
        let safe = Rect {
            min: vec2(left, top).clamp(frame.min, core.min),
            max: (screen - vec2(right, bottom)).clamp(core.max, frame.max),
        };
        let roomy = (safe.size() / turned(ROOMY_UI)).min_element();
        let least = if is_upright { LEAST_UPRIGHT_UI } else { LEAST_UI };
        let pixels_per_ui = roomy.max(display.density).min((safe.size() / least).min_element());
        let in_ui = |rect: Rect| Rect { min: rect.min / pixels_per_ui, max: rect.max / pixels_per_ui };

        let wide_scale = (held_wide / vec2(SCENE.x, LOWEST_SCENE)).min_element();
        let scene = if is_upright {
            let size = frame.size() / (UPRIGHT_SCALE * wide_scale).max(frame.size().x / WIDEST_UPRIGHT_SCENE);
            Rect::from_corner(UPRIGHT_FOCUS - size * FOCUS_SHARES, size)
        } else {
            let size = frame.size() / wide_scale;
            Rect::from_corner((SCENE - size) * vec2(1.0, SKY_SHARE), size)
        };
        let (ui, safe) = (in_ui(frame), in_ui(safe));
        Self { display, shapes, frame, ui, safe, scene, is_left_handed: false, pixels_per_ui, wide_scale }
    }

    pub fn is_upright(&self) -> bool {
        self.frame.is_upright()
    }

    /// Mirrors a point of a right-handed layout if the player is left-handed.
    pub fn handed(&self, point: Vec2) -> Vec2 {
        if self.is_left_handed { point.with_x(2.0 * self.safe.centre().x - point.x) } else { point }
    }

    pub fn ui_to_pixels(&self) -> Affine2 {
        Affine2::IDENTITY.scaled(self.pixels_per_ui)
    }

    pub fn pixels_to_ui(&self, pixels: Vec2) -> Vec2 {
        pixels / self.pixels_per_ui
    }

    pub fn dp_to_ui(&self, dp: f32) -> f32 {
        dp * self.display.density / self.pixels_per_ui
    }

    pub fn dp_to_scene(&self, dp: f32) -> f32 {
        dp * self.display.density / self.pixels_per_scene_unit()
    }

    pub fn scene_to_pixels(&self) -> Affine2 {
        at(self.frame.min).scaled(self.pixels_per_scene_unit()).moved(-self.scene.min.x, -self.scene.min.y)
    }

    /// The pixels to the art unit at which art should be painted. Turning the screen does not change the scene's.
    pub fn detail(&self) -> f32 {
        self.wide_scale.max(self.pixels_per_scene_unit()).max(self.pixels_per_ui * ART_TO_UI).min(FINEST_DETAIL)
    }

    fn pixels_per_scene_unit(&self) -> f32 {
        self.frame.size().x / self.scene.size().x
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    fn viewport(width: u32, height: u32, shapes: Shapes) -> Viewport {
        Viewport::new(Display { size: uvec2(width, height), density: 2.0, insets: [0.0; 4] }, shapes)
    }

    #[test]
    fn every_wide_picture_sees_equally_far_ahead() {
        for (width, height) in [(1024, 768), (1280, 720), (2400, 1080), (2520, 1080), (3840, 1080), (1080, 2400)] {
            let viewport = viewport(width, height, Shapes::OnlyWide);
            let right_edge = viewport.scene_to_pixels().transform_point2(vec2(SCENE.x, 0.0)).x;
            assert!((right_edge - viewport.frame.max.x).abs() < 0.01);
            assert!(viewport.scene.min.x < 0.01 && viewport.scene.size().y > LOWEST_SCENE - 0.01);
        }
    }

    #[test]
    fn only_a_wide_picture_on_an_upright_screen_is_letterboxed() {
        let letterbox = Rect { min: vec2(0.0, 795.0), max: vec2(1080.0, 1605.0) };
        assert_eq!(viewport(1080, 2400, Shapes::OnlyWide).frame, letterbox);
        for (width, height) in [(2520, 1080), (1080, 2520), (1536, 2048)] {
            let whole = Rect { min: Vec2::ZERO, max: uvec2(width, height).as_vec2() };
            assert_eq!(viewport(width, height, Shapes::WideOrUpright).frame, whole);
        }
    }

    #[test]
    fn turning_a_screen_upright_keeps_four_fifths_of_the_scenes_size() {
        for (short, long) in [(1536, 2048), (720, 1280), (720, 1600), (1080, 2400), (1080, 2520), (1000, 2600)] {
            let [wide, upright] = [(long, short), (short, long)]
                .map(|(width, height)| viewport(width, height, Shapes::WideOrUpright).pixels_per_scene_unit());
            assert!(upright >= 0.8 * wide, "{short} by {long}");
        }
    }
}
