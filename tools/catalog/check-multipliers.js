// Compares `weak` for every species and form with @pkmn/dex's own effectiveness functions.
// Usage: node check-multipliers.js [PATH_TO_PDX]
import { execFileSync } from 'node:child_process';
import { Dex } from '@pkmn/dex';

const pdx = process.argv[2] ?? new URL('../../target/release/pdx', import.meta.url).pathname;
const species = Dex.species
  .all()
  .filter((entry) => entry.num > 0 && entry.isNonstandard !== 'Custom' && !entry.isCosmeticForme);
const types = Dex.types.all().filter((type) => type.name !== 'Stellar');
const input = species.map((entry) => `weak ${entry.name}\n`).join('');
const answers = execFileSync(pdx, ['--json'], { input, encoding: 'utf8' })
  .trim()
  .split('\n')
  .map(JSON.parse);

let failed = 0;
species.forEach((entry, index) =>
  types.forEach((type) => {
    const expected = Dex.getImmunity(type.name, entry)
      ? 2 ** Dex.getEffectiveness(type.name, entry)
      : 0;
    const actual = answers[index].multipliers[type.id];
    if (actual === expected) return;
    failed += 1;
    console.log(`${type.name} against ${entry.name}: ${actual}, expected ${expected}`);
  }),
);
console.log(`${species.length * types.length - failed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
