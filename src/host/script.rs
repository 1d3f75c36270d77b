//! Reads a script one line at a time, so that a program can play through a pipe.

use std::io::{self, BufRead, BufReader};

use anyhow::{Context, Result, anyhow};

use crate::console::text::quoted;
use crate::console::{Button, Point};
use crate::shell::input::Scripted;

const LONGEST_LINE_BYTES: usize = 4096;
const MOST_TICKS: u32 = 10_000_000;

/// One line: some ticks, and what is held down during them.
#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    pub ticks: u32,
    pub held: Scripted,
}

pub struct Script<'a> {
    name: String,
    input: Box<dyn BufRead + 'a>,
    line_number: u64,
    /// The last line ended with a carriage return, so a line feed that follows is part of that end.
    after_return: bool,
}

impl<'a> Script<'a> {
    pub fn new(name: String, mut input: impl BufRead + 'a) -> Result<Script<'a>> {
        // Only UTF-16 starts with these bytes. The decoder reads ahead, which would stall a dialogue in UTF-8.
        let first = input.fill_buf().with_context(|| format!("cannot read {name}"))?.first().copied();
        let input: Box<dyn BufRead> = match first {
            // A page's scripts are text already, and the decoder's tables are large.
            #[cfg(not(target_family = "wasm"))]
            Some(0xfe | 0xff) => Box::new(BufReader::new(encoding_rs_io::DecodeReaderBytes::new(input))),
            _ => Box::new(input),
        };
        Ok(Script { name, input, line_number: 0, after_return: false })
    }

    /// The next step, or `None` at the end.
    pub fn step(&mut self) -> Result<Option<Step>> {
        while let Some(line) = self.line().with_context(|| format!("cannot read {}", self.name))? {
            self.line_number += 1;
            match parse(&line) {
                Ok(None) => {}
                Ok(step) => return Ok(step),
                Err(cause) => return Err(anyhow!("{}, line {}: {cause}", self.name, self.line_number)),
            }
        }
        Ok(None)
    }

    /// Stops one byte past the limit, without waiting for the end of a line that may never come.
    fn line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in io::Read::bytes(&mut self.input) {
            let byte = byte?;
            match (byte, std::mem::replace(&mut self.after_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return Ok(Some(line)),
                _ => line.push(byte),
            }
            if line.len() > LONGEST_LINE_BYTES {
                break;
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

fn parse(line: &[u8]) -> Result<Option<Step>, String> {
    if line.len() > LONGEST_LINE_BYTES {
        return Err("the line is longer than 4 KB; split it".into());
    }
    let line = String::from_utf8_lossy(line).to_lowercase();
    let mut words = line.trim_start_matches('\u{feff}').split('#').next().unwrap_or("").split_whitespace();
    let Some(count) = words.next() else { return Ok(None) };
    if !count.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("{} is not a number of ticks; write a line like `30 left`", quoted(count)));
    }
    let ticks = count.parse().ok().filter(|&ticks| ticks <= MOST_TICKS);
    let ticks = ticks.ok_or("a step has at most 10,000,000 ticks; split it over several lines")?;
    let mut held = Scripted::default();
    for word in words {
        if let Some(place) = word.strip_prefix("tap:") {
            let wrong = || format!("{} is not a place to tap; write it like tap:160,90, with no space", quoted(word));
            if held.pointer.replace(parse_place(place).ok_or_else(wrong)?).is_some() {
                return Err("there is only one pointer; give each tap a line of its own".into());
            }
            continue;
        }
        let (player, name) =
            word.strip_prefix("2:").map_or((0, word.strip_prefix("1:").unwrap_or(word)), |name| (1, name));
        let button = Button::ALL.into_iter().find(|button| button.name() == name).ok_or_else(|| {
            format!("{} is not a button; use {} or tap:X,Y", quoted(word), Button::ALL.map(Button::name).join(", "))
        })?;
        held.buttons[player] = held.buttons[player].with(button);
    }
    Ok(Some(Step { ticks, held }))
}

fn parse_place(place: &str) -> Option<Point> {
    let (x, y) = place.split_once(',')?;
    Some((x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Buttons;
    use crate::testing::seeded;
    use proptest::prelude::*;

    fn read(bytes: &[u8]) -> Result<Vec<Step>> {
        let mut script = Script::new("script".into(), bytes)?;
        std::iter::from_fn(|| script.step().transpose()).collect()
    }

    #[test]
    fn a_script_reads_the_same_however_it_was_saved() {
        let clean = read(b"1 a\n60\n30 left 2:right\n").unwrap();
        assert_eq!(clean[2].held.buttons, [Button::Left, Button::Right].map(|button| Buttons::default().with(button)));
        let untidy = "\u{feff}# start\r\n\r\n 1\tA # go\r\n60\r30  LEFT 2:Right";
        assert_eq!(read(untidy.as_bytes()).unwrap(), clean);
        assert_eq!(read(&untidy.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap(), clean);
        assert_eq!(read(b"# caf\xe9\n1 a\n60\n30 left 2:right").unwrap(), clean);
    }

    #[test]
    fn a_bad_line_is_named_by_its_number() {
        for (line, cause) in [
            ("up", "not a number"),
            ("-1", "not a number"),
            ("1 jump", "not a button"),
            ("1 3:a", "not a button"),
            ("1 tap:3", "not a place"),
            ("1 tap:3, 4", "not a place"),
            ("1 tap:-3,4", "not a place"),
            ("1 tap:3,4 tap:5,6", "one pointer"),
            ("10000001", "at most"),
            ("99999999999999999999", "at most"),
        ] {
            let error = read(format!("1\r\n\r\n{line}\r\n").as_bytes()).unwrap_err().to_string();
            assert!(error.contains("line 3") && error.contains(cause), "{error}");
        }
        assert_eq!(read(b"10000000").unwrap()[0].ticks, 10_000_000);
    }

    #[test]
    fn an_endless_line_is_refused_at_once() {
        let mut script = Script::new("script".into(), BufReader::new(io::repeat(b' '))).unwrap();
        assert!(script.step().unwrap_err().to_string().contains("line 1: the line is longer than 4 KB"));
        assert_eq!(read(format!("{:4096}\r\n", "1").as_bytes()).unwrap().len(), 1);
    }

    proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn no_error_carries_a_control_character_to_the_terminal(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
            if let Err(error) = read(&bytes) {
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
