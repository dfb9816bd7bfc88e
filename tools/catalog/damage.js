// How a move's damage depends on the target's types.

/** Showdown works their damage out in code, which the package leaves out. */
const COMPUTED_DAMAGE = [
  'Bide',
  'Comeuppance',
  'Counter',
  'Endeavor',
  'Final Gambit',
  'Metal Burst',
  'Mirror Coat',
  "Nature's Madness",
  'Psywave',
  'Ruination',
  'Super Fang',
];

/** A variant of `catalog::Damage`. A one-hit KO is followed by the type that it spares, if any. */
export function damageOf(move) {
  if (move.category === 'Status') return 'ByChart';
  if (move.ohko) return move.ohko === true ? 'Knockout' : `Knockout ${move.ohko}`;
  if (move.damage || COMPUTED_DAMAGE.includes(move.name)) return 'Fixed';
  if (move.struggleRecoil) return 'Typeless';
  // Bide and Future Sight have a plain `true`, which is about the turn before they hit.
  if (move.ignoreImmunity[move.type]) return 'PastImmunity';
  if (move.basePower === 0 && !/power/i.test(move.shortDesc) && move.name !== 'Beat Up') {
    throw new Error(`${move.name} has no power: say in damage.js whether its damage is fixed`);
  }
  return 'ByChart';
}
