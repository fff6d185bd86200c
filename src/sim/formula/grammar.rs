//! How a formula is written. Signs bind as they do in algebra: `-2^2` is -4, and `2^3^2` is 512.

use winnow::{
    ascii::{digit1, space0},
    combinator::{Infix, Prefix, alt, dispatch, eof, expression, fail, opt, separated, terminated},
    error::{ContextError, ErrMode},
    prelude::*,
    token::{any, one_of, take_while},
};

use super::{
    Inputs, is_in_name,
    tree::{Function, Node, Operator},
};
use crate::{
    data::{Word, names},
    text::{Error, Result, bail, message},
};

pub const MOST_CHARACTERS: usize = 500;
/// The deepest that brackets may be nested.
pub const MOST_DEPTH: usize = 20;
/// How many characters of the formula an error quotes, from where it went wrong.
const QUOTED: usize = 12;
const NOT: &str = "not";
/// The logical signs, which stand for `and` and `or` once those are parsed.
const AND: char = '\u{2227}';
const OR: char = '\u{2228}';
const IF: &str = "if(condition, then, otherwise)";

type Fault = ErrMode<ContextError<Error>>;
type Parsed<T> = std::result::Result<T, Fault>;

/// Parses a formula. `text` must be one line, with no space at its start.
pub fn parse(text: &str, inputs: Inputs) -> Result<Node> {
    check_size(text)?;
    let whole = terminated(|rest: &mut &str| sum(rest, inputs), end).parse(text);
    whole.map_err(|fault| {
        let (before, after) = text.split_at(fault.offset());
        let cause = fault.inner().context().next().cloned();
        let place = match String::from_iter(after.chars().take(QUOTED)) {
            rest if rest.is_empty() => message!("place-formula-end"),
            rest => message!("place-formula", column = before.chars().count() + 1, rest),
        };
        cause
            .unwrap_or_else(|| message!("error-formula-value").into())
            .within(place)
    })
}

/// Refuses a formula that is too long or too deep, to keep the parser's recursion within any thread's stack.
fn check_size(text: &str) -> Result<()> {
    let length = text.chars().count();
    if length > MOST_CHARACTERS {
        bail!("error-formula-too-long", length, limit = MOST_CHARACTERS);
    }
    let mut depth = 0_usize;
    for (letter, column) in text.chars().zip(1_usize..) {
        depth = (depth + usize::from(letter == '(')).saturating_sub((letter == ')').into());
        if depth > MOST_DEPTH {
            bail!("error-formula-too-deep", column, limit = MOST_DEPTH);
        }
    }
    Ok(())
}

/// Fails the parse at the current position, with no backtracking.
fn refuse<T>(cause: impl Into<Error>) -> Parsed<T> {
    let mut fault = ContextError::new();
    fault.push(cause.into());
    Err(ErrMode::Cut(fault))
}

/// Wraps a parser so that it also consumes the spaces that follow.
fn spaced<'a, T>(part: impl Parser<&'a str, T, Fault>) -> impl Parser<&'a str, T, Fault> {
    terminated(part, space0)
}

fn sum(rest: &mut &str, inputs: Inputs) -> Parsed<Node> {
    use Operator::*;
    fn join(operator: Operator, left: Node, right: Node) -> Parsed<Node> {
        Ok(Node::Operation(operator, Box::new([left, right])))
    }
    let sign = alt((
        spaced(one_of(['-', '\u{2212}']))
            .value(Prefix(13, |_, inner| Ok(Node::Negated(Box::new(inner))))),
        spaced('+').value(Prefix(13, |_, inner| Ok(inner))),
        name.verify(|name: &str| name == NOT)
            .value(Prefix(5, |_, inner| Ok(Node::Not(Box::new(inner))))),
        |_: &mut &str| refuse(message!("error-formula-value")),
    ));
    let operator = dispatch! { operator_sign;
        OR => Infix::Left(1, |_, a, b| join(Or, a, b)),
        AND => Infix::Left(3, |_, a, b| join(And, a, b)),
        // `1 < a < 3` would compare a 1 or a 0 with 3, so comparisons do not chain.
        '<' => Infix::Neither(7, |_, a, b| join(Less, a, b)),
        '≤' => Infix::Neither(7, |_, a, b| join(AtMost, a, b)),
        '>' => Infix::Neither(7, |_, a, b| join(Greater, a, b)),
        '≥' => Infix::Neither(7, |_, a, b| join(AtLeast, a, b)),
        '=' => Infix::Neither(7, |_, a, b| join(Equal, a, b)),
        '≠' => Infix::Neither(7, |_, a, b| join(Unequal, a, b)),
        '+' => Infix::Left(9, |_, a, b| join(Add, a, b)),
        '-' | '\u{2212}' => Infix::Left(9, |_, a, b| join(Subtract, a, b)),
        '*' | '×' | '·' => Infix::Left(11, |_, a, b| join(Multiply, a, b)),
        '/' | '÷' => Infix::Left(11, |_, a, b| join(Divide, a, b)),
        '^' => Infix::Right(15, |_, a, b| join(Power, a, b)),
        _ => fail,
    };
    let value = alt((
        number,
        |rest: &mut &str| name_or_call(rest, inputs),
        |rest: &mut &str| {
            (spaced('('), |rest: &mut &str| sum(rest, inputs), close)
                .map(|(_, inner, ())| inner)
                .parse_next(rest)
        },
    ));
    expression(value)
        .prefix(sign)
        .infix(operator)
        .parse_next(rest)
}

/// Parses the sign between two values. One that is written with several letters becomes a single character.
fn operator_sign(rest: &mut &str) -> Parsed<char> {
    let long = alt((
        "**".value('^'),
        "<=".value('≤'),
        ">=".value('≥'),
        "==".value('='),
        alt(("!=", "<>")).value('≠'),
        name.verify_map(|name| match &*name {
            "and" => Some(AND),
            "or" => Some(OR),
            _ => None,
        }),
    ));
    spaced(alt((long, any))).parse_next(rest)
}

fn number(rest: &mut &str) -> Parsed<Node> {
    let start = *rest;
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    let text =
        spaced((take_while(1.., ('0'..='9', '.')), opt(exponent)).take()).parse_next(rest)?;
    match text.parse::<f64>() {
        Ok(number) if number.is_finite() => {
            let is_percentage = opt(spaced('%')).parse_next(rest)?.is_some();
            Ok(Node::Number(if is_percentage {
                number / 100.0
            } else {
                number
            }))
        }
        _ => {
            *rest = start;
            refuse(message!("error-not-a-number", text))
        }
    }
}

/// Parses a name into lower case. It may have parts, as `target.is.cavalry` does.
fn name(rest: &mut &str) -> Parsed<String> {
    let tail = take_while(0.., |letter| is_in_name(letter) || letter == '.');
    let name = spaced((one_of(char::is_alphabetic), tail).take());
    name.map(str::to_lowercase).parse_next(rest)
}

fn name_or_call(rest: &mut &str, inputs: Inputs) -> Parsed<Node> {
    let start = *rest;
    let name = name(rest)?;
    // With no value after it, `not` is a name like any other.
    if name == NOT && rest.starts_with(|next| is_in_name(next) || matches!(next, '(' | '.')) {
        return fail(rest);
    }
    let is_call = opt(spaced('(')).parse_next(rest)?.is_some();
    if !is_call && !Function::NAMES.contains(&&*name) {
        let place = inputs.iter().position(|input| *input == name);
        return Ok(place.map_or(Node::Name(name), Node::Input));
    }
    let arguments = if is_call {
        arguments(rest, inputs)?
    } else {
        Vec::new()
    };
    call(&name, arguments, inputs).or_else(|cause| {
        *rest = start;
        refuse(cause)
    })
}

/// A call of the function with this name. Refuses an unknown one, and the wrong number of arguments.
fn call(name: &str, arguments: Vec<Node>, inputs: Inputs) -> Result<Node> {
    if let Some(&function) = Function::ALL.iter().find(|known| known.name() == name) {
        let several = function.takes_several();
        if arguments.is_empty() || (arguments.len() > 1) != several {
            bail!("error-formula-arguments", name, several);
        }
        return Ok(Node::Call(function, arguments));
    }
    let signatures = inputs.iter().chain([&IF]);
    let others =
        signatures.filter_map(|&signature| Some((signature.split_once('(')?.0, signature)));
    let Some((name, signature)) = others.clone().find(|(known, _)| *known == name) else {
        let known = Function::NAMES
            .iter()
            .copied()
            .chain(others.map(|(known, _)| known));
        return Err(names::unknown("function", name, known));
    };
    if arguments.len() != signature.split(',').count() {
        bail!("error-formula-signature", name, signature);
    }
    Ok(match <[Node; 3]>::try_from(arguments) {
        Ok(parts) if signature == IF => Node::If(parts.into()),
        Ok(arguments) => Node::Query(name, arguments.into()),
        Err(arguments) => Node::Query(name, arguments),
    })
}

/// Parses a call's arguments. Semicolons may separate them too, as in some languages' spreadsheets.
fn arguments(rest: &mut &str, inputs: Inputs) -> Parsed<Vec<Node>> {
    let list = separated(
        1..,
        |rest: &mut &str| sum(rest, inputs),
        spaced(one_of([',', ';'])),
    );
    terminated(list, close).parse_next(rest)
}

fn close(rest: &mut &str) -> Parsed<()> {
    match opt(spaced(')')).parse_next(rest)? {
        Some(_) => Ok(()),
        None if rest.is_empty() => refuse(message!("error-formula-unclosed")),
        None => unexpected(rest),
    }
}

fn end(rest: &mut &str) -> Parsed<()> {
    alt((eof.void(), unexpected)).parse_next(rest)
}

/// Fails because a value is followed by something that cannot follow one.
fn unexpected(rest: &mut &str) -> Parsed<()> {
    refuse(match rest.chars().next() {
        Some(')') => message!("error-formula-unopened"),
        Some(',') => message!("error-formula-comma"),
        Some('<' | '>' | '=' | '!' | '≤' | '≥' | '≠') => message!("error-formula-chained"),
        _ => message!("error-formula-operator"),
    })
}
