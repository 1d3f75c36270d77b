//! The Long Crawl's two modes: with a choice of species and year, and with the day's seed.

use std::any::Any;
use std::sync::LazyLock;

use jiff::civil::Date;

use super::game::CrawlGame;
use super::rules::route::Stop;
use super::rules::run::{Phase, Run};
use super::rules::species::{SPECIES, Species};
use super::rules::tuning;
use super::rules::year::{self, Year};
use super::view::{self, art};
use super::{deeds, question};
use crate::assets::sprites::{cabbages, crawl_cards as cards, crawl_things as things, stamps};
use crate::console::any_game::{AnyGame, Start, starter};
use crate::console::job::Job;
use crate::console::levels::{Level, LevelTitle, Stamp};
use crate::console::loadouts::{Loadouts, Pick, PickOption, Unlocks};
use crate::console::mode::{Billing, ControlHint, Mode, Source};
use crate::console::outline::Outline;
use crate::console::{Button, Row};
use crate::games::caterpillar::ghost;

const YEARS: usize = year::RULES.len();

const LOADOUTS: Loadouts =
    Loadouts { label: "Species and year", picture: cards::LOADOUTS, picks, titles: || &TITLES, level };

const UNLOCKS: Unlocks = Unlocks {
    table: "crawl",
    earned: |game| run_of(game).map_or(Vec::new(), deeds::earned),
    brief: None,
    draw_on_title: |canvas, keys, clock| {
        view::draw_flock(canvas, keys.iter().filter_map(|key| deeds::wings(key)), clock)
    },
};

static TITLES: LazyLock<Vec<LevelTitle>> = LazyLock::new(|| {
    let title = |(species, Year(year)): (&Species, Year)| LevelTitle {
        key: format!("{}-{year}", species.id),
        name: format!("{}, year {year}", species.name),
    };
    (0..).map_while(loadout).map(title).collect()
});

pub fn modes() -> [Mode; 2] {
    let crawl = Mode {
        level_noun: "loadout",
        picture: Some(cards::CRAWL),
        help: vec![
            Row::pictured(cards::RING, "Loop round things, and cross your body."),
            Row::pictured(things::TALLY_LENGTH, "Length is your health, and your money."),
            Row::pictured(cards::COCOON, "Mutate, beat four bosses, grow wings."),
        ],
        heading: Some(|game, _| heading(run_of(game)?)),
        rewinds_in_steps: true,
        suspends: true,
        part: |game| run_of(game).map_or(0, |run| run.round.stop.number),
        unfinished_percent: 50,
        billing: Billing::Top,
        unlocks: Some(UNLOCKS),
        question: |game| question::of(run_of(game)?),
        hint: |game| hint(run_of(game)?),
        ghost: outline,
        notes: |game| run_of(game).map_or(Vec::new(), notes),
        ..Mode::from_source("crawl", "The Long Crawl", Source::Loadouts(LOADOUTS))
    };
    let daily = Mode {
        id: "daily-crawl",
        name: "Daily crawl",
        source: Source::Daily(daily),
        level_noun: "day",
        picture: Some(cards::DAILY),
        help: vec![
            Row::pictured(cards::RING, "The Long Crawl, with one seed for everyone."),
            Row::pictured(cabbages::GOOD, "Each day has its own species and board."),
        ],
        billing: Billing::Daily,
        stamp: Some(Stamp { picture: stamps::CRAWL, name: "Crawl", emoji: "🌀" }),
        ..crawl.clone()
    };
    [crawl, daily]
}

fn run_of(game: &dyn AnyGame) -> Option<&Run> {
    Some(&(game as &dyn Any).downcast_ref::<CrawlGame>()?.run)
}

/// It shows only while the two are in the same garden.
fn outline(game: &dyn AnyGame, rival: &dyn AnyGame) -> Option<Outline> {
    let (run, rival) = (run_of(game)?, (rival as &dyn Any).downcast_ref::<CrawlGame>()?);
    let is_here = |other: &Run| other.phase == Phase::Garden && other.round.stop == run.round.stop;
    (is_here(run) && is_here(&rival.run)).then(|| ghost::of_figure(&view::figure(&rival.run, &rival.show)))?
}

fn loadout(number: usize) -> Option<(&'static Species, Year)> {
    Some((SPECIES.get(number / YEARS)?, Year((number % YEARS) as u32 + 1)))
}

fn level(number: usize) -> Option<Level> {
    let (species, year) = loadout(number)?;
    let start = starter(move |setup| CrawlGame::new(Run::new(species, year, setup.seed)));
    Some(level_of(TITLES[number].clone(), species.text.into(), start))
}

/// The species take turns, locked or not. It is always a first year, so that anyone can compete.
fn daily(date: Date) -> Job<Level> {
    let day = (date.duration_since(Date::ZERO).as_hours() / 24).cast_unsigned();
    let species = &SPECIES[(day % SPECIES.len() as u64) as usize];
    let title = LevelTitle { key: date.to_string(), name: format!("Daily crawl, {date}") };
    let start = starter(move |_| CrawlGame::new(Run::starting(species, Year(1), Stop::first(false, day))));
    Job::once(move || level_of(title, format!("{}. {}", species.name, species.text), start))
}

fn level_of(title: LevelTitle, hint: String, start: Start) -> Level {
    let help = vec![
        Row::pictured(cards::RING, "Cross your body, and catch all in the ring."),
        Row::pictured(cabbages::POISON, "Poison rots into food. Big catches pay most."),
        Row::pictured(things::ALARM, "A ring round nothing is a bite, and hurts."),
        Row::pictured(cabbages::GOOD, "Eat the quota, and then pick a gate."),
        Row::pictured(things::REWARD_POINTS, "Its sign shows a risk and a reward."),
        Row::pictured(things::TALLY_LENGTH, "Hits cost segments. At 4, a hit is the end."),
        Row::pictured(cabbages::PSYCHEDELIC, "A swirly one starts a trip: double points."),
        Row::pictured(things::RISK_GARDENER, "Red dots warn the head. A frame warns all."),
        Row::pictured(art::boss_icon(0), "Ring half of a resting boss, or better, all."),
        Row::pictured(cards::COCOON, "A cocoon keeps your score. Death halves it."),
    ];
    Level { title, hint, par: None, feat: None, help, start, layout: None }
}

fn picks() -> Vec<Pick> {
    let species = |species: &'static Species| PickOption {
        name: species.name.into(),
        picture: art::species_card(species),
        help: vec![Row::text(species.text)]
            .into_iter()
            .chain(species.mutation().map(|own| Row::pictured(art::mutation_segment(own), own.text)))
            .collect(),
        lock: deeds::species_lock(species),
    };
    let year = |number: usize| PickOption {
        name: format!("Year {}", number + 1),
        picture: cards::YEAR.frame(number as u32),
        help: vec![Row::text(year::RULES[number]), Row::text(year_summary(Year(number as u32 + 1)))],
        lock: deeds::year_lock(Year(number as u32 + 1)),
    };
    vec![
        Pick { title: "Who hatches?", options: SPECIES.iter().map(species).collect(), locked_picture: cards::LOCKED },
        Pick { title: "In which year?", options: (0..YEARS).map(year).collect(), locked_picture: cards::LOCKED },
    ]
}

fn year_summary(year: Year) -> String {
    let more = year.points_percent() - 100;
    match year.0 {
        1 => "Live through it to open the next.".into(),
        2 => format!("It pays {more}% more."),
        _ => format!("The earlier rules stay. It pays {more}% more."),
    }
}

/// The way that it will face once the turns already asked for are made. Between gardens it has none.
fn heading(run: &Run) -> Option<Button> {
    (run.phase == Phase::Garden).then(|| run.round.field.plot.crawler.aim().button())
}

/// The button for a question, or for the active mutation as each garden begins.
fn hint(run: &Run) -> Option<ControlHint> {
    if matches!(run.phase, Phase::Asking { .. } | Phase::Moulting(_)) {
        return Some((&[Button::A], "Select"));
    }
    let (mutation, ..) = run.mutations.active()?;
    (run.phase == Phase::Garden && run.round.ticks < 5 * tuning::SECOND).then_some((&[Button::A], mutation.name))
}

/// What the caterpillar's mutations and their bonuses do.
fn notes(run: &Run) -> Vec<Row> {
    let bonuses =
        run.mutations.bonuses.iter().map(|family| Row::pictured(art::family_badge(family), family.bonus_text));
    run.mutations.iter().map(art::mutation_row).chain(bonuses).collect()
}
