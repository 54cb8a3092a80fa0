//! When the editor makes, replaces and deletes a level's file.

use super::editor::{saved, stored};
use super::*;

#[test]
fn work_is_kept_on_leaving_and_a_copy_never_touches_its_original_or_follows_its_name() {
    let mut original = ford();
    original["name"] = json!("../../Up");
    let folder = folder_with(&[("level-1.json", original.to_string())]);
    let ways_out: [fn(&mut Person); 2] =
        [|person| person.key(Key::Back), |person| person.input(Input::Suspend { may_be_killed: true })];
    for (leave, name) in ways_out.into_iter().zip(["level-2.json", "level-3.json"]) {
        let mut person = Person::on_the_map(folder.path());
        for words in ["Editor", "../../Up", "Copy"] {
            person.choose(words);
        }
        person.paint(Cell(0, 0));
        leave(&mut person);
        let copy = stored(folder.path(), name);
        assert_eq!(json!([copy["name"], copy["map"][0]]), json!(["../../Up copy", "~.....~......"]));
    }
    assert_eq!(stored(folder.path(), "level-1.json"), original);
}

#[test]
fn a_level_is_deleted_only_once_that_is_confirmed() {
    let folder = folder_with(&[("ford.json", ford().to_string())]);
    let mut person = Person::on_the_map(folder.path());
    ["Editor", "Ford"].into_iter().for_each(|words| person.choose(words));
    let bin = person.place_of("Delete") - Vec2::Y * 60.0;
    person.tap(bin);
    person.wait(0.25);
    person.tap(bin);
    assert!(person.sees("Delete this level? Ford") && folder.path().join("levels/ford.json").exists());
    person.confirm();
    assert!(!folder.path().join("levels/ford.json").exists());
}

#[test]
fn new_and_copy_make_a_level_even_if_it_is_not_touched_and_the_list_counts_in_order() {
    let folder = tempdir().unwrap();
    let mut person = Person::on_the_map(folder.path());
    person.choose("Editor");
    for _ in 0..10 {
        person.choose("New");
        person.key(Key::Back);
    }
    let names =
        |person: &Person| Vec::from_iter(person.reads().into_iter().map(|it| it.0).filter(|it| it.starts_with("My")));
    assert_eq!(names(&person), ["My level 7", "My level 8", "My level 9", "My level 10"]);
    ["My level 8", "Copy"].into_iter().for_each(|words| person.choose(words));
    person.key(Key::Back);
    assert_eq!(names(&person)[1..3], ["My level 8", "My level 8 copy"]);
}

#[test]
fn two_windows_that_edit_one_level_keep_both_versions() {
    let folder = folder_with(&[("level-1.json", ford().to_string())]);
    let windows = [(); 2].map(|()| {
        let mut person = Person::on_the_map(folder.path());
        ["Editor", "Ford", "Edit"].into_iter().for_each(|words| person.choose(words));
        person
    });
    for (column, mut person) in (0..).zip(windows) {
        person.paint(Cell(column, 0));
        person.key(Key::Back);
    }
    let first_rows = ["level-1.json", "level-2.json"].map(|name| stored(folder.path(), name)["map"][0].clone());
    assert_eq!(first_rows, ["~.....~......", ".~....~......"]);
}

#[test]
fn a_level_with_no_routes_and_a_name_that_the_font_lacks_is_found_and_mended() {
    let mut level = ford();
    (level["name"], level["routes"], level["rounds"][0][0]["route"]) = (json!("Дорога 2"), json!([]), json!(2));
    let folder = folder_with(&[("level-1.json", level.to_string())]);
    let mut person = Person::on_the_map(folder.path());
    for words in ["Editor", "Дорога 2", "Edit", "Routes", "Add"] {
        person.choose(words);
    }
    let mended = saved(&mut person, folder.path());
    assert_eq!(Defence::read(&mended.to_string()).unwrap().battle.level.name, "Дорога 2");
}

#[test]
fn a_new_level_or_a_copy_has_no_file_until_the_editor_is_left() {
    for (choices, name) in [(&["New"][..], "My level 1"), (&["Cherry Road", "Edit a copy"], "Cherry Road copy")] {
        let folder = tempdir().unwrap();
        let mut person = Person::on_the_map(folder.path());
        person.choose("Editor");
        choices.iter().for_each(|words| person.choose(words));
        assert!(
            person.screen() == "EditorScreen" && person.context().store.folder().levels("levels").is_empty(),
            "{name}"
        );
        person.key(Key::Back);
        assert_eq!(person.context().store.folder().levels("levels").len(), 1);
        assert!(stored(folder.path(), "level-1.json")["name"] == name && person.sees(name));
    }
}
