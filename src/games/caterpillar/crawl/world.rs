//! The Long Crawl's part of a state line. The bots see nothing else of a garden.

use serde::{Serialize, Serializer};

use super::rules::boss::{Boss, BossStance};
use super::rules::hazard::{MarkKind, PatchKind, Target};
use super::rules::motion::Way;
use super::rules::moult::MoultStep;
use super::rules::mutations::family_of;
use super::rules::pest::{Pest, Stance};
use super::rules::round::Gate;
use super::rules::run::{Phase, Run};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::world::CabbageState;

#[derive(Serialize)]
pub struct World<'a> {
    pub map: &'a [String],
    pub body: Vec<Cell>,
    pub heading: Direction,
    pub steps: u32,
    pub growing: u32,
    pub length: u32,
    pub riding: bool,
    pub thread: Vec<Cell>,
    pub safe: u32,
    pub psychedelic: u32,
    pub cabbages: Vec<CabbageState>,

    pub species: &'static str,
    pub year: u32,
    pub garden: u32,
    pub eaten: u32,
    pub quota: u32,
    pub gates_open: bool,
    pub gates: Vec<GateState>,
    pub gardener_in: u32,

    pub pests: Vec<PestState>,
    pub boss: Option<BossState>,
    pub marks: Vec<MarkState>,
    pub shots: Vec<ShotState>,
    #[serde(serialize_with = "as_list")]
    pub slime: CellSet,
    #[serde(serialize_with = "as_list")]
    pub strands: CellSet,

    pub mutations: Vec<&'static str>,
    pub recharge: u32,
    pub coils: u32,
    pub asking: Option<Asking>,
    pub offers: Vec<OfferState>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Asking {
    Moult,
    Shed,
    Cocoon,
}

#[derive(Serialize)]
pub struct GateState {
    pub x: i8,
    pub y: i8,
    pub name: &'static str,
    pub risk: Option<&'static str>,
    pub reward: Option<&'static str>,
}

#[derive(Serialize)]
pub struct PestState {
    pub x: i8,
    pub y: i8,
    pub kind: &'static str,
    pub stance: Stance,
    pub harmful: bool,
    pub flying: bool,
    pub clinging: bool,
}

#[derive(Serialize)]
pub struct BossState {
    pub kind: &'static str,
    pub health: u32,
    #[serde(serialize_with = "as_list")]
    pub cells: CellSet,
    pub phase: u32,
    pub stance: BossStance,
    pub harmful: bool,
    pub rest: u32,
}

#[derive(Serialize)]
pub struct MarkState {
    pub kind: MarkKind,
    #[serde(serialize_with = "as_list")]
    pub cells: CellSet,
    pub ticks: u32,
}

#[derive(Serialize)]
pub struct ShotState {
    pub x: i8,
    pub y: i8,
    pub way: Way,
    pub ticks_per_cell: u32,
}

#[derive(Serialize)]
pub struct OfferState {
    pub id: &'static str,
    pub family: &'static str,
    pub price: u32,
}

fn as_list<S: Serializer>(cells: &CellSet, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cells.cells())
}

impl World<'_> {
    pub fn of(run: &Run) -> World<'_> {
        let (round, plot) = (&run.round, &run.round.field.plot);
        let (crawler, caterpillar) = (&plot.crawler, &plot.crawler.caterpillar);
        let cabbages = plot.food.iter().map(|food| CabbageState {
            x: food.cell.0,
            y: food.cell.1,
            kind: food.kind.name(),
            good: food.is_good(),
            deadly: food.is_harmful(plot.clock),
        });
        let marks =
            plot.marks.iter().map(|mark| MarkState { kind: mark.kind, cells: mark.cells, ticks: mark.ticks_left });
        let shots = plot.shots.iter().filter(|shot| matches!(shot.target, Target::Head(_))).map(|shot| ShotState {
            x: shot.cell.0,
            y: shot.cell.1,
            way: shot.way,
            ticks_per_cell: shot.ticks_per_cell,
        });
        World {
            map: &plot.bed.map,
            body: caterpillar.body.iter().copied().collect(),
            heading: caterpillar.heading,
            steps: crawler.steps,
            growing: caterpillar.growing,
            length: run.length(),
            riding: crawler.riding_steps > 0,
            thread: crawler.thread.iter().copied().collect(),
            safe: crawler.safe_ticks,
            psychedelic: caterpillar.trip_ticks,
            cabbages: cabbages.collect(),
            species: run.species.id,
            year: run.year.0,
            garden: round.stop.number,
            eaten: plot.eaten(),
            quota: round.quota,
            gates_open: plot.gates_open,
            gates: round.gates.iter().map(gate_state).collect(),
            gardener_in: round.gardener.comes_in,
            pests: round.field.pests.iter().map(pest_state).collect(),
            boss: round.field.boss.as_ref().map(boss_state),
            marks: marks.collect(),
            shots: shots.collect(),
            slime: plot.patch_cells(|kind| kind == PatchKind::Slime),
            strands: plot.patch_cells(|kind| matches!(kind, PatchKind::Strand(_))),
            mutations: run.mutations.iter().map(|mutation| mutation.id).collect(),
            recharge: run.mutations.recharge_ticks,
            coils: run.tally.coils,
            asking: asking(run),
            offers: offers(run),
        }
    }
}

fn gate_state(&Gate { cell: Cell(x, y), stop }: &Gate) -> GateState {
    GateState {
        x,
        y,
        name: stop.name(),
        risk: stop.risk.map(|risk| risk.id()),
        reward: stop.reward.map(|reward| reward.id()),
    }
}

fn pest_state(pest: &Pest) -> PestState {
    let &Pest { cell: Cell(x, y), stance, flying, clinging, .. } = pest;
    PestState { x, y, kind: pest.kind.id(), stance, harmful: pest.is_harmful(), flying, clinging }
}

fn boss_state(boss: &Boss) -> BossState {
    BossState {
        kind: boss.kind.cause.id,
        health: boss.health,
        cells: boss.cells(),
        phase: boss.phase() + 1,
        stance: boss.stance,
        harmful: boss.is_harmful(),
        rest: boss.rest_left(),
    }
}

fn asking(run: &Run) -> Option<Asking> {
    run.cursor()?;
    Some(match &run.phase {
        Phase::Moulting(moult) if moult.step == MoultStep::Choosing => Asking::Moult,
        Phase::Moulting(_) => Asking::Shed,
        _ => Asking::Cocoon,
    })
}

fn offers(run: &Run) -> Vec<OfferState> {
    let Phase::Moulting(moult) = &run.phase else { return Vec::new() };
    let offers = moult.offers.iter();
    offers
        .map(|offer| OfferState { id: offer.mutation.id, family: family_of(offer.mutation).id, price: offer.price })
        .collect()
}
