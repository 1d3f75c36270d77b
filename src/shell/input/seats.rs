//! Which pad is which player's. A pad gets a seat by being pressed, so one that lies idle never has one.

#[derive(Default)]
pub struct Seats {
    pads: [Option<usize>; 2],
    /// Whether each player has steered on the keyboard.
    on_keyboard: [bool; 2],
}

impl Seats {
    /// Outside a game for two, whoever pressed last is the one player. `None` is the keyboard or a finger.
    pub fn play_alone(&mut self, pad: Option<usize>) {
        *self = Seats { pads: [pad, None], ..Seats::default() };
    }

    /// Gives a pad that has no seat a free one, and returns that. It prefers one that nobody steers by keys.
    pub fn join(&mut self, pad: usize) -> Option<usize> {
        if self.player_of(pad).is_some() {
            return None;
        }
        let seat = (0..2).filter(|&seat| self.pads[seat].is_none()).min_by_key(|&seat| self.on_keyboard[seat])?;
        self.pads[seat] = Some(pad);
        Some(seat)
    }

    /// Two people never want one player, so a lone pad gives way to the keys. Returns its new seat.
    pub fn steer_by_keys(&mut self, player: usize) -> Option<usize> {
        let other = 1 - player;
        self.on_keyboard[player] = true;
        if self.pads[other].is_some() || self.on_keyboard[other] {
            return None;
        }
        self.pads.swap(player, other);
        self.pads[other].map(|_| other)
    }

    /// The keys may have changed hands while a panel was up.
    pub fn forget_keys(&mut self) {
        self.on_keyboard = [false; 2];
    }

    /// Frees a pad's seat, and says whether it had one.
    pub fn leave(&mut self, pad: usize) -> bool {
        let Some(seat) = self.player_of(pad) else { return false };
        self.pads[seat] = None;
        true
    }

    pub fn player_of(&self, pad: usize) -> Option<usize> {
        self.pads.iter().position(|&seated| seated == Some(pad))
    }
}
