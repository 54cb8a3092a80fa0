/// Sorts "level 2" before "Level 10".
pub fn natural_key(name: &str) -> String {
    let characters: Vec<_> = name.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| if run.starts_with(|it: char| it.is_ascii_digit()) { format!("{run:0>20}") } else { run }).collect()
}
