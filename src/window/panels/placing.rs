//! Placing armies with the mouse, while the fight waits before its first tick.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, PointerButton, RichText, Sense, StrokeKind, Ui},
};
use itertools::Itertools;

use super::{Pinned, map_painter::MapPainter, pointer};
use crate::{
    sim::{AnyEntrant, AnySetup, FARTHEST_START, FightClock, FighterId, Member, Side, Tile},
    text::t,
    window::{
        art::{Portraits, theme},
        scene::{Framing, Ground, TILE, centre_of},
        state::{
            Order, Playback, Session, Tab, WindowSystems,
            lineup::Lineup,
            notices::{Notices, Tone},
        },
        widgets::{self, ArenaScreen, Pass, Picker, Screen, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_on = |placing: Res<Placing>| placing.is_on;
    app.init_resource::<Placing>()
        .add_systems(
            Update,
            stop_when_the_fight_starts
                .run_if(is_on)
                .in_set(WindowSystems::Playhead),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                show_palette.in_set(Pass::Bottom),
                place.in_set(Pass::Overlay),
            )
                .run_if(is_on),
        );
}

/// The palette has the whole roster if that is no larger, and otherwise only who is in the armies.
const MOST_IN_PALETTE: usize = 40;

#[derive(Resource, Default)]
pub struct Placing {
    pub is_on: bool,
    /// What a click puts on the ground, and for whom.
    pub brush: Option<(Side, Member)>,
    stroke: Option<Stroke>,
}

/// A drag that has not ended yet. The armies change when it does, as one step for Undo.
struct Stroke {
    action: Action,
    /// Each tile that it has crossed, as a fighter string counts them.
    tiles: Vec<Tile>,
    /// Where the pointer was in the last frame, in tiles of the picture.
    last: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Add,
    Move,
    Remove,
}

impl Placing {
    /// Winds the fight back to before its first tick, and holds it there.
    pub fn start(world: &mut World) {
        world.resource_mut::<Placing>().is_on = true;
        world.resource_mut::<MapPainter>().brush = None;
        world.resource_mut::<Playback>().paused = true;
        world.write_message(Order::Restart);
    }
}

fn stop_when_the_fight_starts(
    mut placing: ResMut<Placing>,
    (playback, clock, tab): (Res<Playback>, Res<FightClock>, Res<Tab>),
    (session, painter): (Res<Session>, Res<MapPainter>),
) {
    let is_waiting = playback.paused
        && clock.last_tick().is_none()
        && *tab == Tab::ARENA
        && painter.brush.is_none();
    if !is_waiting || !session.design.rules.has_armies || session.pairing().is_none() {
        (placing.is_on, placing.stroke) = (false, None);
    }
}

/// Each unit on offer, as a member and as what that makes.
fn palette(session: &Session, setup: &AnySetup) -> Vec<(Member, AnyEntrant)> {
    let listed = session
        .roster
        .iter()
        .filter(|_| session.roster.len() <= MOST_IN_PALETTE);
    let mut all = Vec::from_iter(
        listed.filter_map(|(name, entrant)| Some((name.parse::<Member>().ok()?, entrant.clone()))),
    );
    for (spec, army) in session.specs.iter().flatten().zip(&setup.entrants) {
        let members = army.members();
        for (member, entrant) in spec
            .kinds()
            .iter()
            .filter_map(|kind| spec.members.get(kind[0]).zip(members.get(kind[0])))
        {
            if !all
                .iter()
                .any(|(_, known)| known.name() == entrant.name() && member.keys.is_empty())
                && !all.iter().any(|(known, _)| known.is_like(member))
            {
                all.push((member.clone(), entrant.clone()));
            }
        }
    }
    all
}

/// Takes the player's place below the arena.
fn show_palette(
    mut screen: ResMut<Screen>,
    (session, setup): (Res<Session>, Res<AnySetup>),
    (mut placing, mut portraits): (ResMut<Placing>, ResMut<Portraits>),
    mut orders: MessageWriter<Order>,
    mut picker: Local<Picker>,
) {
    let mut units = palette(&session, &setup);
    let made = |member: &Member| {
        session
            .design
            .entrant(&member.clone().into(), &mut default())
            .ok()
    };
    let kept = placing
        .brush
        .take()
        .and_then(|(side, member)| Some((side, made(&member)?, member)));
    let Some((mut side, entrant, mut brush)) = kept.or_else(|| {
        units
            .first()
            .map(|(member, entrant)| (Side::A, entrant.clone(), member.clone()))
    }) else {
        return;
    };
    if !units.iter().any(|(member, _)| member.is_like(&brush)) {
        units.push((brush.clone(), entrant));
    }
    egui::Panel::bottom("palette")
        .frame(super::edge_frame())
        .resizable(false)
        .exact_size(150.0)
        .show(&mut screen, |ui| {
            ui.row_from_right(|ui| {
                if ui
                    .add(
                        egui::Button::new(RichText::new(t!("place-fight")).size(15.0))
                            .selected(true),
                    )
                    .on_hover_text(t!("key-space"))
                    .clicked()
                {
                    orders.write(Order::PlayOrPause);
                }
                ui.left_to_right(|ui| {
                    ui.label(t!("place-for"));
                    for own in Side::BOTH {
                        let fill = theme::PANEL
                            .lerp_to_gamma(theme::side(own), if own == side { 0.6 } else { 0.12 });
                        if ui
                            .add(egui::Button::new(t!("army-side", side = own.letter())).fill(fill))
                            .clicked()
                        {
                            side = own;
                        }
                    }
                    let search = ui.button(t!("place-other"));
                    if let Some(picked) = picker
                        .show(&search, &session, &mut portraits)
                        .and_then(|picked| picked.text.parse().ok())
                    {
                        brush = picked;
                    }
                });
            });
            ui.note(t!("place-help"));
            ui.scroll(|ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
                    for (member, entrant) in units {
                        let rim = member.is_like(&brush).then(|| theme::side(side));
                        if swatch(ui, &entrant, rim, &session, &mut portraits).clicked() {
                            brush = member;
                        }
                    }
                })
            });
        });
    placing.brush = Some((side, brush));
}

/// A unit's picture above its name. The chosen one has a `rim`.
fn swatch(
    ui: &mut Ui,
    entrant: &AnyEntrant,
    rim: Option<egui::Color32>,
    session: &Session,
    portraits: &mut Portraits,
) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(egui::vec2(66.0, 42.0), Sense::click());
    let fill = rim.map_or(theme::CARD, |rim| theme::CARD.lerp_to_gamma(rim, 0.35));
    ui.painter().rect(
        rect,
        5,
        fill,
        (1.5, rim.unwrap_or(theme::CARD)),
        StrokeKind::Inside,
    );
    let picture = egui::Rect::from_center_size(
        rect.center_top() + egui::vec2(0.0, 15.0),
        egui::Vec2::splat(28.0),
    );
    portraits.paint(
        &(session.view.portrait)(entrant, &session.design.tuning),
        ui,
        picture,
    );
    let name = widgets::fitted(
        ui,
        RichText::new(entrant.name()).size(10.5),
        rect.width() - 2.0,
    );
    ui.painter().galley(
        rect.center_bottom() - name.size() * egui::vec2(0.5, 1.1),
        name,
        theme::TEXT,
    );
    let cost = session
        .design
        .cost(entrant)
        .map(|cost| t!("army-cost-each", cost = crate::sim::spend::cost_text(cost)));
    response.on_hover_text(
        [entrant.name().to_owned()]
            .into_iter()
            .chain(cost)
            .join("\n"),
    )
}

/// The armies with everyone on the tile where they stand now.
fn lineup(
    session: &Session,
    ground: &Ground,
    fighters: &Query<(&FighterId, &Tile)>,
) -> Option<Lineup> {
    let mut specs = [
        session.specs[Side::A].clone()?,
        session.specs[Side::B].clone()?,
    ];
    for (who, &tile) in fighters {
        if let Some(member) = specs[who.side].members.get_mut(who.place) {
            member.start = Some(ground.as_start(tile));
        }
    }
    Some(Lineup(specs))
}

fn place(
    arena: ArenaScreen,
    (mut placing, mut pinned, mut framing): (ResMut<Placing>, ResMut<Pinned>, ResMut<Framing>),
    (session, ground): (Res<Session>, Res<Ground>),
    fighters: Query<(&FighterId, &Tile)>,
    (mut orders, mut notices): (MessageWriter<Order>, ResMut<Notices>),
) {
    let (ui, placing) = (arena.ui(), &mut *placing);
    let Some((before, (side, brush))) =
        lineup(&session, &ground, &fighters).zip(placing.brush.clone())
    else {
        return;
    };
    let response = ui.interact(arena.rect(), "placing".into(), Sense::CLICK | Sense::DRAG);
    let uses = |button| {
        ui.input(|input| input.pointer.button_down(button) || input.pointer.button_released(button))
    };
    if placing.stroke.is_none()
        && (uses(PointerButton::Middle) || ui.input(|input| input.modifiers.shift))
    {
        return pointer::drag_view(&arena, &response, &mut framing, &ground);
    }
    let start_at = |at: Vec2| {
        let tile = ground.upright(at.round().as_ivec2().to_array().into());
        Some(ground.as_start(tile)).filter(|start| {
            ground.is_walkable(tile) && start.within(FARTHEST_START as u32) == *start
        })
    };
    let square = |start: Tile| arena.square(centre_of(ground.upright(ground.of_start(start))), 1.0);
    let pointed = response
        .hover_pos()
        .and_then(|pointer| start_at(arena.world(pointer) / TILE));
    if let Some(start) = pointed {
        arena.painter().rect_stroke(
            square(start),
            2,
            (2.0, theme::side(side)),
            StrokeKind::Inside,
        );
    }
    if let Some(now) = response
        .interact_pointer_pos()
        .map(|pointer| arena.world(pointer) / TILE)
    {
        let stroke = placing.stroke.get_or_insert_with(|| {
            let last = ui
                .input(|input| input.pointer.press_origin())
                .map_or(now, |origin| arena.world(origin) / TILE);
            let action = match start_at(last).and_then(|start| before.at(start)) {
                _ if uses(PointerButton::Secondary) => Action::Remove,
                Some(_) => Action::Move,
                None => Action::Add,
            };
            Stroke {
                action,
                tiles: Vec::new(),
                last,
            }
        });
        let crossed =
            pointer::between(std::mem::replace(&mut stroke.last, now), now).filter_map(start_at);
        stroke.tiles.extend(crossed);
        stroke.tiles.dedup();
    }
    let Some(stroke) = &placing.stroke else {
        return;
    };
    let shown = match (stroke.action, &stroke.tiles[..]) {
        (Action::Move, [first, .., last]) => vec![*first, *last],
        (_, tiles) => tiles.iter().copied().unique().collect(),
    };
    let colour = if stroke.action == Action::Remove {
        theme::BAD
    } else {
        theme::side(side)
    };
    arena.painter().extend(shown.iter().map(|&start| {
        egui::Shape::rect_filled(square(start).shrink(1.0), 3, colour.gamma_multiply(0.55))
    }));
    if response.is_pointer_button_down_on() && ui.input(|input| input.pointer.any_down()) {
        return;
    }
    let (mut after, most) = (before.clone(), session.view.rules.most_members[side]);
    let mut refusal = None;
    match (stroke.action, &shown[..]) {
        (Action::Move, &[from, to]) => after.exchange([from, to]),
        (Action::Move, _) => pinned.pick(shown.first().and_then(|&start| before.at(start))),
        (Action::Remove, _) => {
            refusal = shown
                .iter()
                .filter(|&&start| !after.remove(start))
                .last()
                .map(|_| t!("army-needs-one"))
        }
        (Action::Add, _) => {
            for &start in &shown {
                match after.0[side].members.len() < most {
                    true => after.add(side, &brush, start),
                    false => refusal = Some(t!("army-full", most)),
                }
            }
        }
    }
    placing.stroke = None;
    if after != before {
        orders.write(Order::Arrange(after.0.map(|army| Some(army.to_string()))));
    } else if let Some(refusal) = refusal {
        notices.0 = vec![(Tone::Warning, refusal)];
    }
}
