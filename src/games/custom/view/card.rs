//! A unit's card: its pools, its abilities, its statuses and items, and its stats as they are now.

use itertools::Itertools;

use super::{
    conditions::{self, Condition},
    styles::{self, Styles},
};
use crate::{
    data::{Word, names, number},
    games::custom::{
        AppliedStatus, Casts, Custom, Pools, Statuses, UnitStats,
        components::{Cast, UnitRow},
        event::shown,
        formulas::{CELL_INPUTS, key},
        sentences::Describer,
        tables::{Ability, Action, BaseStats, On, Unit},
    },
    sim::{Cooldowns, Formula, Millis, Setting},
    text::{self, t},
    window::{
        art::theme,
        scene::FighterRef,
        widgets::{self, Bar, Card, Field},
    },
};

pub fn show(me: FighterRef, card: &mut Card) -> Option<()> {
    let (unit, styles, now) = (
        me.get::<UnitRow>()?,
        me.fight.resource::<Styles>(),
        me.fight.time(),
    );
    let stats = me.get::<UnitStats>()?;
    let describer = Describer {
        game: &styles.game,
        knobs: &me.fight.tuning::<Custom>().knobs,
        user: None,
    };
    pools(me, card)?;
    drag_stats(me, unit, stats, card);
    for (name, ready) in me.get::<Cooldowns>()?.iter() {
        if let Some(ability) = styles.game.abilities.called(name) {
            let bar = card.bar(bar_of(me, ability, ready - now, styles));
            widgets::tooltip(bar, &mut |ui| {
                let now =
                    BaseStats::from_iter(stats.iter().map(|(stat, _, now)| (stat.to_owned(), now)));
                ui.strong(name);
                ui.label(
                    Describer {
                        user: Some((unit, &now)),
                        ..describer
                    }
                    .ability(ability),
                );
            });
            drag_cells(ability, card);
        }
    }

    let own = me.get::<Statuses>().into_iter().flat_map(|all| all.iter());
    let conditions = Condition::of_each(own.filter_map(|&one| me.fight.get::<AppliedStatus>(one)));
    let badge = |one: &Condition| {
        let help = styles
            .game
            .statuses
            .called(one.name)
            .map(|status| describer.status(status));
        let left =
            (one.until != Millis::NEVER).then(|| text::mean_seconds((one.until - now).0.into()));
        one.badge(styles, help.unwrap_or_default())
            .named(left.unwrap_or_default())
    };
    // The row is there even while it is empty, so that the stats do not jump.
    card.ui.scope(|ui| {
        ui.set_min_height(if styles.game.statuses.is_empty() {
            0.0
        } else {
            21.0
        });
        Card {
            ui,
            form: card.form,
        }
        .badges(&Vec::from_iter(conditions.iter().map(badge)));
    });

    let (game, items) = (
        &me.fight.setup::<Custom>().entrants[me.id.side].game,
        unit.items.join("/"),
    );
    let has_levels =
        unit.cells.has("level") || unit.stats.iter().any(|(_, stat)| stat.uses("level"));
    let level = Field::Stepped(
        "level",
        stats.get("level").unwrap_or(1.0),
        1.0..=1000.0,
        1.0,
    );
    let has_items = game.statuses.iter().any(|status| status.is_item());
    let fields = [
        has_levels.then_some(level),
        has_items.then_some(Field::Text("items", &items, 90.0)),
    ];
    card.fields(&Vec::from_iter(fields.into_iter().flatten()));
    Some(())
}

fn pools(me: FighterRef, card: &mut Card) -> Option<()> {
    let pools = me.get::<Pools>()?;
    let bar = |label: String, value: f64, most: f64, colour| match most.is_finite() {
        true => Bar::new(
            label,
            format!("{} / {}", tenths(value), tenths(most)),
            (value / most) as f32,
            colour,
        ),
        false => Bar::new(label, tenths(value), 1.0, colour),
    };
    let (_, hp, most) = pools.iter().find(|(pool, ..)| *pool == "hp")?;
    let shield = pools.get("shield").filter(|&shield| shield > 0.0);
    let note = shield.map(|shield| t!("custom-shield", shield = tenths(shield)));
    bar(t!("stat-hp"), hp, most, theme::side(me.id.side))
        .with_note(note.unwrap_or_default())
        .show_tall(card.ui);
    for (pool, value, most) in conditions::filled(pools).filter(|(pool, ..)| *pool != "shield") {
        bar(pool.to_owned(), value, most, styles::colour_of_pool(pool)).show_bright(card.ui);
    }
    Some(())
}

/// An amount with one decimal, unless it is too small for that.
fn tenths(amount: f64) -> String {
    if amount < 1.0 {
        shown(amount)
    } else {
        text::local(text::to_decimals(amount, 1))
    }
}

/// An ability's bar. It fills as its cooldown runs out, with this much `left`, and then as its cost is saved up.
fn bar_of(me: FighterRef, ability: &Ability, left: Millis, styles: &Styles) -> Bar {
    let (name, colour) = (ability.name.clone(), styles.ability(&ability.name).colour);
    let casts = me.get::<Casts>().into_iter().flat_map(|all| all.iter());
    let mut casts = casts.filter_map(|&one| me.fight.get::<Cast>(one));
    let unpaid = ability.cost.as_ref().and_then(|(cost, pool)| {
        let (cost, saved) = (value_now(me, cost)?, me.get::<Pools>()?.get(pool)?);
        (saved < cost).then(|| (format!("{} {pool}", shown(cost)), saved / cost))
    });
    if casts.any(|cast| cast.flight().is_none() && cast.ability() == name) {
        Bar::new(name, t!("custom-winding-up"), 1.0, theme::GOLD)
    } else if let Some((cost, share)) = unpaid.filter(|_| left == Millis::ZERO) {
        Bar::new(name, cost, share as f32, colour)
    } else if ability.on == On::Start || (ability.on != On::Cast && left == Millis::ZERO) {
        Bar::new(
            name,
            text::term("custom-trigger", ability.on.name()),
            0.0,
            colour,
        )
    } else {
        let cooldown =
            Millis((1000.0 * value_now(me, &ability.cooldown).unwrap_or_default()) as u32);
        Bar::of_wait(name, left, cooldown.max(left), colour)
    }
}

/// A formula's value from a unit's own stats and pools as they are now.
pub fn value_now(me: FighterRef, formula: &Formula) -> Option<f64> {
    let (stats, pools) = (me.get::<UnitStats>()?, me.get::<Pools>()?);
    let read = |name: &str| Some((key(name), stats.get(name).or_else(|| pools.get(name))?));
    let known = BaseStats::from_iter(formula.names().into_iter().filter_map(read));
    me.get::<UnitRow>()?
        .value_of(formula, &me.fight.tuning::<Custom>().knobs, &known)
        .ok()
}

/// The key and the name on the card of each stat that the unit's row gives or that has been changed. The name
/// has what its statuses and items add.
pub fn named_stats(unit: &Unit, stats: &UnitStats) -> Vec<(String, String)> {
    let changes = Vec::from_iter(stats.iter().filter(|(_, base, now)| base != now).map(
        |(stat, base, now)| {
            (
                if stat == "max_hp" && !unit.cells.has(stat) {
                    "hp"
                } else {
                    stat
                },
                now - base,
            )
        },
    ));
    let own = unit
        .stats
        .iter()
        .map(|(stat, _)| stat.as_str())
        .filter(|&stat| stat != "level");
    let named = |stat: &str| {
        let change = changes
            .iter()
            .find(|(changed, _)| *changed == stat)
            .map(|&(_, change)| {
                format!(
                    " ({}{})",
                    if change > 0.0 { '+' } else { '−' },
                    shown(change.abs())
                )
            });
        (
            stat.to_owned(),
            format!("{stat}{}", change.unwrap_or_default()),
        )
    };
    own.chain(changes.iter().map(|(stat, _)| *stat))
        .unique()
        .map(named)
        .collect()
}

/// The unit's stats, to drag. A change goes to the game's table, unless the army gives this unit that stat itself.
fn drag_stats(me: FighterRef, unit: &Unit, stats: &UnitStats, card: &mut Card) -> Option<()> {
    let (values, named) = (
        unit.stats_under(&me.fight.tuning::<Custom>().knobs, None)
            .ok()?,
        named_stats(unit, stats),
    );
    let value = |stat: &str| text::to_decimals(values.get(stat).copied().unwrap_or_default(), 3);
    let (place, typed) = card.numbers(&Vec::from_iter(
        named.iter().map(|(stat, name)| (name.clone(), value(stat))),
    ))?;
    let (stat, listed) = (
        &named[place].0,
        me.fight
            .catalogue::<Custom>()
            .game
            .units
            .called(&unit.name)?,
    );
    if listed.cells.row.get(stat) != unit.cells.row.get(stat) {
        card.form.set(stat, Some(typed));
    } else {
        let cell = unit.cells.text(stat).unwrap_or_default();
        let scaled = typed
            .parse()
            .ok()
            .and_then(|new: f64| scaled(&cell, new / values.get(stat)?));
        card.form.figures.push(Setting::new(
            format!("unit.{}.{stat}", unit.handle()),
            scaled.unwrap_or(typed),
        ));
    }
    Some(())
}

/// A cell's formula times a factor, so that a drag keeps the formula. `None` for a cell that is a number.
pub fn scaled(cell: &str, factor: f64) -> Option<String> {
    let is_formula = |text: &&str| {
        !text.is_empty()
            && Formula::parse(text, CELL_INPUTS).is_ok()
            && number::parse(text).is_err()
    };
    let earlier = cell
        .strip_prefix('(')
        .and_then(|rest| rest.rsplit_once(") * "))
        .and_then(|(inner, by)| Some((Some(inner).filter(is_formula)?, by.parse().ok()?)));
    let (formula, by): (&str, f64) =
        earlier.or(Some(cell).filter(is_formula).map(|cell| (cell, 1.0)))?;
    factor
        .is_finite()
        .then(|| format!("({formula}) * {}", text::to_decimals(by * factor, 7)))
}

/// The cells of an ability that are numbers, to drag. Those that are formulas follow the unit's stats.
fn drag_cells(ability: &Ability, card: &mut Card) -> Option<()> {
    let (mut keys, mut numbers) = (Vec::new(), Vec::new());
    for (row, cells) in (1..).zip(&ability.rows) {
        for column in cells.row.keys() {
            let text = cells.text(column)?;
            if let Some(number) = cells
                .schema
                .holds(column)?
                .parts(&text)
                .and_then(|parts| number::parse(parts.formula).ok())
            {
                let name = match (column.as_str(), cells.text("do")?) {
                    ("amount", action) if action == Action::Apply.name() => cells.text("what")?,
                    ("amount", action) => action,
                    _ => column.clone(),
                };
                let row = if row == 1 {
                    String::new()
                } else {
                    format!(".{row}")
                };
                keys.push(format!(
                    "ability.{}{row}.{column}",
                    names::slug(&ability.name)
                ));
                numbers.push((name, number));
            }
        }
    }
    let (place, typed) = (!numbers.is_empty()).then(|| card.numbers(&numbers))??;
    card.form.figures.push(Setting::new(&keys[place], typed));
    Some(())
}
