use super::*;

#[track_caller]
fn assert_refused(level: Value, cause: &str) {
    let refusal = game(tuning_for(level)).err().expect("it should be refused").to_string();
    assert!(refusal.contains(cause), "{refusal:?} does not say {cause:?}");
}

#[test]
fn a_faulty_map_is_refused_with_the_place_and_the_cause() {
    let flaws: [(&[&str], &str); 15] = [
        (&["@.x", "###"], "section 1, row 1, column 3: 'x' is not one of"),
        (&["@.", "###"], "section 1: row 1 has 2 cells, but its last row has 3"),
        (&[], "section 1: the number of rows is 0"),
        (&["...", "###"], "the number of starts (@) is 0, but must be 1"),
        (&["@.G", "###"], "the number of goals (G) is 2"),
        (&["@****", "#####"], "the number of letters (*) is 4, but must be 3"),
        (&["*@.", "###"], "row 1, column 1: * must lie between the start and the goal"),
        (&["@.!", "##~"], "row 1, column 3: there is nothing to stand on"),
        (&["H..", "@..", "###"], "row 2, column 1: there must be 2 cells of room"),
        (&["@cc.", "####"], "column 2: a cart must be three cells long"),
        (&["@.w|", "####"], "column 3: a skeleton needs a post"),
        (&["@|w.|", "###.#"], "column 4: there is nothing to stand on, between a skeleton's posts"),
        (&["..H.", "....", "....", "@|j|", "####"], "4 cells of room"),
        (&["@.....", "#_bbb_"], "row 2, column 2: a boat must be one bbb"),
        (&["@..", "#b_"], "a boat must be one bbb"),
    ];
    flaws.into_iter().for_each(|(map, cause)| assert_refused(level(map), cause));
}

#[test]
fn a_faulty_field_or_a_level_past_a_limit_is_refused() {
    for (field, value, cause) in [
        ("mode", json!("pond"), "mode must be"),
        ("silver", json!(4), "silver is 4, but must be from 5 to 599"),
        ("name", json!("x".repeat(41)), "the length of name"),
        ("quarter", json!("moon"), "moon"),
        ("sections", json!([]), "starts (@) is 0"),
        ("sections", json!([{ "map": ["#".repeat(2001)] }]), "the number of columns so far is 2001"),
        ("sections", json!([{ "map": vec!["#"; 25] }]), "the number of rows is 25"),
        ("speed", json!(4), "speed"),
    ] {
        let mut level = level(&["@..", "###"]);
        level[field] = value;
        assert_refused(level, cause);
    }
    assert_refused(level(&[&format!("@{}|", "|w".repeat(101)), &"#".repeat(204)]), "the number of skeletons is 101");
}

#[test]
fn a_misused_prop_is_refused_with_the_place_and_the_cause() {
    let flaws: [(&[&str], &str); 10] = [
        (&["@DDD", "####"], "row 1, column 2: a drum must be two cells long"),
        (&[".R", ".:", "@:", "##"], "row 1, column 2: a hook (R) needs from 3 to 8 cells of rope"),
        (&[".:", "@:", "##"], "row 1, column 2: a rope (:) must hang from a hook"),
        (&["@...", "#??#", "####"], "row 2, column 2: a ghostly plank (?) needs a lamp"),
        (&["@L!.", "###?", "####"], "row 2, column 4: a ghostly plank (?) needs a lamp"),
        (&["@..", "#%#"], "row 2, column 2: % cannot be in the bottom row"),
        (&["@.!", "##%", "###"], "column 3: the floor must be firm"),
        (
            &["@|w|", "##DD", "####"],
            "must be firm, and not a loose tile, a drum or a ghostly plank, between a skeleton's",
        ),
        (&["@&&", "###"], "the number of giants (&) is 2"),
        (&["&@.", "###"], "column 1: & must lie between the start and the goal"),
    ];
    flaws.into_iter().for_each(|(map, cause)| assert_refused(level(map), cause));
}

#[test]
fn a_tuning_from_before_the_props_plays_only_levels_that_have_none() {
    for (number, is_played) in [(6, true), (7, false)] {
        let mut tuning = built_in(number);
        tuning.as_object_mut().unwrap().retain(|name, _| name != "props" && name != "thumb");
        assert_eq!(
            game(tuning).err().map(|error| error.to_string().contains("has props")),
            (!is_played).then_some(true)
        );
    }
}
