// Writes a question as the line that asks `pdx` the same.

const STATS = { hp: 'HP', atk: 'Atk', def: 'Def', spa: 'SpA', spd: 'SpD', spe: 'Spe' };
const STATUSES = { brn: 'burned', par: 'paralyzed', psn: 'poisoned' };
const GENDERS = { M: 'male', F: 'female' };

function spreadOf({ nature, evs, ivs }) {
  const marks = { [nature.plus]: '+', [nature.minus]: '-' };
  return Object.entries(STATS)
    .filter(([stat]) => evs[stat] || marks[stat] || stat in ivs)
    .map(([stat, label]) => {
      const iv = stat in ivs ? ` ${ivs[stat]} IVs` : '';
      return `${evs[stat] ?? 0}${marks[stat] ?? ''} ${label}${iv}`;
    })
    .join(' / ');
}

const stageOf = ([stat, by]) => `at ${by > 0 ? '+' : ''}${by} ${STATS[stat]}`;

const wordsOf = (side, showsLevel) => [
  showsLevel && `Lvl ${side.level}`,
  spreadOf(side),
  side.item,
  side.ability,
  STATUSES[side.status],
  side.alliesFainted && `${side.alliesFainted} allies fainted`,
  side.teraType && `Tera ${side.teraType}`,
  GENDERS[side.gender],
  side.species.normalize('NFC'),
  ...Object.entries(side.boosts).map(stageOf),
  side.hp && `at ${side.hp} HP`,
];

function allyOf({ ally }) {
  if (!ally) return undefined;
  return ['Battery', 'Power Spot'].includes(ally) ? `${ally} boosted` : `with an ally's ${ally}`;
}

export function lineOf({ attacker, move, defender, field, asWritten }) {
  const levelsDiffer = attacker.level !== defender.level;
  return [
    ...wordsOf(attacker, levelsDiffer || attacker.level < 100),
    field.helpingHand && 'Helping Hand',
    allyOf(attacker),
    move.name,
    move.hits && `(${move.hits} hits)`,
    'vs.',
    // On a first turn, the attacker's level counts for both.
    ...wordsOf(defender, levelsDiffer || (asWritten && defender.level < 100)),
    allyOf(defender),
    field.weather && `in ${field.weather}`,
    field.terrain && `in ${field.terrain} Terrain`,
    field.screen && `through ${field.screen}`,
    field.doubles && 'in Doubles',
    move.critical && 'on a critical hit',
    field.stealthRock && 'after Stealth Rock',
    asWritten && 'as written',
  ]
    .filter(Boolean)
    .join(' ');
}
