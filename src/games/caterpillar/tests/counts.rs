//! The counts of pumpkins, the bird and feats agree with the rules.

use super::*;
use crate::games::caterpillar::looks::look;
use crate::games::caterpillar::rules::creature::steps_until_peck;
use crate::games::caterpillar::rules::feat::Feat;

#[test]
fn a_pumpkins_count_is_the_steps_for_which_it_stays_as_it_is() {
    let start = row("..rR").player.state;
    let count = look(Variety::Pumpkin).count.unwrap();
    for pumpkin in &start.cabbages[1..] {
        let is_deadly = |steps| GardenState { steps, ..start.clone() }.is_deadly(pumpkin);
        for steps in 0..100 {
            let unchanged = (steps..).take_while(|&later| is_deadly(later) == is_deadly(steps)).count();
            assert_eq!(count(pumpkin, &GardenState { steps, ..start.clone() }) as usize, unchanged);
        }
    }
}

#[test]
fn the_birds_count_is_the_steps_until_seed_is_deadly() {
    let start = row("!...").player.state;
    let seed = start.next_move(None).cell;
    for steps in 0..100 {
        let is_deadly = |&later: &u32| GardenState { steps: steps + later - 1, ..start.clone() }.hazard(seed).is_some();
        assert_eq!((1..100).find(is_deadly), Some(steps_until_peck(steps)));
    }
}

#[test]
fn a_bite_on_the_last_step_of_the_count_keeps_the_feat() {
    for (ahead, kept) in [("g..g.", true), ("g...g", false)] {
        let mut state = row(ahead).player.state;
        Arc::make_mut(&mut state.garden).feat = Some(Feat::MostGap(3));
        let mut counts = Vec::new();
        for _ in 0..4 {
            state.step(state.next_move(None));
            counts.push(state.feat.allowance(Feat::MostGap(3)));
        }
        assert_eq!(counts, [Some(3), Some(2), Some(1), kept.then_some(3)]);
    }
}
