//! The keys that a game reads as held or let go.

use arrayvec::ArrayVec;

use super::game::App;
use super::screens::Screen;
use crate::engine::input::PadKey;

/// The keys that are down, in the order of their pressing. There is room for every key that the game uses.
#[derive(Default)]
pub struct HeldKeys(ArrayVec<HeldKey, 32>);

#[derive(Clone, Copy)]
struct HeldKey {
    place: u32,
    key: PadKey,
    /// The Space that starts a game from a menu must not also be its first jump.
    was_for_a_menu: bool,
}

impl HeldKeys {
    fn in_play(&self) -> impl Iterator<Item = PadKey> {
        self.0.iter().filter(|held| !held.was_for_a_menu).map(|held| held.key)
    }
}

impl App {
    /// `place` tells apart the keys that mean the same. Each press counts, but not its repeats, and the game is told
    /// to let go only when the last of those keys lifts.
    pub fn pad_key_at(&mut self, place: u32, key: PadKey, is_down: bool, time: f64) {
        self.touched_at = self.now;
        let is_this_key = |held: &HeldKey| (held.place, held.key) == (place, key);
        let is_news = if is_down {
            let was_for_a_menu = key == PadKey::Space && !self.is_playing() && self.screen != Screen::Paused;
            !self.keys.0.iter().any(is_this_key) && self.keys.0.try_push(HeldKey { place, key, was_for_a_menu }).is_ok()
        } else {
            self.keys.0.retain(|held| !is_this_key(held));
            !self.keys.in_play().any(|held| held == key)
        };
        if is_news {
            self.hand_key_on(key, is_down, time);
        }
    }

    /// Tells a game that is getting the screen of each key that is already down. The arrows go first, because they
    /// give a dodge its direction and a jump its height.
    pub fn press_held_keys(&mut self) {
        let is_arrow = |key: &PadKey| matches!(key, PadKey::Arrow(_));
        let (arrows, buttons) =
            (self.keys.in_play().filter(is_arrow), self.keys.in_play().filter(|key| !is_arrow(key)));
        let keys: ArrayVec<PadKey, 32> = arrows.chain(buttons).collect();
        for (index, &key) in keys.iter().enumerate() {
            if !keys[..index].contains(&key) {
                self.hand_key_on(key, true, self.now);
            }
        }
    }

    fn hand_key_on(&mut self, key: PadKey, is_down: bool, time: f64) {
        let time = time - self.handling().delay().0;
        if let (Screen::Playing, Some(run)) = (self.screen, &mut self.run) {
            run.session.pad_key(key, is_down, run.clock.game_time(time));
        }
    }
}
