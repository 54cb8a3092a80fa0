//! The table of best times, and its switch between any speed and full speed.

use super::*;
use crate::engine::graphics::strings::RaceTime;
use crate::modes::alley::menus::BestTimes;
use crate::modes::alley::menus::best_times::Action;
use crate::shell::button::Look;
use crate::shell::save::GameSpeed;

/// Finishes the short street at this percentage of full speed, and gives the time as the table writes it.
fn finish_at(person: &mut Person, percentage: f64, dawdle: f64) -> String {
    person.app().context_mut().change_setting(move |settings| settings.speed = GameSpeed::from(percentage));
    person.app().start(short_street()).unwrap();
    person.deliver(dawdle);
    time_of_the_game(person)
}

fn time_of_the_game(person: &mut Person) -> String {
    RaceTime(person.headless.play_out().tally.count(Finish::MILLISECONDS)).to_string()
}

#[test]
fn a_slowed_best_time_brings_a_switch_that_shows_and_plays_the_best_at_full_speed() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    let full = finish_at(&mut person, 100.0, 2.0);
    person.open_best_times();
    assert!(person.sees(&full) && !person.sees("Any speed") && !person.sees("Full speed"));

    let slowed = finish_at(&mut person, 80.0, 0.0);
    for (presses, label, shown, hidden) in
        [(0, "Any speed", &slowed, &full), (1, "Full speed", &full, &slowed), (2, "Any speed", &slowed, &full)]
    {
        person.open_best_times();
        (0..presses).for_each(|_| person.press::<BestTimes>(Action::SwitchSpeed));
        assert!(person.sees(label) && person.sees(shown) && !person.sees(hidden), "{:?}", person.reads());
        assert_eq!(person.sees("80%"), *shown == slowed);
        let medal = if *shown == slowed { Part::MEDAL_GOLD } else { Part::MEDAL_SILVER };
        assert_eq!(person.finds(&[medal]).len(), 1, "{label}");
        person.press::<BestTimes>(Action::Watch(1));
        person.wait(1.0);
        assert!(person.game().launch.is_watched());
        assert_eq!(time_of_the_game(&mut person), *shown);
    }
}

#[test]
fn a_level_that_was_only_finished_slowed_has_no_time_at_full_speed() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    let slowed = finish_at(&mut person, 80.0, 0.0);
    let watchable = |person: &Person| person.buttons().iter().filter(|it| matches!(it.1, Look::Custom)).count();
    person.open_best_times();
    assert!(person.sees(&slowed) && watchable(&person) == 1);
    person.choose("Any speed");
    assert!(!person.sees(&slowed) && watchable(&person) == 0);
}
