// Writes the tables under src/game/catalog/data. Run `npm install && npm run generate` in this folder.
import { writeFileSync } from 'node:fs';
import { Dex } from '@pkmn/dex';
import { aliasRows } from './aliases.js';
import { abilityRows, gimmickMoveRows, itemRows, moveRow, speciesRow } from './battle.js';
import { damageOf } from './damage.js';
import { GO_ONLY_FORMS, hasLooks, settingsByName } from './go-forms.js';
import { evolutions, megas, powerUpCosts } from './go-growth.js';
import { leagueFinder } from './go-leagues.js';
import { goMoves, movepool, typeOf } from './go-moves.js';
import { RATE_COLUMNS, rateCells } from './go-rates.js';
import { entries, field } from './masterfile.js';
import { aliases, displayName, fold, spokenName } from './names.js';
import { apiNames } from './pokeapi.js';

const TYPES = (
  'Normal Fire Water Electric Grass Ice Fighting Poison Ground ' +
  'Flying Psychic Bug Rock Ghost Dragon Dark Steel Fairy'
).split(' ');
const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'];
const CLASSES = {
  'Sub-Legendary': 'Legendary',
  'Restricted Legendary': 'Legendary',
  Mythical: 'Mythical',
  'Ultra Beast': 'UltraBeast',
  Paradox: 'Paradox',
};
const WEATHERS = {
  CLEAR: 'Clear',
  RAINY: 'Rain',
  PARTLY_CLOUDY: 'PartlyCloudy',
  OVERCAST: 'Cloudy',
  WINDY: 'Windy',
  SNOW: 'Snow',
  FOG: 'Fog',
};
const UNTAGGED_PARADOX = ['Gouging Fire', 'Raging Bolt', 'Iron Boulder', 'Iron Crown'];

const isReal = (entry) => entry.num > 0 && !['CAP', 'Custom'].includes(entry.isNonstandard);
const goOnly = ({ baseSpecies, forme }) => ({
  ...Dex.species.get(baseSpecies),
  name: `${baseSpecies}-${forme}`,
  forme,
  isGoOnly: true,
});
const species = Dex.species
  .all()
  .filter((entry) => isReal(entry) && !entry.isCosmeticForme)
  .concat(GO_ONLY_FORMS.map(goOnly))
  .sort((a, b) => a.num - b.num || Boolean(a.forme) - Boolean(b.forme));
const moves = Dex.moves
  .all()
  .filter(
    (move) => isReal(move) && !move.isZ && !move.isMax && !move.name.startsWith('Hidden Power '),
  )
  .sort((a, b) => (a.id < b.id ? -1 : 1));

const byName = new Map(species.map((entry) => [fold(entry.name), entry.name]));
const ownAliases = new Map(
  species.map((entry) => [
    entry.name,
    aliases(entry).filter(
      (alias) => !byName.has(fold(alias)) && byName.set(fold(alias), entry.name),
    ),
  ]),
);
const find = (spelling) => byName.get(fold(spelling));

const statsOf = (entry) => STATS.map((stat) => entry.baseStats[stat]).join(' ');

/** The names of forms that have no entry, by their folded spelling, with the entry for each. */
const looks = new Map();
const cosmetic = species
  .filter((entry) => !entry.forme)
  .flatMap((entry) => (entry.cosmeticFormes ?? []).map((look) => [look, entry.name]));
for (const [look, name] of [...cosmetic, ...apiNames(find, (it) => statsOf(Dex.species.get(it)))]) {
  if (!find(look) && !looks.has(fold(look))) looks.set(fold(look), { look, name });
}
const looksOf = (entry) =>
  [...looks.values()].filter(({ name }) => name === entry.name).map(({ look }) => look);

const baseOf = (entry) => Dex.species.get(entry.baseSpecies);
const classOf = (entry) =>
  UNTAGGED_PARADOX.includes(entry.name)
    ? 'Paradox'
    : (CLASSES[baseOf(entry).tags[0]] ?? 'Ordinary');

const goEntries = entries('pokemon-settings');
const settings = settingsByName(goEntries, find);

/** GO derives its stats from the main series', so forms with the same stats there share them. */
function settingsOf(entry) {
  const twins = species.filter(
    (other) => other.num === entry.num && statsOf(other) === statsOf(entry),
  );
  return [entry, ...twins].map(({ name }) => settings.get(name)).find(Boolean);
}

function goStatsOf(entry) {
  const stats = settingsOf(entry)?.stats;
  return stats ? [stats.baseAttack, stats.baseDefense, stats.baseStamina] : [];
}

/** The dex number of the species whose candy it takes. */
function familyOf(entry) {
  const id = settingsOf(baseOf(entry))?.familyId.replace('FAMILY_', '');
  return id ? Dex.species.get(find(id)).num : familyOf(baseOf(Dex.species.get(baseOf(entry).prevo)));
}

async function learnset(entry) {
  const own = Object.keys((await Dex.learnsets.get(entry.id))?.learnset ?? {});
  const origin = entry.changesFrom ?? (entry.forme && own.length === 0 ? entry.baseSpecies : '');
  const parents = [origin, entry.prevo]
    .filter(Boolean)
    .map((name) => learnset(Dex.species.get(name)));
  return [own, ...(await Promise.all(parents))].flat();
}

function write(file, header, rows) {
  const lines = [header, ...rows].map((row) => `${row.join('\t')}\n`);
  writeFileSync(new URL(`../../src/game/catalog/data/${file}`, import.meta.url), lines.join(''));
  console.log(`${file}: ${rows.length} rows`);
}

write(
  'species.tsv',
  [
    'number',
    'name',
    'spoken',
    'generation',
    'class',
    'types',
    'stats',
    'abilities',
    'hidden_ability',
    'evolves_from',
    'go_stats',
    'go_only',
    'aliases',
  ],
  species.map((entry) => [
    entry.num,
    displayName(entry.name),
    spokenName(entry),
    entry.gen,
    classOf(entry),
    entry.types.join(' '),
    statsOf(entry),
    ['0', '1', 'S']
      .map((slot) => entry.abilities[slot])
      .filter(Boolean)
      .join(','),
    entry.abilities.H ?? '',
    displayName(entry.prevo ?? ''),
    goStatsOf(entry).join(' '),
    entry.isGoOnly ? 'yes' : '',
    ownAliases.get(entry.name).join(','),
  ]),
);

write(
  'moves.tsv',
  ['number', 'name', 'type', 'category', 'power', 'accuracy', 'pp', 'damage'],
  moves.map((move) => [
    move.num,
    move.name,
    move.type,
    move.category,
    move.basePower,
    move.accuracy === true ? 0 : move.accuracy,
    move.pp,
    damageOf(move),
  ]),
);

write(
  'battle_species.tsv',
  ['name', 'weight', 'gender', 'can_evolve', 'looks'],
  species.map((entry) => speciesRow(entry, looksOf(entry))),
);

write(
  'battle_moves.tsv',
  ['name', 'flags', 'hits', 'user_stages', 'target_stages'],
  moves.map(moveRow),
);

write('gimmick_moves.tsv', ['name'], gimmickMoveRows());
write('abilities.tsv', ['name', 'breakable', 'fixed'], abilityRows());
write('items.tsv', ['name', 'current', 'berry', 'fling_power', 'forms'], itemRows(species));

write(
  'aliases.tsv',
  ['name', 'aliases'],
  aliasRows(
    [
      ...[...species, ...moves].map(({ name }) => name),
      ...TYPES.map((type) => `Hidden Power ${type}`),
      ...[...gimmickMoveRows(), ...abilityRows(), ...itemRows(species)].map(([name]) => name),
    ],
    (name) => find(name) ?? looks.get(fold(name))?.name,
  ),
);

write(
  'learnsets.tsv',
  ['name', 'move_numbers'],
  await Promise.all(
    species.map(async (entry) => {
      const learnt = new Set(await learnset(entry));
      return [
        displayName(entry.name),
        moves
          .filter((move) => learnt.has(move.id))
          .map((move) => move.num)
          .join(' '),
      ];
    }),
  ),
);

write(
  'chart.tsv',
  ['attack', ...TYPES],
  TYPES.map((attack) => [
    attack,
    ...TYPES.map((defense) => [1, 2, 0.5, 0][Dex.types.get(defense).damageTaken[attack]]),
  ]),
);

write(
  'cpm.tsv',
  ['level', 'multiplier'],
  field('singletons/entries/misc.d.ts', 'cpMultiplier')
    .slice(0, 51)
    .map((cpm, index) => [index + 1, cpm]),
);

const playedMoves = goMoves();
write(
  'go_moves.tsv',
  ['name', 'family', 'type', 'kind', 'power', 'energy', 'turns', 'trainer'],
  [...playedMoves.values()].map((move) => [
    move.name,
    move.family,
    move.type,
    move.isFast ? 'fast' : 'charged',
    move.power,
    move.energy,
    move.turns,
    move.trainer.join(' '),
  ]),
);

const leaguesOf = leagueFinder(goEntries);
write(
  'go_species.tsv',
  ['name', 'family', 'moves', 'evolutions', 'megas', 'looks', 'leagues'],
  species.map((entry) => {
    // A form that borrows its species' figures, as a Pikachu in a cap does, may not evolve.
    const own = settings.get(entry.name) ?? {};
    const pool = [...movepool(entry.name, settingsOf(entry) ?? {}, goEntries)];
    return [
      displayName(entry.name),
      familyOf(entry),
      pool.map(([id, source]) => `${playedMoves.get(id).name}/${source}`).join(','),
      evolutions(own, goEntries, find)
        .map(({ into, ...costs }) => [displayName(into), ...Object.values(costs)].join('/'))
        .join(','),
      megas(own, find).join(','),
      hasLooks(settingsOf(entry) ?? {}, goEntries) ? 'several' : '',
      leaguesOf(settingsOf(entry) ?? {}).join(','),
    ];
  }),
);

const ratesOf = rateCells(species, settings, find, classOf);
write(
  'go_rates.tsv',
  ['name', ...RATE_COLUMNS],
  species.map((entry) => [displayName(entry.name), ...ratesOf(entry)]),
);

write(
  'go_power_ups.tsv',
  ['level', 'dust', 'candy', 'xl', 'eternatus_candy', 'eternatus_xl'],
  powerUpCosts(),
);

write(
  'go_weather.tsv',
  ['weather', 'types'],
  entries('weather-affinities').map(({ templateId, pokemonType }) => [
    WEATHERS[templateId.replace('WEATHER_AFFINITY_', '')],
    pokemonType.map(typeOf).join(' '),
  ]),
);
