//! Which figures of a result rest on fights that ran out of time. Every form of a report says so first.

use crate::text::{self, Message, message};

/// Timeouts decide much of a figure if at least this share of its fights run out of time.
const MUCH: f64 = 0.2;
/// The notice names this many figures.
const NAMED: usize = 4;

/// The notice for a result that is one figure, if timeouts decide much of it.
pub fn of_one(timeout_rate: f64) -> Option<Message> {
    decide_much(timeout_rate)
        .then(|| message!("timeouts-of-one", share = text::percent(timeout_rate)))
}

/// The notice for a result with many figures, each given with the share of its fights that ran out of
/// time. `name` is called only for the few that the notice names.
pub fn of_many<T>(
    figures: impl IntoIterator<Item = (T, f64)>,
    name: impl Fn(T) -> String,
) -> Option<Message> {
    let (mut count, mut decided, mut worst) = (0_usize, 0_usize, Vec::<(T, f64)>::new());
    for (figure, rate) in figures {
        count += 1;
        if decide_much(rate) {
            decided += 1;
            let place = worst.partition_point(|(_, other)| *other >= rate);
            worst.insert(place, (figure, rate));
            worst.truncate(NAMED);
        }
    }
    let highest = worst.first()?.1;
    if count == 1 {
        return of_one(highest);
    }
    let named = |(figure, rate)| format!("{} ({})", name(figure), text::percent(rate));
    let worst = Message::join(worst.into_iter().map(named), ", ");
    let more = decided.saturating_sub(NAMED);
    Some(message!("timeouts-of-many", decided, count, worst, more))
}

/// Like [`of_many`], for rows that each have a name and a share of timeouts.
pub fn of_rows<T>(rows: &[T], figure: fn(&T) -> (&String, f64)) -> Option<Message> {
    of_many(rows.iter().map(figure), String::clone)
}

#[inline]
pub fn decide_much(timeout_rate: f64) -> bool {
    // A mean of several shares may fall short by a rounding error.
    timeout_rate >= MUCH - 1e-9
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn the_notice_names_the_worst_of_those_with_a_fifth_or_more() {
        let notice = |rates: &[f64]| {
            let figures = ('a'..).zip(rates.iter().copied());
            of_many(figures, String::from).map(|notice| notice.in_language(Language::English))
        };
        assert_eq!(notice(&[0.0, 0.19, f64::NAN]), None);
        let said = notice(&[0.2, 0.1, 1.0, 0.5, 0.3, 0.4]).unwrap();
        assert!(
            said.contains("5 of these 6") && said.ends_with("e (30.0%), and 1 more."),
            "{said}"
        );
        assert!(said.contains(": c (100.0%), d (50.0%), f"), "{said}");
    }
}
