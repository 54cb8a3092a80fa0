//! The editor, judged by the files that it saves.

use super::*;

impl Person {
    fn editing(folder: &Path) -> Self {
        let mut person = Self::on_the_map(folder);
        person.choose("Editor");
        person.choose("New");
        person
    }

    /// By the dots at the corners of a blank map's cells, each of which is at its cell's lower right.
    fn point_in_the_editor(&self, Cell(column, row): Cell) -> Vec2 {
        let dots = self.finds(&[Part::FX_GLOW]);
        let dot = dots.iter().filter(|dot| dot.matrix2.y_axis.y < 0.1).nth((13 * row + column) as usize).unwrap();
        dot.transform_point2(Vec2::splat(-50.0 / 0.09))
    }

    fn paint(&mut self, cell: Cell) {
        self.tap(self.point_in_the_editor(cell));
    }

    fn stroke(&mut self, from: Cell, to: Cell) {
        for (phase, cell) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            self.touch(Source::Finger(0), phase, self.point_in_the_editor(cell));
        }
    }
}

fn stored(folder: &Path, name: &str) -> Value {
    serde_json::from_slice(&fs::read(folder.join("levels").join(name)).unwrap()).unwrap()
}

fn saved(person: &mut Person, folder: &Path) -> Value {
    person.choose("Save");
    stored(folder, "level-1.json")
}

#[test]
fn cells_waypoints_and_rounds_are_saved_as_they_were_made() {
    let folder = tempdir().unwrap();
    let mut person = Person::editing(folder.path());
    person.stroke(Cell(2, 0), Cell(6, 0));
    person.choose("Chest");
    person.paint(Cell(8, 0));
    person.choose("Routes");
    [Cell(3, 3), Cell(9, 1), Cell(3, 5), Cell(9, 1)].into_iter().for_each(|cell| person.paint(cell));
    for words in ["Rounds", "+10", "Add", "-1"] {
        person.choose(words);
    }
    person.tap_part(Part::FOE_SAUCER_BODY);
    person.choose("+1");

    let level = saved(&mut person, folder.path());
    assert_eq!(level["map"][0], "..~~~~~.C....");
    assert_eq!(level["routes"], json!([{"kind": "road", "gate": [0, 3], "waypoints": [[3, 3], [3, 5]]}]));
    let second = json!([{"kind": "oni", "count": 15}, {"kind": "saucer", "count": 1}]);
    assert_eq!(level["rounds"], json!([[{"kind": "oni", "count": 16}], second]));

    person.choose("Routes");
    person.choose("Clear");
    assert_eq!(saved(&mut person, folder.path())["routes"], json!([{"kind": "road", "gate": [0, 3]}]));
}

#[test]
fn a_reset_takes_two_taps_and_undo_takes_back_that_or_a_whole_stroke() {
    let folder = tempdir().unwrap();
    let mut person = Person::editing(folder.path());
    let blank = saved(&mut person, folder.path());
    person.stroke(Cell(0, 0), Cell(12, 1));
    let painted = saved(&mut person, folder.path());
    assert_ne!(painted, blank);
    person.choose("Level");
    let [reset, undo] = ["Blank map", "Undo"];
    for (words, level) in [(reset, &painted), (reset, &blank), (undo, &painted), (undo, &blank), (undo, &blank)] {
        person.choose(words);
        assert_eq!(&saved(&mut person, folder.path()), level);
    }
}

#[test]
fn a_level_that_cannot_be_played_says_why_and_one_that_can_is_tested_without_being_scored_or_kept() {
    let folder = tempdir().unwrap();
    let mut person = Person::editing(folder.path());
    person.stroke(Cell(6, 0), Cell(6, 5));
    for words in ["Routes", "Road", "Test"] {
        person.choose(words);
    }
    assert!(person.sees("Route 1 has no way to the shrine") && person.app().run.is_none());
    person.choose("Undo");
    person.choose("Test");
    person.key(Key::Confirm);
    person.wait(40.0);
    person.choose("Levels");
    assert!(person.sees("Undo") && *person.progress() == Progress::default());
    assert!(!person.app().store.shelf.has(Recording::Waiting("shrine")));
}

#[test]
fn work_is_kept_on_leaving_and_a_copy_never_touches_its_original_or_follows_its_name() {
    let mut original = ford();
    original["name"] = json!("../../Up");
    let folder = folder_with(&[("level-1.json", original.to_string())]);
    let ways_out: [fn(&mut Person); 2] = [|person| person.key(Key::Back), |person| person.app().set_suspended(true)];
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
fn a_level_is_deleted_only_at_the_second_tap() {
    let folder = folder_with(&[("ford.json", ford().to_string())]);
    let mut person = Person::on_the_map(folder.path());
    for (words, is_there) in [("Editor", true), ("Ford", true), ("Delete", true), ("Delete", false)] {
        person.choose(words);
        assert_eq!(folder.path().join("levels/ford.json").exists(), is_there);
    }
}

#[test]
fn a_level_with_no_routes_and_a_name_that_the_font_lacks_is_found_and_mended() {
    let mut level = ford();
    (level["name"], level["routes"], level["rounds"][0][0]["route"]) = (json!("Дорога 2"), json!([]), json!(2));
    let folder = folder_with(&[("level-1.json", level.to_string())]);
    let mut person = Person::on_the_map(folder.path());
    for words in ["Editor", "level-1.json", "Edit", "Routes", "Add"] {
        person.choose(words);
    }
    let mended = saved(&mut person, folder.path());
    assert_eq!((shrine().mode.campaign.unwrap().read)(&mended.to_string()).unwrap()["name"], "Дорога 2");
}
