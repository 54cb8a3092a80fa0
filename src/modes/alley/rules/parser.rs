//! Builds the town from a level's maps, or says what keeps it from being played.

use std::ops::RangeInclusive;

use super::boat::Boat;
use super::kinds::SkeletonKind;
use super::level::Level;
use super::place::Place;
use super::town::{BoatSpawn, SkeletonSpawn};
use super::town::{Tile, Town};
use crate::engine::rules::SetupError;
use crate::engine::rules::limit::{self, within};
use crate::engine::sim::Metres;

const TILES: [(char, Tile); 20] = [
    ('.', Tile::Air),
    ('#', Tile::Street),
    ('H', Tile::House),
    ('o', Tile::Barrel),
    ('c', Tile::Cart),
    ('S', Tile::Stall),
    ('-', Tile::Awning),
    ('^', Tile::Bough),
    ('=', Tile::Bridge),
    ('~', Tile::Water),
    (BOAT, Tile::Water),
    (WAKE, Tile::Water),
    ('%', Tile::Loose),
    ('D', Tile::Drum),
    ('?', Tile::Ghostly),
    ('L', Tile::Lamp),
    ('K', Tile::Kite),
    ('f', Tile::Fire),
    (HOOK, Tile::Hook),
    (ROPE, Tile::Rope),
];
const BOAT: char = 'b';
const WAKE: char = '_';
const POST: char = '|';
const HOOK: char = 'R';
const ROPE: char = ':';
const GIANT: char = '&';
/// The symbols of objects that stand in a cell of air.
const THINGS: &str = "@!G*wtj|&";
const CART_LENGTH: usize = 3;
const DRUM_LENGTH: usize = 2;
const ROPE_LENGTHS: RangeInclusive<usize> = 3..=8;
/// The bottom row is repeated this many times, to lift the street clear of the player's thumbs.
const FOOTING: usize = 2;
const MOST_ROWS: usize = 24;
const MOST_COLUMNS: usize = 2000;
const MOST_SKELETONS: usize = 100;
const MOST_BOATS: usize = 50;
const LONGEST_NAME: usize = 40;

/// Why a level cannot be played. Sections, rows and columns count from 1, starting at the top left of a section.
#[derive(Debug, thiserror::Error)]
pub enum LevelError {
    #[error("mode must be {:?}", Level::MODE)]
    WrongMode,
    #[error(transparent)]
    OutOfRange(#[from] SetupError),
    #[error("section {section}: row {row} has {length} cells, but its last row has {width}")]
    UnevenRow { section: usize, row: usize, length: usize, width: usize },
    #[error("the number of {name} is {found}, but must be {wanted}")]
    WrongCount { name: &'static str, found: usize, wanted: usize },
    #[error("section {section}, row {row}, column {column}: {cause}")]
    Cell { section: usize, row: usize, column: usize, cause: CellError },
    #[error("{0}, between a skeleton's posts")]
    BetweenPosts(Box<Self>),
}

/// What is wrong with one cell of a level's map.
#[derive(Debug, thiserror::Error)]
pub enum CellError {
    #[error("{:?} is not one of {}{THINGS}", .0, String::from_iter(TILES.map(|(known, _)| known)))]
    UnknownSymbol(char),
    #[error("a cart must be three cells long")]
    CartLength,
    #[error("{0} must lie between the start and the goal")]
    OffCourse(char),
    #[error("a skeleton needs a post (|) on each side of it, in its own row")]
    NoPosts,
    #[error("a boat must be one bbb, at either end of the _ that it sails")]
    BoatShape,
    #[error("there is nothing to stand on")]
    NoFloor,
    #[error("there must be {0} cells of room above the floor")]
    NoHeadroom(usize),
    #[error("the floor must be firm, and not a loose tile, a drum or a ghostly plank")]
    WeakFloor,
    #[error("a drum must be two cells long")]
    DrumLength,
    #[error("a hook (R) needs from {} to {} cells of rope (:) under it", ROPE_LENGTHS.start(), ROPE_LENGTHS.end())]
    RopeLength,
    #[error("a rope (:) must hang from a hook (R)")]
    NoHook,
    #[error("a ghostly plank (?) needs a lamp (L) between it and the checkpoint before it")]
    NoLamp,
    #[error("{0} cannot be in the bottom row, which is repeated downwards")]
    InTheBottomRow(char),
}

/// A column, and a row up from the bottom of the maps.
type Spot = (usize, usize);

/// All of a level's maps, side by side.
struct Parser<'a> {
    level: &'a Level,
    /// The rows run from the bottom up.
    rows: Vec<Vec<char>>,
    /// For each section, the first column after its end.
    ends: Vec<usize>,
}

impl Level {
    pub fn build_town(&self) -> Result<Town, LevelError> {
        if self.mode != Level::MODE {
            return Err(LevelError::WrongMode);
        }
        limit::check([
            ("version", self.version.into(), 1.0..=Self::VERSION.into()),
            ("the length of name", self.name.chars().count() as f64, 0.0..=LONGEST_NAME as f64),
            ("gold", self.gold.0, 1.0..=599.0),
            ("silver", self.silver.0, self.gold.0..=599.0),
        ])?;
        Parser::of(self)?.town()
    }
}

impl<'a> Parser<'a> {
    fn of(level: &'a Level) -> Result<Self, LevelError> {
        let (mut rows, mut ends) = (vec![Vec::new(); MOST_ROWS], Vec::new());
        for (number, section) in (1..).zip(&level.sections) {
            within(format_args!("section {number}: the number of rows"), section.map.len(), 1..=MOST_ROWS)?;
            let lengths = || section.map.iter().map(|row| row.chars().count());
            let width = lengths().next_back().unwrap_or(0);
            if let Some((row, length)) = (1..).zip(lengths()).find(|&(_, length)| length != width) {
                return Err(LevelError::UnevenRow { section: number, row, length, width });
            }
            let end = rows[0].len() + width;
            within(format_args!("section {number}: the number of columns so far"), end, 1..=MOST_COLUMNS)?;
            rows.iter_mut().zip(section.map.iter().rev()).for_each(|(row, symbols)| row.extend(symbols.chars()));
            rows.iter_mut().for_each(|row| row.resize(end, '.'));
            ends.push(end);
        }
        Ok(Self { level, rows, ends })
    }

    fn town(&self) -> Result<Town, LevelError> {
        if let Some(spot) = self.find(|symbol| tile_of(symbol).is_none() && !THINGS.contains(symbol)).next() {
            return self.fault(spot, CellError::UnknownSymbol(self.symbol(spot)));
        }
        if let Some(spot) = self.runs_of(&['c']).find(|&spot| self.run_from(spot, &['c']).len() != CART_LENGTH) {
            return self.fault(spot, CellError::CartLength);
        }
        self.check_props()?;
        let ([start], [goal]) = (self.exactly('@', "starts (@)")?, self.exactly('G', "goals (G)")?);
        let letters: [_; Town::LETTERS] = self.exactly('*', "letters (*)")?;
        if let Some(spot) = self.find(|it| "!*G&".contains(it)).find(|spot| spot.0 <= start.0 || spot.0 > goal.0) {
            return self.fault(spot, CellError::OffCourse(self.symbol(spot)));
        }
        let (skeletons, boats) = (self.find(|symbol| kind_of(symbol).is_some()), self.runs_of(&[BOAT, WAKE]));
        within("the number of skeletons", skeletons.clone().count(), 0..=MOST_SKELETONS)?;
        within("the number of boats", boats.clone().count(), 0..=MOST_BOATS)?;
        let giants = self.find(|symbol| symbol == GIANT);
        within("the number of giants (&)", giants.clone().count(), 0..=1)?;
        let is_a_prop = |symbol| symbol == GIANT || tile_of(symbol).is_some_and(Tile::is_a_prop);
        let checkpoints = self.find(|symbol| "@!".contains(symbol));
        let column = |column| (0..FOOTING + MOST_ROWS).map(move |row| self.tile((column, row.saturating_sub(FOOTING))));
        let hints = self.ends.iter().zip(&self.level.sections);
        Ok(Town {
            tiles: (0..self.rows[0].len()).flat_map(column).collect(),
            rows: (FOOTING + MOST_ROWS) as i32,
            checkpoints: checkpoints.map(|spot| self.standing(spot, 2)).collect::<Result<_, _>>()?,
            goal: self.standing(goal, 2)?,
            letters: letters.map(|spot| place(spot).raised(Metres(0.5))),
            skeletons: skeletons.map(|spot| self.skeleton(spot)).collect::<Result<_, _>>()?,
            boats: boats.map(|spot| self.boat(spot)).collect::<Result<_, _>>()?,
            giant: giants.map(|spot| place(spot).x).next(),
            has_props: self.find(is_a_prop).next().is_some(),
            hints: hints.map(|(&end, section)| (Metres(end as f64), section.hint)).collect(),
        })
    }

    fn check_props(&self) -> Result<(), LevelError> {
        if let Some(spot) = self.runs_of(&['D']).find(|&spot| self.run_from(spot, &['D']).len() != DRUM_LENGTH) {
            return self.fault(spot, CellError::DrumLength);
        }
        let mut has_a_lamp = false;
        for spot @ (column, row) in self.find(|symbol| symbol != '.') {
            let rope = || (0..row).rev().take_while(|&row| self.symbol((column, row)) == ROPE).count();
            match self.symbol(spot) {
                symbol if row == 0 && self.tile(spot).is_a_prop() && self.tile(spot) != Tile::Fire => {
                    return self.fault(spot, CellError::InTheBottomRow(symbol));
                }
                HOOK if !ROPE_LENGTHS.contains(&rope()) => return self.fault(spot, CellError::RopeLength),
                ROPE if ![HOOK, ROPE].contains(&self.symbol((column, row + 1))) => {
                    return self.fault(spot, CellError::NoHook);
                }
                '?' if !has_a_lamp => return self.fault(spot, CellError::NoLamp),
                symbol @ ('L' | '!' | '@') => has_a_lamp = symbol == 'L',
                _ => {}
            }
        }
        Ok(())
    }

    fn skeleton(&self, spot @ (column, row): Spot) -> Result<SkeletonSpawn, LevelError> {
        let kind = kind_of(self.symbol(spot)).expect("it was found by its symbol");
        let is_post = |&column: &usize| self.symbol((column, row)) == POST;
        let (Some(left), Some(right)) = ((0..column).rev().find(is_post), (column..self.rows[0].len()).find(is_post))
        else {
            return self.fault(spot, CellError::NoPosts);
        };
        let headroom = if kind == SkeletonKind::Jumper { 4 } else { 2 };
        for column in left..=right {
            self.standing((column, row), headroom).map_err(|error| LevelError::BetweenPosts(error.into()))?;
        }
        Ok(SkeletonSpawn { kind, at: place(spot), posts: [left, right].map(|column| place((column, row)).x) })
    }

    fn boat(&self, spot: Spot) -> Result<BoatSpawn, LevelError> {
        let (water, hull) = (self.run_from(spot, &[BOAT, WAKE]), [BOAT; Boat::LENGTH.0 as usize]);
        let ends = [0.0, water.len() as f64 - Boat::LENGTH.0].map(|along| Metres(spot.0 as f64 + along));
        let [from, to] = match (water.strip_prefix(&hull), water.strip_suffix(&hull)) {
            (Some(rest), _) if !rest.contains(&BOAT) => ends,
            (_, Some(rest)) if !rest.contains(&BOAT) => [ends[1], ends[0]],
            _ => return self.fault(spot, CellError::BoatShape),
        };
        Ok(BoatSpawn { ends: [from, to], deck: place(spot).y + Metres(1.0) })
    }

    fn standing(&self, spot @ (column, row): Spot, headroom: usize) -> Result<Place, LevelError> {
        if row == 0 || !self.tile((column, row - 1)).bears() {
            return self.fault(spot, CellError::NoFloor);
        }
        if !self.tile((column, row - 1)).is_firm() {
            return self.fault(spot, CellError::WeakFloor);
        }
        if (row..row + headroom).any(|row| self.tile((column, row)).is_solid()) {
            return self.fault(spot, CellError::NoHeadroom(headroom));
        }
        Ok(place(spot))
    }

    fn exactly<const COUNT: usize>(&self, symbol: char, name: &'static str) -> Result<[Spot; COUNT], LevelError> {
        let spots: Vec<_> = self.find(|it| it == symbol).collect();
        spots.try_into().map_err(|found: Vec<_>| LevelError::WrongCount { name, found: found.len(), wanted: COUNT })
    }

    /// The cells whose symbols are wanted, from left to right.
    fn find(&self, is_wanted: impl Fn(char) -> bool + Clone) -> impl Iterator<Item = Spot> + Clone {
        let spots = (0..self.rows[0].len()).flat_map(|column| (0..MOST_ROWS).map(move |row| (column, row)));
        spots.filter(move |&spot| is_wanted(self.symbol(spot)))
    }

    /// Where each unbroken stretch of these symbols starts.
    fn runs_of(&self, symbols: &[char]) -> impl Iterator<Item = Spot> + Clone {
        let is_first = |&(column, row): &Spot| column == 0 || !symbols.contains(&self.symbol((column - 1, row)));
        self.find(|symbol| symbols.contains(&symbol)).filter(is_first)
    }

    fn run_from(&self, (column, row): Spot, symbols: &[char]) -> &[char] {
        self.rows[row][column..].split(|symbol| !symbols.contains(symbol)).next().unwrap_or_default()
    }

    fn symbol(&self, (column, row): Spot) -> char {
        self.rows.get(row).map_or('.', |row| row[column])
    }

    fn tile(&self, spot: Spot) -> Tile {
        tile_of(self.symbol(spot)).unwrap_or(Tile::Air)
    }

    /// Makes an error about one cell, with the position counted as a person reading the file would count it.
    fn fault<T>(&self, (column, row): Spot, cause: CellError) -> Result<T, LevelError> {
        let section = self.ends.partition_point(|&end| end <= column);
        let column = column + 1 - self.ends[..section].last().unwrap_or(&0);
        let row = self.level.sections[section].map.len().saturating_sub(row);
        Err(LevelError::Cell { section: section + 1, row, column, cause })
    }
}

/// The middle of a cell's floor.
fn place((column, row): Spot) -> Place {
    Place { x: Metres(column as f64 + 0.5), y: Metres((row + FOOTING) as f64) }
}

fn tile_of(symbol: char) -> Option<Tile> {
    TILES.iter().find(|(known, _)| *known == symbol).map(|&(_, tile)| tile)
}

fn kind_of(symbol: char) -> Option<SkeletonKind> {
    match symbol {
        'w' => Some(SkeletonKind::Walker),
        't' => Some(SkeletonKind::Thrower),
        'j' => Some(SkeletonKind::Jumper),
        _ => None,
    }
}
