// Seeded random questions: any species, ability, item and move with any other.
import { Dex } from '@pkmn/sim';

/** `pdx` refuses these moves, because their damage depends on something that no calc says. */
const REFUSED = new Set([
  'Beat Up', 'Comeuppance', 'Counter', 'Fissure', 'Guillotine', 'Horn Drill', 'Metal Burst',
  'Mirror Coat', 'Present', 'Sheer Cold', 'Spit Up',
  // These are from earlier games.
  'Bide', 'Magnitude', 'Natural Gift', 'Nihil Light', 'Pika Papow', 'Psywave', 'Sky Drop',
  'Spectral Thief', 'Synchronoise', 'Trump Card', 'Veevee Volley',
]);

export const isRefused = (move) => REFUSED.has(move);

const current = (table) => table.all().filter((entry) => entry.num > 0 && !entry.isNonstandard);
const names = (entries) => entries.map((entry) => entry.name);

/** Whether an ability or item acts as its holder comes in, or reacts to a change of stage. */
const bearsOnEntry = (effect) =>
  Object.keys(effect).some((key) => /^on(Start|SwitchIn|\w*(Try|Change|After\w*)Boost)$/.test(key));

/** No other species can come by these, and the simulator makes them do nothing for another. */
const isBoundToSpecies = ({ name }) => /^(Embody Aspect|Tera Shell)/.test(name);
const ABILITIES = current(Dex.abilities).filter((ability) => !isBoundToSpecies(ability));

export const POOLS = {
  // `inBattleForm` gives a side its Tera form, so those are not drawn.
  species: names(current(Dex.species)).filter((name) => !/-(Tera|Stellar)$/.test(name)),
  abilities: names(ABILITIES),
  items: names(current(Dex.items)),
  moves: names(current(Dex.moves).filter((move) => move.category !== 'Status')).filter(
    (name) => !isRefused(name),
  ),
  weathers: ['Sun', 'Rain', 'Sand', 'Snow'],
};
const ENTRY_ABILITIES = names(ABILITIES.filter(bearsOnEntry));
const ENTRY_ITEMS = [...names(current(Dex.items).filter(bearsOnEntry)), 'Flame Orb', 'Toxic Orb'];
const NATURES = Dex.natures.all().map(({ name, plus, minus }) => ({ name, plus, minus }));
const TERA_TYPES = names(Dex.types.all());
const STATS = Dex.stats.ids();
/** These moves fail for any other species, which cannot learn them either. */
const ONLY_USERS = {
  'Aura Wheel': { species: 'Morpeko' },
  'Hyperspace Fury': { species: 'Hoopa-Unbound' },
};
const ALLIES = {
  attacker: ['Battery', 'Power Spot', 'Steely Spirit', 'Flower Gift'],
  defender: ['Friend Guard', 'Flower Gift'],
};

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

/** Makes a side's form, item, ability and Tera type agree, where the games tie them together. */
function inBattleForm(side, asWritten) {
  const drawn = Dex.species.get(side.species);
  const item = Dex.items.get(side.item);
  const byItem = Dex.species.get(item.forcedForme ?? item.itemUser?.[0]);
  const isItsItem = byItem.baseSpecies === drawn.baseSpecies && byItem.requiredItems;
  let species = isItsItem ? byItem : drawn;
  let { ability } = side;
  const teraType = side.teraType && (species.requiredTeraType ?? side.teraType);
  if (species.baseSpecies === 'Terapagos') {
    if (asWritten) species = Dex.species.get(`Terapagos-${teraType ? 'Stellar' : 'Terastal'}`);
    ability = species.abilities[0];
  } else if (species.baseSpecies === 'Ogerpon' && teraType && asWritten) {
    species = Dex.species.get(`Ogerpon-${species.forme || 'Teal'}-Tera`);
    ability = species.abilities[0];
  }
  // On a first turn, an ability of Ruin that the species cannot have would be read as an ally's.
  if (!asWritten && ability.endsWith(' of Ruin')) ability = species.abilities[0];
  const held = species.requiredItems?.[0] ?? side.item;
  return { ...side, species: species.name, item: held, ability, teraType };
}

function fullHp({ species, level, evs, ivs }) {
  const { baseStats, maxHP } = Dex.species.get(species);
  const points = 2 * baseStats.hp + (ivs.hp ?? 31) + Math.floor((evs.hp ?? 0) / 4);
  return maxHP ?? Math.floor((points * level) / 100) + level + 10;
}

function drawSide(dice, pools, asWritten, fixed) {
  const some = (count, stats, value) =>
    Object.fromEntries(Array.from({ length: count }, () => [dice.pick(stats), value()]));
  const species = fixed.species ?? dice.pick(pools.species);
  const own = Object.values(Dex.species.get(species).abilities);
  const drawn = {
    species,
    // An even draw would hardly ever bring two entry effects together, or give a species an ability
    // that works for it alone.
    ability: dice.pick(dice.pick([pools.abilities, pools.abilities, ENTRY_ABILITIES, own])),
    item: dice.oneIn(10) ? undefined : (dice.oneIn(5, ENTRY_ITEMS) ?? dice.pick(pools.items)),
    nature: dice.pick(NATURES),
    evs: some(2, STATS, () => dice.pick([4, 100, 172, 252])),
    ivs: some(dice.below(2), STATS, () => dice.below(31)),
    boosts: some(dice.pick([0, 0, 1, 2]), STATS.slice(1), () => dice.pick([-6, -2, -1, 1, 2, 6])),
    teraType: dice.oneIn(4, TERA_TYPES),
    status: dice.oneIn(4, ['brn', 'par', 'psn']),
    ...fixed,
  };
  const side = inBattleForm(drawn, asWritten);
  // Nobody has both a lowered stage and a White Herb that is still unused.
  if (side.item === 'White Herb') {
    side.boosts = Object.fromEntries(Object.entries(side.boosts).filter(([, by]) => by > 0));
  }
  if (side.ability === 'Supreme Overlord') side.alliesFainted = dice.below(6);
  // Terapagos gains HP as it changes form, so a written HP could mean two things.
  if (dice.oneIn(4) && !species.startsWith('Terapagos')) side.hp ??= 1 + dice.below(fullHp(side));
  return side;
}

/** `fixed` may settle `asWritten`, and parts of the `attacker`, `defender`, `move` and `field`. */
export function draw(dice, pools = POOLS, fixed = {}) {
  const asWritten = fixed.asWritten ?? Boolean(dice.oneIn(4));
  const level = dice.pick([5, 50, 50, 100, 100]);
  const name = fixed.move?.name ?? dice.pick(pools.moves);
  const { multihit } = Dex.moves.get(name);
  const doubles = dice.oneIn(3);
  const [attacker, defender] = ['attacker', 'defender'].map((role) =>
    drawSide(dice, pools, asWritten, {
      level: dice.oneIn(20, [37, 50, 100]) ?? level,
      ally: doubles && dice.oneIn(4, ALLIES[role]),
      ...(role === 'attacker' && ONLY_USERS[name]),
      ...fixed[role],
    }),
  );
  // A line that names an ally's ability says that it is at work, which it could not be here.
  if ([attacker.ability, defender.ability].includes('Neutralizing Gas')) {
    attacker.ally = defender.ally = undefined;
  }
  if (name === 'Last Respects') attacker.alliesFainted = dice.below(6);
  if (attacker.ability === 'Rivalry' || defender.ability === 'Rivalry') {
    for (const side of [attacker, defender]) {
      if (!Dex.species.get(side.species).gender) side.gender = dice.pick(['M', 'F']);
    }
  }
  return {
    attacker,
    defender,
    move: {
      name,
      hits: Array.isArray(multihit) ? 2 + dice.below(4) : multihit,
      critical: dice.oneIn(12),
    },
    field: {
      weather: dice.oneIn(2, pools.weathers),
      terrain: dice.oneIn(2, ['Electric', 'Grassy', 'Misty', 'Psychic']),
      screen: dice.oneIn(6, ['Reflect', 'Light Screen', 'Aurora Veil']),
      doubles,
      helpingHand: doubles && dice.oneIn(4),
      stealthRock: defender.species.startsWith('Terapagos') ? undefined : dice.oneIn(12),
      ...fixed.field,
    },
    asWritten,
  };
}
