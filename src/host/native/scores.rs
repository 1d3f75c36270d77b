//! `hothouse scores`.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::folder::Folder;
use crate::console::text::escaped;
use crate::shell::profile::leaderboard::{self, Boards, Fault};
use crate::shell::profile::store::{Disk, LEADERBOARD};

#[derive(Serialize)]
struct Placing<'a> {
    board: &'a str,
    rank: usize,
    score: u64,
    date: String,
    name: &'a str,
}

pub fn print(folder: &Folder, games: &[&str], only: Option<&str>, json: bool) -> Result<()> {
    let path = folder.0.join(LEADERBOARD);
    let mut warnings = BufWriter::new(io::stderr().lock());
    let warn = |line, Fault { cause, is_listed }: &Fault| {
        let fate = if *is_listed { "" } else { ". The line is kept, and not listed" };
        let _ = writeln!(warnings, "{}", escaped(&format!("hothouse: {path:?}, line {line}: {cause}{fate}")));
    };
    let boards = folder.read(LEADERBOARD).and_then(|bytes| leaderboard::read(&bytes, games, warn));
    drop(warnings);
    let boards = boards.map_err(|cause| anyhow!("cannot read {path:?}: {cause}"))?;
    let mut out = BufWriter::new(io::stdout().lock());
    if json { write_json(&mut out, placings(&boards, only)) } else { write_table(&mut out, placings(&boards, only)) }?;
    Ok(out.flush()?)
}

fn placings<'a>(boards: &'a Boards, only: Option<&'a str>) -> impl Iterator<Item = Placing<'a>> {
    let names = boards.names().filter(move |name| only.is_none_or(|game| name.game() == game));
    names.flat_map(|board| boards.entries(board).iter().zip(1..)).map(|(entry, rank)| Placing {
        board: entry.board.as_str(),
        rank,
        score: entry.score,
        date: entry.date.to_string(),
        name: &entry.name,
    })
}

fn write_json<'a>(out: &mut impl Write, placings: impl Iterator<Item = Placing<'a>>) -> io::Result<()> {
    write!(out, "[")?;
    for (index, placing) in placings.enumerate() {
        write!(out, "{}{}", if index == 0 { "" } else { "," }, escaped(&serde_json::to_string(&placing)?))?;
    }
    writeln!(out, "]")
}

fn write_table<'a>(out: &mut impl Write, placings: impl Iterator<Item = Placing<'a>>) -> io::Result<()> {
    let mut empty = true;
    for Placing { board, rank, score, date, name } in placings {
        if rank == 1 {
            writeln!(out, "{}{}", if std::mem::take(&mut empty) { "" } else { "\n" }, escaped(board))?;
        }
        writeln!(out, "{rank:>5}. {score:>8}  {date}  {}", escaped(name))?;
    }
    if empty { writeln!(out, "No scores yet.") } else { Ok(()) }
}
