//! Pokémon GO's leagues, costs and raids.
