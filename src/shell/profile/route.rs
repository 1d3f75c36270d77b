//! The moves that lead to where a puzzle was left, as `progress.toml` holds them: `"RRDL"`.

use toml_edit::Value;

use crate::console::Button;

pub const KEY: &str = "position";
/// A longer route is not stored.
pub const MOST_MOVES: usize = 1000;
pub const WANTED: &str = "up to 1000 of the letters U, D, L and R in straight quotes";

const LETTERS: [(char, Button); 4] =
    [('U', Button::Up), ('D', Button::Down), ('L', Button::Left), ('R', Button::Right)];

/// Letter case and spaces make no difference.
pub fn read(value: &Value) -> Option<Vec<Button>> {
    let button = |written: char| Some(LETTERS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&written))?.1);
    let route: Vec<Button> =
        value.as_str()?.chars().filter(|letter| !letter.is_whitespace()).map(button).collect::<Option<_>>()?;
    (route.len() <= MOST_MOVES).then_some(route)
}

pub fn write(route: &[Button]) -> String {
    route.iter().filter_map(|&moved| Some(LETTERS.iter().find(|&&(_, button)| button == moved)?.0)).collect()
}
