// The ways people write a species or a form.

/** Enough of the interpreter's folding to compare the data's own names. */
export const fold = (name) =>
  name.normalize('NFD').toLowerCase().replace('♀', 'f').replace('♂', 'm').replace(/[\u0300-\u036f\s.\-_'’:]/g, '');

export const displayName = (name) =>
  name.normalize('NFC').replace(/^Nidoran-F$/, 'Nidoran♀').replace(/^Nidoran-M$/, 'Nidoran♂');

const LONG_WORDS = {
  Alola: 'Alolan', Galar: 'Galarian', Hisui: 'Hisuian', Paldea: 'Paldean',
  Gmax: 'Gigantamax', F: 'Female', M: 'Male',
};

/** What the games call a species' forms, besides "Form" and "Forme". */
const NOUNS = {
  Burmy: 'Cloak', Wormadam: 'Cloak', Darmanitan: 'Mode', Morpeko: 'Mode', Pumpkaboo: 'Size',
  Gourgeist: 'Size', Oricorio: 'Style', Urshifu: 'Style', Eiscue: 'Face', Calyrex: 'Rider',
  Tauros: 'Breed', Squawkabilly: 'Plumage', Ogerpon: 'Mask', Genesect: 'Drive',
};

/** Labels that no rule derives. */
const LABELS = {
  'Nidoran-F': ['Female'], 'Nidoran-M': ['Male'], Cherrim: ['Overcast'], 'Cherrim-Sunshine': ['Sunny'],
  'Darmanitan-Galar': ['Galarian Standard'], 'Eevee-Starter': ['Partner'], 'Greninja-Bond': ['Battle Bond'],
  Maushold: ['Family of Three'], 'Maushold-Four': ['Family of Four'], Minior: ['Core'],
  'Rockruff-Dusk': ['Own Tempo'], Terapagos: ['Normal'], 'Pikachu-Alola': ['Alola Cap'],
  'Tauros-Paldea-Aqua': ['Aqua'], 'Tauros-Paldea-Blaze': ['Blaze'], 'Tauros-Paldea-Combat': ['Combat'],
  Zacian: ['Hero of Many Battles'], 'Zacian-Crowned': ['Crowned Sword'],
  Zamazenta: ['Hero of Many Battles'], 'Zamazenta-Crowned': ['Crowned Shield'],
  Zygarde: ['Fifty Percent'], 'Zygarde-10%': ['Ten Percent'],
};

const baseName = (species) => species.baseSpecies.replace(/^Nidoran-.$/, 'Nidoran');
const spelledOut = (label) => label.split('-').map((word) => LONG_WORDS[word] ?? word).join(' ');

/** "Mega Charizard X", "Alolan Raichu": a form whose first word goes before the species. */
export function spokenName(species) {
  const [first, ...rest] = spelledOut(species.forme).split(' ');
  const leads = /^(Mega|Primal|Alolan|Galarian|Hisuian|Paldean|Gigantamax|Armored)$/.test(first);
  return leads ? [first, baseName(species), ...rest].join(' ') : '';
}

/** Every other spelling of a species or form, once each after folding. */
export function aliases(species) {
  const base = baseName(species);
  const own = species.forme || species.baseForme;
  // One letter is a label only where it is a sex: "Unown A" is a look, not a form.
  const labels = own && own !== 'A' ? [own, spelledOut(own)] : [];
  labels.push(...(LABELS[species.name] ?? []));
  const found = [spokenName(species)];
  for (const label of labels.filter((label) => label.length > 1 || species.forme || own === 'M')) {
    const [first, ...rest] = label.split(/[- ]/);
    found.push(`${label} ${base}`, `${base} (${label})`, [first, base, ...rest].join(' '));
    for (const noun of ['', 'Form', 'Forme', NOUNS[base] ?? '']) found.push(`${base} ${label} ${noun}`);
    if (NOUNS[base]) found.push(`${label} ${NOUNS[base]} ${base}`, [first, base, ...rest, NOUNS[base]].join(' '));
  }
  const seen = new Set(['', fold(species.name)]);
  return found
    .map((alias) => alias.normalize('NFC').replace(/ +/g, ' ').trim())
    .filter((alias) => !seen.has(fold(alias)) && seen.add(fold(alias)));
}
