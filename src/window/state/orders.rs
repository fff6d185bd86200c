//! What the user can ask for, and carrying it out. An order that fails changes nothing and
//! leaves a notice.

use std::path::PathBuf;

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    WindowSystems, catalogues,
    editing::{self, adopt, restart},
    file_jobs::{FileJob, work_on_file},
    file_prompt::FilePrompt,
    game_file::{self, IfChanged},
    history::{self, Direction},
    memory::SavedSession,
    my_box::{self, BoxEdit},
    notices::{Notices, Tone},
    opening::{self, OpenFiles, Rulesets},
    playback::{self, Playback},
    sample, saving,
    scenarios::{self, ScenarioEdit},
    session::{LastChosenUnder, Session},
    sharing,
    tab::Tab,
};
use crate::{
    data::{
        SampleGame,
        raw::{ReadOptions, document::Document},
    },
    sim::{
        AnySetup, FightClock, Input, Millis, Outcome, Renaming, Rules, Seed, Setting, Side, Sides,
        TimedInput, any::AnyAct,
    },
    text::{Result, Warnings, message},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (play_by_hand, carry_out_orders).chain();
    app.add_message::<Order>()
        .add_message::<Played>()
        .add_systems(Update, systems.in_set(WindowSystems::Orders));
}

/// What a person does for one side of the fight.
#[derive(Message)]
pub struct Played(Side, AnyAct);

impl Played {
    /// An act for `side`. It must be an `Act` of the ruleset in use, or the next frame panics.
    pub fn new(side: Side, act: impl serde::Serialize) -> Self {
        Self(side, serde_json::json!(act))
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Order {
    /// Pause, or play; a fight that is over plays again.
    PlayOrPause,
    /// Pause at this time.
    Seek(Millis),
    /// Restart the fight on the same seed, with the constants as they are now.
    Restart,
    NewSeed,
    /// Restart on this seed, as the user typed it.
    Seed(String),
    /// Show this run of the same batch, as the user typed its number.
    Run(String),
    /// Give a side to the fighter that this string names.
    Pick(Side, String),
    /// Give sides other armies, as an edit of the scenario in the arena.
    Arrange(Sides<Option<String>>),
    Scenario(ScenarioEdit),
    /// Replace the game's tables, in which these names have changed.
    EditTables(Document, Vec<Renaming>),
    /// Write the changes into the game's own files.
    Save(IfChanged),
    /// Drop every change since the game was saved, and read its files again.
    Revert,
    /// Open a game as it was left.
    Resume(Box<SavedSession>),
    /// Give side A to this fighter string, which was chosen under the previous ruleset.
    BringAlong(String),
    /// Go to the arena and play. A side with no fighter string stays as it is.
    Watch(Sides<Option<String>>, Seed),
    SwapSides,
    Show(Tab),
    /// Switch to a ruleset that the tab in view works under.
    GoToRulesOfTab,
    Set(Vec<Setting>),
    /// Take back the setting with this key.
    Unset(String),
    ResetAll,
    History(Direction),
    Rules(&'static str),
    EditBox(BoxEdit),
    /// Continue the fight from this moment, dropping a replay's later inputs.
    TakeOver,
    CopyCommand,
    /// Go back to the built-in catalogue.
    UseEmbedded,
    /// Copy a sample game into this folder, and open it.
    OpenSample(&'static SampleGame, PathBuf),
    /// Open the dialog that asks for this job's path.
    AskPath(FileJob),
    File(FileJob, PathBuf),
    /// Save over a file that the user has agreed to replace.
    Replace(FileJob, PathBuf),
    /// Show how a catalogue would be read with these options.
    ShowColumns(PathBuf, ReadOptions),
    OpenCatalogue(PathBuf, ReadOptions),
}

impl Order {
    /// The order that gives one side another army, as an edit of the scenario in the arena.
    pub fn arrange(side: Side, army: String) -> Self {
        Self::Arrange(Side::each(|own| (own == side).then(|| army.clone())))
    }

    /// Names the one value that this order sets, if dragging a slider may send many such orders.
    fn dragged_key(&self) -> Option<String> {
        let without_numbers = |side: Side, text: &str| {
            let is_of_number = |letter: char| letter.is_ascii_digit() || ".,*@-".contains(letter);
            let members = text
                .split('+')
                .map(|member| member.replace(is_of_number, ""))
                .dedup();
            format!("{} {}", side.letter(), members.format("+"))
        };
        match self {
            Self::Set(settings) if settings.len() == 1 => Some(settings[0].key.clone()),
            Self::Pick(side, text) => Some(without_numbers(*side, text)),
            Self::Arrange([Some(text), None]) => Some(without_numbers(Side::A, text)),
            Self::Arrange([None, Some(text)]) => Some(without_numbers(Side::B, text)),
            _ => None,
        }
    }
}

/// Adds the player's acts to the fight at its next tick, and drops any later inputs.
fn play_by_hand(world: &mut World) {
    let acts: Vec<_> = world.resource_mut::<Messages<Played>>().drain().collect();
    if acts.is_empty() || world.contains_resource::<Outcome>() {
        return;
    }
    history::recording(world, None, |world| take_over(world, acts));
    let resumes = world.resource::<Session>().view.acts_resume;
    world.resource_mut::<Playback>().paused &= !resumes;
}

/// Puts `acts` in place of the inputs after the next tick, and adopts the constants in force then.
fn take_over(world: &mut World, acts: Vec<Played>) {
    let time = world.resource::<FightClock>().now;
    let mut setup = world.resource::<AnySetup>().clone();
    setup.inputs.retain(|input| input.time <= time);
    let mut session = world.resource_mut::<Session>();
    (session.replay_name, session.design.tuning) = (None, setup.tuning_at(time));
    for Played(side, act) in acts {
        let input = Input::Act { side, act };
        let timed = TimedInput { time, input };
        // A pass of the panels can run twice in one frame.
        if setup.inputs.last() != Some(&timed) {
            setup.inputs.push(timed);
        }
    }
    playback::revise(world, setup);
}

fn carry_out_orders(world: &mut World) {
    let mut orders: Vec<Order> = world.resource_mut::<Messages<Order>>().drain().collect();
    // A pass of the panels can run twice in one frame.
    orders.dedup();
    for order in orders {
        // A new order clears the notices. `BringAlong` and `ReloadBox` follow an order whose notices must stay.
        match order {
            Order::Seek(_) | Order::BringAlong(_) | Order::File(FileJob::ReloadBox, _) => {}
            _ => world.resource_mut::<Notices>().0.clear(),
        }
        let mut warnings = Warnings::default();
        let result = match order {
            Order::History(_) | Order::Save(_) => carry_out(world, order, &mut warnings),
            _ => history::recording(world, order.dragged_key(), |world| {
                carry_out(world, order, &mut warnings)
            }),
        };
        let mut notices = world.resource_mut::<Notices>();
        match result {
            Ok(()) => notices.post_warnings(warnings),
            Err(error) => notices.post(Tone::Error, error.to_string()),
        }
    }
}

fn carry_out(world: &mut World, order: Order, warnings: &mut Warnings) -> Result<()> {
    let session = world.resource::<Session>();
    let rules = session.design.rules;
    let seed = world.resource::<AnySetup>().seed;
    let whole = |text: String| text.trim().parse().map_err(|_| message!("bad-seed", text));
    match order {
        Order::PlayOrPause if playback::has_finished(world) => {
            world.resource_mut::<Playback>().paused = false;
            playback::rewind(world);
        }
        Order::PlayOrPause => world.resource_mut::<Playback>().paused ^= true,
        Order::Seek(time) => playback::seek(world, time),
        Order::Restart if session.replay_name.is_some() => playback::rewind(world),
        Order::Restart => restart(world, |_| {}),
        Order::NewSeed => restart(world, |setup| setup.seed = Seed::random()),
        Order::Seed(text) => {
            whole(text).map(|seed| restart(world, |setup| setup.seed.seed = seed))?
        }
        Order::Run(text) => {
            whole(text).map(|run| restart(world, |setup| setup.seed.run = Some(run)))?
        }
        Order::Pick(side, text) => {
            let mut texts = [None, None];
            texts[side] = Some(text);
            pick(world, texts, seed, warnings)?;
        }
        Order::Arrange(armies) => scenarios::arrange(world, armies, warnings)?,
        Order::Scenario(edit) => scenarios::edit(world, edit, warnings)?,
        Order::EditTables(document, renamed) => {
            editing::edit_tables(world, document, renamed, warnings)?
        }
        Order::Save(if_changed) => game_file::save(world, if_changed, warnings)?,
        Order::Revert => {
            let game = catalogues::read_again(world, session.design.reading.clone(), warnings)?;
            editing::revert(world, game, warnings)?;
        }
        Order::Resume(saved) => {
            let request = saved.request(opening::sources(world, None));
            world.resource::<Rulesets>().read(request, warnings)?(world);
        }
        Order::BringAlong(text) => carry_out(world, Order::Pick(Side::A, text), warnings)?,
        Order::Watch(texts, seed) => {
            pick(world, texts, seed, warnings)?;
            world.resource_mut::<Playback>().paused = false;
            world.insert_resource(Tab::ARENA);
        }
        Order::SwapSides => swap_sides(world, warnings)?,
        Order::GoToRulesOfTab => {
            let tab = *world.resource::<Tab>();
            if let Some(rules) = tab.rules_in_place_of(rules.name) {
                let chosen = companion(world).filter(|_| tab.keeps_fighter);
                opening::switch_rules(world, rules, warnings)?;
                world.write_message_batch(chosen.map(Order::BringAlong));
            }
        }
        Order::Show(tab) => {
            let mut playback = world.resource_mut::<Playback>();
            playback.paused = tab != Tab::DESIGN && (playback.paused || tab != Tab::ARENA);
            world.insert_resource(tab);
        }
        Order::Set(settings) => {
            scenarios::adopt_with_map(world, session.design.with(&settings, warnings)?, warnings)?
        }
        Order::Unset(key) => {
            let mut kept = session.changes();
            kept.retain(|setting| setting.key != key);
            let design = session.game.opened.with(&kept, warnings)?;
            adopt(world, design.with_scenarios_of(&session.design), warnings)?;
        }
        Order::ResetAll => adopt(
            world,
            session
                .game
                .opened
                .clone()
                .with_scenarios_of(&session.design),
            warnings,
        )?,
        Order::History(direction) => history::step(world, direction, warnings)?,
        Order::Rules(name) => opening::switch_rules(world, name, warnings)?,
        Order::TakeOver => take_over(world, Vec::new()),
        Order::UseEmbedded => {
            let mut open = world.resource_mut::<OpenFiles>();
            open.catalogues.remove(rules.game());
            opening::switch_rules(world, rules.name, warnings)?;
        }
        Order::OpenSample(game, folder) => sample::open(world, game, &folder, warnings)?,
        Order::CopyCommand => sharing::copy_command(world)?,
        Order::AskPath(job) => world.resource_mut::<FilePrompt>().ask(job),
        Order::EditBox(edit) => my_box::edit(world, edit, warnings)?,
        Order::ShowColumns(path, options) => catalogues::show(world, &path, options)?,
        Order::OpenCatalogue(path, options) => catalogues::open(world, &path, options, warnings)?,
        Order::File(job, path) => work_on_file(world, job, &path, warnings)?,
        Order::Replace(job, path) => {
            let to = saving::destination(world, job, &path).forced(true);
            saving::save(world, job, &to, warnings)?
        }
    }
    Ok(())
}

/// Side A's fighter string, to bring along to another ruleset's tab. It stays behind if the user has
/// since chosen one under other rules, as the tab then has a creature of its own.
fn companion(world: &World) -> Option<String> {
    let session = world.resource::<Session>();
    let is_latest = world
        .get_resource::<LastChosenUnder>()
        .is_none_or(|last| last.0 == session.design.rules.name);
    let spec = session.specs[Side::A].as_ref()?;
    (is_latest && spec.members.len() == 1 && session.view.team_keys.is_empty())
        .then(|| spec.to_string())
}

/// Gives each side that has a fighter string to that fighter, and restarts the fight on `seed`.
pub(super) fn pick(
    world: &mut World,
    texts: Sides<Option<String>>,
    seed: Seed,
    warnings: &mut Warnings,
) -> Result<()> {
    let present = world.resource::<AnySetup>().entrants.clone();
    let is_a_chosen = texts[Side::A].is_some();
    let mut session = world.resource_mut::<Session>();
    let entrants = session.pick(texts, present, warnings)?;
    if is_a_chosen {
        world.insert_resource(LastChosenUnder(world.resource::<Rules>().name));
    }
    restart(world, |setup| {
        (setup.entrants, setup.seed) = (entrants, seed)
    });
    Ok(())
}

fn swap_sides(world: &mut World, warnings: &mut Warnings) -> Result<()> {
    let session = world.resource::<Session>();
    let mut entrants = world.resource::<AnySetup>().entrants.clone();
    let (design, mut specs) = (&session.design, session.specs.clone());
    for side in Side::BOTH {
        design
            .rules
            .check_size(entrants[side].size(), side.other())?;
        if let Some(spec) = &mut specs[side] {
            let old = std::mem::replace(spec, (session.view.for_other_side)(spec));
            design.rules.entrants.check_side(spec, side.other())?;
            if *spec != old {
                entrants[side] = design.entrant(spec, warnings)?;
            }
        }
    }
    specs.reverse();
    entrants.reverse();
    world.resource_mut::<Session>().specs = specs;
    restart(world, |setup| setup.entrants = entrants);
    Ok(())
}
