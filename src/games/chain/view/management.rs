//! The management round by hand: the fight waits, a drag moves a doll, and a click turns it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Sense, StrokeKind},
};

use super::{
    board::{CELL, Planned, centre_of},
    layout::{self, Placement},
    preview::{self, Preview},
};
use crate::{
    games::chain::{Cell, Chain, Doll, Life, Phase, Post, Round, Tuning},
    sim::{
        Control, FightClock, FightSchedule, FightSystems, FighterId, Millis, Outcome, Rules, Setup,
        Side, Sides, Spec, Team,
    },
    text::{self, t},
    window::{
        art::theme,
        scene::{FightRef, FighterRef, TILE},
        state::{
            FilePrompt, Order, Playback, Played, Session, WindowSystems,
            playback::{Prediction, pause_before_next_tick},
        },
        widgets::{ArenaScreen, Pass, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>().init_resource::<Preview>();

    let is_due_next = |fight: FightRef, clock: Res<FightClock>| {
        is_due(fight) && needs_a_person(fight, clock.now + clock.tick)
    };
    let wait = pause_before_next_tick.run_if(is_due_next);
    app.add_systems(FightSchedule, wait.in_set(FightSystems::Observe));
    let is_due_at_start = |fight: FightRef, new: Query<(), Added<Life>>| {
        !new.is_empty()
            && is_due(fight)
            && needs_a_person(fight, fight.resource::<FightClock>().now)
    };
    let wait = pause_before_next_tick.run_if(is_due_at_start);
    app.add_systems(Update, wait.in_set(WindowSystems::Cues));

    let manage = (handle_dolls, look_ahead, preview::paint, prompt).chain();
    let forget =
        |mut preview: ResMut<Preview>, mut held: ResMut<Held>| (*preview, *held) = default();
    let systems = (manage.run_if(is_managing), forget.run_if(not(is_managing)));
    app.add_systems(EguiPrimaryContextPass, systems.in_set(Pass::Hud));
}

/// The doll that is being dragged.
#[derive(Resource, Default)]
pub struct Held {
    /// Which it is, and where the pointer has it.
    pub doll: Option<(FighterId, Vec2)>,
    /// What letting go of it now would do.
    placement: Option<Placement>,
}

/// Whether the fight in the arena is a chain battle that has come to a management round.
fn is_due(fight: FightRef) -> bool {
    let rules = fight.get_resource::<Rules>();
    rules.is_some_and(|rules| rules.is::<Chain>())
        && fight.resource::<Round>().phase == Phase::Management
        && !fight.contains_resource::<Outcome>()
}

fn is_managing(fight: FightRef, playback: Res<Playback>, prompt: Res<FilePrompt>) -> bool {
    is_due(fight) && playback.paused && !prompt.is_filming
}

/// Whether the management round at `time` is a person's, and no replay has it on record.
fn needs_a_person(fight: FightRef, time: Millis) -> bool {
    let last_input = fight.setup::<Chain>().inputs.last();
    let is_manual = |doll: FighterRef| doll.get() == Some(&Control::Manual);
    last_input.is_none_or(|input| input.time < time) && fight.fighters().any(is_manual)
}

#[derive(SystemParam)]
struct Board<'w, 's> {
    dolls: Query<'w, 's, (&'static FighterId, &'static Life, &'static Planned)>,
    setup: Res<'w, Setup<Chain>>,
    session: Res<'w, Session>,
    clock: Res<'w, FightClock>,
}

impl Board<'_, '_> {
    /// The teams after a placement, if it is made before the first round. Any later one is an act, and
    /// so is one among a replay's fighters, which have no strings to write it in.
    fn laid_out(&self, placement: Placement) -> Option<Sides<Team<Doll>>> {
        let mut posts = Sides::<Vec<Post>>::default();
        for (who, _, Planned(post)) in self.dolls.iter().sort::<&FighterId>() {
            posts[who.side].push(*post);
        }
        (self.clock.now == Millis::ZERO && self.session.pairing().is_some())
            .then(|| placement.laid_out(&self.setup.entrants, &posts))
    }

    /// The fight as it would be after a placement.
    fn after(&self, placement: Placement) -> Setup<Chain> {
        let tuning: &Tuning = self.session.design.tuning.typed();
        match self.laid_out(placement) {
            Some(teams) => Setup::new(teams, tuning.clone(), self.setup.seed),
            None => placement.played_in(&self.setup, self.clock.now),
        }
    }

    /// Orders that give each side a new fighter string.
    fn picks(&self, new: impl Fn(Side, &Spec) -> Spec) -> impl Iterator<Item = Order> {
        Side::BOTH.into_iter().filter_map(move |side| {
            let spec = new(side, self.session.specs[side].as_ref()?);
            Some(Order::Pick(side, spec.to_string()))
        })
    }
}

fn handle_dolls(
    arena: ArenaScreen,
    board: Board,
    mut held: ResMut<Held>,
    mut played: MessageWriter<Played>,
    mut orders: MessageWriter<Order>,
) {
    let square = |cell: Cell| arena.square(centre_of(cell), CELL / TILE);
    *held = default();
    for (&who, _, &Planned(post)) in board.dolls.iter().filter(|one| one.1.hp > 0.0) {
        let (id, sense) = (egui::Id::new(("doll", who)), Sense::CLICK | Sense::DRAG);
        let response = arena.ui().interact(square(post.at), id, sense);
        let response = response.on_hover_cursor(egui::CursorIcon::Grab);
        let pointer = response.interact_pointer_pos().map(|at| arena.world(at));
        let target = pointer.and_then(|at| {
            Cell::half_of(who.side)
                .find(|&cell| (centre_of(cell) - at).abs().max_element() <= CELL / 2.0)
        });
        let put = |post| Placement { who, post };
        let moved = target.map(|at| put(Post { at, ..post }));
        if response.dragged() {
            (held.doll, held.placement) = (pointer.map(|at| (who, at)), moved);
        }
        let hovered = response.hovered().then_some(post.at);
        if let Some(cell) = if response.dragged() { target } else { hovered } {
            let (painter, stroke) = (arena.painter(), (2.0, theme::TEXT));
            painter.rect_stroke(square(cell), 4, stroke, StrokeKind::Inside);
        }
        let turned = |eighths| {
            let facing = post.facing.turned(eighths);
            Some(put(Post { facing, ..post }))
        };
        let made = match () {
            () if response.drag_stopped() => moved,
            () if response.clicked() => turned(1),
            () if response.secondary_clicked() => turned(7),
            () => None,
        };
        let Some(made) = made else { continue };
        if let Some(teams) = board.laid_out(made) {
            orders.write_batch(board.picks(|side, spec| layout::written(spec, &teams[side])));
        } else {
            played.write(Played::new(who.side, made.act()));
        }
    }
}

/// The fight is played ahead once for each cell that a doll is held over.
fn look_ahead(
    board: Board,
    held: Res<Held>,
    prediction: Res<Prediction>,
    mut preview: ResMut<Preview>,
    mut tried: Local<Option<(Placement, Preview)>>,
) {
    let now = board.clock.now;
    tried.take_if(|(placement, _)| Some(*placement) != held.placement);
    *preview = match held.placement {
        None => Preview::of(&prediction.log.typed(), now),
        Some(placement) => {
            let play = || (placement, Preview::of(&board.after(placement).play(), now));
            tried.get_or_insert_with(play).1.clone()
        }
    };
    let teams = held.placement.and_then(|one| board.laid_out(one));
    for (&who, _, &Planned(post)) in &board.dolls {
        let doll = teams.as_ref().map(|teams| &teams[who.side][who.place]);
        let at = doll.and_then(|doll| doll.at).unwrap_or(post.at);
        preview.start(who, Post { at, ..post });
    }
}

fn prompt(
    arena: ArenaScreen,
    board: Board,
    preview: Res<Preview>,
    mut orders: MessageWriter<Order>,
) {
    let [a, b] = preview.damage.map(|damage| text::to_decimals(damage, 1));
    arena.plaque(Align2::RIGHT_TOP, t!("chain-preview", a, b));
    arena.toolbar(Align2::CENTER_BOTTOM, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.small(t!("chain-hint"))
            .on_hover_text(t!("chain-hint-help"));
        let is_laid_out = board.session.specs.iter().flatten().any(layout::is_in);
        if is_laid_out
            && board.clock.now == Millis::ZERO
            && ui.action(t!("chain-clear"), t!("chain-clear-help"))
        {
            orders.write_batch(board.picks(|_, spec| layout::cleared(spec)));
        }
        let start = egui::Button::new(t!("chain-start")).selected(true);
        if ui.add(start).clicked() {
            orders.write(Order::PlayOrPause);
        }
    });
}
