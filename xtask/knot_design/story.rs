//! A win, written so that a designer can read its idea.

use super::survey::Survey;
use crate::games::caterpillar::knots::rules::{Food, Ground, Knot, Position, layout};
use crate::games::caterpillar::rules::grid::{Cell, Direction};

const STRIP_WIDTH: usize = 110;

fn letter(way: Direction) -> char {
    ['R', 'D', 'L', 'U'][way as usize]
}

/// The start, and the position after each step.
pub fn positions(knot: &Knot, route: &[Direction]) -> Vec<Position> {
    let mut positions = vec![knot.start.clone()];
    for (number, &way) in route.iter().enumerate() {
        positions.push(knot.step(&positions[number], way).unwrap().position);
    }
    positions
}

/// The letters of what each step does, as `Wish::story` lists them.
pub fn events(knot: &Knot, route: &[Direction]) -> Vec<String> {
    let mut events = Vec::new();
    for (pair, &way) in positions(knot, route).windows(2).zip(route) {
        let (before, after) = (&pair[0], &pair[1]);
        let cell = before.head().toward(way);
        let (food, ground, pushes) = (knot.food_at(before, cell), knot.ground(cell), before.pots.contains(&cell));
        let pot_ground = pushes.then(|| knot.ground(cell.toward(way)));
        let sheds_on =
            |ground| after.husks.iter().any(|&husk| !before.husks.contains(&husk) && knot.ground(husk) == ground);
        let happenings = [
            ('t', before.body.last() == Some(&cell)),
            ('f', matches!(ground, Ground::Flap(_))),
            ('=', ground == Ground::Gate),
            ('j', ground == Ground::Gate && !knot.are_stones_down(before)),
            ('w', knot.is_open_water(before, cell)),
            ('g', food == Some(Food::Cabbage)),
            ('L', food == Some(Food::Leaf)),
            ('h', sheds_on(Ground::Stone)),
            ('d', food == Some(Food::Drop)),
            ('p', pushes),
            ('o', pot_ground == Some(Ground::Stone)),
            ('s', after.sunk_pots.len() > before.sunk_pots.len()),
        ];
        events.push(happenings.into_iter().filter(|&(_, happens)| happens).map(|(letter, _)| letter).collect());
    }
    events
}

/// How many steps go back over a cell that the head has crossed twice already.
pub fn laps(knot: &Knot, route: &[Direction]) -> usize {
    let heads = Vec::from_iter(positions(knot, route).iter().map(Position::head));
    (0..heads.len()).filter(|&at| heads[..at].iter().filter(|&&cell| cell == heads[at]).count() >= 2).count()
}

/// How many steps leave a cell by the same side as an earlier step.
pub fn retraced(knot: &Knot, route: &[Direction]) -> usize {
    let steps = Vec::from_iter(positions(knot, route).iter().map(Position::head).zip(route));
    (0..steps.len()).filter(|&at| steps[..at].contains(&steps[at])).count()
}

/// How many steps at which nothing happens come before, between and after the events.
pub fn walks(events: &[String]) -> Vec<usize> {
    events.split(|event| !event.is_empty()).map(<[_]>::len).collect()
}

/// How many of its steps are the only legal one.
pub fn forced_steps(knot: &Knot, route: &[Direction]) -> usize {
    let choices = |position| Direction::ALL.into_iter().filter(|&way| knot.step(position, way).is_ok()).count();
    positions(knot, route)[..route.len()].iter().filter(|&position| choices(position) == 1).count()
}

pub fn figures(knot: &Knot, survey: &Survey) -> String {
    let route = survey.route();
    let events = events(knot, &route).into_iter().map(|step| if step.is_empty() { ".".into() } else { step });
    format!(
        "{} steps ({} forced), {} positions ({} can win), deepest mistake {}, {} wrong turns, difficulty {}, \
         random wins {:.3}%\n{}  {}",
        route.len(),
        forced_steps(knot, &route),
        survey.positions.len(),
        survey.to_win.iter().flatten().count(),
        survey.deepest_mistake(),
        survey.wrong_turns(),
        survey.difficulty(),
        survey.random_chance() * 100.0,
        String::from_iter(route.iter().copied().map(letter)),
        Vec::from_iter(events).join(" "),
    )
}

/// As in a file, with `H` for a husk and `O` for a sunk pot.
fn symbol(knot: &Knot, position: &Position, cell: Cell) -> char {
    if let Some(number) = position.body.iter().position(|&segment| segment == cell) {
        return layout::BODY.chars().nth(number).unwrap_or('+');
    }
    let things = [(&position.pots[..], layout::POT), (&position.husks[..], 'H'), (&position.sunk_pots[..], 'O')];
    let thing = things.into_iter().find(|(cells, _)| cells.contains(&cell)).map(|(_, symbol)| symbol);
    let food = layout::FOODS.into_iter().find(|&(_, food)| knot.food_at(position, cell) == Some(food));
    thing.or(food.map(|(symbol, _)| symbol)).unwrap_or(knot.ground(cell).symbol())
}

/// The room at the start and after each step that does something, side by side.
pub fn strip(knot: &Knot, route: &[Direction]) -> String {
    let (events, width) = (events(knot, route), knot.columns as usize + 2);
    let all = positions(knot, route).into_iter().enumerate();
    let shown = Vec::from_iter(all.filter(|&(step, _)| step == 0 || !events[step - 1].is_empty()));
    let mut lines: Vec<String> = Vec::new();
    for frames in shown.chunks(STRIP_WIDTH / width) {
        lines.push(frames.iter().map(|(step, _)| format!("{step:<width$}")).collect::<Vec<_>>().concat());
        for y in 0..knot.rows {
            let row = |position| String::from_iter((0..knot.columns).map(|x| symbol(knot, position, Cell(x, y))));
            lines.push(Vec::from_iter(frames.iter().map(|(_, position)| row(position))).join("  "));
        }
    }
    lines.join("\n")
}
