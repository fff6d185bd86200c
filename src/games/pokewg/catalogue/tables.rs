//! A catalogue as the tables that the other files here read back.

use serde_json::json;

use crate::{
    data::{Stats, export::Table},
    games::pokewg::catalogue::Catalogue,
};

pub fn of(catalogue: &Catalogue) -> Vec<Table> {
    let (all, grounds) = (catalogue.species(), &catalogue.grounds);
    let species = all.iter().map(|one| {
        let Stats {
            hp,
            atk,
            def,
            sp_atk,
            sp_def,
            speed,
        } = one.base;
        let (first, second, experience) = (
            one.types[0],
            one.types.get(1),
            grounds.experience.get(&one.id),
        );
        json!([
            one.id,
            one.name,
            first,
            second,
            hp,
            atk,
            def,
            sp_atk,
            sp_def,
            speed,
            one.hunt_level,
            experience
        ])
    });
    let moves = all.iter().flat_map(|owner| {
        owner.moves.iter().map(move |one| {
            json!([
                owner.id,
                owner.name,
                one.name,
                one.kind,
                one.category,
                one.power,
                one.cooldown_ms,
                one.learn_level,
                one.tm,
                one.aoe
            ])
        })
    });
    let loot = all
        .iter()
        .filter_map(|owner| Some((owner, grounds.loot.get(&owner.id)?)))
        .flat_map(|(owner, drops)| {
            let rows = drops.iter().map(move |one| {
                json!([
                    owner.id,
                    owner.name,
                    one.item,
                    one.chance,
                    one.count[0],
                    one.count[1]
                ])
            });
            rows.chain(
                drops
                    .is_empty()
                    .then(|| json!([owner.id, owner.name, null, null, null, null])),
            )
        });
    let spots = grounds.mapped.iter().map(|spot| {
        json!([
            spot.species,
            catalogue.by_id(spot.species).map(|one| &one.name),
            spot.level,
            spot.region
        ])
    });
    let vacant = grounds
        .vacant
        .iter()
        .map(|name| json!([null, name, null, null]));
    vec![
        Table::new(
            "species",
            "id name type1 type2 base_hp base_atk base_def base_sp_atk base_sp_def base_speed hunt_level experience",
            species,
        ),
        Table::new(
            "moves",
            "species_id species name type category power cooldown_ms learn_level tm aoe",
            moves,
        ),
        Table::new(
            "items",
            "name npc_price",
            grounds.items.iter().map(|item| json!(item)),
        ),
        Table::new(
            "loot",
            "species_id species item chance min_count max_count",
            loot,
        ),
        Table::new("spots", "species_id name level region", spots.chain(vacant)),
    ]
}
