//! A finger that has landed on a button, until it lifts.

use glam::Vec2;

use super::button::{Button, Look, TARGET};
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Source;
use crate::engine::widgets::{is_on_slider_track, slider_knob, slider_value};

/// A finger may slide this far off a button, in interface units, and still press it.
const SLOP: f32 = 16.0;
/// A finger that moves less than this is tapping, and not dragging.
const DRAG_THRESHOLD: f32 = 8.0;
const FINGERTIP_DP: f32 = 48.0;

pub struct Press<A> {
    pub source: Source,
    pub action: Option<A>,
    pub is_over_its_button: bool,
    grip: Option<SliderGrip>,
}

/// A tap on a slider's track moves the knob there. A finger on its label moves the knob only by dragging.
struct SliderGrip {
    /// How far the knob is to the right of the finger.
    offset: f32,
    /// Where the finger landed on the label, until it starts to drag.
    resting_at: Option<f32>,
}

/// Where a small screen has shrunk the buttons, each still answers over a fingertip's width.
pub fn button_at<A: Copy>(buttons: &[Button<A>], point: Vec2, viewport: &Viewport) -> Option<Button<A>> {
    let within = |margin: f32| buttons.iter().find(|button| button.area.grown(margin).contains(point)).copied();
    within(0.0).or_else(|| within((viewport.dp_to_ui(FINGERTIP_DP) - TARGET) / 2.0))
}

impl<A: Copy + PartialEq> Press<A> {
    pub fn new(source: Source, button: &Button<A>, point: Vec2) -> Self {
        let grip = match button.look {
            Look::Slider { .. } if is_on_slider_track(button.area, point) => {
                Some(SliderGrip { offset: 0.0, resting_at: None })
            }
            Look::Slider { position, .. } => {
                Some(SliderGrip { offset: slider_knob(button.area, position).x - point.x, resting_at: Some(point.x) })
            }
            _ => None,
        };
        Self { source, action: button.action, is_over_its_button: true, grip }
    }

    pub fn holds(&self, button: &Button<A>) -> bool {
        self.is_over_its_button && self.action == button.action
    }

    pub fn is_on_a_slider(&self) -> bool {
        self.grip.is_some()
    }

    /// Follows the finger. If that moves a slider, gives the slider's action and its new position.
    pub fn drag(&mut self, buttons: &[Button<A>], point: Vec2) -> Option<(A, f32)> {
        let mut held = buttons.iter().filter(|button| button.action == self.action);
        let Some(grip) = &mut self.grip else {
            self.is_over_its_button = held.any(|button| button.area.grown(SLOP).contains(point));
            return None;
        };
        grip.resting_at.take_if(|landed| (point.x - *landed).abs() > DRAG_THRESHOLD);
        let slider = held.next().filter(|_| grip.resting_at.is_none())?;
        Some((self.action?, slider_value(slider.area, point.x + grip.offset)))
    }
}
