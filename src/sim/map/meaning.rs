//! What the names and properties in a map editor say about the ground, in English, Portuguese or Spanish.

use heck::ToSnakeCase;
use unicode_normalization::UnicodeNormalization;

use crate::{data::names, sim::Side};

/// What a tile, an object or a layer is said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Start(Side),
    Wall,
    /// Something that stops walking, as `collides` says. It is a wall, unless it is also called water.
    Solid,
    Water,
    Mud,
    Floor,
    /// A loose word for floor, such as `Ground`. Walls are often drawn in such a layer too.
    Ground,
    /// A word for things that are often solid and often not, such as `Buildings`.
    Bulky,
    Decoration,
    /// Stops nobody, even with a collision shape: something marked `no collision`, or a pickup such as a coin.
    Passable,
    /// Something that is called both water and floor, or both wall and decoration.
    Mixed,
    Unknown,
}

use Meaning::*;

/// The words for each meaning, without case or accents. A `*` stands for any letters.
#[rustfmt::skip]
const WORDS: [(Meaning, &str); 10] = [
    (Wall, "*wall *walls walls* walllayer parede paredes pared muro muros muralha muralhas muralla murallas"),
    (Solid, "*collis* *collid* coll *colisao* *colisoes* *colision* colisor* colide* colidi* *obstac* obstruct* \
        solid solids solido solidos solida solidas block blocks blocked blocker blockers blocking bloco blocos bloque* \
        barrier barriers barreira barreiras barrera barreras hitbox* unwalkable impass* unpass* intransit* intranspon*"),
    (Water, "water waters waterlayer agua aguas river rivers rio rios lake lakes lago lagos pond ponds sea mar ocean oceano"),
    (Mud, "mud muddy lama barro lodo fango"),
    (Floor, "floor floors flooring chao piso pisos suelo suelos bridge bridges ponte pontes puente puentes"),
    (Ground, "ground grounds terrain terreno land terra tierra island islands ilha ilhas isla islas grass grama hierba \
        cesped sand areia arena dirt path paths road roads caminho caminhos camino caminos estrada"),
    (Bulky, "building buildings house houses tree trees rock rocks fence fences cliff cliffs mountain mountains furniture \
        pillar pillars crate crates barrel barrels platform platforms bounds boundary boundaries physics pit pits lava predio predios edificio edificios \
        construcao construcoes casa casas arvore arvores arbol arboles rocha rochas roca rocas cerca cercas valla vallas \
        penhasco penhascos acantilado acantilados montanha montanhas montana montanas moveis muebles pilar pilares \
        plataforma plataformas limites"),
    (Decoration, "deco decor* detail* detalhe* detalle* flower flowers flor flores enfeite* adorno*"),
    (Passable, "sensor sensors trigger triggers unblocked collisionless \
        coin coins pickup pickups collectible collectibles moeda moedas moneda monedas"),
    // What hangs over the fighters, as in `Tree tops`, is not bulky.
    (Unknown, "top tops above over overhead roof roofs canopy foreground acima cima topo copa copas telhado* arriba encima techo* tejado*"),
];

/// Words for floor whose opposite is solid.
const WALKABLE: &str = "walk walkable passable traversable caminhavel andavel passavel transitavel atravessavel caminable transitable";
/// Words that make a name decoration: `Wall shadows` lie on the floor, and are not walls.
const SHADOWS: &str = "shadow shadows sombra sombras";
/// Negations. Before a word, or joined to it, they give its opposite.
const NOT: [&str; 7] = ["no", "non", "not", "without", "nao", "sem", "sin"];
/// Words for "off", as a property's value or after a word, as in `Collision off`.
const OFF: &str = "false no none off free disabled falso nao nenhum nenhuma ninguno ninguna";
/// Words that add nothing to a name, as in `isSolid` or `blocksMovement`.
const FILLERS: &str =
    "is has can e es tem tiene tile layer move movement player players type all ge";
/// The properties whose value names the ground, as in `terrain=water`.
const NAMING_PROPERTIES: &str =
    "type class kind tag terrain ground material tipo classe clase terreno";
/// What comes before the letter in a start's name, as in `Start A`.
const STARTS: &str = "start spawn side team player inicio lado time equipe equipo";

/// Matches `word` to a pattern of [`WORDS`], and returns its prefix: `non` for `nonsolid` and `solid`.
fn before<'a>(pattern: &str, word: &'a str) -> Option<&'a str> {
    let stem = pattern.trim_matches('*');
    let before = match pattern.ends_with('*') {
        true => word.split_once(stem)?.0,
        false => word.strip_suffix(stem)?,
    };
    (before.is_empty() || pattern.starts_with('*') || NOT.contains(&before)).then_some(before)
}

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

/// Splits a name into plain words: `ColisãoDoMapa2` gives `colisao`, `do` and `mapa`.
fn words_of(name: &str) -> Vec<String> {
    let plain = names::slug(&String::from_iter(name.nfc()).to_snake_case());
    let words = plain.split(|letter: char| !letter.is_alphabetic());
    Vec::from_iter(words.filter(|word| !word.is_empty()).map(String::from))
}

/// What one word means, or with `is_denied` its opposite, if it is a word that we know.
fn of_word(word: &str, is_denied: bool) -> Option<Meaning> {
    let find = |patterns: &str| {
        let mut patterns = patterns.split_whitespace();
        let before = patterns.find_map(|pattern| before(pattern, word))?;
        Some(is_denied != NOT.contains(&before))
    };
    if let Some(is_denied) = find(WALKABLE) {
        return Some(if is_denied { Solid } else { Floor });
    }
    let known = WORDS.iter().find_map(|&(meaning, patterns)| {
        Some(match (meaning, find(patterns)?) {
            (_, false) => meaning,
            (Wall | Solid, true) => Passable,
            (_, true) => Unknown,
        })
    });
    // A layer called `Wals` leaves the walls in doubt.
    known.or_else(|| names::is_slip_for(word, "walls").then_some(Bulky))
}

/// What each known word of a name means, or with `is_denied` its opposite.
fn of_words(words: &[String], is_denied: bool) -> Vec<Meaning> {
    let meaning = |place: usize| {
        let follows_not = place > 0 && NOT.contains(&&*words[place - 1]);
        let is_off = place + 2 == words.len() && is_among(OFF, &words[place + 1]);
        of_word(&words[place], is_denied != (follows_not || is_off))
    };
    (0..words.len()).filter_map(meaning).collect()
}

/// Whether a name says nothing but what ground it is, unlike `water bottle` or `wall_height`.
fn is_only_about_ground(words: &[String]) -> bool {
    words.iter().all(|word| {
        of_word(word, false).is_some() || is_among(FILLERS, word) || NOT.contains(&word.as_str())
    })
}

impl Meaning {
    /// The meaning of the name or the class of a layer or a tile. A word counts wherever it is in the name.
    pub fn of_name(name: &str) -> Self {
        let folded = names::fold(name);
        for (side, letter) in Side::BOTH.into_iter().zip(['a', 'b']) {
            let before = folded.strip_suffix(letter);
            if before.is_some_and(|word| word.is_empty() || is_among(STARTS, word)) {
                return Start(side);
            }
        }
        let words = words_of(name);
        let said = of_words(&words, false);
        let has = |meaning| said.contains(&meaning);
        match Self::strongest(said.iter().copied()) {
            _ if has(Passable) => Passable,
            _ if words.iter().any(|word| is_among(SHADOWS, word)) => Decoration,
            Water | Mud | Floor if has(Decoration) => Decoration,
            Wall if has(Decoration) => Mixed,
            Water if has(Floor) || has(Ground) => Mixed,
            Bulky | Ground if has(Unknown) => Unknown,
            meaning => meaning,
        }
    }

    /// The meaning of an object's name or class. Objects are often items or zones, so a `water bottle` is
    /// not water, and a `path` is not floor.
    pub fn of_object_name(name: &str) -> Self {
        match Self::of_name(name) {
            Floor if of_words(&words_of(name), false).contains(&Bulky) => Bulky,
            Water | Mud | Floor if !is_only_about_ground(&words_of(name)) => Unknown,
            Ground | Mixed => Unknown,
            meaning => meaning,
        }
    }

    /// The meaning of a property with its value as text, such as `collides=true`, `walkable=0` or `type=water`.
    pub fn of_property(name: &str, value: &str) -> Self {
        let (words, named) = (words_of(name), Self::of_name(value));
        let is_naming = |word: &String| is_among(NAMING_PROPERTIES, word);
        if words.last().is_some_and(is_naming) && named != Unknown {
            return match named {
                Start(_) => Unknown,
                _ => named,
            };
        } else if !is_only_about_ground(&words) {
            return Unknown;
        }
        let is_off = is_among(OFF, &names::fold(value)) || value.trim().parse() == Ok(0.0);
        match Self::strongest(of_words(&words, is_off)) {
            Solid if matches!(named, Water | Floor | Passable) => named,
            Ground | Bulky => Unknown,
            meaning => meaning,
        }
    }

    /// The meaning that takes precedence, among several that one tile or object has.
    pub fn strongest(said: impl IntoIterator<Item = Self>) -> Self {
        const ORDER: [Meaning; 12] = [
            Start(Side::A),
            Start(Side::B),
            Wall,
            Water,
            Solid,
            Mud,
            Floor,
            Passable,
            Mixed,
            Decoration,
            Bulky,
            Ground,
        ];
        let said = Vec::from_iter(said);
        let first = ORDER.into_iter().find(|meaning| said.contains(meaning));
        first.unwrap_or(Unknown)
    }

    /// Combines a thing's meaning with that of the `wider` thing that it belongs to, such as its layer.
    /// The thing's own meaning wins, unless it is a vague one.
    pub fn within(self, wider: Self) -> Self {
        match (self, wider) {
            (Unknown, _)
            | (Solid, Water | Start(_))
            | (Ground | Bulky | Decoration | Mixed, Wall | Solid | Passable | Start(_))
            | (Passable | Decoration, Water | Mud | Floor | Start(_)) => wider,
            (Passable, Ground) => Floor,
            _ => self,
        }
    }

    /// As [`Self::within`], for a tile or an object in its layer. A tile called `grass` is surely floor.
    pub fn in_layer(self, layer: Self) -> Self {
        match (self, self.within(layer)) {
            (Wall | Solid, _) if layer == Passable => Passable,
            (Ground, Ground) => Floor,
            (Bulky | Mixed, _) => layer,
            (_, meaning) => meaning,
        }
    }

    /// This meaning, or `Unknown` if it is `misleading`.
    pub fn unless(self, misleading: Self) -> Self {
        if self == misleading { Unknown } else { self }
    }

    pub fn is_wall(self) -> bool {
        matches!(self, Wall | Solid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Side;

    #[test]
    fn a_word_counts_wherever_it_is_in_a_name() {
        for (meaning, names) in [
            (
                Wall,
                "Walls 2|walls2|OuterWalls|outerwalls|WALL_top|Ground walls|Paredes internas|MurosDelCastillo|north-wall|northwall",
            ),
            (
                Solid,
                "Colisão|Colisa\u{303}o|COLISÕES|capaDeColisión|collisionlayer|Colliders|Obstáculos|non-walkable|NoWalk|Sólidos",
            ),
            (
                Passable,
                "no collision|NoCollide|non-solid|nonsolid|Sem colisão|sin_colisión|Collision off|não sólido",
            ),
            (Water, "Água|Deep Water|water collision"),
            (Floor, "Chão|Floor 1|Walkable|House floor"),
            (Bulky, "Buildings|Árvores"),
            (Decoration, "Decoração|Wall shadows|Water details"),
            (Mixed, "Ground and water|Wall decor"),
            (
                Unknown,
                "Tile Layer 1|Wallpaper|Swallows|Coliseu|Props|Tree tops|Underwater|Marks|A1",
            ),
            (Start(Side::B), "b|Start B|início_b"),
        ] {
            for name in names.split('|') {
                assert_eq!(Meaning::of_name(name), meaning, "{name}");
            }
        }
    }

    #[test]
    fn a_property_counts_by_its_name_and_its_value() {
        for (meaning, properties) in [
            (
                Solid,
                "collides=true isSolid=1 blocked= Collision=full walkable=false passable=0 caminhável=não blocksMovement=True",
            ),
            (
                Passable,
                "collides=false solid=0 collision=none noCollision=true sensor=true",
            ),
            (Wall, "type=wall isWall=yes"),
            (Water, "terrain=water water=true collision=water"),
            (Floor, "walkable=true"),
            (
                Unknown,
                "collisionGroup=2 wall_height=3 blocksLight=true water=false floor=false shadow=true type=chest sound=water",
            ),
        ] {
            for property in properties.split(' ') {
                let (name, value) = property.split_once('=').unwrap();
                assert_eq!(Meaning::of_property(name, value), meaning, "{property}");
            }
        }
    }
}
