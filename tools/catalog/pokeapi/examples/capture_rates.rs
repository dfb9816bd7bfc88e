//! Prints each species' dex number and main-series capture rate, for `go.js`.

use poke_data::data::unlinked::UnlinkedPokeData;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let data = UnlinkedPokeData::from_bytes(&zstd::decode_all(poke_data::INCLUDED_DATA)?)?;
    for species in data.species.values() {
        println!("{}\t{}", species.id, species.capture_rate.value());
    }
    Ok(())
}
