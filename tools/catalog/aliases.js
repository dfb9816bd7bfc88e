// The other names that Pokémon Showdown takes: `Lando-T`, `Specs`, `EQ`, and a packed team's ids.
import { Dex, toID } from '@pkmn/dex';
import { displayName, fold } from './names.js';

/**
 * A row for each of `names` that has aliases. `speciesNamed` gives the catalog name for any name
 * that the catalog knows a species by. An alias of something that the catalog lacks is left out, and
 * so is one that the catalog needs no help with.
 */
export function aliasRows(names, speciesNamed) {
  const rows = new Map(names.map((name) => [name, []]));
  const byId = new Map(names.map((name) => [toID(name), name]));
  // A typed Hidden Power has no entry in the catalog, so even its own id is an alias.
  const spelled = new Set(names.filter((name) => !name.startsWith('Hidden Power ')).map(fold));
  const own = Object.entries(Dex.data.Aliases).filter(([, name]) => typeof name === 'string');
  for (const [alias, target] of new Map([...own, ...byId])) {
    const name = speciesNamed(target) ?? byId.get(toID(target));
    if (name && !spelled.has(alias) && !speciesNamed(alias)) rows.get(name).push(alias);
  }
  return [...rows]
    .filter(([, aliases]) => aliases.length > 0)
    .map(([name, aliases]) => [displayName(name), aliases.sort().join(',')]);
}
