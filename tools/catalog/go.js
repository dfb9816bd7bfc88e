// Pokémon GO's figures: stats, CP multipliers, and catch and flee rates.
import { readFileSync } from 'node:fs';
import { nameOf } from './go-forms.js';
import { field } from './masterfile.js';
import { captureRates } from './pokeapi.js';

const here = (path) => new URL(path, import.meta.url);
const read = (path) => readFileSync(here(`node_modules/${path}`), 'utf8');

/** Rates that changed between the 2018 table and their last publication, by dex number. */
const LATER_CATCH_RATES = { 150: 0.02, 176: 0.2, 386: 0.02 };
const CAPTURE_RATE_EDGES = [30, 60, 100, 150, 200];

export const cpMultipliers = () => field('singletons/entries/misc.d.ts', 'cpMultiplier');

/** The last published catch and flee rates by catalog name; either may be missing. */
export function publishedRates(find) {
  const rates = new Map();
  for (const { id, dex, encounter } of JSON.parse(
    read('pokemongo-json-pokedex/output/pokemon.json'),
  )) {
    const name = nameOf(id, find);
    if (!name || rates.has(name)) continue;
    const catchRate = LATER_CATCH_RATES[dex] ?? encounter.baseCaptureRate;
    rates.set(name, { catchRate, fleeRate: encounter.baseFleeRate ?? (catchRate ? 0 : undefined) });
  }
  return rates;
}

/**
 * Returns a function that estimates a missing rate: the median over the known species of the same
 * evolution stage and main-series capture-rate bucket, or of the nearest bucket that has any.
 */
export function estimator(baseSpecies, published, stageOf) {
  const mainSeries = captureRates();
  const bucketOf = (species) =>
    CAPTURE_RATE_EDGES.filter((edge) => mainSeries.get(species.num) > edge).length;
  return (species, kind) => {
    const distance = (other) => Math.abs(bucketOf(other) - bucketOf(species));
    const known = baseSpecies.filter(
      (other) => stageOf(other) === stageOf(species) && published.get(other.name)?.[kind],
    );
    const nearest = Math.min(...known.map(distance));
    const rates = known
      .filter((other) => distance(other) === nearest)
      .map((other) => published.get(other.name)[kind]);
    // The lower middle, so that an estimate is always a rate that the game really uses.
    return rates.sort((a, b) => a - b)[(rates.length - 1) >> 1];
  };
}
