//! Prints PokéAPI's name for each form, with the name and the base stats of the Pokémon that it
//! belongs to, for `pokeapi.js`.

use poke_data::data::unlinked::UnlinkedPokeData;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let data = UnlinkedPokeData::from_bytes(&zstd::decode_all(poke_data::INCLUDED_DATA)?)?;
    for form in data.pokemon_forms.values() {
        let pokemon = &data.pokemon[&form.pokemon_id];
        let it = &pokemon.base_stats;
        let stats = [it.hp, it.attack, it.defense, it.special_attack, it.special_defense, it.speed];
        let stats = stats.map(|(base, _effort)| base.to_string()).join(" ");
        println!("{}\t{}\t{stats}", form.identifier, pokemon.identifier);
    }
    Ok(())
}
