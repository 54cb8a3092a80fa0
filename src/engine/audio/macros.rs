//! The macro with which a part of the game declares its sound effects.

/// Declares a `Sound` constant for each entry, the `SoundSet` `SOUNDS` of them all, and a test of their clips.
///
/// `visibility` says who may play the sounds. An entry gives the fields of a `Recipe`, as `docs/sound.md` shows.
macro_rules! sounds {
    (
        visibility: $visibility:vis,
        $($(#[$doc:meta])* $name:ident: $make:expr, peak $peak:expr, variation $variation:expr, $priority:ident;)*
    ) => {
        impl $crate::engine::audio::Sound {
            $($(#[$doc])* $visibility const $name: Self = Self::named(stringify!($name));)*
        }

        pub const SOUNDS: $crate::engine::audio::SoundSet = &[$($crate::engine::audio::Recipe {
            sound: $crate::engine::audio::Sound::$name,
            name: stringify!($name),
            make: $make,
            peak: $peak,
            variation: $variation,
            priority: $crate::engine::audio::Priority::$priority,
        }),*];

        #[test]
        fn every_effect_is_free_of_clicks_and_carries_on_a_phone() {
            $crate::engine::audio::testing::check_effects(SOUNDS);
        }
    };
}
pub(crate) use sounds;
