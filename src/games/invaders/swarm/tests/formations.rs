//! The formations' notation, and what every formation must be like.

use proptest::prelude::*;

use super::*;
use crate::games::invaders::swarm::rules::formation::{Role, parse};
use crate::games::invaders::swarm::rules::kind::Kind;
use crate::games::invaders::swarm::rules::stage::{STAGES, formations};
use crate::testing::seeded;

const SAMPLE: &str = "wave Two words\nmarch right 2\n..aB............\n..sW............\n";

#[test]
fn a_formation_reads_the_same_however_it_was_saved() {
    let clean = parse(SAMPLE).unwrap();
    let pests = clean[0].members.iter().map(|member| (member.kind, member.is_trickster, member.home));
    let wanted = [
        (Kind::Aphid, false, (50, 41)),
        (Kind::Beetle, true, (70, 41)),
        (Kind::Spider, false, (50, 57)),
        (Kind::Wasp, true, (70, 57)),
    ];
    assert_eq!((clean[0].name.as_str(), Vec::from_iter(pests)), ("Two words", wanted.into()));
    assert_eq!(parse(&format!("\u{feff}# A note\r\n\r\n{}", SAMPLE.replace('\n', " \r\n\t"))), Ok(clean));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (right, wrong, words) in [
        ("wave Two words\n", "", "line 1: begin with"),
        ("march", "mosey", "line 2: \"mosey\" is not one of march, sway"),
        ("right", "up", "line 2: \"up\" is not left"),
        ("right 2", "right 6", "line 2: a squad's top row"),
        ("right 2", "right 5", "line 4: a formation has 16 columns, and at most 5 rows"),
        ("march right 2\n", "", "line 2: say how"),
        ("aB.", "aB", "line 3: a formation has 16 columns"),
        ("sW", "sX", "line 4: 'X' is not a pest"),
        ("march", "since 99\nmarch", "line 2: the rules go from 1"),
        ("march", "sway left 1\nmarch", "Two words has a squad with no pests"),
    ] {
        let cause = parse(&SAMPLE.replace(right, wrong)).unwrap_err();
        assert!(cause.starts_with(words), "{cause}");
    }
}

#[test]
fn each_stage_has_five_waves_or_more_that_stay_in_reach_and_above_the_hedges() {
    for stage in 0..STAGES.len() {
        for (role, least) in [(Role::Wave, 5), (Role::Escort, 1), (Role::Fever, 1)] {
            let formations = formations(stage, role, RULES);
            assert!(formations.len() >= least);
            for formation in formations {
                let wave = Wave::new(formation, false);
                for (&member, beat) in
                    formation.members.iter().flat_map(|member| (0..160).map(move |beat| (member, beat)))
                {
                    let (x, y) = wave.place(member, beat);
                    assert!(
                        (0..320).contains(&x) && (8..100).contains(&y),
                        "{} has a pest at {x}, {y}",
                        formation.name
                    );
                }
            }
        }
    }
}

#[test]
fn an_older_version_of_the_rules_does_not_have_a_later_formation() {
    assert!(formations(0, Role::Wave, 0).is_empty());
    assert!(crate::games::invaders::swarm::modes().iter().all(|mode| mode.rules == RULES));
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn any_text_gives_a_message_or_formations_that_can_move(
        lines in prop::collection::vec("wave x|since [0-9-]|(march|belt|wheel|breathe) (left|right) [0-9-]|[.abswAW]{16}|\\PC{0,17}", 0..6),
        begins in any::<bool>(),
    ) {
        let start = if begins { SAMPLE } else { "" };
        for formation in parse(&format!("{start}{}", lines.join("\n"))).unwrap_or_default() {
            for member in &formation.members {
                prop_assert!((0..320).contains(&formation.squads[member.squad].place(member.home, 77).0));
            }
        }
    }
}
