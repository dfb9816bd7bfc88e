// The ways people write a species or a form.

/** Enough of the interpreter's folding to compare the data's own names. */
export const fold = (name) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace('♀', 'f')
    .replace('♂', 'm')
    .replace(/[\u0300-\u036f\s.\-_'’:]/g, '');

export const displayName = (name) =>
  name
    .normalize('NFC')
    .replace(/^Nidoran-F$/, 'Nidoran♀')
    .replace(/^Nidoran-M$/, 'Nidoran♂');

const LONG_WORDS = {
  Alola: 'Alolan',
  Galar: 'Galarian',
  Hisui: 'Hisuian',
  Paldea: 'Paldean',
  Gmax: 'Gigantamax',
  F: 'Female',
  M: 'Male',
};

/** What the games call a species' forms, besides "Form" and "Forme". */
const NOUNS = {
  Burmy: 'Cloak',
  Wormadam: 'Cloak',
  Darmanitan: 'Mode',
  Morpeko: 'Mode',
  Pumpkaboo: 'Size',
  Gourgeist: 'Size',
  Oricorio: 'Style',
  Urshifu: 'Style',
  Eiscue: 'Face',
  Calyrex: 'Rider',
  Tauros: 'Breed',
  Squawkabilly: 'Plumage',
  Ogerpon: 'Mask',
  Genesect: 'Drive',
  Shellos: 'Sea',
  Gastrodon: 'Sea',
  Vivillon: 'Pattern',
  Flabébé: 'Flower',
  Floette: 'Flower',
  Florges: 'Flower',
  Furfrou: 'Trim',
  Xerneas: 'Mode',
  Magearna: 'Color',
  Arceus: 'Type',
};

/** Species whose forms the games name in full: "Heat Rotom", "Hoopa Unbound". */
const NAMED_IN_FULL = 'Pikachu Eevee Pichu Rotom Kyurem Greninja Hoopa Necrozma'.split(' ');

/** Labels that no rule derives. */
const LABELS = {
  'Nidoran-F': ['Female'],
  'Nidoran-M': ['Male'],
  Cherrim: ['Overcast'],
  'Cherrim-Sunshine': ['Sunny'],
  'Darmanitan-Galar': ['Galarian Standard'],
  'Eevee-Starter': ['Partner'],
  'Greninja-Bond': ['Battle Bond'],
  Maushold: ['Family of Three'],
  'Maushold-Four': ['Family of Four'],
  'Rockruff-Dusk': ['Own Tempo'],
  Terapagos: ['Normal'],
  'Pikachu-Alola': ['Alola Cap'],
  'Tauros-Paldea-Aqua': ['Aqua'],
  'Tauros-Paldea-Blaze': ['Blaze'],
  'Tauros-Paldea-Combat': ['Combat'],
  Zacian: ['Hero of Many Battles'],
  'Zacian-Crowned': ['Crowned Sword'],
  Zamazenta: ['Hero of Many Battles'],
  'Zamazenta-Crowned': ['Crowned Shield'],
  Zygarde: ['Fifty Percent'],
  'Zygarde-10%': ['Ten Percent'],
  Minior: ['Core', 'Red Core'],
  Koraidon: ['Apex Build'],
  Miraidon: ['Ultimate Mode'],
  Pumpkaboo: ['Medium Variety'],
  Gourgeist: ['Medium Variety'],
  'Pumpkaboo-Small': ['Small Variety'],
  'Gourgeist-Small': ['Small Variety'],
  'Pumpkaboo-Large': ['Large Variety'],
  'Gourgeist-Large': ['Large Variety'],
  'Pumpkaboo-Super': ['Jumbo Variety'],
  'Gourgeist-Super': ['Jumbo Variety'],
};

const CAPS = /^Pikachu-(Original|Hoenn|Sinnoh|Unova|Kalos|Partner|World)$/;

const baseName = (species) => species.baseSpecies.replace(/^Nidoran-.$/, 'Nidoran');
const spelledOut = (label) =>
  label
    .split('-')
    .map((word) => LONG_WORDS[word] ?? word)
    .join(' ');

/** "Mega Charizard X", "Alolan Raichu": a form whose first word goes before the species. */
export function spokenName(species) {
  const [first, ...rest] = spelledOut(species.forme).split(' ');
  const leads = /^(Mega|Primal|Alolan|Galarian|Hisuian|Paldean|Gigantamax|Armored)$/.test(first);
  return leads ? [first, baseName(species), ...rest].join(' ') : '';
}

/** Folding keeps brackets, so each way to place them is a spelling of its own. */
function* spellings(base, label) {
  const [first, ...others] = label.split(/[- ]/);
  const rest = others.join(' ');
  const own = NOUNS[base.normalize('NFC')];
  for (const noun of ['', 'Form', 'Forme', own ?? '']) {
    yield* [`${label} ${noun} ${base}`, `${base} ${label} ${noun}`, `${base} (${label} ${noun})`];
    if (!noun || noun === own) yield `${first} ${base} ${rest} ${noun}`;
  }
  if (NAMED_IN_FULL.includes(base)) {
    yield* [`${base} (${label} ${base})`, `${base} (${base} ${label})`];
  }
  // A regional form that has forms of its own: "Paldean Tauros (Aqua Breed)".
  if (own && rest && /^(Galarian|Paldean)$/.test(first)) {
    yield* [`${first} ${base} (${rest})`, `${first} ${base} (${rest} ${own})`];
    yield `${base} (${first} Form (${rest} ${own}))`;
  }
}

/** Every other spelling of a species or form, once each after folding. */
export function aliases(species) {
  const base = baseName(species);
  const own = species.forme || species.baseForme;
  // One letter is a label only where it is a sex: "Unown A" is a look, not a form.
  const labels = own && own !== 'A' ? [own, spelledOut(own)] : [];
  labels.push(...(LABELS[species.name] ?? []));
  if (CAPS.test(species.name)) labels.push(`${own} Cap`);
  if (base === 'Silvally') labels.push(`Type: ${own}`);
  const spoken = spokenName(species);
  const found = [spoken, spoken && `${base} (${spoken})`];
  for (const label of labels.filter((label) => label.length > 1 || species.forme || own === 'M')) {
    found.push(...spellings(base, label));
  }
  const seen = new Set(['', fold(species.name)]);
  return found
    .map((alias) => alias.normalize('NFC').replace(/ +/g, ' ').replace(/ \)/g, ')').trim())
    .filter((alias) => !seen.has(fold(alias)) && seen.add(fold(alias)));
}
