//! Formulas against arithmetic done by hand, and against random text.

use proptest::{prelude::*, sample::select};

use super::{Formula, grammar::MOST_CHARACTERS};
use crate::{
    sim::{Knobs, testing::seeded},
    text::Result,
};

const INPUTS: &[&str] = &["power", "a", "d"];
const VALUES: [f64; 3] = [40.0, 30.0, 10.0];

fn knobs() -> Knobs {
    let mut knobs = Knobs::default();
    knobs.set("armour", "50").unwrap();
    knobs.set("bias", "-2").unwrap();
    knobs
}

fn result(text: &str) -> Result<f64> {
    let formula = Formula::parse(text, INPUTS)?;
    formula.check(&knobs())?;
    formula.evaluate(&VALUES, &knobs())
}

#[test]
fn signs_bind_as_in_algebra() {
    for (text, expected) in [
        ("1 + 2*3", 7.0),
        ("(1+2) * 3", 9.0),
        ("10-4-3", 3.0),
        ("24/4/2", 3.0),
        ("10 + -2^2", 6.0),
        ("2^3^2", 512.0),
        ("2^-1*6", 3.0),
        ("2 - -3", 5.0),
        ("1.5e2 + .5", 150.5),
        ("power*a/(d+armour)", 20.0),
    ] {
        assert_eq!(result(text), Ok(expected), "{text}");
    }
}

#[test]
fn each_function_does_what_its_name_says() {
    for (text, expected) in [
        ("min(power, a, 35)", 30.0),
        ("max(power, a)", 40.0),
        ("floor(2.9) + ceil(2.1)", 5.0),
        ("round(2.5) + round(-0.5)", 3.0),
        ("abs(bias)", 2.0),
        ("sqrt(power + 9)", 7.0),
        ("round(100 * ln(d))", 230.0),
    ] {
        assert_eq!(result(text), Ok(expected), "{text}");
    }
}

#[test]
fn a_formula_may_be_typed_as_in_a_spreadsheet_or_a_book() {
    for text in [
        "=MAX(Power; A) ** 2 / 8",
        " 40 × d ÷ 2\n",
        "d·a − 100",
        "+200",
    ] {
        assert_eq!(result(text), Ok(200.0), "{text}");
    }
}

#[test]
fn a_comparison_gives_1_or_0_and_binds_looser_than_a_sum() {
    for (text, expected) in [
        ("a < power", 1.0),
        ("a >= d + 21", 0.0),
        ("0.1 + 0.2 = 0.3", 1.0),
        ("d != 10", 0.0),
        ("d <> 11", 1.0),
        ("(d <= 10) * 5", 5.0),
        ("1 or 1 and 0", 1.0),
        ("not a = 31 AND d > 9", 1.0),
        ("not(a) + 1", 0.0),
        ("if(a > d, 7, 1/0)", 7.0),
        ("50% * a", 15.0),
    ] {
        assert_eq!(result(text), Ok(expected), "{text}");
    }
    assert!(result("1 < d < 3").unwrap_err().is("error-formula-chained"));
    assert!(
        result("if(a, d)")
            .unwrap_err()
            .is("error-formula-signature")
    );
    assert!(
        result("rand(1, 2)")
            .unwrap_err()
            .to_string()
            .contains("unknown function")
    );
}

#[test]
fn a_knob_may_be_called_by_a_word_of_the_language() {
    let mut knobs = Knobs::default();
    for name in ["not", "and", "if"] {
        knobs.set(name, "3").unwrap();
    }
    let formula = Formula::parse("not * and + if", INPUTS).unwrap();
    assert_eq!(formula.evaluate(&VALUES, &knobs), Ok(12.0));
}

#[test]
fn a_negative_result_counts_as_0() {
    assert_eq!(result("d - a"), Ok(0.0));
}

#[test]
fn an_error_names_its_place_and_its_cause() {
    for (text, start) in [
        ("power * * a", "character 9, \"* a\": expected a number"),
        ("power *", "at its end: expected a number"),
        ("2 a", "character 3, \"a\": expected one of + - * / ^"),
        ("(a + d", "at its end: a bracket is not closed"),
        ("a + d)", "character 6, \")\": this bracket closes none"),
        (
            "a * 1,5",
            "character 6, \",5\": a decimal is written with a point",
        ),
        ("1.2.3", "character 1, \"1.2.3\": \"1.2.3\" is not a number"),
        (
            "a + sqr(d)",
            "character 5, \"sqr(d)\": unknown function \"sqr\"; did you mean sqrt?",
        ),
        (
            "min(a)",
            "character 1, \"min(a)\": min takes two values or more",
        ),
        (
            "floor(a, d)",
            "character 1, \"floor(a, d)\": floor takes one value",
        ),
        ("powr * a", "unknown name \"powr\"; did you mean power?"),
        ("d + armor", "unknown name \"armor\"; did you mean armour"),
        (
            "a/(d-10)",
            "a/(d-10) gives no finite number when a = 30, d = 10",
        ),
        (
            "min(5, sqrt(bias))",
            "min(5, sqrt(bias)) gives no finite number when bias = -2",
        ),
        (
            "max(sqrt(-1), 5)",
            "max(sqrt(-1), 5) gives no finite number",
        ),
    ] {
        let error = result(text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

#[test]
fn a_formula_may_have_500_characters_and_20_brackets_within_each_other() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(result(&nested(20)), Ok(1.0));
    assert!(
        result(&nested(21))
            .unwrap_err()
            .is("error-formula-too-deep")
    );
    for (longest, expected) in [
        ("1+".repeat(249) + "10", 259.0),
        ("-".repeat(498) + "10", 10.0),
        ("1^".repeat(249) + "10", 1.0),
    ] {
        assert_eq!(
            (longest.len(), result(&longest)),
            (MOST_CHARACTERS, Ok(expected))
        );
        assert!(
            result(&(longest + "0"))
                .unwrap_err()
                .is("error-formula-too-long")
        );
    }
}

#[test]
fn filling_in_replaces_whole_names_only() {
    let formula = Formula::parse("max(Power, a)*1e1/(d+armour) - bias", INPUTS).unwrap();
    assert_eq!(
        formula.filled_in(&VALUES, &knobs()),
        "max(40, 30)*1e1/(10+50) - (-2)"
    );
}

/// Fully bracketed text, with the value that Rust gives the same arithmetic.
fn arithmetic() -> impl Strategy<Value = (String, f64)> {
    let leaf = prop_oneof![
        (0..50_u32).prop_map(|number| (number.to_string(), f64::from(number))),
        select(vec![("power", 40.0), ("D", 10.0), ("bias", -2.0)])
            .prop_map(|(name, value)| (name.to_owned(), value)),
    ];
    leaf.prop_recursive(4, 16, 2, |inner| {
        (inner.clone(), inner, 0..5).prop_map(|((a, x), (b, y), sign)| match sign {
            0 => (format!("({a} + {b})"), x + y),
            1 => (format!("({a}-{b})"), x - y),
            2 => (format!("({a}*-{b})"), x * -y),
            3 => (format!("({a} / (1+abs({b})))"), x / (1.0 + y.abs())),
            _ => (format!("min({a}, {b})"), x.min(y)),
        })
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_formula_gives_what_its_arithmetic_gives((text, expected) in arithmetic()) {
        prop_assert_eq!(result(&text), Ok(expected.max(0.0)));
    }

    #[test]
    fn any_text_is_refused_or_reads_the_same_when_filled_in(
        pieces in prop::collection::vec(
            prop_oneof![
                12 => select(Vec::from_iter("a|d|power|bias|1|0|2.5|1e9|+|-|*|/|^|(|)|,|min(|ln(|sqrt(| |é|=".split('|'))).prop_map(String::from),
                1 => ".{0,3}",
            ],
            0..9,
        )
    ) {
        if let Ok(value) = result(&pieces.concat()) {
            let filled = Formula::parse(&pieces.concat(), INPUTS).unwrap().filled_in(&VALUES, &knobs());
            prop_assert!(value.is_finite() && value >= 0.0);
            prop_assert_eq!(result(&filled), Ok(value));
        }
    }
}
