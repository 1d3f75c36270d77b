//! What has been earned in a campaign, and where it stands in `progress.toml`.

use std::collections::BTreeMap;

use toml_edit::DocumentMut;

use super::store::document::Edit;
use crate::console::levels::{Awards, Stage, Stop};

const AWARD_KEYS: [&str; 3] = ["won", "par", "feat"];
/// A win opens this many stages, so that one hard stage blocks nobody.
const STAGES_OPENED: usize = 2;

/// By the game's id and the stage's key.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<(String, String), Awards>);

impl Progress {
    /// `complain` is told the key of each value that is not true or false.
    pub fn read(document: &DocumentMut, mut complain: impl FnMut(String)) -> Progress {
        let mut progress = Progress::default();
        for (game, stages) in document.iter().filter_map(|(game, item)| Some((game, item.as_table_like()?))) {
            for (key, stage) in stages.iter() {
                let awards = AWARD_KEYS.map(|award| {
                    let value = stage.get(award).map_or(Some(false), |item| item.as_bool());
                    value.unwrap_or_else(|| {
                        complain(format!("{game}.{key}.{award}"));
                        false
                    })
                });
                progress.0.insert((game.into(), key.into()), awards);
            }
        }
        progress
    }

    pub fn stops(&self, game: &str, stages: &[Stage]) -> Vec<Stop> {
        let awards: Vec<Awards> = stages
            .iter()
            .map(|stage| self.0.get(&(game.into(), stage.key.into())).copied().unwrap_or_default())
            .collect();
        let open = |at: usize| at == 0 || awards[at.saturating_sub(STAGES_OPENED)..=at].iter().any(|awards| awards[0]);
        (0..stages.len()).map(|at| Stop { open: open(at), awards: awards[at] }).collect()
    }

    /// Returns the edits that would store it. None takes anything away, whatever another process has stored meanwhile.
    pub fn record(&mut self, game: &str, key: &str, awards: Awards, score: Option<u32>) -> Vec<Edit> {
        let known = self.0.entry((game.into(), key.into())).or_default();
        *known = std::array::from_fn(|at| known[at] || awards[at]);
        let earned = AWARD_KEYS
            .into_iter()
            .zip(awards)
            .filter(|&(_, earned)| earned)
            .map(|(award, _)| Edit::new(&[game, key], award, true));
        earned
            .chain(score.map(|score| Edit { only_higher: true, ..Edit::new(&[game, key], "score", i64::from(score)) }))
            .collect()
    }
}
