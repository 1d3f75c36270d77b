//! Ctrl+C and SIGTERM, which end the console as Quit does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// `wake` is called on another thread. A second signal ends the process at once, in case it is stuck.
    pub fn on_signal(wake: impl Fn() + Send + 'static) -> Stop {
        let asked = Arc::new(AtomicBool::new(false));
        let flag = asked.clone();
        // Without a handler a signal still ends the process, only less tidily.
        let _ =
            ctrlc::set_handler(move || if flag.swap(true, Ordering::Relaxed) { std::process::exit(1) } else { wake() });
        Stop(asked)
    }

    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
