use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::picture::Picture;
use super::{Folder, finished, hothouse};

/// A dialogue with `hothouse run`.
pub struct Pipe {
    child: Child,
    answers: BufReader<ChildStdout>,
    pub arguments: Vec<String>,
    /// All that has been sent, so that it can be replayed.
    pub script: String,
    pub state: Value,
}

impl Pipe {
    /// `arguments` are those after `run`.
    pub fn open(arguments: &[&str]) -> Pipe {
        let arguments = [&["run"], arguments].concat();
        let mut child = hothouse(&arguments).stderr(std::process::Stdio::inherit()).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let arguments = arguments.into_iter().map(String::from).collect();
        let mut pipe = Pipe { child, answers, arguments, script: String::new(), state: Value::Null };
        pipe.send("0");
        pipe
    }

    pub fn with_data(folder: &super::Folder, arguments: &[&str]) -> Pipe {
        Pipe::open(&[&["--data-dir", &folder.path("")], arguments].concat())
    }

    /// A game, past its opening panel.
    pub fn playing(game: &str, seed: u64) -> Pipe {
        let mut pipe = Pipe::open(&[game, "--seed", &seed.to_string()]);
        pipe.send("1 a");
        pipe
    }

    pub fn send(&mut self, line: &str) -> &mut Pipe {
        let (line, mut answer) = (format!("{line}\n"), String::new());
        self.child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        self.script += &line;
        self.answers.read_line(&mut answer).unwrap();
        self.state = serde_json::from_str(&answer).unwrap();
        self
    }

    pub fn tap(&mut self, button: &str) -> &mut Pipe {
        self.send("1").send(&format!("1 {button}"))
    }

    pub fn choose(&mut self, wanted: &str) -> &mut Pipe {
        for _ in 0..40 {
            let panel = &self.state["panel"];
            if panel["choices"][panel["selected"].as_u64().unwrap() as usize].as_str().unwrap().starts_with(wanted) {
                return self.tap("a");
            }
            self.tap("down");
        }
        panic!("no choice {wanted:?} in {}", self.state["panel"]);
    }

    pub fn choices(&self) -> Vec<&str> {
        self.state["panel"]["choices"].as_array().unwrap().iter().map(|choice| choice.as_str().unwrap()).collect()
    }

    pub fn world<T: DeserializeOwned>(&self) -> T {
        T::deserialize(&self.state["world"]).unwrap()
    }

    pub fn number(&self, field: &str) -> u64 {
        self.state[field].as_u64().unwrap()
    }

    pub fn is_playing(&self) -> bool {
        self.state["outcome"].is_null()
    }

    pub fn panel_text(&self) -> &str {
        self.state["panel"]["text"].as_str().unwrap_or_default()
    }

    pub fn arguments_with<'a>(&'a self, more: &[&'a str]) -> Vec<&'a str> {
        self.arguments.iter().map(String::as_str).chain(more.iter().copied()).collect()
    }

    /// The screen now, by a replay.
    pub fn picture(&self) -> Picture {
        let folder = Folder::new();
        assert!(finished(&self.arguments_with(&["--png", &folder.path("last.png")]), &self.script).status.success());
        Picture::load(&folder.path("last.png"))
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let _ = self.child.wait();
    }
}
