//! Rates a room as a daily knot. It asks for more than the criteria do, since nobody reads each win.

use std::ops::RangeInclusive;

use super::criteria::{Brief, faults_of_tools};
use super::novelty::{Used, Win};
use super::rating::{HOPELESS, Rating, Tally, winnable};
use super::recipe::Recipe;
use super::survey::{Rules, Survey};
use super::week::{Day, WEEK};
use super::{looks, story};
use crate::games::caterpillar::knots::rules::layout;

/// More steps than this with no event are merely long. Half as many are enough for the walk to the way out.
const LONGEST_WALK: usize = 8;
/// How many steps are the opening of a win.
const OPENING: usize = 2;

pub struct Aim<'a> {
    pub day: &'a Day,
    pub recipe: Recipe,
    pub used: &'a Used,
}

impl Aim<'_> {
    /// A room that would do for another day has no fault, but scores less.
    pub fn rate<R: Rules>(&self, rows: &[String], needed: i32) -> Rating {
        let Aim { day, recipe, used } = *self;
        let knot = layout::parse(rows).or(Err(HOPELESS))?;
        // Small changes seldom mend these two faults, so a climb starts from a room without them, and keeps to such rooms.
        if !faults_of_tools::<R>(rows, day.positions / 4).is_empty() {
            return Err(HOPELESS);
        }
        let survey = winnable::<R>(&knot, day.positions)?;
        if survey.planning_glutton_wins() {
            return Err(HOPELESS);
        }

        let (route, difficulty, wrong_turns) = (survey.route(), survey.difficulty(), survey.wrong_turns());
        let mut tally = Tally::default();
        tally.dislike(10, miss(route.len(), &day.steps));
        tally.dislike(18, miss(difficulty, &day.difficulty));
        tally.dislike(12, day.wrong_turns.saturating_sub(wrong_turns));
        // Those three have counted the cost.
        tally.demand(0, self.weekday(&survey).is_none().into());
        tally.demand(12, survey.ties());
        tally.demand(5, looks::unreached(&knot, &survey));
        tally.dislike(2, looks::open_cells(&knot).count() as usize);
        tally.dislike(5, looks::pinches(&knot));
        tally.dislike(8, looks::nooks(&knot));
        // Difficulty had better come from wrong turns than from room to wander.
        tally.dislike(3, difficulty - wrong_turns);
        tally.reaches(needed)?;

        let events = story::events(&knot, &route);
        let (win, walks) = (Win::new(&route, &events), story::walks(&events));
        tally.demand(40, recipe.unused(&events.concat()));
        tally.demand(12, story::laps(&knot, &route));
        tally.demand(5, story::retraced(&knot, &route).saturating_sub(route.len() / 4));
        tally.demand(6, walks.iter().map(|walk| walk.saturating_sub(LONGEST_WALK)).sum());
        tally.dislike(5, walks[walks.len() - 1].saturating_sub(LONGEST_WALK / 2));
        // A drop or a leaf that is eaten at once is only another start, and a long chase of the tail is a lap.
        tally.demand(30, events.iter().take(OPENING).filter(|event| event.contains(['d', 'L'])).count());
        tally.dislike(4, events.concat().matches('t').count().saturating_sub(2));
        tally.dislike(5, looks::remote(&knot, &route));
        tally.demand(30, used.has(&win).into());
        tally.dislike(6, used.times_told(&win));
        tally.dislike(2, story::forced_steps(&knot, &route));
        tally.with_criteria(rows, &survey, Brief::daily(recipe.place()), day.positions, needed)
    }

    /// The day that such a room would do for, from 0 for Monday.
    pub fn weekday(&self, survey: &Survey<impl Rules>) -> Option<usize> {
        let difficulty = survey.difficulty();
        let weekday = WEEK.iter().position(|day| day.difficulty.contains(&difficulty))?;
        let day = &WEEK[weekday];
        let fits = day.steps.contains(&survey.route().len()) && survey.wrong_turns() >= day.wrong_turns;
        (fits && self.recipe.suits(day)).then_some(weekday)
    }
}

/// How far outside the range it is.
fn miss(value: usize, range: &RangeInclusive<usize>) -> usize {
    value.abs_diff(value.clamp(*range.start(), *range.end()))
}
