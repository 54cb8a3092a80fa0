//! Tracks which of a game's control keys are held down.

use arrayvec::ArrayVec;

use super::events::ThumbKey;

const MOST_KEYS: usize = 40;

/// The keys that are down, in the order in which they were pressed. There is room for every key that the game uses.
#[derive(Default)]
pub struct HeldKeys(ArrayVec<HeldKey, MOST_KEYS>);

#[derive(Clone, Copy)]
pub struct HeldKey {
    pub place: u32,
    pub key: ThumbKey,
    /// Whether a menu used this press. The Space that starts a game must not also be that game's first jump.
    pub was_for_a_menu: bool,
}

impl HeldKeys {
    /// Records a press or a release, and returns whether to pass it to the game. Auto-repeats are not passed on. If
    /// several keys with the same meaning are down, only the last release is passed on.
    pub fn follow(&mut self, moved: HeldKey, is_down: bool) -> bool {
        let is_this_key = |held: &HeldKey| (held.place, held.key) == (moved.place, moved.key);
        if is_down {
            return !self.0.iter().any(is_this_key) && self.0.try_push(moved).is_ok();
        }
        self.0.retain(|held| !is_this_key(held));
        !self.in_play().contains(&moved.key)
    }

    pub fn holds(&self, key: ThumbKey) -> bool {
        self.0.iter().any(|held| held.key == key)
    }

    /// Returns the held keys that a game should act on. The arrows come first, because they give a dodge its direction
    /// and a jump its height.
    pub fn in_play(&self) -> ArrayVec<ThumbKey, MOST_KEYS> {
        let mut keys = ArrayVec::new();
        for are_arrows in [true, false] {
            for held in self.0.iter().filter(|held| matches!(held.key, ThumbKey::Arrow(_)) == are_arrows) {
                keys.extend((!held.was_for_a_menu && !keys.contains(&held.key)).then_some(held.key));
            }
        }
        keys
    }
}
