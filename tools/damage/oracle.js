// Asks @smogon/calc, and writes the same question as a line for `pdx`.
import calc from '@smogon/calc';

export const games = calc.Generations.get(9);
export const LABELS = { hp: 'HP', atk: 'Atk', def: 'Def', spa: 'SpA', spd: 'SpD', spe: 'Spe' };
export const AILMENTS = { brn: 'burned', par: 'paralyzed', psn: 'poisoned' };
export const SCREENS = {
  isReflect: 'Reflect',
  isLightScreen: 'Light Screen',
  isAuroraVeil: 'Aurora Veil',
};

export const pokemonOf = (side) =>
  new calc.Pokemon(games, side.species, { ...side, boostedStat: 'auto' });

export function ask({ attacker, move, defender, field }) {
  const { weather, terrain, screen, doubles, helpingHand, stealthRock } = field;
  return calc.calculate(
    games,
    pokemonOf(attacker),
    pokemonOf(defender),
    new calc.Move(games, move.name, { ...move, isCrit: move.critical }),
    new calc.Field({
      gameType: doubles ? 'Doubles' : 'Singles',
      weather,
      terrain,
      attackerSide: { isHelpingHand: helpingHand },
      defenderSide: { isSR: stealthRock, ...(screen && { [screen]: true }) },
    }),
  );
}

/** Sixteen rolls for each hit. The oracle gives fixed damage as one number. */
export function hitsOf({ damage }) {
  const isOneHit = !Array.isArray(damage) || (damage.length === 16 && !Array.isArray(damage[0]));
  return (isOneHit ? [damage] : damage).map((hit) => (hit.length ? hit : Array(16).fill(hit)));
}

function wordsOf(side) {
  const nature = games.natures.get(calc.toID(side.nature));
  const markOf = (stat) =>
    nature.plus === nature.minus ? '' : ({ [nature.plus]: '+', [nature.minus]: '-' }[stat] ?? '');
  const spread = Object.keys(LABELS)
    .filter((stat) => side.evs[stat] || markOf(stat) || stat in side.ivs)
    .map((stat) => {
      const ivs = stat in side.ivs ? ` ${side.ivs[stat]} IVs` : '';
      return `${side.evs[stat] ?? 0}${markOf(stat)} ${LABELS[stat]}${ivs}`;
    });
  return [
    side.level < 100 && `Lvl ${side.level}`,
    spread.join(' / '),
    side.item,
    side.ability,
    AILMENTS[side.status],
    side.alliesFainted && `${side.alliesFainted} allies fainted`,
    side.teraType && `Tera ${side.teraType}`,
    side.species.normalize('NFC'),
    ...Object.entries(side.boosts).map(([stat, by]) => `at ${by > 0 ? '+' : ''}${by} ${LABELS[stat]}`),
    side.curHP && `at ${side.curHP} HP`,
  ];
}

export const lineOf = ({ attacker, move, defender, field }) =>
  [
    ...wordsOf(attacker),
    field.helpingHand && 'Helping Hand',
    move.name,
    move.hits && `(${move.hits} hits)`,
    'vs.',
    ...wordsOf(defender),
    field.weather && `in ${field.weather}`,
    field.terrain && `in ${field.terrain} Terrain`,
    field.screen && `through ${SCREENS[field.screen]}`,
    field.doubles && 'in Doubles',
    move.critical && 'on a critical hit',
    field.stealthRock && 'after Stealth Rock',
  ]
    .filter(Boolean)
    .join(' ');

/** In the shape of `pdx --json`, but for `ko`, which is the oracle's own sentence. */
export function caseOf(question) {
  const result = ask(question);
  const [rolls, ...later] = hitsOf(result);
  return {
    line: lineOf(question),
    rolls,
    ...(later.length > 0 && { later }),
    hp: result.defender.maxHP(),
    ko: rolls[15] > 0 ? result.kochance().text : '',
  };
}
