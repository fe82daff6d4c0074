//! Every budget and threshold of play, each with its reason.

use crate::pupils::python::Effort;

// Budgets.

/// For one stage: finding the game, playing it, or trying wrong answers. No program that we can
/// follow needs as many requests, and only a slow one needs as much processor time.
pub const STAGE: Effort = Effort { requests: 12_000, seconds: 45.0 };
/// A stage also ends once the program has hung this often, since each hang takes seconds.
pub const MOST_HANGS: usize = 3;
/// The processor time between two questions, for a program that has no search in it.
pub const STEP_SECONDS: f64 = 2.0;
/// Under how many hash seeds a program that makes a set is played.
pub const HASH_SEEDS: usize = 3;
/// With how many other dice a fault is tried, to tell whether it shows in every run.
pub const OTHER_THROWS: u64 = 6;

// The way in.

/// The most answers before a first move. Real programs ask eight questions at most.
pub const DEEPEST: usize = 12;
/// The questions that are tried until a game is found, and then for its other modes.
pub const MOST_QUESTIONS: usize = 40;
pub const MOST_FURTHER_QUESTIONS: usize = 30;
/// Enough for a few levels, with either player starting.
pub const MOST_DIALECTS: usize = 10;
/// How often the search starts again with other draws, which may give a larger heap.
pub const OTHER_OPENINGS: u64 = 2;
/// The answers that are kept of those that lead to the same next question, as four levels do.
pub const MOST_ALIKE: usize = 4;
/// The cost of an answer that the program seems to have refused. Any likely answer costs less.
pub const REFUSED: usize = 6;
/// How many of the screen's last words, of the code's constants and of its commands are tried.
pub const SHOWN_WORDS: usize = 12;
pub const LITERALS: usize = 30;
pub const COMMANDS: usize = 3;

// Sticks.

/// More takes than the largest heap has sticks.
pub const LONGEST_GAME: usize = 64;
/// A program that accepts this take is held to accept any.
pub const LARGEST_TAKE: u8 = 9;
/// A smaller heap is over before it shows how the program plays.
pub const SMALLEST_HEAP: i32 = 6;
/// How many takes are enough to see a count go down, or a question come back.
pub const FIRST_TAKES: usize = 4;

// The games.

/// For faults that no script aims at.
pub const CHANCE_GAMES: usize = 20;
/// Enough to aim at each line three times, and to play as often by chance, to win and to draw.
pub const GAMES_AGAINST_COMPUTER: usize = 96;
/// The lines that are tried on a larger grid, which may have hundreds.
pub const MOST_LINES: usize = 16;
/// How often a script is drawn again before it is given up.
pub const SCRIPT_ATTEMPTS: usize = 400;
/// The moves before which wrong answers are tried: each side's first, and one more.
pub const OCCASIONS: usize = 3;
/// A toss's first draw is made to fall at this many even steps, which every small die divides.
pub const THROWS: u32 = 12;

// Reading.

/// How many lines above a question may say whose turn it is.
pub const NEAREST_LINES: usize = 6;
/// A grid with this many marks at most, after one with twice as many, is a new game's.
pub const FRESH_MARKS: usize = 2;
/// A heap that has grown by more than this is a new game's, and not one that is shown late.
pub const LARGEST_LAG: i32 = 4;
