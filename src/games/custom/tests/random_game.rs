//! Random games that use every column, and that the reader mostly accepts.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Map, Value, json};

use crate::sim::Sides;

const COUNT: usize = 5;

pub struct RandomGame {
    pub tables: String,
    pub armies: Sides<String>,
    pub settings: String,
}

struct Maker(Pcg64Mcg);

impl Maker {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    /// One of the alternatives in `a|b|c`. An empty one leaves its cell out.
    fn one_of(&mut self, choices: &str) -> String {
        let choices = Vec::from_iter(choices.split('|'));
        choices[self.below(choices.len())].to_owned()
    }

    fn row(&mut self, name: String, columns: &[(&str, &str)]) -> Map<String, Value> {
        let cells = columns
            .iter()
            .map(|(column, choices)| ((*column).to_owned(), self.one_of(choices).into()));
        [("name".to_owned(), name.into())]
            .into_iter()
            .chain(cells)
            .collect()
    }

    /// Up to three different names with this prefix, as a list.
    fn some(&mut self, prefix: &str, least: usize) -> String {
        let (first, count) = (self.below(COUNT), least + self.below(3));
        Vec::from_iter((0..count).map(|next| format!("{prefix}{}", (first + next) % COUNT)))
            .join("/")
    }

    fn effect(&mut self, name: &str, is_plain: bool) -> Map<String, Value> {
        let (status, unit) = (
            format!("S{}", self.below(COUNT)),
            format!("U{}", self.below(COUNT)),
        );
        let (action, what, amount, lasts) = match if is_plain { 0 } else { self.below(12) } {
            0..=2 => (
                "damage",
                "|fire|cold",
                "attack|7|attack - target.armour|rand(1, 9)|0.1*target.hp + n|dealt/2 + 3|allies_within(2)",
                "",
            ),
            3 => ("heal", "", "5|0.2*max_hp|-1", ""),
            4 => ("gain", "mana|shield|hp", "10|-6|25", ""),
            5..=7 => ("apply", &*status, "|2|attack/5", "||0.3|2"),
            8 => ("remove", "bad|S0", "", ""),
            9 => ("push", "", "1|3|-2", ""),
            10 => ("leap", "", "4|-3", ""),
            _ => ("summon", &*unit, "1|2", "|1.5"),
        };
        let to = self.one_of(match action {
            _ if is_plain => "target",
            "push" | "leap" => "target|target|foes",
            _ => "target|target|self|self|foes|allies|others|all",
        });
        let [area, count] = if ["target", "self"].contains(&&*to) {
            ["", ""]
        } else {
            ["|1|2.5|self 2|line 5|cone 3|chain 2", "||2"]
        };
        let columns = [
            ("do", action),
            ("what", what),
            ("amount", amount),
            ("lasts", lasts),
            ("to", &to),
            ("area", area),
            ("count", count),
            ("chance", "|||0.5|target.is.big"),
        ];
        self.row(name.to_owned(), &columns)
    }

    /// The rows of an ability with these cells of its own. The first `C` ability only deals damage.
    fn ability(&mut self, name: String, columns: &[(&str, &str)]) -> Vec<Value> {
        let mut rows =
            Vec::from_iter((0..1 + self.below(2)).map(|_| self.effect(&name, name == "C0")));
        rows[0].extend(self.row(name, columns));
        rows.into_iter().map(Value::Object).collect()
    }

    fn abilities(&mut self, place: usize) -> Vec<Value> {
        const CONDITIONS: &str = "||||not target.is.big|hp_share < 0.8|time > 1|has.s1 = 0|rand(0, 1) < 0.3|target.foes_within(2) > 1";
        let at = self.one_of("foe|foe|foe|foe|ally|self");
        let aimed = |choices| if at == "self" { "" } else { choices };
        let cast = self.ability(
            format!("C{place}"),
            &[
                ("at", &at),
                (
                    "target",
                    aimed("|||||weakest|farthest|-distance + target.hp_share"),
                ),
                ("if", CONDITIONS),
                ("range", aimed("reach|reach|2|6|2 + 3*target.is.big")),
                ("min_range", aimed("||||2")),
                ("cooldown", "reload|reload|0.33|2.5"),
                ("first", "|||0.72"),
                ("cost", "|||||20 mana"),
                ("windup", "||0.12|0.5"),
                ("recovery", "||0.31"),
                ("projectile", aimed("||3|40")),
                ("aim", "||tile"),
                ("tags", "||spell"),
            ],
        );
        let own = self.ability(
            format!("T{place}"),
            &[
                ("on", "start|every|hit|hurt|kill|death"),
                ("if", CONDITIONS),
                ("cooldown", "0.4|1|3"),
            ],
        );
        let of_status = self.ability(
            format!("P{place}"),
            &[("on", "every|every|hit|hurt|death"), ("cooldown", "0.45|1")],
        );
        [cast, own, of_status].concat()
    }

    fn status(&mut self, name: String, lasts: &str) -> Value {
        let abilities = format!("||P{}", self.below(COUNT));
        self.row(
            name,
            &[
                ("attack", "||3|-30%|x1.2"),
                ("speed", "||||-50%|x2|x0"),
                ("reach", "|||||||2"),
                ("hp", "||||20|x0.5"),
                ("mana_regen", "||||5"),
                ("abilities", &abilities),
                ("blocks", "|||||move|cast|move/cast|target|damage"),
                ("lasts", lasts),
                ("stacking", "|stack|replace|ignore"),
                ("tags", "|bad"),
            ],
        )
        .into()
    }

    fn unit(&mut self, place: usize) -> Value {
        let abilities = format!(
            "C0|{0}|{0}|{0}/{1}|{1}",
            self.some("C", 1),
            self.some("T", 1)
        );
        let items = format!("||{}", self.some("I", 1));
        self.row(
            format!("U{place}"),
            &[
                ("hp", "30|55.5|40 + 10*level"),
                ("speed", "0|1.3|2|2|3.7|30"),
                ("attack", "4|9.5"),
                ("armour", "0|2"),
                ("reach", "1|1|2|5.5"),
                ("reload", "0.61|1|1.5"),
                ("hp_regen", "||||1.5|-2"),
                ("max_mana", "0|50"),
                ("mana_regen", "0|12"),
                ("kite", "||||4|if(hp_share < 0.5, 99, 0)|3*target.is.big"),
                (
                    "target",
                    "|||||weakest|farthest|-distance - 100*target.is.big",
                ),
                ("tags", "|big|big/wet"),
                ("abilities", &abilities),
                ("items", &items),
            ],
        )
        .into()
    }

    fn army(&mut self, most: usize) -> String {
        let squads = (0..1 + self.below(3)).map(|_| {
            format!(
                "u{}:level={}*{}",
                self.below(COUNT),
                1 + self.below(2),
                1 + self.below(most)
            )
        });
        Vec::from_iter(squads).join("+")
    }
}

impl RandomGame {
    pub fn new(seed: u64) -> Self {
        let maker = &mut Maker(Pcg64Mcg::seed_from_u64(seed));
        let tables = json!({
            "units": Vec::from_iter((0..COUNT).map(|place| maker.unit(place))),
            "abilities": Vec::from_iter((0..COUNT).flat_map(|place| maker.abilities(place))),
            "statuses": Vec::from_iter((0..COUNT).map(|place| maker.status(format!("S{place}"), "|0.5|1.2|3"))),
            "items": Vec::from_iter((0..COUNT).map(|place| maker.status(format!("I{place}"), ""))),
            "types": [{"attacker": "fire", "defender": "wet", "effect": 0.5}, {"attacker": "cold", "defender": "big", "effect": 2}],
        });
        // One game in ten has enough units for a crowd.
        let most = if seed.is_multiple_of(10) { 24 } else { 3 };
        let choices = [
            "max_ms=7000|max_ms=12345",
            "|||map=pillars|map=moat|map=ruins",
            "|start_gap=1|start_gap=4",
            "|jitter=0 scatter=0",
            "||||diagonals=false",
            "|||tick_ms=130",
            "|||rounding=nearest",
            "||damage_formula=max(1,amount*effect-target.armour*kind.fire)",
        ];
        Self {
            tables: tables.to_string(),
            armies: [maker.army(most), maker.army(most)],
            settings: choices.map(|one| maker.one_of(one)).join(" "),
        }
    }
}
