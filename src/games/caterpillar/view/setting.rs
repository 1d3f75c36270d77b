//! Where a garden lies: its season's light and weather, and what stands round it.

use super::plan::Plan;
use crate::assets::sprites::gardens as art;
use crate::console::{Colour, Point, Recolour, ScenePalette, Sprite, Stage};
use crate::games::caterpillar::rules::garden::{Garden, Season};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Classic,
    Duel,
    /// A garden of the campaign, counted from 0.
    Campaign(usize),
    /// A map of any shape, which gets whichever of its season's props fit.
    Anywhere,
    /// The same with a number that makes the choice, where what is planted must not: in a crawl, and in the editor.
    Crawl(i32),
    /// One of Rivals', counted from 0.
    Arena(usize),
}

pub struct Climate {
    pub day: &'static ScenePalette,
    pub night: &'static ScenePalette,
    /// How far right and down a shadow reaches, for 16 pixels of height.
    pub sun: Point,
    pub lawn: Sprite,
    /// Where the light falls more strongly.
    pub sunbeams: Option<Sprite>,
    pub fence: &'static Recolour,
    pub hedge_top: Sprite,
    /// What grows at the foot of a fence.
    pub weeds: Option<Sprite>,
    pub weather: Option<Weather>,
    wish_list: Stage,
}

pub struct Weather {
    pub sprite: Sprite,
    pub count: i32,
    /// In pixels a second.
    pub fall: i32,
    pub wind: i32,
}

/// The fence is drawn in white paint. This gives it another ramp, from its outline to its lit face.
const fn painted([line, shade, face, lit]: [Colour; 4]) -> Recolour {
    Recolour::swapping(&[(art::STONE_LINE, line), (art::STONE, shade), (art::STONE_LIT, face), (art::CHALK, lit)])
}

static SPRING: Climate = Climate {
    day: art::PALETTE,
    night: art::NIGHT,
    sun: (7, 5),
    lawn: art::MEADOW,
    sunbeams: None,
    fence: &Recolour::swapping(&[]),
    hedge_top: art::HEDGE_LEAVES,
    weeds: Some(art::FENCE_WEEDS),
    weather: Some(Weather { sprite: art::FALLING_PETAL, count: 14, fall: 12, wind: 16 }),
    wish_list: art::ANY_SPRING,
};

static SUMMER: Climate = Climate {
    day: art::SUMMER,
    sun: (2, 4),
    lawn: art::MOWN_LAWN,
    weather: Some(Weather { sprite: art::DRIFTING_SEED, count: 8, fall: -4, wind: 7 }),
    wish_list: art::ANY_SUMMER,
    ..SPRING
};

static AUTUMN: Climate = Climate {
    day: art::AUTUMN,
    sun: (16, 6),
    sunbeams: Some(art::LOW_SUN),
    fence: &painted([art::WOOD_LINE, art::WOOD_LIT, art::STONE_LIT, art::CHALK]),
    hedge_top: art::HEDGE_TURNING,
    weather: Some(Weather { sprite: art::FALLING_LEAF, count: 12, fall: 20, wind: -24 }),
    wish_list: art::ANY_AUTUMN,
    ..SPRING
};

static WINTER: Climate = Climate {
    day: art::WINTER,
    night: art::WINTER_NIGHT,
    sun: (13, 8),
    lawn: art::SNOWFIELD,
    sunbeams: None,
    fence: &painted([art::WOOD_LINE, art::WOOD_SHADE, art::WOOD, art::WOOD_LIT]),
    hedge_top: art::HEDGE_SNOW,
    weeds: None,
    weather: Some(Weather { sprite: art::FALLING_SNOW, count: 36, fall: 16, wind: 4 }),
    wish_list: art::ANY_WINTER,
};

static UNDER_GLASS: Climate = Climate {
    day: art::UNDER_GLASS,
    sun: (6, 5),
    lawn: art::TILED_FLOOR,
    sunbeams: Some(art::PANE_LIGHT),
    fence: &painted([art::HEDGE_LINE, art::ENAMEL_SHADE, art::ENAMEL, art::ENAMEL_LIT]),
    weeds: None,
    weather: None,
    ..SPRING
};

#[rustfmt::skip]
pub const CAMPAIGN_STAGES: [Stage; 24] = [
    art::FIRST_BITE, art::THORN_ROWS, art::POTTING_SHED, art::THE_GIANT, art::CAT_FLAPS, art::NO_WAY_BACK,
    art::MOLEHILL, art::IN_A_PICKLE, art::HOT_LAP, art::SLUG_LANE, art::ONE_PICKLE, art::THE_WARREN,
    art::STEPPING_STONE, art::BLACKBIRD, art::TOLL_GATE, art::WINDFALL, art::LONG_REACH, art::HARVEST,
    art::FROZEN_POND, art::ADVENT, art::BLACK_ICE, art::GLOW_WORM, art::LEAN_TIMES, art::THE_HOTHOUSE,
];

#[rustfmt::skip]
pub const ARENA_STAGES: [Stage; 8] = [
    art::ARENA_MEADOW, art::ARENA_POND, art::ARENA_WARREN, art::ARENA_RINK,
    art::ARENA_PARTERRE, art::ARENA_LANTERNS, art::ARENA_STILES, art::ARENA_GLASSHOUSE,
];

impl Setting {
    pub fn climate(self, garden: &Garden) -> &'static Climate {
        match garden.season {
            _ if self == Setting::Campaign(CAMPAIGN_STAGES.len() - 1) => &UNDER_GLASS,
            _ if self == Setting::Arena(ARENA_STAGES.len() - 1) => &UNDER_GLASS,
            None | Some(Season::Spring) => &SPRING,
            Some(Season::Summer) => &SUMMER,
            Some(Season::Autumn) => &AUTUMN,
            Some(Season::Winter) => &WINTER,
        }
    }

    /// What picks among the props of a wish list. `None` for a stage that is used as it is.
    pub fn taste(self, plan: &Plan) -> Option<i32> {
        match self {
            Setting::Anywhere => Some(plan.taste),
            Setting::Crawl(taste) => Some(taste),
            Setting::Classic | Setting::Duel | Setting::Campaign(_) | Setting::Arena(_) => None,
        }
    }

    pub fn stage(self, garden: &Garden) -> Stage {
        match self {
            Setting::Classic => art::CLASSIC,
            Setting::Duel => art::DUEL,
            Setting::Campaign(number) => CAMPAIGN_STAGES[number],
            Setting::Arena(number) => ARENA_STAGES[number],
            Setting::Anywhere | Setting::Crawl(_) => self.climate(garden).wish_list,
        }
    }
}
