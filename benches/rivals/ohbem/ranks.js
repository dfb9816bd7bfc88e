// Ranks a collection with ohbem. The file that ../ranks.rs writes has each Pokémon's IVs, and the
// stats of all that it can become. The answer is a line of ranks for each Pokémon.

import { readFileSync } from "node:fs";
import Ohbem from "ohbem";

const { stats, pokemon } = JSON.parse(readFileSync(process.argv[2], "utf8"));

// Master League is left out, since ohbem ranks only the nearly perfect there.
const leagues = { little: { cap: 500 }, great: { cap: 1500 }, ultra: { cap: 2500 } };
const ohbem = new Ohbem({
  leagues,
  levelCaps: [50],
  pokemonData: { pokemon: stats },
  cachingStrategy: Ohbem.cachingStrategies.balanced,
});

const lines = pokemon.map(({ iv, futures }) => {
  const ranks = futures.flatMap((name) =>
    Object.entries(ohbem.queryPvPRank(name, 0, 0, 0, ...iv, 1)).map(([league, [entry]]) => {
      return { name, league, rank: entry.rank, level: entry.level, cp: entry.cp };
    }),
  );
  return JSON.stringify({ ranks });
});
console.log(lines.join("\n"));
