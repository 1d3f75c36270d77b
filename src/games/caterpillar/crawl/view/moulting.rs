//! The moult: three cards on a line, a sign, and the caterpillar that pays for them.

use super::beat::on_beat;
use super::effects::draw_stars;
use super::{art, branch, paper};
use crate::assets::sprites::{crawl_things as things, shell};
use crate::console::font::{display_width, text_width};
use crate::console::motion::sine;
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::crawl::rules::cursor::OPENING_TICKS;
use crate::games::caterpillar::crawl::rules::moult::{Moult, MoultStep, Offer};
use crate::games::caterpillar::crawl::rules::mutations::family_of;
use crate::games::caterpillar::crawl::rules::run::Run;
use crate::games::caterpillar::crawl::rules::tuning::{FAMILY_BONUS_COUNT, LEAST_LENGTH};

pub const KEEP: &str = "Keep my length";
pub const SHED: &str = "No room. Which will you shed?";
/// The sign's lower half is the last choice.
pub const KEEP_AREA: Rect = Rect::new(238, 29, 79, 15);
const SIGN: Rect = Rect::new(238, 5, 79, 21);
/// It leaves the corner to the shell, which names the button there.
pub const STRIP: Rect = Rect::new(2, 157, 240, 24);
/// Within a card.
pub const TEXT_AREA: Rect = Rect::new(3, 49, 68, 40);

pub fn card_area(place: usize) -> Rect {
    Rect::new(4 + 77 * place as i32, 8, 74, 104)
}

pub fn worn_area(place: usize) -> Rect {
    let (x, y) = branch::worn_at(place);
    Rect::around(x, y, 29, 33)
}

pub fn draw(canvas: &mut Canvas, run: &Run, moult: &Moult, clock: u32) {
    branch::draw_backdrop(canvas, run.round.stop.season(), clock);
    if let MoultStep::Shedding(_) = moult.step
        && moult.cursor < run.mutations.iter().count()
    {
        paper::draw_rim(canvas, worn_area(moult.cursor).inset(2));
    }
    branch::draw_caterpillar(canvas, run, matches!(moult.step, MoultStep::Mutating(_)), clock);
    canvas.fill(Rect::new(0, 5, 320, 1), Colour::CREAM);
    canvas.fill(Rect::new(0, 6, 320, 1), Colour::LOAM);

    let chosen = match moult.step {
        MoultStep::Shedding(offer) | MoultStep::Mutating(offer) => offer,
        MoultStep::Choosing | MoultStep::Done => moult.cursor,
    };
    // The chosen one is last, since its rim reaches over its neighbours.
    for place in (0..moult.offers.len()).filter(|&place| place != chosen).chain(Some(chosen)) {
        let Some(offer) = moult.offers.get(place) else { continue };
        if place != chosen && moult.step != MoultStep::Choosing {
            continue;
        }
        // They are pegged up one after the other.
        if moult.step == MoultStep::Choosing && moult.ticks < OPENING_TICKS / 4 * (place as u32 + 1) {
            continue;
        }
        let is_affordable = offer.is_affordable(run.length()) || moult.step == MoultStep::Mutating(place);
        let area = card_area(place);
        draw_card(canvas, offer, area, place == chosen && moult.step == MoultStep::Choosing, is_affordable, clock);
        if moult.step == MoultStep::Choosing {
            draw_tags(canvas, run, offer, area);
        }
    }
    draw_sign(canvas, run, moult);
    if let MoultStep::Mutating(offer) = moult.step
        && let Some(place) = run.mutations.iter().position(|mutation| mutation == moult.offers[offer].mutation)
    {
        draw_stars(canvas, branch::worn_at(place), (moult.ticks % 35) as i32, 8);
    }
    paper::draw(canvas, STRIP, Colour::PAPER);
    paper::write(canvas, &remark(run, moult), STRIP.inset(1).moved(0, -1), Colour::PEAT);
}

fn draw_card(canvas: &mut Canvas, offer: &Offer, area: Rect, is_chosen: bool, is_affordable: bool, clock: u32) {
    let (mutation, family) = (offer.mutation, family_of(offer.mutation));
    let ([light, middle, dark], x) = (art::family_colours(family), area.centre().0);
    if is_chosen {
        paper::draw_rim(canvas, area);
    }
    paper::draw(canvas, area, Colour::PAPER);
    canvas.fill(Rect { h: 14, ..area.inset(1) }, dark);
    canvas.text(mutation.name, x - text_width(mutation.name) / 2, area.y + 5, Colour::WHITE);

    let window = Rect::new(area.x + 1, area.y + 15, area.w - 2, 33);
    canvas.fill(window, middle);
    canvas.within(window, |canvas| canvas.ellipse(Rect::around(x, window.centre().1, 44, 44), light));
    let bob = if is_chosen { sine(on_beat(clock % 240) as i32 * 256 / 120, 2) } else { 0 };
    canvas.centred(art::mutation_picture(mutation), x, window.centre().1 + bob, Style::new());
    canvas.sprite(art::family_badge(family), window.x + 2, window.y + 2);
    paper::write(canvas, mutation.text, TEXT_AREA.moved(area.x, area.y), Colour::PEAT);

    let foot = Rect::new(area.x + 1, area.bottom() - 14, area.w - 2, 13);
    canvas.fill(foot, if is_affordable { Colour::FERN } else { Colour::SLATE });
    let price = format!("Costs {}", offer.price);
    let after = canvas.text(
        &price,
        x - 6 - text_width(&price) / 2,
        foot.y + 3,
        if is_affordable { Colour::WHITE } else { Colour::MIST },
    );
    canvas.sprite(things::TALLY_LENGTH, after + 2, foot.y + 2);
    for peg in [area.x + 3, area.right() - 3 - shell::PEG.width()] {
        canvas.sprite(shell::PEG, peg, area.y - 5);
    }
}

/// What a finger must know before its one tap: how near the family's bonus is, and what the card would replace.
fn draw_tags(canvas: &mut Canvas, run: &Run, offer: &Offer, area: Rect) {
    let owned = run.mutations.count_of(family_of(offer.mutation));
    for pip in 0..FAMILY_BONUS_COUNT {
        let place = Rect::new(area.x + 6, area.y + 30 + 5 * pip as i32, 5, 5);
        canvas.rounded(place, Colour::INK);
        canvas.fill(place.inset(1), if pip < owned { Colour::YELLOW } else { Colour::STONE });
    }
    if let Some(old) = run.mutations.displaced_by(offer.mutation) {
        let (x, y) = (area.right() - 10, area.y + 39);
        canvas.centred(art::mutation_segment(old), x, y, Style::new());
        canvas.label("×", x + 4, y - 9, Colour::CORAL);
    }
}

fn draw_sign(canvas: &mut Canvas, run: &Run, moult: &Moult) {
    for x in [SIGN.x + 8, SIGN.right() - 9] {
        canvas.fill(Rect::new(x, SIGN.y, 1, KEEP_AREA.y - SIGN.y), Colour::LOAM);
    }
    paper::draw(canvas, SIGN, Colour::TIMBER);
    let length = run.length().to_string();
    let left = SIGN.centre().0 - (text_width("Length") + display_width(&length) + 5) / 2;
    let after = canvas.text("Length", left, SIGN.y + 7, Colour::WHITE);
    canvas.display_label(&length, after + 5 + display_width(&length) / 2, SIGN.y + 4, Colour::SPROUT);

    let (label, choices) = match moult.step {
        MoultStep::Shedding(_) => ("Back", run.mutations.iter().count()),
        MoultStep::Mutating(_) => return,
        MoultStep::Choosing | MoultStep::Done => (KEEP, moult.offers.len()),
    };
    if moult.cursor == choices {
        paper::draw_rim(canvas, KEEP_AREA);
    }
    paper::draw(canvas, KEEP_AREA, if moult.cursor == choices { Colour::PAPER } else { Colour::CREAM });
    paper::write(canvas, label, KEEP_AREA, Colour::PEAT);
}

/// What the choice under the cursor would mean, besides what its card says.
pub fn remark(run: &Run, moult: &Moult) -> String {
    let offer = match moult.step {
        MoultStep::Shedding(_) => {
            let worn = run.mutations.iter().nth(moult.cursor);
            return format!(
                "{SHED} {}\n{}",
                worn.map_or("", |worn| worn.name),
                worn.map_or("None of them.", |worn| worn.text)
            );
        }
        MoultStep::Mutating(offer) => return format!("You have grown: {}.", moult.offers[offer].mutation.name),
        MoultStep::Choosing | MoultStep::Done => moult.offers.get(moult.cursor),
    };
    let boss = run.next_stop().and_then(|stop| stop.boss());
    let needs = boss.map(|boss| format!("The boss needs {}.", boss.ring_lengths()[0]));
    let Some(offer @ &Offer { mutation, price }) = offer else {
        return match boss.map(|boss| (boss.name, boss.ring_lengths())) {
            Some((name, [half, whole])) => format!(
                "{name} is next.
To ring half of it takes {half}, and all of it {whole}."
            ),
            None => "Length is health, and it makes big rings.".into(),
        };
    };
    let (length, family) = (run.length(), family_of(mutation));
    let warning = match run.mutations.displaced_by(mutation) {
        Some(old) => format!("It replaces {}.", old.name),
        None if needs.is_none() && mutation.hooks.active.is_some() => "You use it with a button.".into(),
        None => needs.unwrap_or_default(),
    };
    let first = if offer.is_affordable(length) {
        format!("Length {length} → {}. {warning}", length - price)
    } else {
        format!("Too dear: you must keep {LEAST_LENGTH} segments.")
    };
    format!(
        "{first}
With {FAMILY_BONUS_COUNT} {}: {}",
        family.name, family.bonus_text
    )
}
