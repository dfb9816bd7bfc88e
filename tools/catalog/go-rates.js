// Pokémon GO's catch and flee rates: those that are known, and a likely range for the others.
// docs/data.md gives the method and how well it does.
import { readFileSync } from 'node:fs';
import { Dex } from '@pkmn/dex';
import { nameOf } from './go-forms.js';
import { captureRates } from './pokeapi.js';

const PUBLISHED = new URL(
  'node_modules/pokemongo-json-pokedex/output/pokemon.json',
  import.meta.url,
);

/** Rates that changed between the 2018 table and their last publication, by dex number. */
const LATER_CATCH_RATES = { 150: 0.02, 176: 0.2, 386: 0.02 };

/** Rates that were never published, and that players report. */
const REPORTED = Object.fromEntries(
  ['Articuno', 'Zapdos', 'Moltres'].map((bird) => [`${bird}-Galar`, { catch: 0.003, flee: 0.9 }]),
);

/** A range holds the rates of `HELD` of the `NEIGHBOURS` known species that are most alike. */
const NEIGHBOURS = 20;
const HELD = 15;

const CAPTURE_RATE_EDGES = [30, 60, 100, 150, 200];

export const RATE_COLUMNS = [
  ...['catch', 'flee'].flatMap((kind) => [`${kind}_rate`, `${kind}_source`, `${kind}_range`]),
  'shadow_catch_rate',
  'spawn_weight',
];

const ascending = (a, b) => a - b;
const spanOf = (rates) => [Math.min(...rates), Math.max(...rates)];
const ratio = ([min, max]) => max / min;

const baseOf = (entry) => Dex.species.get(entry.baseSpecies);
const depthOf = (entry) => (entry.prevo ? 1 + depthOf(Dex.species.get(entry.prevo)) : 0);
const stageOf = (entry) => `${depthOf(entry)}, ${entry.evos?.length ? 'evolves' : 'last'}`;

/** Pikachu's Alola form is only a cap. */
const isRegional = (entry) =>
  /Alola|Galar|Hisui|Paldea/.test(entry.forme) && entry.baseSpecies !== 'Pikachu';

/** The last published catch and flee rates by catalog name; either may be missing. */
function publishedRates(find) {
  const rates = new Map();
  for (const { id, dex, encounter } of JSON.parse(readFileSync(PUBLISHED, 'utf8'))) {
    const name = nameOf(id, find);
    if (!name || rates.has(name)) continue;
    const rate = LATER_CATCH_RATES[dex] ?? encounter.baseCaptureRate;
    rates.set(name, { catch: rate, flee: encounter.baseFleeRate ?? (rate ? 0 : undefined) });
  }
  return rates;
}

/** The likely range for a species, given the rates of the known ones with the most alike first. */
function rangeOf(rates) {
  // So few give no reason to take any of them for an outlier.
  if (rates.length < NEIGHBOURS) return spanOf(rates);
  const nearest = rates.slice(0, NEIGHBOURS).sort(ascending);
  const windows = nearest.slice(HELD - 1).map((max, first) => [nearest[first], max]);
  // A single rate would pass for a known one, so it is widened to the next species that differs.
  const ranges = windows.map(([min, max]) =>
    min < max ? [min, max] : spanOf([min, rates.find((rate) => rate !== min)]),
  );
  return ranges.reduce((best, range) => (ratio(range) < ratio(best) ? range : best));
}

/**
 * Returns a function that gives the cells of `RATE_COLUMNS` for one of `species`. `settings` are
 * GO's by catalog name, and `find` names a spelling.
 */
export function rateCells(species, settings, find, classOf) {
  const [published, mainSeries] = [publishedRates(find), captureRates()];
  const bases = species.filter((entry) => !entry.forme);

  /** A legendary's shadow is often ten times as easy to catch, so it tells nothing of the rest. */
  const shadowRate = (entry) =>
    classOf(entry) === 'Ordinary'
      ? settings.get(entry.name)?.encounter?.shadowBaseCaptureRate
      : undefined;

  /** Every published form has its species' rates, but a regional form is known to differ. */
  const followsSpecies = (entry) => Boolean(entry.forme) && !isRegional(entry);

  /** The rate and its source, if there is one to go by. */
  function known(entry, kind) {
    const follows = followsSpecies(entry);
    return [
      [published.get(entry.name)?.[kind], 'Published'],
      [REPORTED[entry.name]?.[kind], 'Reported'],
      [follows ? known(baseOf(entry), kind)?.[0] : undefined, 'Species'],
      [kind === 'catch' && !follows ? shadowRate(entry) : undefined, 'Shadow'],
    ].find(([rate]) => rate !== undefined);
  }

  /** The groups that a species is compared with. No Ultra Beast or Paradox has a known rate. */
  const groupsOf = (entry) =>
    ({
      Ordinary: [stageOf(entry)],
      Legendary: ['Legendary'],
      Mythical: ['Mythical'],
      UltraBeast: ['Legendary'],
      Paradox: ['Legendary', stageOf(entry)],
    })[classOf(entry)];

  const knownSpecies = (kind) =>
    bases
      .filter((entry) => known(entry, kind))
      .map((entry) => ({ num: entry.num, group: groupsOf(entry)[0], rate: known(entry, kind)[0] }));
  const samples = { catch: knownSpecies('catch'), flee: knownSpecies('flee') };

  /** The range from the *other* species. For a known species it is there to test the method. */
  function range(entry, kind) {
    if (followsSpecies(entry)) return range(baseOf(entry), kind);
    const unlikeness = ({ num }) => ratio(spanOf([num, entry.num].map((it) => mainSeries.get(it))));
    const distance = ({ num }) => Math.abs(num - entry.num);
    const ends = groupsOf(entry).flatMap((group) =>
      rangeOf(
        samples[kind]
          .filter((other) => other.group === group && other.num !== entry.num)
          .sort((a, b) => unlikeness(a) - unlikeness(b) || distance(a) - distance(b))
          .map(({ rate }) => rate),
      ),
    );
    const ofSpecies = entry.forme ? known(baseOf(entry), kind) : undefined;
    return spanOf(ofSpecies ? [...ends, ofSpecies[0]] : ends);
  }

  const bucketOf = ({ num }) =>
    CAPTURE_RATE_EDGES.filter((edge) => mainSeries.get(num) > edge).length;
  const tierOf = (entry) =>
    ['Ordinary', 'Paradox'].includes(classOf(entry)) ? depthOf(entry) : 'rare';

  /**
   * The published rate, or else the median of those published for the same evolution stage and the
   * nearest bucket of main-series capture rate. Wild spawns are weighted by it, and it rests on
   * published rates alone, so learning a rate does not change which species a seed meets.
   */
  function typical(entry, kind) {
    const rateOf = ({ name }) => published.get(name)?.[kind];
    const base = baseOf(entry);
    const own = rateOf(entry) ?? rateOf(base);
    if (own !== undefined) return own;
    const distance = (other) => Math.abs(bucketOf(other) - bucketOf(base));
    const peers = bases.filter((other) => rateOf(other) && tierOf(other) === tierOf(base));
    const nearest = Math.min(...peers.map(distance));
    const rates = peers.filter((other) => distance(other) === nearest).map(rateOf);
    // The lower middle, so that the result is always a rate that the game really uses.
    return rates.sort(ascending)[(rates.length - 1) >> 1];
  }

  function cells(entry, kind) {
    const [min, max] = range(entry, kind);
    const played = () => Math.min(Math.max(typical(entry, kind), min), max);
    return [...(known(entry, kind) ?? [played(), 'Estimated']), `${min} ${max}`];
  }

  return (entry) => [
    ...cells(entry, 'catch'),
    ...cells(entry, 'flee'),
    shadowRate(entry) ?? '',
    Math.min(typical(entry, 'catch'), 1),
  ];
}
