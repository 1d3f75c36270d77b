//! `hothouse modes`.

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;

use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::console::mode::Source;

#[derive(Serialize)]
struct Listing {
    game: &'static str,
    mode: &'static str,
    name: &'static str,
    players: Vec<usize>,
    levels: Vec<&'static str>,
}

fn level_keys(mode: &GameMode) -> Vec<&'static str> {
    mode.titles().iter().map(|title| title.key.as_str()).collect()
}

/// A twin is listed with the mode whose id it shares.
fn listed(game: &Arc<Cartridge>) -> impl Iterator<Item = GameMode> {
    GameMode::all(game).filter(|mode| !mode.is_twin())
}

fn players(mode: &GameMode) -> Vec<usize> {
    GameMode::all(&mode.game).filter(|other| other.id == mode.id).map(|other| other.players).collect()
}

pub fn print(games: &[Arc<Cartridge>], json: bool) -> Result<()> {
    let mut out = io::stdout().lock();
    if json {
        let list = |mode: GameMode| Listing {
            game: mode.game.id,
            mode: mode.id,
            name: mode.name,
            players: players(&mode),
            levels: level_keys(&mode),
        };
        let listings: Vec<Listing> = games.iter().flat_map(listed).map(list).collect();
        return Ok(writeln!(out, "{}", serde_json::to_string(&listings)?)?);
    }
    for game in games {
        writeln!(out, "{}", game.id)?;
        for mode in listed(game) {
            let levels = match mode.source {
                Source::Single(_) => "",
                Source::Campaign(_) | Source::Loadouts(_) => "; --level takes a number or a key:",
                Source::Daily(_) => "; --level takes a date, such as 2026-12-25",
                Source::Files(_) => "; --level takes a file",
            };
            let for_two = if players(&mode).len() > 1 { "; also with --players 2" } else { "" };
            writeln!(out, "  {:<14}{}{for_two}{levels}", mode.id, mode.name)?;
            for (key, number) in level_keys(&mode).into_iter().zip(1..) {
                writeln!(out, "{number:>18} {key}")?;
            }
        }
    }
    Ok(())
}
