// Seeded random questions: any species, ability, item and move with any other.
import { Dex } from '@pkmn/dex';
import { AILMENTS, LABELS, SCREENS, games, pokemonOf } from './oracle.js';

/** The oracle answers 0 for these, and `pdx` either refuses them or knows better. */
const UNANSWERED = new Set(
  'Beat Up,Comeuppance,Counter,Endeavor,Fissure,Guillotine,Horn Drill,Metal Burst,Mirror Coat,Present,Ruination,Sheer Cold,Spit Up,Super Fang'.split(','),
);

const current = (table) => table.all().filter((entry) => entry.num > 0 && !entry.isNonstandard);
const names = (entries) => [...entries].map((entry) => entry.name);

export const POOLS = {
  species: names(current(Dex.species).filter((entry) => games.species.get(entry.id))),
  abilities: names(current(Dex.abilities)),
  items: names(current(Dex.items)),
  moves: names(current(Dex.moves).filter((move) => move.category !== 'Status')).filter(
    (name) => !UNANSWERED.has(name),
  ),
  weathers: ['Sun', 'Rain', 'Sand', 'Snow'],
};
const NATURES = names(games.natures);
const TERA_TYPES = names(Dex.types.all());
const STATS = Object.keys(LABELS);

/** Marsaglia's xorshift, which is plenty for drawing cases. */
export class Dice {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  }

  below(limit) {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return Math.floor(((this.state >>> 0) / 2 ** 32) * limit);
  }

  pick = (list) => list[this.below(list.length)];

  /** One of `list`, once in so many times. */
  oneIn = (times, list = [true]) => (this.below(times) === 0 ? this.pick(list) : undefined);
}

function drawSide(dice, level, pools, fixed) {
  const some = (count, stats, value) =>
    Object.fromEntries(Array.from({ length: count }, () => [dice.pick(stats), value()]));
  const side = {
    species: dice.pick(pools.species),
    level,
    ability: dice.pick(pools.abilities),
    item: dice.below(10) > 0 ? dice.pick(pools.items) : undefined,
    nature: dice.pick(NATURES),
    evs: some(2, STATS, () => dice.pick([4, 100, 172, 252])),
    ivs: some(dice.below(2), STATS, () => dice.below(31)),
    boosts: some(dice.pick([0, 0, 1, 2]), STATS.slice(1), () => dice.pick([-6, -2, -1, 1, 2, 6])),
    teraType: dice.oneIn(4, TERA_TYPES),
    status: dice.oneIn(4, Object.keys(AILMENTS)),
    ...fixed,
  };
  if (side.ability === 'Supreme Overlord') side.alliesFainted = dice.below(6);
  if (dice.oneIn(4)) side.curHP = 1 + dice.below(pokemonOf(side).maxHP());
  return side;
}

/** `fixed` may settle parts of the `attacker`, the `defender`, the `move` and the `field`. */
export function draw(dice, pools = POOLS, fixed = {}) {
  const level = dice.pick([5, 50, 50, 100, 100]);
  const name = fixed.move?.name ?? dice.pick(pools.moves);
  const { multihit } = Dex.moves.get(name);
  const doubles = dice.oneIn(3);
  return {
    attacker: drawSide(dice, level, pools, fixed.attacker),
    defender: drawSide(dice, level, pools, fixed.defender),
    move: {
      name,
      hits: Array.isArray(multihit) ? 2 + dice.below(4) : multihit,
      critical: dice.oneIn(12),
    },
    field: {
      weather: dice.oneIn(2, pools.weathers),
      terrain: dice.oneIn(2, ['Electric', 'Grassy', 'Misty', 'Psychic']),
      screen: dice.oneIn(6, Object.keys(SCREENS)),
      doubles,
      helpingHand: doubles && dice.oneIn(4),
      stealthRock: dice.oneIn(12),
      ...fixed.field,
    },
  };
}
