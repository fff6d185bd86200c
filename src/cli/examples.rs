//! The examples under `--help`.

use clap::Command;

/// Each line of a command's own help. The first for each is also in the main help.
const EXAMPLES: &str = "\
watch gengar poliwrath:level=120
watch --rules afk pikachu onix --set control=manual
watch --replay fight.json
fight machamp alakazam --seed 7 --save fight.json
fight machamp alakazam --runs 10000 --set attack_chance=0.6
fight --rules gym machamp+lapras gengar+golem --set a.trainer=counter
fight --rules chain knight+medic+adder berserker+bard+witch
show machamp:level=80,iv=31
show --rules dungeon warrior:level=5,weapon=compound-bow,ring=2
list creatures --where archetype=kiter --sort bst --first 10
list moves --rules afk
constants --rules go
export tables
export tables --catalogue creatures.json --semicolons
check tables
matrix --first 50 --plot matrix.png
matrix --rules go --set shields_a=0 --set shields_b=2 --csv
rank --by archetype
rank --rules go --preset ultra --pool mine.txt
counters alakazam
compare --to species.alakazam.base_sp_atk=110
compare machamp alakazam --to chase_mult=1
sweep chase_mult=0.3..1.5 --plot chase.png
sweep --rules dungeon a.level=1..10 warrior goo
balance --vary melee_basic_bonus,attack_lock_ms --out even.json
ivs golem --level 80 --quality 1.2 --stats 114/148/157/88/97/81 --add rocky
box add golem:level=80 --name rocky
spots @rocky --catalogue creatures.json --max-faints 1
team --against gengar+snorlax+dragonite
shields azumarill altaria
breakpoints medicham:ivs=7/15/14 registeel
replay fight.json
completions bash";

pub fn with_examples(command: Command) -> Command {
    let name_of = |line: &'static str| line.split(' ').next();
    let text = |lines: Vec<&str>| format!("Examples:\n  duelyard {}", lines.join("\n  duelyard "));
    let mut firsts = Vec::from_iter(EXAMPLES.lines());
    firsts.dedup_by_key(|line| name_of(line));
    command.after_help(text(firsts)).mut_subcommands(|one| {
        let own = EXAMPLES
            .lines()
            .filter(|line| name_of(line) == Some(one.get_name()))
            .collect();
        one.after_help(text(own))
    })
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::{super::args::Args, EXAMPLES};

    #[test]
    fn every_command_has_an_example_and_each_parses() {
        for line in EXAMPLES.lines() {
            assert!(
                Args::try_parse_from(format!("duelyard {line}").split(' ')).is_ok(),
                "{line}"
            );
        }
        for command in Args::command().get_subcommands() {
            assert!(
                EXAMPLES
                    .lines()
                    .any(|line| line.starts_with(command.get_name())),
                "{command}"
            );
        }
    }
}
