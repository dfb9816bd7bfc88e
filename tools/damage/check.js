// Compares `pdx` with the simulator on random cases, prints each that differs, and counts them.
// Usage: node check.js SEED [COUNT]
// PDX names the program, which is otherwise the release build.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { ask } from './oracle.js';
import { Dice, draw } from './questions.js';

const pdx = process.env.PDX ?? fileURLToPath(new URL('../../target/release/pdx', import.meta.url));
const [seed, count = '10000', ...extra] = process.argv.slice(2);
if (![seed, count].every((word) => /^\d+$/.test(word)) || extra.length > 0) {
  console.error('usage: node check.js SEED [COUNT]');
  process.exit(2);
}

/** With these a higher roll can leave the defender better off, as when it sets off a berry. */
const REWARDS_A_HIGH_ROLL =
  /Berry|Anger Shell|Berserk|Shields Down|Schooling|Zen Mode|Crush Grip|Hard Press|Endeavor/;

function answersTo(lines) {
  const input = lines.map((line) => `damage ${line}\n`).join('');
  const options = { input, encoding: 'utf8', maxBuffer: Infinity };
  const { stdout, stderr, error } = spawnSync(pdx, ['--memory', '--json', '--keep-going'], options);
  if (error) throw error;
  const answers = stdout.split('\n').filter(Boolean);
  const unanswered = lines[answers.length];
  if (unanswered) throw new Error(`pdx stopped at ${unanswered}\n${stderr}`);
  return answers.map((answer) => JSON.parse(answer));
}

/** An answer's first use, in the shape of the oracle's. A move that does nothing has one hit. */
function firstUseOf({ rolls, later, min, max, hp }) {
  const hits = [rolls, ...(max === 0 ? [] : (later ?? []))].map((hit) => [hit?.[0], hit?.[15]]);
  return { min, max, hits, hp };
}

/**
 * All the lowest rolls and all the highest are two ways that a battle can go, so what happens in
 * either has a chance above 0. Unless a high roll can help the defender, every other way lies
 * between those two, and so what happens in both is certain.
 */
function agreesOnKo({ line, fainted }, ko) {
  const areBounds = !REWARDS_A_HIGH_ROLL.test(line);
  return fainted.every(([low, high], use) => {
    if (low !== high) return ko[use] > 0 && ko[use] < 1;
    if (areBounds) return ko[use] === Number(low);
    return low ? ko[use] > 0 : ko[use] < 1;
  });
}

function describeKo({ fainted }) {
  const usesAt = (roll) => fainted.findIndex((pair) => pair[roll]) + 1 || `over ${fainted.length}`;
  return `${usesAt(0)} uses at the lowest rolls, ${usesAt(1)} at the highest`;
}

const dice = new Dice(Number(seed));
const cases = Array.from({ length: Number(count) }, () => ask(draw(dice))).filter(Boolean);
const answers = answersTo(cases.map(({ line }) => line));
const again = answersTo(answers.map((answer, index) => answer.line ?? cases[index].line));
const totals = { hits: [0, 0], ko: [0, 0], replay: [0, 0] };

cases.forEach((expected, index) => {
  const answer = answers[index];
  const tally = (what, agrees, ours, theirs) => {
    totals[what][agrees ? 0 : 1] += 1;
    if (!agrees) console.log(`${what}: ${expected.line}\n  pdx ${ours}\n  and ${theirs}`);
  };
  const { min, max, hits, hp } = expected;
  const [ours, theirs] = [firstUseOf(answer), { min, max, hits: max === 0 ? [[0, 0]] : hits, hp }];
  const hasSameHits = isDeepStrictEqual(ours, theirs);
  tally('hits', hasSameHits, JSON.stringify(answer.error ?? ours), JSON.stringify(theirs));
  if (answer.error) return;
  tally('replay', isDeepStrictEqual(answer, again[index]), answer.line, again[index].line);
  if (!hasSameHits) return;
  tally('ko', agreesOnKo(expected, answer.ko ?? []), answer.ko, describeKo(expected));
});

console.log(`${count - cases.length} left out: a speed tie matters, or Stealth Rock alone KOs`);
for (const [what, [agree, differ]] of Object.entries(totals)) {
  console.log(`${what}: ${agree} agree, ${differ} differ`);
}
process.exitCode = Object.values(totals).some(([, differ]) => differ > 0) ? 1 : 0;
