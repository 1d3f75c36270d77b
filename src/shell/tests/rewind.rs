use super::*;
use crate::shell::history::History;
use crate::shell::store::LEADERBOARD;

impl Shell {
    fn hold_rewind(&mut self, ticks: u32) {
        self.handle(Event::Hold([Buttons::default().with(Button::Rewind), Buttons::default()]));
        self.wait(ticks);
        self.handle(Event::Hold(Default::default()));
    }

    fn score(&self) -> u64 {
        self.state()["score"].as_u64().unwrap()
    }
}

#[test]
fn it_speeds_up_goes_back_more_than_a_minute_and_waits_a_beat() {
    let mut shell = Shell::playing();
    shell.keys(&["Space"; 7000]);
    shell.hold_rewind(40);
    assert_eq!(shell.score(), 6960);
    shell.hold_rewind(40);
    assert_eq!(shell.score(), 6880);
    shell.hold_rewind(2000);
    let earliest = shell.score();
    shell.keys(&["Space"; 42]);
    assert!(earliest <= 7000 - 90 * 60 && shell.score() == earliest && shell.state()["rewinding"] == true);
    shell.keys(&["Space"]);
    assert_eq!(shell.score(), earliest + 1);
}

#[test]
fn a_rewound_play_keeps_its_first_entry_and_has_only_its_best_on_the_assisted_board() {
    let (mut shell, disk) = (Shell::playing(), Memory::default());
    for taps in [2, 0, 3] {
        shell.keys(&vec!["Space"; taps]);
        shell.wait(100);
        shell.keys(&["KeyX"]);
        shell.wait(60);
        assert!(shell.panel_text().starts_with("Lost"));
        shell.hold_rewind(20);
        shell.wait(50);
        assert!(shell.state()["outcome"].is_null() && shell.state()["panel"].is_null());
    }
    shell.finish();
    shell.save_once(&disk);
    assert_eq!(
        disk.text(LEADERBOARD),
        "# hothouse leaderboard 1\ntapper 2 0000-01-01 PLAYER\ntapper/assisted 5 0000-01-01 PLAYER\n"
    );
}

/// Whether a game that is taken back and given the same buttons again comes to the same states and pixels.
fn replays_truly(game: Box<dyn crate::console::cartridge::AnyGame>) -> bool {
    let (mut history, mut rng) = (History::new(game), Rng::new(1));
    let inputs: Vec<Input> = (0..900)
        .map(|_| Input::pressing(&Button::ALL.into_iter().filter(|_| rng.range(0, 24) == 0).collect::<Vec<_>>()))
        .collect();
    let play = |history: &mut History, inputs: &[Input]| {
        inputs.iter().for_each(|&input| history.tick(Input { invincible: true, ..input }, &mut Cues::default()));
        let mut canvas = Canvas::new(crate::console::Screen::WIDE);
        history.now.game.draw(&mut canvas);
        (history.now.game.world().unwrap().to_string(), history.now.game.score(), canvas)
    };
    let first = play(&mut history, &inputs);
    [1, 59, 60, 61, 517, 900].into_iter().all(|back| {
        history.rewind(back);
        play(&mut history, &inputs[900 - back..]) == first
    })
}

#[test]
fn every_game_replays_truly_and_one_with_hidden_state_is_caught() {
    for cartridge in crate::built_in() {
        assert!(
            [cartridge.solo].into_iter().chain(cartridge.duo).all(|start| replays_truly(start(&Setup { seed: 3 }))),
            "{}",
            cartridge.id
        );
    }

    #[derive(Clone, PartialEq, Eq)]
    struct Leaky(u32);
    impl Game for Leaky {
        fn tick(&mut self, _: Input, _: &mut Cues) {
            static OUTSIDE: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
            self.0 = OUTSIDE.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        }
        fn draw(&self, _: &mut Canvas) {}
        fn score(&self) -> u32 {
            self.0
        }
        fn ending(&self) -> Option<Ending> {
            None
        }
    }
    assert!(!replays_truly(Box::new(Leaky(0))));
}
