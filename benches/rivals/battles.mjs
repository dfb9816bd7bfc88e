// The baseline's side of `cargo bench --bench rivals -- battles`.
// Usage: node battles.mjs MODEL COUNT
// Prints the seconds that the model at the path MODEL takes for its first COUNT cases of seed 1: by
// best play, and by the quick policy. Loading its data and drawing the cases are not timed.
import { pathToFileURL } from 'node:url';

const [path, count] = process.argv.slice(2);
const { bestPlay, quickPlay, randomBattles } = await import(pathToFileURL(path));

const cases = [];
for (const battle of randomBattles('1')) if (cases.push(battle) === Number(count)) break;

function seconds(play, rounds) {
  const start = performance.now();
  for (let round = 0; round < rounds; round += 1) {
    for (const [fighters, shields] of cases) play(fighters, shields);
  }
  return (performance.now() - start) / 1000 / rounds;
}

console.log(seconds(bestPlay, 1), seconds(quickPlay, 10));
