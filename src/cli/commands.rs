//! The table of commands that the games fill in.

use clap::{ArgMatches, CommandFactory, Subcommand};

use super::{examples, headless};
use crate::{
    args::{Args, Headless, Options},
    data::ByRuleset,
    sim::Rules,
    text::Result,
};

/// The commands that the games have registered. The first ruleset is the default.
#[derive(Default)]
pub struct Commands {
    rulesets: ByRuleset<Rules>,
    /// The rulesets that answer the shared commands in their own way.
    own_headless: Vec<(Rules, RunHeadless)>,
    games: Vec<GameCommands>,
    /// Command lines for `--help`, one to a line, without the program's name.
    examples: String,
    /// Each game whose help has only its own examples and no other game's commands, with those examples.
    apart: Vec<(&'static str, &'static str)>,
}

/// Runs one of the commands that any ruleset has.
pub type RunHeadless = fn(Rules, &Headless, &Options) -> Result<()>;

/// The subcommands that only one game has.
pub trait GameCommand: Subcommand {
    fn run(&self, options: &Options) -> Result<()>;
}

/// A [`GameCommand`] without its type.
pub(super) struct GameCommands {
    /// The game and the help examples of commands that replace another game's of the same name.
    in_place: Option<(&'static str, &'static str)>,
    define: fn(clap::Command) -> clap::Command,
    has: fn(&str) -> bool,
    pub run: fn(&ArgMatches, &Options) -> Result<()>,
}

impl GameCommands {
    fn of<C: GameCommand>(in_place: Option<(&'static str, &'static str)>) -> Self {
        Self {
            in_place,
            define: C::augment_subcommands,
            has: C::has_subcommand,
            run: |matches, options| match C::from_arg_matches(matches) {
                Ok(command) => command.run(options),
                Err(error) => error.exit(),
            },
        }
    }

    /// Replaces the subcommands of the same names if these are of `game`, or else notes these in their help.
    fn stand_in(&self, command: clap::Command, game: &str) -> clap::Command {
        let Some((own_game, examples)) = self.in_place else {
            return command;
        };
        let own = examples::add_to((self.define)(clap::Command::new("")), examples);
        own.get_subcommands().fold(command, |command, own| {
            command.mut_subcommand(own.get_name(), |usual| {
                if own_game == game {
                    return own.clone();
                }
                let about = usual.get_about().cloned().unwrap_or_default();
                usual.about(format!("{about}; --rules {own_game} has its own"))
            })
        })
    }
}

impl Commands {
    /// Gives a ruleset the commands that any ruleset has.
    pub fn add_ruleset(&mut self, rules: Rules) {
        if !self.rulesets.names().is_empty() {
            let [a, b] = rules.opening;
            self.add_examples(&format!("fight --rules {} {a} {b}", rules.name));
        }
        self.rulesets.insert(rules.name, rules);
    }

    /// Adds a game's own subcommands.
    pub fn add<C: GameCommand>(&mut self) {
        self.games.push(GameCommands::of::<C>(None));
    }

    /// Adds subcommands that take the place of another game's of the same name, when the rules are of `game`.
    pub fn add_in_place<C: GameCommand>(&mut self, game: &'static str, examples: &'static str) {
        self.games
            .push(GameCommands::of::<C>(Some((game, examples))));
    }

    /// Has `run` answer the commands that any ruleset has, under `rules`.
    pub fn replace_headless(&mut self, rules: Rules, run: RunHeadless) {
        self.own_headless.push((rules, run));
    }

    /// The ruleset with a name that a person typed.
    pub(super) fn rules(&self, name: &str) -> Result<Rules> {
        self.rulesets.find(name).copied()
    }

    /// The function that answers the commands that any ruleset has, under `rules`.
    pub(super) fn headless(&self, rules: Rules) -> RunHeadless {
        let own = self.own_headless.iter().find(|(own, _)| *own == rules);
        own.map_or(headless::run, |(_, run)| *run)
    }

    /// Adds examples to the help of any commands, one to a line, without the program's name.
    pub fn add_examples(&mut self, lines: &str) {
        self.examples.extend([lines, "\n"]);
    }

    /// Gives a game a help of its own, with these examples and without the commands of other games.
    pub fn set_apart(&mut self, game: &'static str, examples: &'static str) {
        self.apart.push((game, examples));
    }

    /// The ruleset with this name if it has a heat map, or else the first that has one.
    pub(super) fn rules_for_heat(&self, name: &str) -> Rules {
        let all = self.rulesets.iter().map(|(_, rules)| *rules);
        let found = self
            .rules(name)
            .into_iter()
            .chain(all)
            .find(|rules| rules.has_heat);
        found.expect("a built-in ruleset has a heat map")
    }

    /// The first ruleset that has `box import`.
    pub(super) fn importer(&self) -> Option<&'static str> {
        let mut all = self.rulesets.iter();
        all.find_map(|(name, rules)| rules.has_import.then_some(*name))
    }

    /// The game's own set of commands that has `subcommand`, if any. `game` is the game of `--rules`.
    pub(super) fn game_with(&self, subcommand: &str, game: &str) -> Option<&GameCommands> {
        self.games.iter().rfind(|commands| {
            (commands.has)(subcommand) && commands.in_place.is_none_or(|(own, _)| own == game)
        })
    }

    /// The whole command line, with its help, for rules of this game.
    pub(super) fn definition(&self, game: &str) -> clap::Command {
        let mut command = Args::command();
        if let Some((_, examples)) = self.apart.iter().find(|(own, _)| *own == game) {
            command = examples::add_own_to(command, examples);
        } else {
            for usual in self.games.iter().filter(|own| own.in_place.is_none()) {
                command = (usual.define)(command);
            }
            command = examples::add_to(command, &self.examples);
            for own in &self.games {
                command = own.stand_in(command, game);
            }
        }
        let names = self.rulesets.names();
        let default = names.first().unwrap_or(&"");
        let rulesets = format!("{} [default: {default}]", names.join(", "));
        let presets = self.rulesets.iter().filter_map(|(name, ruleset)| {
            let names = Vec::from_iter(ruleset.presets.iter().map(|preset| preset.name));
            (!names.is_empty()).then(|| format!("{} for {name}", names.join(", ")))
        });
        let presets = Vec::from_iter(presets).join("; ");
        command.mut_args(|arg| {
            let choices = match arg.get_id().as_str() {
                "rules" => &rulesets,
                "preset" => &presets,
                _ => return arg,
            };
            let help = format!("{}: {choices}", arg.get_help().cloned().unwrap_or_default());
            arg.help(help)
        })
    }
}
