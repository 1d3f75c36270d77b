//! The date.

use crate::shell::profile::Today;

pub fn today() -> Today {
    let now = jiff::Zoned::now();
    Today { local: now.date(), utc: now.with_time_zone(jiff::tz::TimeZone::UTC).date() }
}
