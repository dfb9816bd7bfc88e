// The oracle's side of `cargo bench --bench rivals -- damage`.
// Usage: node bench.js draw COUNT    writes calcs.json, and the same as lines in calcs.pdx
//        node bench.js answer FILE   prints the range and the chance to KO of each
import { readFileSync, writeFileSync } from 'node:fs';
import { ask, lineOf } from './oracle.js';

const [mode, argument] = process.argv.slice(2);
if (mode === 'draw') {
  const { Dice, draw } = await import('./questions.js');
  const dice = new Dice(1);
  const questions = Array.from({ length: Number(argument) }, () => draw(dice));
  writeFileSync('calcs.json', JSON.stringify(questions));
  writeFileSync('one.json', JSON.stringify(questions.slice(0, 1)));
  writeFileSync('calcs.pdx', questions.map((question) => `damage ${lineOf(question)}\n`).join(''));
} else {
  const answers = JSON.parse(readFileSync(argument, 'utf8')).map((question) => {
    const result = ask(question);
    // It throws if it is asked to describe no damage.
    return result.range()[1] > 0 ? result.desc() : 'no damage';
  });
  console.log(answers.join('\n'));
}
