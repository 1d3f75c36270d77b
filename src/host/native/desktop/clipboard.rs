//! The system's clipboard. Reading it waits on another program, so it has a thread of its own.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use winit::event_loop::ActiveEventLoop;

use crate::shell::{Event, Shell, Task};

const NO_TEXT: &str = "there is no text on the clipboard";

#[derive(Default)]
pub struct Clipboard {
    /// Wayland's must be there from the start, to see the window get the focus. The others wait for their first use.
    worker: Option<Worker>,
}

struct Worker {
    tasks: Sender<Task>,
    answers: Receiver<Event>,
    thread: JoinHandle<()>,
}

enum System {
    /// It is opened when it is first needed, and kept, since on X11 the text goes when it does.
    Common(Option<arboard::Clipboard>),
    #[cfg(target_os = "linux")]
    Wayland(smithay_clipboard::Clipboard),
}

impl System {
    fn common(slot: &mut Option<arboard::Clipboard>) -> Result<&mut arboard::Clipboard, String> {
        let open = slot.take().map_or_else(arboard::Clipboard::new, Ok);
        Ok(slot.insert(open.map_err(|_| "there is no clipboard here")?))
    }

    fn copy(&mut self, text: String) -> Result<(), String> {
        match self {
            System::Common(slot) => System::common(slot)?.set_text(text).map_err(|_| "the clipboard is busy".into()),
            #[cfg(target_os = "linux")]
            System::Wayland(clipboard) => {
                clipboard.store(text);
                Ok(())
            }
        }
    }

    fn paste(&mut self) -> Result<String, String> {
        match self {
            System::Common(slot) => System::common(slot)?.get_text().map_err(|_| NO_TEXT.into()),
            #[cfg(target_os = "linux")]
            System::Wayland(clipboard) => clipboard.load().map_err(|_| NO_TEXT.into()),
        }
    }
}

impl Worker {
    fn start(mut system: System) -> Option<Worker> {
        let ((tasks, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        let serve = move || {
            for task in inbox {
                let answer = match task {
                    Task::Copy(text) => Event::Copied(system.copy(text)),
                    _ => Event::Pasted(system.paste()),
                };
                let _ = outbox.send(answer);
            }
        };
        Some(Worker { tasks, answers, thread: thread::Builder::new().name("clipboard".into()).spawn(serve).ok()? })
    }
}

impl Clipboard {
    /// It must be dropped before the event loop is.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
    pub fn new(event_loop: &ActiveEventLoop) -> Clipboard {
        #[cfg(target_os = "linux")]
        {
            use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
            if let Ok(RawDisplayHandle::Wayland(handle)) = event_loop.display_handle().map(|handle| handle.as_raw()) {
                // SAFETY: the display is the event loop's, and `drop` waits for the thread that holds this.
                #[allow(unsafe_code)]
                let clipboard = unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) };
                return Clipboard { worker: Worker::start(System::Wayland(clipboard)) };
            }
        }
        Clipboard::default()
    }

    /// Takes the shell's tasks for the clipboard, and gives it whatever answers have come.
    pub fn exchange(&mut self, shell: &mut Shell) {
        for task in shell.take_clipboard_tasks() {
            self.worker = self.worker.take().or_else(|| Worker::start(System::Common(None)));
            if let Some(worker) = &self.worker {
                let _ = worker.tasks.send(task);
            }
        }
        for answer in self.worker.iter().flat_map(|worker| worker.answers.try_iter()) {
            shell.handle(answer);
        }
    }
}

impl Drop for Clipboard {
    fn drop(&mut self) {
        if let Some(Worker { tasks, thread, .. }) = self.worker.take() {
            drop(tasks);
            let _ = thread.join();
        }
    }
}
