//! Why a garden cannot be won, and how to mend it, in its author's terms.

use crate::games::caterpillar::obstacle::Cause;

pub const EVERY_ROUTE_FAILS: &str = "every route ends in death or never gets out; make more room to turn";
pub const TOO_CRAMPED: &str =
    "every route to the cabbages here ends in death, with no room to turn; widen the space, or plant fewer";

/// "Here" is the obstacle's cell.
pub fn explain(cause: Cause) -> String {
    match cause {
        Cause::OutOfReach => "this cabbage is out of reach; open a way to it".into(),
        Cause::NoWayOut => "from this cabbage there is no safe way out; open one".into(),
        Cause::EitherOr => {
            "this cabbage and another lie down different one-way paths; open a way from one to the other".into()
        }
        Cause::GateWithNoStone => {
            "the way to this cabbage or out again needs a gate, and no stone opens it; lay a stone, `_`, near the gate"
                .into()
        }
        Cause::GateStaysShut => {
            "the way to this cabbage or out again needs a gate, and the body cannot stretch to that from a stone; \
             lay a stone, `_`, nearer the gate, on the side that you come from"
                .into()
        }
        Cause::NoStoneBeyondGate => {
            "the way to this cabbage or out again goes back through a gate; lay a stone, `_`, on each side of it".into()
        }
        Cause::ParcelsOutOfOrder => {
            "the parcels cannot be eaten in order, since this one's way is barred by a later one; renumber them".into()
        }
        Cause::Poison => {
            "poison leaves no safe way out from this cabbage, or none to it; move some, or plant a pickle, `k`".into()
        }
        Cause::TooFewPickles => {
            "too few pickles can be reached for the poison on the way to this cabbage and out; plant more, `k`".into()
        }
        Cause::NoRoomToTurn { length, room } => format!(
            "there is no room to turn by this cabbage: {room} segments fit, and the body has {length}; widen the space"
        ),
        Cause::NoRoomOutside { length, room } => format!(
            "every route ends before the tail is out, as the body grows to {length} segments and there is room \
             outside for {room}; plant fewer cabbages, or leave more `,`"
        ),
        Cause::SlugInTheWay => "a slug bars the only way to this cabbage or out again; widen the passage, or move the slug".into(),
        Cause::TooMuchSeed => "the way to this cabbage and out again is too long on seed to miss the bird; leave some plain soil to wait on".into(),
    }
}
