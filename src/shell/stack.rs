//! The open screens, from the title screen at the bottom to the one that the player sees.

use std::any::Any;
use std::convert::Infallible;

use super::context::Context;
use super::screen::{AnyScreen, Event, Layer, Route, Screen, Style, Transition};
use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::viewport::Shapes;

pub struct Stack(Vec<Box<dyn AnyScreen>>);

/// A change to the stack: all but the lowest `keep` screens close, and then `open` opens.
pub struct Change {
    pub keep: usize,
    pub open: Option<Route>,
}

impl Stack {
    /// The first screen must have a scene, and is never closed.
    pub fn new(first: Box<dyn AnyScreen>) -> Self {
        Self(vec![first])
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn top(&self) -> &dyn AnyScreen {
        &*self.0[self.depth() - 1]
    }

    pub fn top_mut(&mut self) -> &mut dyn AnyScreen {
        &mut **self.0.last_mut().expect("the first screen is never closed")
    }

    pub fn is_busy(&self) -> bool {
        self.0.iter().any(|screen| screen.is_busy())
    }

    pub fn push(&mut self, screen: Box<dyn AnyScreen>) {
        self.0.push(screen);
    }

    pub fn truncate(&mut self, depth: usize) {
        self.0.truncate(depth);
    }

    /// The topmost screen of a type, with its index.
    pub fn find<S: Screen>(&self) -> Option<(usize, &S)> {
        self.0.iter().enumerate().rev().find_map(|(index, screen)| Some((index, screen.screen().downcast_ref()?)))
    }

    pub fn find_mut<S: Screen>(&mut self) -> Option<&mut S> {
        self.0.iter_mut().rev().find_map(|screen| screen.screen_mut().downcast_mut())
    }

    /// The index and the art of the topmost scene among the lowest `depth` screens.
    pub fn scene(&self, depth: usize, context: &Context) -> (usize, &[(Sheet, f32)]) {
        let mut layers = self.0[..depth.max(1)].iter().map(|screen| screen.style(context).layer).enumerate().rev();
        let scene =
            layers.find_map(|(index, layer)| if let Layer::Scene(art) = layer { Some((index, art)) } else { None });
        scene.expect("the first screen has a scene")
    }

    pub fn shapes(&self) -> Shapes {
        let is_only_wide = self.0.iter().any(|screen| screen.shapes() == Shapes::OnlyWide);
        if is_only_wide { Shapes::OnlyWide } else { Shapes::WideOrUpright }
    }

    /// A field of the topmost style that sets it.
    pub fn inherited<T>(&self, context: &Context, pick: impl Fn(Style) -> Option<T>) -> Option<T> {
        self.0.iter().rev().find_map(|screen| pick(screen.style(context)))
    }

    pub fn send(&mut self, index: usize, event: Event<Infallible>, context: &mut Context) -> Option<Change> {
        let transition = self.0[index].handle(event, context);
        self.change_for(index, transition, context)
    }

    /// Gives a screen one of its own actions, and closes the screens above it.
    pub fn answer(&mut self, index: usize, action: Box<dyn Any>, context: &mut Context) -> Change {
        let transition = self.0[index].answer(action, context);
        self.change_for(index, transition, context).unwrap_or(Change { keep: index + 1, open: None })
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let is_a_dialog = |screen: &dyn AnyScreen| matches!(screen.style(context).layer, Layer::Dialog);
        let first = self.0.iter().rposition(|screen| !is_a_dialog(&**screen)).unwrap_or(0);
        let (scene, _) = self.scene(self.depth(), context);
        self.0[scene].draw_scene(canvas, self.0[first].style(context).layer, context);
        self.0[first..].iter().for_each(|screen| screen.draw(canvas, context));
    }

    fn change_for(&mut self, index: usize, transition: Transition, context: &mut Context) -> Option<Change> {
        Some(match transition {
            Transition::Stay => return None,
            Transition::Push(route) => Change { keep: index + 1, open: Some(route) },
            Transition::Replace(route) => Change { keep: index, open: Some(route) },
            Transition::Pop => Change { keep: index, open: None },
            Transition::Answer(action) => self.answer(index - 1, action, context),
        })
    }
}
