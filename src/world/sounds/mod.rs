//! The sound effects that the menus, or two or more modes, play.

pub mod bodies;
pub mod saucers;
mod signals;
pub mod weapons;

use crate::engine::audio::sounds;

sounds! {
    visibility: pub,

    /// A blade is swung.
    SWING: weapons::swing, peak -14.0, variation 0.06, Normal;
    /// A swing or a shot misses.
    WHIFF: weapons::whiff, peak -14.0, variation 0.04, Normal;
    /// A blade cuts cleanly through.
    CUT_GOOD: weapons::cut_good, peak -5.0, variation 0.004, Vital;
    /// A bow is loosed.
    TWANG: weapons::twang, peak -13.0, variation 0.06, Background;
    /// A fireball is thrown.
    FIREBALL: weapons::fireball, peak -20.0, variation 0.12, Background;
    /// A fireball bursts.
    BLAST: weapons::blast, peak -15.5, variation 0.12, Background;
    /// A great drum sends out a shockwave.
    BOOM: weapons::boom, peak -13.0, variation 0.03, Normal;
    /// A blow glances off armour.
    CLANG: weapons::clang, peak -18.0, variation 0.1, Background;
    /// A building or a rock falls.
    COLLAPSE: weapons::collapse, peak -7.0, variation 0.06, Vital;

    /// One oni cries out.
    CRY_ONE: bodies::cry_one, peak -14.5, variation 0.16, Normal;
    /// An enemy is enraged. Callers lower the pitch for a boss.
    ROAR: bodies::roar, peak -11.0, variation 0.07, Normal;
    /// The hero is hit.
    HURT: bodies::hurt, peak -5.0, variation 0.04, Vital;
    /// A runner takes a step.
    FOOTFALL: bodies::footfall, peak -22.0, variation 0.14, Background;
    /// A body lands.
    THUD: bodies::thud, peak -14.0, variation 0.18, Background;
    /// Feet skid to a stop.
    SKID: bodies::skid, peak -10.0, variation 0.05, Normal;
    /// Something falls into water.
    SPLASH: bodies::splash, peak -12.0, variation 0.12, Normal;
    /// Someone falls into a pit.
    PLUNGE: bodies::plunge, peak -18.0, variation 0.07, Normal;

    /// A saucer appears.
    WARBLE: saucers::warble, peak -21.0, variation 0.03, Background;
    /// A saucer breaks.
    SHATTER: saucers::shatter, peak -5.0, variation 0.08, Vital;
    /// A hit is rewarded with a bell on D, which callers transpose.
    CHIME: saucers::chime, peak -11.0, variation 0.0, Normal;

    /// Wooden clappers (hyōshigi) count down.
    CLAPPER: signals::clapper, peak -6.0, variation 0.0, Vital;
    /// Drums announce a new round.
    RALLY: signals::rally, peak -6.0, variation 0.0, Vital;
    /// A conch horn announces an attack.
    CONCH: signals::conch, peak -8.5, variation 0.0, Vital;
    /// A round or a level is won.
    CLEARED: signals::cleared, peak -6.0, variation 0.0, Vital;
    /// The game is over.
    GONG: signals::gong, peak -5.0, variation 0.0, Vital;
    /// Something is made stronger.
    UPGRADE: signals::upgrade, peak -8.0, variation 0.0, Normal;
    /// A command cannot be carried out.
    REFUSE: signals::refuse, peak -11.0, variation 0.01, Normal;
    /// A score counts up by one tick.
    TALLY: signals::tally, peak -17.0, variation 0.01, Background;
    /// A stamp lands on the results.
    STAMP: signals::stamp, peak -6.0, variation 0.02, Normal;
    /// The player beats a record.
    NEW_BEST: signals::new_best, peak -6.0, variation 0.0, Vital;
    /// A button is pressed.
    BUTTON: signals::button, peak -11.0, variation 0.01, Normal;
    /// A menu is left.
    BACK: signals::back, peak -12.0, variation 0.01, Normal;
}
