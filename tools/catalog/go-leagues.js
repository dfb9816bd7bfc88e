// Which species may enter each league of Pokémon GO.
import { entries } from './masterfile.js';

/** It has a model in the game's data, but has not been given out. */
const UNRELEASED = ['ARCEUS'];

const LEAGUES = ['Great', 'Ultra', 'Master'];

/**
 * A function from an entry's settings to the leagues that it may enter. `all` is every entry's
 * settings. A species counts as released once any of its entries has a size for the camera.
 */
export function leagueFinder(all) {
  const hasModel = all.filter(({ camera }) => camera?.cylinderRadiusM);
  const released = new Set(hasModel.map(({ pokemonId }) => pokemonId));
  for (const id of UNRELEASED) released.delete(id);
  const rules = entries('combat-league');
  const bans = (league) =>
    rules.find(({ templateId }) => templateId === `COMBAT_LEAGUE_VS_SEEKER_${league.toUpperCase()}`)
      .bannedPokemon;
  return ({ pokemonId }) =>
    LEAGUES.filter((league) => released.has(pokemonId) && !bans(league).includes(pokemonId));
}
