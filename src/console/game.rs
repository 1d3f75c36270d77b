//! What a game is, to the console.

use serde::Serialize;

use super::{Backing, Buttons, Canvas, Cues, Input, Rect, Sprite};

/// How often a game advances.
pub const TICKS_PER_SECOND: u32 = 60;

/// What a new game is made from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The same seed and buttons must give the same game.
    pub seed: u64,
    /// Which version of the mode's rules to play by. It is below the newest only for an old recording.
    pub(crate) rules: u32,
}

#[cfg(test)]
impl Setup {
    pub(crate) fn seeded(seed: u64) -> Setup {
        Setup { seed, rules: 1 }
    }
}

/// A game is a value: its whole state, random generator included, can be cloned and compared.
pub trait Game: Clone + Eq + Send + 'static {
    /// Advances by a sixtieth of a second. It goes on being called while an ending plays out.
    fn tick(&mut self, input: Input, cues: &mut Cues);

    /// Draws the whole screen.
    fn draw(&self, canvas: &mut Canvas);

    /// The points so far.
    fn score(&self) -> u32;

    /// Each player's result so far, for the leaderboard. Only a game for two needs to say more than this.
    fn standings(&self) -> Vec<Standing> {
        vec![Standing { score: self.score(), finished: false }]
    }

    /// Names a board of its own, in lower case, for a way of playing whose scores do not compare with the usual ones.
    fn mode(&self) -> Option<&str> {
        None
    }

    /// How the game ended, from the tick on which that is decided.
    fn ending(&self) -> Option<Ending>;

    /// The music and other continuous sound that suit this moment.
    fn backing(&self) -> Backing {
        Backing::default()
    }

    /// A message that does not stop play.
    fn notice(&self) -> Option<Notice> {
        None
    }

    /// The part of the screen where the player is, or what ended the game. The pause and end panels keep clear of it.
    fn focus(&self) -> Option<Rect> {
        None
    }

    /// A built-in player, for `--autoplay` and the title's demonstrations.
    fn pilot(&self) -> Option<Pilot<Self>> {
        None
    }

    /// The `world` of a state line: what a program needs in order to play, and nothing decorative.
    fn world(&self) -> impl Serialize {}
}

/// Looks at the game before each tick, and says which buttons are down. With `None` the game waits while it thinks.
pub type Pilot<G> = Box<dyn FnMut(&G) -> Option<Buttons>>;

/// One player's result so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    /// The player's points.
    pub score: u32,
    /// Whether this player is done although the game goes on.
    pub finished: bool,
}

/// Whether a game was won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The player reached the goal.
    Won,
    /// The player did not.
    Lost,
}

/// What a play of a level has earned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Awards {
    pub won: bool,
    /// It won within the level's par.
    pub par: bool,
    /// It met the level's own challenge.
    pub feat: bool,
}

impl Awards {
    pub fn each(self) -> [bool; 3] {
        [self.won, self.par, self.feat]
    }
}

/// The end of a game, and what its last panel says.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    pub(crate) outcome: Outcome,
    pub(crate) title: String,
    pub(crate) rows: Vec<Row>,
    /// With this, the panel shows the game's score in large figures, and these few words beside it.
    pub(crate) score_remark: Option<String>,
    pub(crate) linger_ticks: u32,
    pub(crate) awards: Awards,
    /// It is a win in which nobody died, so confetti would not be out of place.
    pub(crate) festive: bool,
}

/// Presses are ignored at least this long after an ending, so that one meant for the game cannot dismiss it.
const LEAST_LINGER_TICKS: u32 = 40;

impl Ending {
    /// An ending under this title.
    pub fn new(outcome: Outcome, title: impl Into<String>) -> Ending {
        Ending {
            outcome,
            title: title.into(),
            rows: Vec::new(),
            score_remark: None,
            linger_ticks: LEAST_LINGER_TICKS,
            awards: Awards::default(),
            festive: outcome == Outcome::Won,
        }
    }

    /// Adds a row to the panel.
    pub fn row(mut self, row: Row) -> Ending {
        self.rows.push(row);
        self
    }

    pub(crate) fn scored(self, remark: String) -> Ending {
        Ending { score_remark: Some(remark), ..self }
    }

    /// Lets the game play out for this many ticks before the panel comes.
    pub fn lingering(self, ticks: u32) -> Ending {
        Ending { linger_ticks: ticks.max(LEAST_LINGER_TICKS), ..self }
    }
}

/// One line over the game, in a small panel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Notice {
    /// What it says.
    pub text: &'static str,
    /// The row on which it is centred, which should be away from the action.
    pub y: i32,
}

/// A paragraph of a panel.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub(crate) picture: Option<Sprite>,
    pub(crate) text: String,
    /// Makes it a line of a table, with this at the right.
    pub(crate) aside: Option<String>,
    pub(crate) marked: bool,
    /// If there are any, they are shown side by side in place of the text, which says the same in words.
    pub(crate) icons: Vec<Sprite>,
}

impl Row {
    /// Text alone.
    pub fn text(text: impl Into<String>) -> Row {
        Row { picture: None, text: text.into(), aside: None, marked: false, icons: Vec::new() }
    }

    /// Text beside a picture, whose frames are shown in turn.
    pub fn pictured(picture: Sprite, text: impl Into<String>) -> Row {
        Row { picture: Some(picture), ..Row::text(text) }
    }
}
