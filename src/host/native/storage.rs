//! Serves the shell's requests and tasks on a thread of their own, so that a slow disk never holds up a tick.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow, bail};

use super::folder::Folder;
use super::tasks;
use crate::shell::profile::store::{Request, Store};
use crate::shell::{Event, Shell, Task};

type Batch = (Vec<Request>, Vec<Task>);

enum Message {
    Event(Event),
    BatchDone,
}

pub struct Storage {
    batches: Sender<Batch>,
    messages: Receiver<Message>,
    pub unfinished_batches: usize,
    /// Ends with a description of whatever could not be saved.
    thread: JoinHandle<Vec<String>>,
}

fn serve(batches: Receiver<Batch>, messages: Sender<Message>, folder: Option<Folder>, mut store: Store) -> Vec<String> {
    // Sending fails only once the shell has stopped listening, and the saves must still be made.
    let tell = |event| drop(messages.send(Message::Event(event)));
    let mut losses = Vec::new();
    for (requests, tasks) in batches {
        if let Some(folder) = &folder {
            let saved = store.save(requests, folder);
            for reply in saved.into_iter().chain(store.read_boards(folder).map(|job| job.finish())) {
                tell(Event::Stored(reply));
            }
        }
        for task in tasks {
            losses.extend(tasks::run(task, folder.as_ref(), &tell).err());
        }
        let _ = messages.send(Message::BatchDone);
    }
    if let Some(folder) = folder {
        for (file, cause) in store.finish(&folder) {
            losses.push(format!("cannot save {:?}: {cause}", folder.0.join(file)));
        }
    }
    losses
}

impl Storage {
    /// With no folder, nothing is stored.
    pub fn start(folder: Option<Folder>, games: Vec<&'static str>) -> Result<Storage> {
        let ((batches, inbox), (outbox, messages)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::Builder::new().name("storage".into());
        let thread =
            thread.spawn(|| serve(inbox, outbox, folder, Store::new(games))).context("cannot start a thread")?;
        Ok(Storage { batches, messages, unfinished_batches: 0, thread })
    }

    /// Sends the shell's requests, and gives it whatever answers have come.
    pub fn exchange(&mut self, shell: &mut Shell) {
        self.send(shell);
        while let Ok(message) = self.messages.try_recv() {
            self.deliver(message, shell);
        }
    }

    /// Finishes all the shell's work and waits for every answer, so that a script does not depend on the machine's speed.
    pub fn settle(&mut self, shell: &mut Shell) {
        loop {
            while shell.work() {}
            self.send(shell);
            if self.unfinished_batches == 0 {
                return;
            }
            let Ok(message) = self.messages.recv() else { return };
            self.deliver(message, shell);
        }
    }

    fn send(&mut self, shell: &mut Shell) {
        let (requests, tasks) = (shell.take_requests(), shell.take_tasks());
        if !(requests.is_empty() && tasks.is_empty()) && self.batches.send((requests, tasks)).is_ok() {
            self.unfinished_batches += 1;
        }
    }

    fn deliver(&mut self, message: Message, shell: &mut Shell) {
        match message {
            Message::Event(event) => shell.handle(event),
            Message::BatchDone => self.unfinished_batches -= 1,
        }
    }

    /// Stores the score so far and waits for the disk. Fails if anything could not be saved.
    pub fn finish(mut self, shell: &mut Shell) -> Result<()> {
        shell.finish();
        self.send(shell);
        drop(self.batches);
        let losses = self.thread.join().map_err(|_| anyhow!("saving has crashed, which is a bug; please report it"))?;
        if !losses.is_empty() {
            bail!(losses.join("\n"));
        }
        Ok(())
    }
}
