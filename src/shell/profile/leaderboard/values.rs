//! Scores, dates and times of day, as people and spreadsheets write them. What could mean two things is refused.

use jiff::civil::Date;

use crate::console::text::quoted;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// Above this, a number with an exponent may have been rounded on the way in.
const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;
const NOT_WHOLE: &str = "is not a whole number";
const NO_SUCH_DATE: &str = "is not one that exists";

fn digits(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// `point` is the decimal mark that the line most likely has.
pub fn score(word: &str, point: char) -> Result<u64, String> {
    let score = digits(word).map_or_else(|| formatted_score(word, point), Ok);
    score.map_err(|cause| format!("the score {} {cause}", quoted(word)))
}

fn formatted_score(word: &str, point: char) -> Result<u64, &'static str> {
    if word.contains(['e', 'E']) && word.starts_with(|first: char| first.is_ascii_digit()) {
        let number: f64 = word.replace(',', ".").parse().map_err(|_| NOT_WHOLE)?;
        return if number.fract() == 0.0 && number < LARGEST_EXACT { Ok(number as u64) } else { Err(NOT_WHOLE) };
    }
    let whole = word.rsplit_once(['.', ',']).filter(|(_, zeros)| digits(zeros) == Some(0)).map(|(whole, _)| whole);
    match (grouped(word), whole.and_then(grouped)) {
        // As in 420.000, which is not 420 thousand if that is a decimal point.
        (Some(_), Some(_)) if word.matches(point).count() == 1 => {
            Err("could have decimals or thousands; write only digits")
        }
        (Some(score), _) | (None, Some(score)) => Ok(score),
        (None, None) => Err(NOT_WHOLE),
    }
}

/// Digits, with any one mark between the thousands.
fn grouped(word: &str) -> Option<u64> {
    let Some(mark) = word.chars().find(|character| !character.is_ascii_digit()) else { return digits(word) };
    let groups: Vec<&str> = word.split(mark).collect();
    let [first, middle @ .., last] = &groups[..] else { return None };
    let is_mark = mark.is_whitespace() || ",.'’".contains(mark);
    let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
    // India writes 12,34,567.
    let goes_on_well = middle.iter().all(|group| matches!(group.len(), 2 | 3)) && last.len() == 3;
    if is_mark && starts_well && goes_on_well { digits(&groups.concat()) } else { None }
}

/// Such as `14:30`, `2:30:05 PM` or `14:30:00.250+01:00`.
pub fn is_time(text: &str) -> bool {
    let Some((hour, rest)) = text.split_once(':') else { return false };
    let Some((minute, rest)) = rest.split_at_checked(2) else { return false };
    let suffix = rest.trim_start_matches(|character: char| character.is_ascii_digit() || ":.+-".contains(character));
    let is_clock = digits(hour).is_some_and(|hour| hour < 24) && digits(minute).is_some_and(|minute| minute < 60);
    is_clock && (suffix.is_empty() || is_time_suffix(suffix.trim_start()))
}

pub fn is_time_suffix(word: &str) -> bool {
    ["am", "pm", "a.m.", "p.m.", "z", "utc"].iter().any(|suffix| suffix.eq_ignore_ascii_case(word))
}

/// A time of day may follow it.
pub fn date(text: &str) -> Result<Date, String> {
    let date = day(without_time(text));
    date.map_err(|cause| format!("the date {} {cause}; write it as 2026-12-25", quoted(text)))
}

fn without_time(text: &str) -> &str {
    let Some((before, _)) = text.split_once(':') else { return text };
    let date = before.trim_end_matches(|character: char| character.is_ascii_digit());
    if is_time(&text[date.len()..]) { date.trim_end_matches('T') } else { text }
}

fn day(text: &str) -> Result<Date, &'static str> {
    let is_gap = |character: char| matches!(character, '-' | '/' | '.' | ',') || character.is_whitespace();
    let mut parts = text.split(is_gap).filter(|part| !part.is_empty());
    let (a, b, c) = match (parts.next(), parts.next(), parts.next(), parts.next()) {
        (Some(a), Some(b), Some(c), None) => (a, b, c),
        // Spreadsheets count them from 1900 or from 1904.
        (Some(days), None, ..) if days.len() == 5 && digits(days).is_some() => return Err("is only a count of days"),
        _ => return Err(NO_SUCH_DATE),
    };
    if a.len() == 4 && digits(a).is_some() {
        return civil(a, b, c).ok_or(NO_SUCH_DATE);
    }
    let (day_first, month_first) = (civil(c, b, a), civil(c, a, b));
    // Those who write dots, or the month's name in the middle, put the day first.
    if digits(b).is_none() || text.contains('.') && digits(a).is_some() {
        return day_first.ok_or(NO_SUCH_DATE);
    }
    match (day_first, month_first) {
        (Some(one), Some(other)) if one != other => Err("could start with the day or the month"),
        (Some(date), _) if civil(a, b, c).is_some_and(|other| other != date) => {
            Err("could start with the day or the year")
        }
        (Some(date), _) | (None, Some(date)) => Ok(date),
        (None, None) => Err(NO_SUCH_DATE),
    }
}

fn civil(year: &str, month: &str, day: &str) -> Option<Date> {
    let year = match year.len() {
        4 => digits(year)?,
        2 => 2000 + digits(year)?,
        _ => return None,
    };
    let month = digits(month).or_else(|| month_named(month))?;
    Date::new(year as i16, month.try_into().ok()?, digits(day)?.try_into().ok()?).ok()
}

fn month_named(word: &str) -> Option<u64> {
    let word = word.to_lowercase();
    MONTHS.iter().zip(1..).find(|(month, _)| word.len() >= 3 && month.starts_with(&word)).map(|(_, number)| number)
}
