// The facts that the damage formula needs, as rows for the tables.
import { Dex } from '@pkmn/dex';
import { displayName } from './names.js';

const STAGES = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'];

/** Showdown gives Sheer Force its boost on these in code, which the package leaves out. */
const HIDDEN_SECONDARY = ['Electro Shot', 'Order Up'];

/** The variants of `catalog::Flag`, and which moves have each. */
const FLAGS = {
  Contact: (move) => move.flags.contact,
  Punch: (move) => move.flags.punch,
  Bite: (move) => move.flags.bite,
  Bullet: (move) => move.flags.bullet,
  Sound: (move) => move.flags.sound,
  Pulse: (move) => move.flags.pulse,
  Slicing: (move) => move.flags.slicing,
  Wind: (move) => move.flags.wind,
  Spread: (move) => move.target.startsWith('allAdjacent'),
  Secondary: (move) => move.secondaries || HIDDEN_SECONDARY.includes(move.name),
  Recoil: (move) => move.recoil || move.hasCrashDamage,
  Drain: (move) => move.drain,
  Priority: (move) => move.priority > 0,
  AlwaysCritical: (move) => move.willCrit,
  IgnoresStages: (move) => move.ignoreDefensive,
  IgnoresAbility: (move) => move.ignoreAbility,
  AgainstDefense: (move) => move.overrideDefensiveStat === 'def',
  Binds: (move) => move.volatileStatus === 'partiallytrapped',
  TwoTurns: (move) => move.flags.charge || move.flags.recharge || move.flags.cantusetwice,
  Sacrifice: (move) => move.selfdestruct,
};

const yes = (flag) => (flag ? 'yes' : '');
const stages = (boosts) => STAGES.map((stat) => boosts?.[stat] ?? 0).join(' ');
const isOfGames = (entry) => entry.num > 0 && !['CAP', 'Custom'].includes(entry.isNonstandard);

/** The fewest and the most hits. A move that checks its accuracy for each may stop at any. */
function hitsOf({ multihit = 1, multiaccuracy }) {
  return Array.isArray(multihit) ? multihit : [multiaccuracy ? 1 : multihit, multihit];
}

export function moveRow(move) {
  const sure = move.secondaries?.find((secondary) => secondary.chance === 100);
  const own = move.self?.chance ? undefined : (move.self ?? move.selfBoost ?? sure?.self);
  return [
    move.name,
    Object.keys(FLAGS)
      .filter((flag) => FLAGS[flag](move))
      .join(' '),
    hitsOf(move).join(' '),
    stages(own?.boosts),
    stages(sure?.boosts),
  ];
}

/** `looks` are the names, beside its spellings, of the forms that this entry stands for. */
export const speciesRow = (entry, looks) => [
  displayName(entry.name),
  Math.round(entry.weightkg * 10),
  entry.gender,
  yes(entry.nfe),
  looks.map(displayName).join(','),
];

export const abilityRows = () =>
  Dex.abilities
    .all()
    .filter(isOfGames)
    .map(({ name, flags }) => [name, yes(flags.breakable), yes(flags.cantsuppress)]);

/** The package leaves Flower Sweet's out. It is that of the other Sweets. */
const flingPower = (item) => item.fling?.basePower ?? (item.name === 'Flower Sweet' ? 10 : 0);

/** Each item, with the forms among `species` that must hold it. */
export const itemRows = (species) =>
  Dex.items
    .all()
    .filter((item) => isOfGames(item) && !/^(TR\d|Berry$)/.test(item.name))
    .map((item) => [
      item.name,
      yes(!item.isNonstandard),
      yes(item.isBerry),
      flingPower(item),
      species
        .filter((entry) => !item.zMove && entry.requiredItems?.includes(item.name))
        .map((entry) => displayName(entry.name))
        .join(','),
    ]);

/** The Z-Moves and Max Moves, which the catalog knows only by name. */
export const gimmickMoveRows = () =>
  Dex.moves
    .all()
    .filter((move) => isOfGames(move) && (move.isZ || move.isMax))
    .map((move) => [move.name]);
