//! The campaign's cabbages, ground, creatures and feats.

use super::*;
use crate::games::caterpillar::rules::creature::Slug;
use crate::games::caterpillar::rules::feat::Feat;

fn cause(game: &SoloGame) -> Option<String> {
    game.ending().map(|ending| ending.rows[0].text.clone())
}

#[test]
fn a_giant_adds_five_and_a_sprout_takes_six_down_to_the_first_length() {
    let length = |ahead| row(ahead).after(20, &[]).player.state.caterpillar.body.len();
    assert_eq!(["G", "GGb", "GG......b", "gb"].map(length), [9, 8, 8, 4]);
}

#[test]
fn a_pickle_allows_one_poison() {
    assert_eq!((row("kx").after(5, &[]).player.finish, row("kxx").after(5, &[]).player.state.steps), (None, 3));
}

#[test]
fn a_chilli_hurries_it_for_a_while() {
    let mut game = row("c").after(1, &[]);
    (0..120).for_each(|_| game.idle());
    assert_eq!((game.player.state.steps, game.after(12, &[]).player.state.caterpillar.steps_per_second()), (21, 7));
}

#[test]
fn a_pumpkin_kills_only_while_it_is_rotten() {
    let at = |distance: usize, symbol| {
        cause(&row(&format!("{}{symbol}", ".".repeat(distance - 1))).after(distance as u32, &[]))
    };
    assert_eq!([at(24, 'r'), at(4, 'R'), at(20, 'R')], [None, None, None]);
    assert!([at(25, 'r'), at(5, 'R'), at(19, 'R')].iter().all(|cause| cause.as_ref().unwrap().contains("rotten")));
}

#[test]
fn parcels_go_in_order() {
    assert_eq!(
        [cause(&row("137").after(4, &[])), cause(&row("132").after(4, &[]))],
        [None, Some("You bit a parcel out of turn.".into())]
    );
}

#[test]
fn a_flap_is_a_fence_from_every_way_but_its_own() {
    assert_eq!(["E", "W", "N"].map(|flap| row(flap).steps(1) == [Right]), [true, false, false]);
}

#[test]
fn a_burrow_comes_up_at_its_twin_with_the_body_following() {
    let game = game(&["g", "", ",,,>A", "", ",,,,,,,,,A"]).after(1, &[Up]).after(2, &[]);
    assert_eq!(Vec::from(game.player.state.caterpillar.body), [Cell(9, 3), Cell(9, 4), Cell(4, 2), Cell(3, 2)]);
}

#[test]
fn ice_allows_a_turn_only_where_the_way_ahead_is_shut() {
    assert_eq!(row("~~~~").after(1, &[Up]).steps(3), [Right; 3]);
    assert_eq!([Up, Down].map(|way| row("~o").after(1, &[way]).steps(1)[0]), [Up, Down]);
}

#[test]
fn a_gate_is_open_while_a_segment_lies_on_a_plate() {
    assert_eq!(["_...=", "_....=", "g_....="].map(|ahead| row(ahead).steps(8) == [Right; 8]), [true, false, true]);
}

fn changed(mut game: SoloGame, change: impl FnOnce(&mut Garden)) -> SoloGame {
    change(Arc::make_mut(&mut game.player.state.garden));
    game
}

#[test]
fn a_slug_goes_to_and_fro_and_harms_only_the_head() {
    let slug = |y| Slug::new(Cell(7, y), (y..y + 3).map(|y| Cell(7, y)).collect());
    assert_eq!([0, 3, 6, 9, 12].map(|steps| slug(0).cell(steps).1), [0, 1, 2, 1, 0]);
    let meeting = |y| cause(&changed(row(""), |garden| garden.slugs = vec![slug(y)]).after(9, &[]));
    assert_eq!([meeting(3), meeting(2)], [Some("You ran into a slug.".into()), None]);
}

#[test]
fn the_bird_takes_whatever_lies_on_seed_at_every_thirty_second_step() {
    let pecked = |x: usize| {
        let mut game = row(&format!("{}!", ".".repeat(x)));
        game.player.state.steps = 22;
        cause(&game.after(12, &[])).is_some()
    };
    assert_eq!([5, 6, 9, 10].map(pecked), [false, true, true, false]);
}

#[test]
fn the_focus_is_on_the_head_or_on_the_segment_that_was_pecked() {
    let mut game = row("......!");
    assert_eq!(game.focus(), Some(Rect::around(35, 55, 24, 24)));
    game.player.state.steps = 22;
    let game = game.after(12, &[]);
    assert_eq!(
        (game.player.state.caterpillar.head(), game.focus()),
        (Cell(13, 4), Some(Rect::around(105, 55, 24, 24)))
    );
}

#[test]
fn help_explains_what_is_in_the_garden_and_nothing_else() {
    let help = |text: &str| {
        Vec::from_iter(help::help(&file::read(text.as_bytes()).unwrap().garden).into_iter().map(|row| row.text))
    };
    let plain = help("map = ',,,>.g.'");
    assert!(plain.len() == 2 && plain[1].contains("white cabbage"));
    let soil = ",,,,....................\n".repeat(4);
    let full = help(&format!("night = true\nscatter.chilli = 1\nmap = '''\n{soil},,,>.gxpGkr1b.EA.A~_=s:!'''"));
    assert_eq!(full.len(), 1 + Variety::ALL.len() + 7);
    assert!(full.iter().all(|line| line.chars().count() <= 45));
}

#[test]
fn each_feat_can_be_kept_and_broken() {
    let giant = Variety::Giant;
    type Play = (&'static str, &'static [Direction]);
    let cases: [(Feat, [Play; 2]); 6] = [
        (Feat::MostTurns(2), [("g", &[Up, Right]), ("g", &[Up, Right, Up])]),
        (Feat::NoTurn { clockwise: true }, [("g", &[Up]), ("g", &[Down])]),
        (Feat::First(giant), [("Gg", &[]), ("gG", &[])]),
        (Feat::Last(giant), [("gG", &[]), ("Gg", &[])]),
        (Feat::MostGap(3), [("....g..g", &[]), ("g...g", &[])]),
        (Feat::OneVisit, [("g.g,", &[]), ("g,g", &[])]),
    ];
    for (feat, plays) in cases {
        let broken = |(ahead, turns): Play| {
            let mut game = changed(game(&["", "", "", "", &format!(",,,>{ahead}")]), |garden| garden.feat = Some(feat));
            game.walk(turns);
            game.after(if turns.is_empty() { 12 } else { 0 }, &[]).player.state.feat.failed
        };
        assert_eq!(plays.map(broken), [false, true], "{feat:?}");
    }
}
