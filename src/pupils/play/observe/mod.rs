//! Reads what a program has printed. No other room of play looks at screens or words.

pub mod board;
mod heap;
pub mod offers;
mod reader;
mod results;
mod screens;
mod sides;
mod toss;
pub mod words;

pub use heap::{Gauge, counts};
pub use reader::{Reader, Shown, Sight};
pub use results::{Claim, Finale, read_results, tells_result};
pub use screens::{NAMES, Reaction, has_same_prompt, is_same_question, is_worded_alike};
pub use screens::{look, look_alike, repeats_name, shape};
pub use sides::{Named, Sides};
pub use toss::{Chosen, SeenToss, Throw, read_toss};
