//! The view of a battle under `go`: that of `go-2019`, with benches, play by hand, and tabs of its own.

mod benches;
mod hand;
mod ivs_tab;
mod log;
mod pool;
mod rank_tab;
mod team_tab;

use bevy::prelude::App;
use bevy_egui::egui::Ui;

use super::{
    CONDITION, SUGGESTED_KEYS,
    card::{self, Shown},
    portrait, spot, strike, timeline,
};
use crate::{
    games::go::current::{Contender, Event, Go, Teammate, Tuning},
    sim::{Control, Millis, Sides, Team},
    window::{
        GameView, Views,
        art::{Portrait, theme},
        panels::player::ShownFight,
        scene::{Cue, FightRef, FighterRef, Ground, Moment, Position},
        widgets::{Card, Field},
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Go>();
    views.add_tab(ivs_tab::TAB, ivs_tab::plugin);
    views.add_tab(team_tab::TAB, team_tab::plugin);
}

/// How long a creature is seen leaping to the field or from it, in ms.
const LEAP: f32 = 260.0;

impl GameView for Go {
    const OPENING_SEED: u64 = 0;
    const LASTING_KEYS: Sides<&[&str]> = [&["moveset"]; 2];
    const TEAM_KEYS: &[&str] = &["shields", "play", "control"];
    const SUGGESTED_KEYS: &[&str] = SUGGESTED_KEYS;
    const CONDITION: &str = CONDITION;
    const HAS_OWN_RANK: bool = true;

    fn add_systems(app: &mut App) {
        app.add_plugins((benches::plugin, hand::plugin, rank_tab::plugin));
    }

    fn portrait(team: &Team<Teammate>, _: &Tuning) -> Portrait {
        portrait(&team[0].fighter.species)
    }

    fn ground(fight: FightRef) -> Ground {
        benches::ground(fight)
    }

    fn position(member: FighterRef, _: &Ground) -> Option<Position> {
        Some(match benches::is_benched(member) {
            true => Position::aside(benches::seat(member.id)),
            false => Position::at(spot(member.id.side)),
        })
    }

    /// The card of `go-2019`, with who plays the member and how.
    fn fill_card(member: FighterRef, card: &mut Card) -> Option<()> {
        let (fight, side) = (member.fight, member.id.side);
        let (team, tuning) = (
            &fight.setup::<Self>().entrants[side],
            fight.tuning::<Self>(),
        );
        let (mut me, contender) = (Shown::of(member)?, member.get::<Contender>()?);
        me.shields = *benches::active(fight, side)?.get()?;
        me.state(card, fight.catalogue::<Self>(), &tuning.base);
        let control = Control::of_side(team.iter().map(|one| one.control), side, tuning.control);
        card.fields(&[Field::word("control", control)]);
        if control == Control::Auto {
            card.fields(&[Field::word("play", contender.play(side, tuning))]);
        }
        let shields = tuning.starting_shields(team.iter().map(|one| &one.fighter), side);
        // The keys are of the form that its species is named for.
        card::keys(card, &contender.creature, shields, &tuning.base);
        card.badges(&me.badges());
        Some(())
    }

    fn cues(event: &Event, moment @ Moment { me, time, .. }: Moment) -> Vec<Cue> {
        let (seat, spot) = (benches::seat(me), spot(me.side));
        vec![match event {
            Event::Hit(hit) => return strike(hit, moment),
            Event::Switch { .. } => Cue::leap(me, [spot, seat], LEAP),
            Event::Enter { .. } if time > Millis::ZERO => Cue::leap(me, [seat, spot], LEAP),
            Event::Form { form } => Cue::say(me, form.label(), theme::GOLD, 0.7).after(LEAP),
            _ => return Vec::new(),
        }]
    }

    fn explain(ui: &mut Ui, event: &Event) {
        log::explain(ui, event);
    }

    fn timeline(ui: &mut Ui, fight: &ShownFight) -> Option<Millis> {
        timeline::show::<Self>(ui, fight)
    }
}
