//! Serves the shell's requests on a thread of their own, so that a slow disk never holds up a tick.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};

use super::errands;
use super::folder::Folder;
use crate::shell::store::{Keeper, Request};
use crate::shell::{Errand, Event, Shell};

type Batch = (Vec<Request>, Vec<Errand>);

pub struct Storage {
    requests: Sender<Batch>,
    /// One batch for each batch of requests.
    reports: Receiver<Vec<Event>>,
    unanswered: usize,
    thread: JoinHandle<Vec<String>>,
}

impl Storage {
    /// With no folder, nothing is stored.
    pub fn start(folder: Option<Folder>, games: Vec<&'static str>) -> Result<Storage> {
        let ((requests, inbox), (outbox, reports)) = (mpsc::channel::<Batch>(), mpsc::channel());
        let serve = move || {
            let mut keeper = Keeper::new(games);
            for (requests, errands) in inbox {
                let reports = folder.as_ref().map_or(Vec::new(), |folder| keeper.serve(requests, folder));
                let answers = errands.into_iter().filter_map(|errand| errands::run(errand, folder.as_ref()));
                let _ = outbox.send(reports.into_iter().map(Event::Stored).chain(answers).collect());
            }
            folder.map_or(Vec::new(), |folder| keeper.finish(&folder))
        };
        let thread = thread::Builder::new().name("storage".into()).spawn(serve).context("cannot start a thread")?;
        Ok(Storage { requests, reports, unanswered: 0, thread })
    }

    /// Sends the shell's requests, and gives it whatever reports have come.
    pub fn exchange(&mut self, shell: &mut Shell) {
        self.send(shell);
        while let Ok(batch) = self.reports.try_recv() {
            self.deliver(batch, shell);
        }
    }

    /// As `exchange`, but waits for every report, so that a script's run does not depend on the disk's speed.
    pub fn settle(&mut self, shell: &mut Shell) {
        self.send(shell);
        while self.unanswered > 0
            && let Ok(batch) = self.reports.recv()
        {
            self.deliver(batch, shell);
        }
    }

    fn send(&mut self, shell: &mut Shell) {
        let batch = (shell.take_requests(), shell.take_errands());
        self.unanswered +=
            usize::from(!(batch.0.is_empty() && batch.1.is_empty()) && self.requests.send(batch).is_ok());
    }

    fn deliver(&mut self, batch: Vec<Event>, shell: &mut Shell) {
        self.unanswered -= 1;
        batch.into_iter().for_each(|event| shell.handle(event));
    }

    /// Stores the score so far, waits for the disk, and warns of anything that could not be saved.
    pub fn finish(mut self, shell: &mut Shell) {
        shell.finish();
        self.send(shell);
        drop(self.requests);
        for loss in self.thread.join().unwrap_or_default() {
            let _ = writeln!(io::stderr(), "hothouse: {loss}");
        }
    }
}
