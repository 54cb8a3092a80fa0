//! Naming a level, and sending it to a friend or to another device.

use super::editor::stored;
use super::*;
use crate::modes::MODES;
use crate::shell::sharing::backup::Backup;
use crate::shell::system::{SystemReply, SystemRequest};

fn in_the_editor(folder: &Path) -> Person {
    let mut person = Person::on_the_map(folder);
    ["Editor", "Ford", "Edit", "Level"].into_iter().for_each(|words| person.choose(words));
    person
}

#[test]
fn a_name_is_typed_kept_whole_and_undone_like_any_edit() {
    let folder = folder_with(&[("ford.json", ford().to_string())]);
    let mut person = in_the_editor(folder.path());
    let long = "龘".repeat(200);
    for (typed, name) in [(None, "Ford"), (Some("  "), "Ford"), (Some(&*long), &long[..240]), (Some("Брод"), "Брод")]
    {
        person.choose("Name");
        person.types(typed);
        person.choose("Save");
        assert_eq!(stored(folder.path(), "ford.json")["name"], name);
    }
    person.key(Key::Back);
    assert!(person.sees("Брод"));
    ["Брод", "Edit", "Undo", "Undo", "Save"].into_iter().for_each(|words| person.choose(words));
    assert_eq!(stored(folder.path(), "ford.json")["name"], "Ford");
}

#[test]
fn a_system_with_no_dialog_types_into_the_games_own() {
    let folder = folder_with(&[("ford.json", ford().to_string())]);
    let mut person = in_the_editor(folder.path());
    person.choose("Name");
    person.app().reply(SystemReply::Typing("Fjord".into()));
    assert!(person.sees("Fjord"));
    ["Done", "Save"].into_iter().for_each(|words| person.choose(words));
    assert_eq!(person.app().take_requests().pop(), Some(SystemRequest::StopEditing));
    assert_eq!(stored(folder.path(), "ford.json")["name"], "Fjord");
}

#[test]
fn a_friends_level_goes_beside_one_of_the_same_name_and_waits_for_the_editor_to_close() {
    let mut richer = ford();
    richer["purse"] = json!(900);
    let [theirs, ours] = [richer, ford()].map(|level| folder_with(&[("level-1.json", level.to_string())]));
    let mut sender = Person::on_the_map(theirs.path());
    ["Editor", "Ford"].into_iter().for_each(|words| sender.choose(words));

    let mut friend = in_the_editor(ours.path());
    friend.receives(&sender.shares().0);
    assert_eq!(friend.screen(), "EditorScreen");
    friend.key(Key::Back);
    friend.wait(2.0);
    assert!(friend.sees("kept in Shrine Defence"));
    assert_eq!(["level-1.json", "level-2.json"].map(|name| stored(ours.path(), name)["purse"].take()), [500, 900]);
}

#[test]
fn a_restored_waiting_game_is_still_of_its_own_level() {
    let (old, new) = (folder_with(&[("level-1.json", ford().to_string())]), folder_with(&[("level-1.json", dry())]));
    let mut owner = Person::on_the_map(old.path());
    ["Editor", "Ford", "Play"].into_iter().for_each(|words| owner.choose(words));
    owner.build(PLOT, ARCHER);
    owner.input(Input::Close);

    let mut heir = Person::at_title(PHONE, on_disk(new.path()));
    heir.receives(&Backup::write(MODES, &owner.context().store).unwrap());
    heir.confirm();
    let mut heir = Person::on_the_map(new.path());
    ["Editor", "Dry"].into_iter().for_each(|words| heir.choose(words));
    assert!(!heir.sees("Continue"));
    heir.key(Key::Back);
    ["Ford", "Continue"].into_iter().for_each(|words| heir.choose(words));
    assert_eq!(heir.recorded(), owner.recorded());
}
