//! The colour and the form of each ability and status in the fight, which follow from what it does.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::Color32;

use crate::{
    data::names,
    games::custom::{
        Custom,
        formulas::key,
        tables::{Ability, Action, At, Game, On, Status, To},
    },
    sim::Setup,
    window::{
        art::theme,
        state::{AppExt, WindowSystems},
        widgets::Motif,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Styles>()
        .under::<Custom>()
        .add(WindowSystems::Playhead, choose);
}

const FIRE: Color32 = Color32::from_rgb(0xff, 0x62, 0x3a);
const FROST: Color32 = Color32::from_rgb(0x9c, 0xec, 0xf5);
const VENOM: Color32 = Color32::from_rgb(0x8c, 0xdc, 0x3c);
const SPARK: Color32 = Color32::from_rgb(0xff, 0xdf, 0x3d);
const MAGIC: Color32 = Color32::from_rgb(0xc8, 0x8c, 0xff);
const AILING: Color32 = Color32::from_rgb(0xff, 0x8c, 0xc8);
/// The colour of a plain blow.
pub const STEEL: Color32 = theme::TEXT;

/// The parts of a name that suggest each colour.
const ELEMENTS: [(Color32, &str); 5] = [
    (FIRE, "fire flame burn blaze ignit meteor explo fogo chama"),
    (FROST, "frost chill freez frozen cold blizzard gelo"),
    (VENOM, "poison venom toxi acid plague veneno"),
    (SPARK, "lightning thunder shock electr holy raio"),
    (MAGIC, "magi arcan spell shadow curse psi"),
];

fn element(name: &str) -> Option<Color32> {
    let name = key(name);
    let suits = |parts: &str| parts.split(' ').any(|part| name.contains(part));
    let found = ELEMENTS
        .iter()
        .find(|(_, parts)| suits(parts))
        .map(|&(colour, _)| colour);
    // "Slice" and "Justice" have the word in them too.
    found.or(name.starts_with("ice").then_some(FROST))
}

pub fn colour_of_damage(kind: &str) -> Color32 {
    element(kind).unwrap_or(STEEL)
}

/// The colour of a pool's bar.
pub fn colour_of_pool(pool: &str) -> Color32 {
    match pool {
        "shield" => STEEL,
        "mana" => MAGIC,
        _ => [SPARK, VENOM, AILING, FROST][(names::id_of(pool) % 4) as usize],
    }
}

#[derive(Clone, Copy)]
pub struct AbilityStyle {
    pub colour: Color32,
    pub has_area: bool,
    /// Whether it deals damage or applies a status from where its user stands, and does not move the user.
    pub is_aimed: bool,
}

#[derive(Clone, Copy)]
pub struct StatusStyle {
    pub colour: Color32,
    /// An item has none, as it is there for the whole fight.
    pub motif: Option<Motif>,
}

/// The style of each ability and status that the two armies need, by its name.
#[derive(Resource, Default)]
pub struct Styles {
    /// The part of the game that the armies need.
    pub game: Game,
    abilities: HashMap<String, AbilityStyle>,
    statuses: HashMap<String, StatusStyle>,
}

impl Styles {
    pub fn of(game: Game) -> Self {
        let statuses = game
            .statuses
            .iter()
            .map(|one| (one.name.clone(), style_of_status(one, &game)));
        let abilities = game
            .abilities
            .iter()
            .map(|one| (one.name.clone(), style_of_ability(one, &game)));
        Self {
            abilities: abilities.collect(),
            statuses: statuses.collect(),
            game,
        }
    }

    pub fn ability(&self, name: &str) -> AbilityStyle {
        let plain = AbilityStyle {
            colour: STEEL,
            has_area: false,
            is_aimed: true,
        };
        self.abilities.get(name).copied().unwrap_or(plain)
    }

    pub fn status(&self, name: &str) -> StatusStyle {
        let plain = StatusStyle {
            colour: STEEL,
            motif: None,
        };
        self.statuses.get(name).copied().unwrap_or(plain)
    }
}

fn choose(mut styles: ResMut<Styles>, setup: Res<Setup<Custom>>) {
    if setup.is_changed() {
        let [mut game, other] = setup
            .entrants
            .each_ref()
            .map(|army| army.needs().unwrap_or_default());
        game.add(&other);
        *styles = Styles::of(game);
    }
}

fn style_of_ability(ability: &Ability, game: &Game) -> AbilityStyle {
    let of_effects = || {
        ability
            .effects
            .iter()
            .find_map(|effect| match effect.action {
                Action::Damage => element(&effect.what),
                Action::Heal | Action::Remove => Some(theme::GOOD),
                Action::Apply => {
                    Some(style_of_status(game.statuses.called(&effect.what)?, game).colour)
                }
                Action::Summon => Some(MAGIC),
                Action::Gain | Action::Push | Action::Leap => None,
            })
    };
    let has_area = ability
        .effects
        .iter()
        .any(|effect| !matches!(effect.to, To::Target | To::User));
    let moves_or_calls = ability
        .effects
        .iter()
        .any(|effect| matches!(effect.action, Action::Leap | Action::Summon));
    AbilityStyle {
        colour: element(&ability.name).or_else(of_effects).unwrap_or(STEEL),
        has_area,
        is_aimed: !has_area && !moves_or_calls && ability.at != At::User,
    }
}

fn style_of_status(status: &Status, game: &Game) -> StatusStyle {
    let blocks = |what: &str| status.blocks.iter().any(|own| own == what);
    let beats = status
        .abilities
        .iter()
        .filter_map(|name| game.abilities.called(name));
    let mut beats = beats
        .filter(|one| one.on == On::Every)
        .flat_map(|one| &one.effects);
    let is_inflicted = |ability: &Ability| {
        let rows = ability
            .effects
            .iter()
            .filter(|effect| effect.action == Action::Apply);
        let mut rows = rows.filter(|effect| names::is_same_key(&effect.what, &status.name));
        rows.any(|effect| {
            effect.to == To::Foes || (effect.to == To::Target && ability.at == At::Foe)
        })
    };
    let (motif, colour) = if status.is_item() {
        return StatusStyle {
            colour: theme::MUTED,
            motif: None,
        };
    } else if blocks("cast") {
        (Motif::Stars, SPARK)
    } else if blocks("move") {
        (Motif::Vines, VENOM)
    } else if blocks("damage") || blocks("target") {
        (Motif::Veil, STEEL)
    } else if beats.any(|effect| effect.action == Action::Damage && effect.to == To::User) {
        (Motif::Flames, theme::BAD)
    } else if game.abilities.iter().any(|one| is_inflicted(one)) {
        (Motif::Drops, AILING)
    } else {
        (Motif::Arrows, theme::GOOD)
    };
    StatusStyle {
        colour: element(&status.name).unwrap_or(colour),
        motif: Some(motif),
    }
}
