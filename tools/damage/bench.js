// The side of @smogon/calc in `cargo bench --bench rivals -- damage`.
// Usage: node bench.js draw COUNT    writes calcs.json, and the same as lines in calcs.pdx
//        node bench.js answer FILE   prints the range and the chance to KO of each
import { readFileSync, writeFileSync } from 'node:fs';
import calc from '@smogon/calc';

const games = calc.Generations.get(9);

/** The calculator's switch for an ally's ability or a screen, such as `isFriendGuard`. */
const switchFor = (name) => name && { [`is${name.replace(' ', '')}`]: true };

const pokemonOf = (side) =>
  new calc.Pokemon(games, side.species, {
    ...side,
    nature: side.nature.name,
    curHP: side.hp,
    boostedStat: 'auto',
  });

function answer({ attacker, move, defender, field }) {
  const { weather, terrain, screen, doubles, helpingHand, stealthRock } = field;
  const result = calc.calculate(
    games,
    pokemonOf(attacker),
    pokemonOf(defender),
    new calc.Move(games, move.name, { ...move, isCrit: move.critical }),
    new calc.Field({
      gameType: doubles ? 'Doubles' : 'Singles',
      weather,
      terrain,
      attackerSide: { isHelpingHand: helpingHand, ...switchFor(attacker.ally) },
      defenderSide: { isSR: stealthRock, ...switchFor(screen), ...switchFor(defender.ally) },
    }),
  );
  // The calculator throws if it is asked to describe no damage.
  return result.range()[1] > 0 ? result.desc() : 'no damage';
}

async function writeQuestions(count) {
  // These load the simulator, which must not count against the calculator's time to start.
  const { Dice, POOLS, draw } = await import('./questions.js');
  const { lineOf } = await import('./line.js');
  const species = POOLS.species.filter((name) => games.species.get(calc.toID(name)));
  const [dice, pools] = [new Dice(1), { ...POOLS, species }];
  const questions = Array.from({ length: count }, () => draw(dice, pools, { asWritten: false }));
  writeFileSync('calcs.json', JSON.stringify(questions));
  writeFileSync('one.json', JSON.stringify(questions.slice(0, 1)));
  writeFileSync('calcs.pdx', questions.map((question) => `damage ${lineOf(question)}\n`).join(''));
}

const [mode, argument] = process.argv.slice(2);
if (mode === 'draw') await writeQuestions(Number(argument));
else console.log(JSON.parse(readFileSync(argument, 'utf8')).map(answer).join('\n'));
