// Writes the cases that the test suite holds `pdx` to: for each ability, item and move that has a
// row in the tables, a random case in which the simulator's first use changes without it.
// Usage: node choose.js           makes the whole file again, which takes a few minutes
//        node choose.js NAME...   replaces only the cases of these rows
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Dex } from '@pkmn/sim';
import { ask, play } from './oracle.js';
import { partnersOf } from './partners.js';
import { Dice, POOLS, draw, isRefused } from './questions.js';

const TRIES = 80;
const PLAIN_CASES = 100;
const TABLES = new URL('../../src/game/rules/damage/tables/', import.meta.url);
const FIXTURE = new URL('../../tests/fixtures/damage.jsonl', import.meta.url);

/** The names at the head of a `match` arm, in the files whose path starts with `table`. */
function rowsOf(table) {
  const code = readdirSync(TABLES, { recursive: true })
    .filter((path) => path.startsWith(table) && path.endsWith('.rs'))
    .sort()
    .map((path) => readFileSync(new URL(path, TABLES), 'utf8'))
    .join('');
  return [...code.matchAll(/"([A-Z][^"\n]+)"(?=\s*(\||=>))/g)].map(([, name]) => name);
}

const moveRows = rowsOf('moves').filter((name) => !isRefused(name));
const MOVE_POOLS = [
  POOLS.moves,
  POOLS.moves.filter((name) => moveRows.includes(name)),
  POOLS.moves.filter((name) => Dex.moves.get(name).multihit),
];

/** Dice that depend on `name` alone, so that a new row leaves the other rows' cases as they are. */
const diceFor = (name) =>
  new Dice([...name].reduce((seed, letter) => (seed * 31 + letter.codePointAt(0)) % 1e9, 0));

function caseOf(question) {
  const { fainted, ...firstUse } = ask(question, 1) ?? {};
  return fainted && firstUse;
}

function without(question, part, role) {
  if (part === 'move') return { ...question, move: { ...question.move, isPlain: true } };
  const inert = { ability: 'Run Away', item: 'Rare Bone' }[part];
  return { ...question, [role]: { ...question[role], [part]: inert } };
}

/** A case in which `name`, as the `part` of `role`, changes the first use. */
function find(name, part, role) {
  const dice = diceFor(`${role} ${name}`);
  const other = role === 'attacker' ? 'defender' : 'attacker';
  const hitsOf = (question) => String(play(question, 100, 1)?.hits);
  for (let tries = 0; tries < TRIES; tries += 1) {
    const { own, foe, move, field, asWritten } = partnersOf(name, dice);
    const question = draw(dice, { ...POOLS, moves: dice.pick(MOVE_POOLS) }, {
      [role]: { ...own, ...(part !== 'move' && { [part]: name }) },
      [other]: foe,
      move: { name: part === 'move' ? name : move },
      field,
      asWritten: asWritten ?? false,
    });
    if (hitsOf(question) === hitsOf(without(question, part, role))) continue;
    const found = caseOf(question);
    if (found) return [{ shows: name, ...found }];
  }
  return [];
}

function plainCases() {
  const dice = diceFor('plain');
  const weathers = [...POOLS.weathers, 'Harsh Sunshine', 'Heavy Rain', 'Strong Winds'];
  const drawOne = () => caseOf(draw(dice, { ...POOLS, weathers }));
  return Array.from({ length: PLAIN_CASES }, drawOne).filter(Boolean);
}

const named = process.argv.slice(2);
const isRedone = (name) => named.length === 0 || named.includes(name);
const kept = readFileSync(FIXTURE, 'utf8').split('\n').filter(Boolean).map((it) => JSON.parse(it));
const keptOf = (name) => kept.filter(({ shows }) => shows === name);
const casesOf = (names, part, roles) =>
  [...new Set(names)].flatMap((name) =>
    isRedone(name) ? roles.flatMap((role) => find(name, part, role)) : keptOf(name),
  );
const cases = [
  ...casesOf(rowsOf('abilities'), 'ability', ['attacker', 'defender']),
  ...casesOf(rowsOf('items'), 'item', ['attacker', 'defender']),
  ...casesOf(moveRows, 'move', ['attacker']),
  ...plainCases(),
];
writeFileSync(FIXTURE, cases.map((found) => `${JSON.stringify(found)}\n`).join(''));
console.log(`${cases.length} cases`);
