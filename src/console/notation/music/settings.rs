//! The `NAME=VALUE` words of a line.

use std::ops::RangeInclusive;

use super::super::note::MAX_HARMONICS;
use super::super::{Line, NotationError};
use super::phrase::midi;

/// Where a setting's value goes.
pub enum Field<'a> {
    Number(&'a mut i16, RangeInclusive<i16>),
    Tonic(&'a mut Option<i16>),
    Percents(&'a mut [u8; MAX_HARMONICS]),
}

impl Field<'_> {
    /// `None` if the value will not do.
    fn set(&mut self, value: &str) -> Option<()> {
        match self {
            Field::Number(number, range) => **number = value.parse().ok().filter(|number| range.contains(number))?,
            Field::Tonic(tonic) => {
                let (keynote, to_major) = value.strip_suffix('m').map_or((value, 0), |keynote| (keynote, 3));
                **tonic = Some((i16::from(midi(&format!("{keynote}4"))?) + to_major) % 12);
            }
            Field::Percents(percents) => {
                percents.fill(0);
                for (at, word) in value.split(',').enumerate() {
                    *percents.get_mut(at)? = word.parse().ok().filter(|&percent| percent <= 100)?;
                }
            }
        }
        Some(())
    }

    fn takes(&self) -> String {
        match self {
            Field::Number(_, range) => format!("{} to {}", range.start(), range.end()),
            Field::Tonic(_) => "a key such as c, bb or f#m".into(),
            Field::Percents(_) => format!("up to {MAX_HARMONICS} numbers from 0 to 100, such as 100,40,10"),
        }
    }
}

pub fn read(line: &Line, words: &[&str], fields: &mut [(&str, Field)]) -> Result<(), NotationError> {
    for word in words {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        let Some((_, field)) = fields.iter_mut().find(|field| field.0 == name) else {
            let known: Vec<&str> = fields.iter().map(|field| field.0).collect();
            return Err(line.fault(format!("unknown setting {name:?}; use {}", known.join(", "))));
        };
        if field.set(value).is_none() {
            return Err(line.fault(format!("`{name}` takes {}", field.takes())));
        }
    }
    Ok(())
}
