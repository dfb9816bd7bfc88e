// Compares `pdx` with the oracle, prints each case in which they differ, and counts them.
// Usage: node check.js SEED [COUNT]     random cases
//        node check.js FILE.jsonl       cases with the oracle's answers, one on each line
// PDX names the program, which is otherwise the release build.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { caseOf } from './oracle.js';
import { Dice, draw } from './questions.js';

const pdx = process.env.PDX ?? fileURLToPath(new URL('../../target/release/pdx', import.meta.url));
const [source = '1', count = '100000'] = process.argv.slice(2);
const jsonLines = (text) => text.trim().split('\n').map(JSON.parse);
const dice = new Dice(Number(source));
const cases = /^\d+$/.test(source)
  ? Array.from({ length: Number(count) }, () => caseOf(draw(dice)))
  : jsonLines(readFileSync(source, 'utf8'));

function answersTo(lines) {
  const input = lines.map((line) => `damage ${line}\n`).join('');
  const options = { input, encoding: 'utf8', maxBuffer: Infinity };
  return jsonLines(spawnSync(pdx, ['--json', '--keep-going'], options).stdout);
}

/** Whether `ko` is what the oracle's sentence says, or `undefined` if that gives no exact figure. */
function agreesOnKo(sentence, ko) {
  if (sentence === '') return ko.every((chance) => chance === 0);
  const [, percent, uses] = /^(?:guaranteed|([\d.]+)% chance to) (O|\d)HKO$/.exec(sentence) ?? [];
  if (!uses) return undefined;
  const index = uses === 'O' ? 0 : uses - 1;
  const rounded = Math.min(Math.max(Math.round(ko[index] * 1000), 1), 999) / 10;
  const isFirst = ko[index] > 0 && !(ko[index - 1] > 0);
  return isFirst && (percent ? ko[index] < 1 && rounded === Number(percent) : ko[index] === 1);
}

const answers = answersTo(cases.map(({ line }) => line));
const again = answersTo(answers.map((answer, index) => (answer.rolls ? answer : cases[index]).line));
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const hits = ({ rolls, later, hp }) => [rolls, later, hp];
const totals = { rolls: [0, 0], ko: [0, 0], replay: [0, 0] };

cases.forEach((expected, index) => {
  const answer = answers[index];
  const tally = (what, agrees, ours, theirs) => {
    if (agrees === undefined) return;
    totals[what][agrees ? 0 : 1] += 1;
    if (!agrees) console.log(`${what}: ${expected.line}\n  pdx ${ours}\n  and ${theirs}`);
  };
  const brief = ({ rolls, later = [], error }) => error ?? [rolls, ...later]?.map((hit) => hit?.[15]);
  const hasSameHits = same(hits(answer), hits(expected));
  tally('rolls', hasSameHits, brief(answer), brief(expected));
  if (answer.rolls) tally('replay', same(answer, again[index]), answer.line, again[index].line);
  if (hasSameHits && answer.between.length === 0) {
    tally('ko', agreesOnKo(expected.ko, answer.ko), answer.ko, expected.ko);
  }
});

for (const [what, [agree, differ]] of Object.entries(totals)) {
  console.log(`${what}: ${agree} agree, ${differ} differ`);
}
// The manual lists where the games and the oracle part; that is under one random case in 1,000.
process.exitCode = totals.replay[1] > 0 || totals.rolls[1] + totals.ko[1] > cases.length / 1000 ? 1 : 0;
