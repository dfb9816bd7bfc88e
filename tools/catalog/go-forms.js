// Matches Pokémon GO's entries with the catalog's. An entry that has no match stops the generator.
import { entries } from './masterfile.js';

/** Forms that only GO has, with stats of their own. In all else they are their species. */
export const GO_ONLY_FORMS = [{ baseSpecies: 'Mewtwo', forme: 'Armored' }];

/** Ids that are not a spelling of their catalog name. */
const NAMES = {
  MEWTWO_A: 'Mewtwo-Armored',
  // Its colours are cores, and the bare entry has the shell's stats.
  MINIOR: 'Minior-Meteor',
  DUDUNSPARCE_TWO: 'Dudunsparce',
  DUDUNSPARCE_THREE: 'Dudunsparce-Three-Segment',
  KORAIDON_APEX: 'Koraidon',
  MIRAIDON_ULTIMATE: 'Miraidon',
  MAGEARNA_ORIGINAL_COLOR: 'Magearna-Original',
  ZYGARDE_COMPLETE_TEN_PERCENT: 'Zygarde-10%',
  ZYGARDE_COMPLETE_FIFTY_PERCENT: 'Zygarde',
};

/** Forms that GO lists under their species' bare name. Players use both names, so both get it. */
const LISTED_AS_SPECIES = { 'Gimmighoul-Roaming': 'Gimmighoul' };

/** Ids of special editions. */
const EDITIONS = [
  // Costumes, which mostly carry their event's year.
  /_20\d\d(_|$)/,
  /^PIKACHU_(DOCTOR|FLYING_\w+|HORIZONS|JEJU|KARIYUSHI|KURTA|TSHIRT_\d+)$/,
  /^GIMMIGHOUL_COIN_A1$/,
  // The Apex shadows and other special editions.
  /^(RAIKOU|ENTEI|SUICUNE|LUGIA|HO_OH|LATIAS|LATIOS)_S$/,
];

/** Ids that differ from a catalog entry in looks alone. */
const LOOKS = [
  ...EDITIONS,
  // Letters, spots, cloaks, seas, seasons, patterns, colours and trims.
  /^(UNOWN|SPINDA|BURMY|SHELLOS|GASTRODON|DEERLING|SAWSBUCK|SCATTERBUG|SPEWPA|VIVILLON)_/,
  /^(FLABEBE|FLOETTE|FLORGES|FURFROU|MINIOR)_/,
  /^(FRILLISH|JELLICENT|PYROAR)_FEMALE$/,
];

/** The catalog name for an id, or `undefined` for a mere look. `find` names a spelling. */
export function nameOf(id, find) {
  const name = NAMES[id] ?? find(id) ?? find(id.replace(/_NORMAL$/, ''));
  if (!name && !LOOKS.some((look) => look.test(id))) {
    throw new Error(`GO's ${id} has no catalog name: add it to a list in go-forms.js`);
  }
  return name;
}

/** Both Nidoran have the template `NIDORAN`. */
export const idOf = ({ templateId, pokemonId }) =>
  templateId.replace(/^V\d+_POKEMON_/, '').replace(/^NIDORAN/, pokemonId);

const costumes = new Set(
  entries('form-settings').flatMap(({ forms = [] }) =>
    forms.filter(({ isCostume }) => isCostume).map(({ form }) => form),
  ),
);

/** Whether several forms have an entry's stats and types, apart from costumes and genders. */
export function hasLooks(settings, all) {
  const figures = ({ pokemonId, stats, type, type2 }) =>
    JSON.stringify([pokemonId, stats, type, type2]);
  const isLook = ({ form }) =>
    form && !costumes.has(form) && ![...EDITIONS, /_FEMALE$/].some((id) => id.test(form));
  return all.filter((entry) => isLook(entry) && figures(entry) === figures(settings)).length > 1;
}

/** The name and the overrides of each Mega or Primal form. Some have no stats yet. */
export const megasOf = ({ pokemonId, tempEvoOverrides = [] }, find) =>
  tempEvoOverrides
    .filter(({ stats }) => stats)
    .map((own) => [nameOf(own.tempEvoId.replace('TEMP_EVOLUTION', pokemonId), find), own]);

/**
 * GO's settings by catalog name: stats, moves, evolutions and the rest. A Mega or Primal form has
 * its species' settings with its overrides on top.
 */
export function settingsByName(all, find) {
  const settings = new Map();
  // The game plays by `X_NORMAL` and the other forms. A bare `X` can be out of date.
  const bareFirst = all.toSorted((a, b) => Boolean(a.form) - Boolean(b.form));
  for (const entry of bareFirst) {
    const name = nameOf(idOf(entry), find);
    if (!name) continue;
    settings.set(name, entry);
    for (const [mega, overrides] of megasOf(entry, find)) {
      settings.set(mega, { ...entry, ...overrides });
    }
  }
  for (const [form, listed] of Object.entries(LISTED_AS_SPECIES)) {
    if (!settings.has(form)) settings.set(form, settings.get(listed));
  }
  const figures = ({ pokemonId, stats }) => JSON.stringify([pokemonId, stats]);
  const kept = new Set([...settings.values()].map(figures));
  const lost = all.find((entry) => entry.form && !kept.has(figures(entry)));
  if (lost) throw new Error(`GO's ${idOf(lost)} has stats that no catalog entry has`);
  return settings;
}
