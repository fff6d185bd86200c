//! What a person reads is in their language, and what a script reads is not.

use crate::rig::*;

fn stderr(line: &str) -> String {
    String::from_utf8(run(line).stderr).unwrap()
}

#[test]
fn errors_warnings_and_bad_usage_are_told_in_portuguese() {
    assert_eq!(
        stderr("rank --only mew,mew --language pt-BR"),
        "aviso: mew aparece duas vezes na lista, e participa uma só\n\
         erro: são necessários ao menos dois participantes diferentes\n"
    );
    let line = "fight mew mew --runs 5 --run 5 --language pt-BR";
    assert_eq!(run(line).status.code(), Some(2));
    assert_eq!(
        stderr(line).lines().next(),
        Some("erro: --run conta a partir de 0, então deve ser menor que --runs")
    );
}

#[test]
fn the_command_line_is_told_which_flag_would_help() {
    assert_eq!(
        stderr("fight mew mew --runs 2000000000")
            .split_once(", and the limit")
            .unwrap()
            .1,
        " is 1000000000: ask for fewer, or add --no-limit\n"
    );
}

#[test]
fn a_fight_is_told_in_portuguese() {
    // Base HP is 55 and 35, so max HP is (55 + 32) · 12 and, at level 1, the least that there is.
    let log = stdout(
        "fight alakazam onix:level=1 --seed 7 --set dodge_chance=0 --set block_chance=0 --language pt-BR",
    );
    let lines = Vec::from_iter(log.lines().map(str::trim));
    assert_eq!(
        lines[0],
        "Alakazam (1044 PS) contra Onix (24 PS): pvp, semente 7"
    );
    assert!(lines.contains(&"0,00 s  Onix desmaia"), "{log}");
    assert_eq!(
        lines.last(),
        Some(&"Alakazam vence aos 0,00 s, com 1044 de 1044 PS.")
    );
}

#[test]
fn a_plots_title_axes_and_legend_are_in_portuguese() {
    let scratch = Scratch::new();
    let path = scratch.path("odds.svg");
    stdout(&format!(
        "fight alakazam onix:level=1 --runs 10 --plot {path} --language pt-BR"
    ));
    let svg = String::from_utf8(scratch.bytes("odds.svg")).unwrap();
    let title = "Alakazam contra Onix, taxa de vitórias, %: 100,0";
    for words in [
        title,
        "Duração, s",
        "Lutas",
        "Alakazam vence",
        "Onix vence",
        "Empates",
    ] {
        assert!(
            svg.lines().any(|line| line == words),
            "no \"{words}\" in {svg}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_language_given_the_locale_decides() {
    for (locale, start) in [("pt_BR.UTF-8", "erro: "), ("de_DE.UTF-8", "error: ")] {
        let mut command = command("rank --only mew");
        let output = command
            .env_remove("LANGUAGE")
            .env("LC_ALL", locale)
            .output()
            .unwrap();
        assert!(output.stderr.starts_with(start.as_bytes()), "{output:?}");
    }
}

#[test]
fn json_and_csv_are_the_same_in_every_language() {
    let tools = [
        "balance --first 9 --runs 2 --vary crit_mult --aim archetype,length=9000",
        "spots golem --runs 2",
        "shields azumarill altaria",
        "farm rattata:level=9 pidgey:level=3 --runs 2",
        "chance warrior goo --by weapon",
        "show --rules dungeon rogue:weapon=dagger",
        "measure --rules gym machamp+onix abra --runs 2",
        "compare --rules gym machamp+onix abra --runs 2 --to crit_mult=2.5",
        "sweep --rules gym crit_mult=1.5..2.5 machamp+onix abra --runs 2 --steps 2",
        "patch --first 4 --band 45%..55% --runs 2",
    ];
    let mut lines = Vec::from_iter(
        tools
            .iter()
            .flat_map(|tool| [format!("{tool} --json"), format!("{tool} --csv")]),
    );
    for (rules, pair, _) in crate::games::RULESETS {
        let fighter = pair.split(' ').next().unwrap();
        let commands = [
            &format!("fight {pair} --seed 1"),
            &format!("show {fighter}"),
            "list moves",
            "constants",
            "rank --first 3 --runs 2",
            "check --first 3 --runs 2",
        ];
        lines.extend(commands.map(|command| format!("{command} --rules {rules} --json")));
    }
    for line in lines {
        let [english, portuguese] =
            ["en", "pt-BR"].map(|language| stdout(&format!("{line} --language {language}")));
        assert!(english == portuguese, "{line}");
    }
}

#[test]
fn portuguese_reports_have_no_decimal_point() {
    for line in [
        "fight machamp alakazam --runs 100",
        "fight --rules chain knight+adder monk --seed 1",
        "fight --rules dungeon warrior goo --seed 1",
        "fight --rules afk pikachu chansey --seed 1",
        "rank --first 5 --runs 10",
        "counters machamp --first 5 --runs 10",
        "measure machamp alakazam --runs 10",
        "outliers --first 12 --runs 4",
        "compare machamp alakazam --runs 50 --to crit_mult=2.5",
        "sweep crit_mult=1.5..2.5 machamp alakazam --runs 10 --steps 3",
        "balance machamp alakazam --vary crit_mult --runs 20",
        "farm rattata:level=9 pidgey:level=3 --runs 10",
        "show --rules dungeon rogue:weapon=dagger,ring=1",
    ] {
        let report = stdout(&format!("{line} --language pt-BR"));
        let has_mark = |mark: u8| {
            report.as_bytes().windows(3).any(|three| {
                three[0].is_ascii_digit() && three[1] == mark && three[2].is_ascii_digit()
            })
        };
        assert!(has_mark(b',') && !has_mark(b'.'), "{line}: {report}");
    }
}
