//! Plays the synthesizer through rodio. A thread of its own opens the device, and reopens one that dies.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread::{self, Thread};
use std::time::Duration;

use rodio::cpal::BufferSize;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use crate::console::synth::{Command, Synth};

/// About 16 ms; rodio's default queues 85.
const BUFFER_FRAMES: u32 = 768;
const FRAMES_BETWEEN_COMMANDS: u32 = 64;
/// A stream that pulls no samples for this long is dead. Its errors say nothing: a healthy one reports them too.
const DEAD_AFTER: Duration = Duration::from_millis(500);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(4);

/// The way to the stream that is now playing, or `None` if there is none.
type Line = Option<SyncSender<Command>>;

pub struct Speaker {
    news: Receiver<Line>,
    line: Line,
    missing: bool,
    resting: Arc<AtomicBool>,
    thread: Option<Thread>,
}

impl Speaker {
    pub fn start() -> Speaker {
        let (tell, news) = mpsc::channel();
        // Without the thread there is no sound, and the game plays on.
        let resting = Arc::new(AtomicBool::new(false));
        let flag = resting.clone();
        let spawned = thread::Builder::new().name("speaker".into()).spawn(move || keep_open(&tell, &flag));
        Speaker {
            news,
            line: None,
            missing: false,
            resting,
            thread: spawned.ok().map(|handle| handle.thread().clone()),
        }
    }

    /// While it rests, the device is closed.
    pub fn rest(&self, resting: bool) {
        if self.resting.swap(resting, Ordering::Relaxed)
            && !resting
            && let Some(thread) = &self.thread
        {
            thread.unpark();
        }
    }

    /// Passes on a tick's sound. Returns true once each time that the device goes missing.
    pub fn play(&mut self, mut commands: impl Iterator<Item = Command>) -> bool {
        let was_missing = self.missing;
        if let Some(line) = self.news.try_iter().last() {
            (self.missing, self.line) = (line.is_none(), line);
        }
        if let Some(line) = &self.line {
            // A full queue means a stalled stream, whose sounds would come too late anyway.
            let _ = commands.try_for_each(|command| line.try_send(command));
        }
        self.missing && !was_missing
    }
}

/// Runs until the `Speaker` is dropped.
fn keep_open(tell: &Sender<Line>, resting: &AtomicBool) {
    let mut retry = FIRST_RETRY;
    loop {
        while resting.load(Ordering::Relaxed) {
            thread::park();
        }
        let mut rested = false;
        if let Some(sink) = open() {
            let (line, commands) = mpsc::sync_channel(64);
            let pulled = Arc::new(AtomicBool::new(false));
            let (rate, channels) = (sink.config().sample_rate(), sink.config().channel_count());
            sink.mixer().add(Stream::new(rate, channels, commands, pulled.clone()));
            if tell.send(Some(line)).is_err() {
                return;
            }
            // The first wait is longer, since a sound server can be slow to start a stream.
            thread::sleep(3 * DEAD_AFTER);
            for beat in 0u64.. {
                thread::sleep(DEAD_AFTER);
                rested = resting.load(Ordering::Relaxed);
                if rested || !pulled.swap(false, Ordering::Relaxed) {
                    break;
                }
                retry = if beat > 0 { FIRST_RETRY } else { retry };
            }
        }
        if rested {
            continue;
        }
        if tell.send(None).is_err() {
            return;
        }
        thread::sleep(retry);
        retry = (retry * 2).min(LONGEST_RETRY);
    }
}

fn open() -> Option<MixerDeviceSink> {
    hush_alsa();
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
    // A dead stream reports errors in a tight loop; the nap keeps that from spinning a core.
    let mut sink =
        builder.with_error_callback(|_| thread::sleep(Duration::from_micros(500))).open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    Some(sink)
}

/// Sends what libasound would print from this thread to a fresh buffer, which nobody reads.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// The one endless source, at the device's own rate. Any channels after left and right are silent.
struct Stream {
    synth: Synth,
    commands: Receiver<Command>,
    pulled: Arc<AtomicBool>,
    rate: SampleRate,
    channels: ChannelCount,
    frame: [f32; 2],
    /// Whose sample is next.
    channel: u16,
    frames_until_commands: u32,
}

impl Stream {
    fn new(rate: SampleRate, channels: ChannelCount, commands: Receiver<Command>, pulled: Arc<AtomicBool>) -> Stream {
        let synth = if channels.get() == 1 { Synth::mono(rate.get()) } else { Synth::new(rate.get()) };
        Stream { synth, commands, pulled, rate, channels, frame: [0.0; 2], channel: 0, frames_until_commands: 0 }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.channel == 0 {
            if self.frames_until_commands == 0 {
                for command in self.commands.try_iter() {
                    self.synth.obey(command);
                }
                self.pulled.store(true, Ordering::Relaxed);
                self.frames_until_commands = FRAMES_BETWEEN_COMMANDS;
            }
            self.frames_until_commands -= 1;
            self.frame = self.synth.frame();
        }
        let sample = self.frame.get(usize::from(self.channel)).copied().unwrap_or(0.0);
        self.channel = if self.channel + 1 == self.channels.get() { 0 } else { self.channel + 1 };
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Sound;
    use crate::console::synth::Mix;

    #[test]
    fn a_sound_on_the_right_reaches_that_speaker_or_the_only_one() {
        let sound = Sound::from_notation("instrument x pulse pan=100\neffect e\nx: a4", "e").unwrap();
        let sound = &*Box::leak(Box::new(sound));
        for wanted in [&[true][..], &[false, true], &[false, true, false, false, false, false]] {
            let (line, commands) = mpsc::sync_channel(2);
            line.send(Command::Mix(Mix { effects_percent: 100, ..Mix::default() })).unwrap();
            line.send(Command::Play { sound, semitones: 0 }).unwrap();
            let channels = ChannelCount::new(wanted.len() as u16).unwrap();
            let stream = Stream::new(SampleRate::new(44_100).unwrap(), channels, commands, Arc::default());
            let mut heard = vec![false; wanted.len()];
            for (at, sample) in stream.take(6000).enumerate() {
                heard[at % wanted.len()] |= sample != 0.0;
            }
            assert_eq!(heard, wanted);
        }
    }
}
