// Writes the cases that the test suite holds `pdx` to: for each ability, item and move that has a
// row in the tables, a random case in which the oracle's answer changes without it.
import { readFileSync, writeFileSync } from 'node:fs';
import { Dex } from '@pkmn/dex';
import { ask, caseOf, games, hitsOf } from './oracle.js';
import { Dice, POOLS, draw } from './questions.js';

const TRIES = 1500;
const PLAIN_CASES = 60;
/** Abilities, items and moves that show nothing unless these are in the question too. */
const PARTNERS = {
  'Ability Shield': { foe: { ability: 'Mold Breaker' }, own: { ability: 'Fur Coat' } },
  'Aura Break': { foe: { ability: 'Dark Aura' } },
  'Booster Energy': { own: { ability: 'Quark Drive' } },
  'Heavy-Duty Boots': { own: { ability: 'Multiscale' }, field: { stealthRock: true } },
  'Long Reach': { foe: { ability: 'Fluffy' } },
  Contrary: { own: { item: 'Grassy Seed' } },
  Ripen: { own: { item: 'Chilan Berry' } },
  Simple: { move: 'Meteor Beam' },
  'Dream Eater': { foe: { ability: 'Comatose' } },
  'Wake-Up Slap': { foe: { ability: 'Comatose' } },
  'Water Shuriken': { own: { species: 'Greninja-Ash', ability: 'Battle Bond' } },
  'Aura Wheel': { own: { species: 'Morpeko-Hangry' } },
  'Ivy Cudgel': { own: { species: 'Ogerpon-Wellspring' } },
  'Raging Bull': { own: { species: 'Tauros-Paldea-Blaze' } },
  'Tera Starstorm': { own: { species: 'Terapagos-Stellar', teraType: 'Stellar' } },
  'Flower Gift': { own: { species: 'Cherrim' } },
  Forecast: { own: { species: 'Castform' } },
  Judgment: { own: { item: 'Zap Plate' } },
  'Multi-Attack': { own: { item: 'Fire Memory' } },
  'Techno Blast': { own: { item: 'Burn Drive' } },
  Fling: { own: { item: 'Big Nugget' } },
  Acrobatics: { own: { item: undefined } },
  Poltergeist: { foe: { item: undefined } },
};

const dice = new Dice(0);
const source = (path) => new URL(`../../${path}`, import.meta.url);

function rowsOf(table) {
  const code = readFileSync(source(`src/rules/damage/tables/${table}.rs`), 'utf8');
  return [...code.matchAll(/"([A-Z][^"\n]+)"(?=\s*(\||=>))/g)].map(([, name]) => name);
}

const special = rowsOf('moves').filter((name) => POOLS.moves.includes(name) && name !== 'Fling');
const multiHit = POOLS.moves.filter((name) => Dex.moves.get(name).multihit);
const MOVE_POOLS = [POOLS.moves.filter((name) => name !== 'Fling'), special, multiHit];

function partnersOf(name) {
  const item = Dex.items.get(name);
  const foe = Dex.abilities.get(name).name.match(/^(Mold|Tera[v]|Turbo|Neutralizing)/) && { ability: 'Fur Coat' };
  const berry = /^(Unnerve|As One)/.test(name) && { item: 'Chilan Berry' };
  return {
    own: item.itemUser && { species: item.itemUser[0] },
    foe: foe || berry,
    move: (item.onMemory && 'Multi-Attack') || (item.onDrive && 'Techno Blast') || undefined,
    ...PARTNERS[name],
  };
}

/** The same move's data under a name that the oracle has no rule for. */
const disguised = (move) => ({
  ...move,
  name: 'Tackle',
  overrides: { ...games.moves.get(Dex.moves.get(move.name).id), name: 'Tackle', id: 'tackle' },
});

/** A case in which `name`, as the `part` of `role`, changes the hits. */
function find(name, part, role) {
  const { own, foe, move, field } = partnersOf(name);
  const other = role === 'attacker' ? 'defender' : 'attacker';
  for (let tries = 0; tries < TRIES; tries += 1) {
    const pools = { ...POOLS, moves: dice.pick(MOVE_POOLS), items: POOLS.items };
    const question = draw(dice, pools, {
      [role]: { ...own, ...(part !== 'move' && { [part]: name }) },
      [other]: foe || {},
      move: { name: part === 'move' ? name : move },
      field: { stealthRock: undefined, ...field },
    });
    const blank = { ability: 'Run Away', item: 'Rare Bone' }[part];
    const without = blank
      ? { ...question, [role]: { ...question[role], [part]: blank } }
      : { ...question, move: disguised(question.move) };
    const [given, left] = [question, without].map((it) => String(hitsOf(ask(it))));
    if (given !== left) return [{ shows: name, ...caseOf(question) }];
  }
  return [];
}

const both = (name, part) => ['attacker', 'defender'].flatMap((role) => find(name, part, role));
const isKnown = (name) => games.moves.get(Dex.moves.get(name).id);
const refused = /^(Natural Gift|Nihil Light|Sky Drop|Spectral Thief|Synchronoise)$/;
const cases = [
  ...rowsOf('abilities').flatMap((name) => both(name, 'ability')),
  ...rowsOf('items').flatMap((name) => both(name, 'item')),
  ...rowsOf('moves')
    .filter((name) => isKnown(name) && !refused.test(name))
    .flatMap((name) => find(name, 'move', 'attacker')),
  ...Array.from({ length: PLAIN_CASES }, () => {
    const weathers = [...POOLS.weathers, 'Harsh Sunshine', 'Heavy Rain', 'Strong Winds'];
    return caseOf(draw(dice, { ...POOLS, weathers, moves: MOVE_POOLS[0] }));
  }),
];
const lines = cases.map((it) => `${JSON.stringify(it)}\n`);
writeFileSync(source('tests/fixtures/damage.jsonl'), lines.join(''));
console.log(`${cases.length} cases`);
