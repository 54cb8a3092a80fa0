//! Every move and every fighter that a game could come to use must have its figures.

use crate::engine::rules::SetupError;
use crate::modes::keep::rules::kinds::{FighterKind, MoveKind};
use crate::modes::keep::rules::tuning::{Stage, Tuning};

/// The rules use these whatever the tuning says.
const OWN_MOVES: [MoveKind; 5] =
    [MoveKind::Gust, MoveKind::Shockwave, MoveKind::Thunder, MoveKind::Flare, MoveKind::Fall];

pub fn check(tuning: &Tuning) -> Result<(), SetupError> {
    let is_whole = moves(tuning).all(|kind| tuning.moves.contains_key(&kind))
        && fighters(tuning).all(|kind| tuning.breeds.contains_key(&kind));
    is_whole.then_some(()).ok_or(SetupError::Invalid("a kind of move or fighter has no figures"))
}

fn moves(tuning: &Tuning) -> impl Iterator<Item = MoveKind> {
    let listed = tuning.breeds.values().flat_map(|breed| breed.moves.iter().flatten().copied());
    let triggered =
        tuning.breeds.values().flat_map(|it| [it.traits.on_dodge, it.traits.on_parry, it.traits.on_finisher]);
    let following = tuning.moves.values().flat_map(|tuning| [tuning.next, tuning.then]);
    let added = tuning.techniques.values().map(|technique| technique.then);
    let burn = tuning.ailments.map(|_| MoveKind::Burn);
    listed.chain(triggered.chain(following).chain(added).flatten()).chain(burn).chain(OWN_MOVES)
}

fn fighters(tuning: &Tuning) -> impl Iterator<Item = FighterKind> {
    let arenas = || tuning.stages.iter().flat_map(Stage::every_arena);
    let sent = arenas().flat_map(|arena| arena.batches.iter().flatten().copied());
    let posted = arenas().flat_map(|arena| &arena.posted).chain(tuning.gates.iter().map(|gates| &gates.trial_guard));
    sent.chain(posted.map(|post| post.kind)).chain(FighterKind::ALL.into_iter().filter(|kind| kind.is_hero()))
}
