// PokéAPI's data, which the crate `poke-data` holds and the programs in `pokeapi/` print.
import { execFileSync } from 'node:child_process';

const MANIFEST = new URL('pokeapi/Cargo.toml', import.meta.url).pathname;

/** Names that are no spelling of a catalog name, and no mere look of their species either. */
const NAMES = {
  'darmanitan-galar-standard': 'Darmanitan-Galar',
  'marowak-totem': 'Marowak-Alola-Totem',
  'mimikyu-totem-busted': 'Mimikyu-Busted-Totem',
  'mimikyu-totem-disguised': 'Mimikyu-Totem',
  'necrozma-dawn': 'Necrozma-Dawn-Wings',
  'necrozma-dusk': 'Necrozma-Dusk-Mane',
  'raticate-totem-alola': 'Raticate-Alola-Totem',
  'toxtricity-amped-gmax': 'Toxtricity-Gmax',
  'urshifu-single-strike-gmax': 'Urshifu-Gmax',
  'zygarde-10': 'Zygarde-10%',
  'zygarde-10-power-construct': 'Zygarde-10%',
  'zygarde-50': 'Zygarde',
  'zygarde-50-power-construct': 'Zygarde',
};

/** Names of forms that differ only in looks. Without the colour or the mode, each is a spelling. */
const LOOKS = /(?<=^minior)-[a-z]+|(?<=^(koraidon|miraidon))-.*/;

/** The rows that one of the programs prints. */
function printed(example) {
  const args = ['run', '--quiet', '--example', example, '--manifest-path', MANIFEST];
  const lines = execFileSync('cargo', args, { encoding: 'utf8' }).trim().split('\n');
  return lines.sort().map((line) => line.split('\t'));
}

/** The main-series capture rates by dex number. */
export const captureRates = () => new Map(printed('capture_rates').map((row) => row.map(Number)));

/**
 * Each of PokéAPI's names for a Pokémon or a form, with its catalog name. `find` names a spelling,
 * and `statsOf` gives the base stats of a catalog name. A name that has no match, or whose match
 * has other stats, stops the generator.
 */
export function apiNames(find, statsOf) {
  return printed('forms').flatMap(([form, pokemon, stats]) => {
    const name = find(pokemon) ?? NAMES[pokemon] ?? find(pokemon.replace(LOOKS, ''));
    if (!name || statsOf(name) !== stats) {
      throw new Error(`PokéAPI's ${pokemon} has no match: add it to NAMES in pokeapi.js`);
    }
    return [
      [pokemon, name],
      [form, find(form) ?? name],
    ];
  });
}
