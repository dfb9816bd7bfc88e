// What a Pokémon can become in Pokémon GO, and what that costs.
import { idOf, megasOf, nameOf } from './go-forms.js';
import { capitalized } from './go-moves.js';
import { entries, field } from './masterfile.js';

const FIRST_XL_LEVEL = 40;

/** An entry's evolutions. Zygarde's changes of form are written as evolutions, and are left out. */
function ownEvolutions({ pokemonId, evolutionBranch = [] }, find) {
  return evolutionBranch
    .filter(({ evolution }) => evolution && evolution !== pokemonId)
    .map(({ evolution, form, candyCost = 0, candyCostPurified, genderRequirement }) => ({
      into: (form && nameOf(form, find)) ?? nameOf(evolution, find),
      candy: candyCost,
      purifiedCandy: candyCostPurified ?? candyCost,
      gender: genderRequirement ? capitalized(genderRequirement) : '',
    }));
}

/** What an entry evolves into in any of its looks: only Deerling's seasons have a branch. */
export function evolutions(settings, all, find) {
  if (settings.tempEvoId) return [];
  const isLook = (other) => other.pokemonId === settings.pokemonId && !nameOf(idOf(other), find);
  const isBare = !settings.form || settings.form.endsWith('_NORMAL');
  const branches = [settings, ...(isBare ? all.filter(isLook) : [])].flatMap((entry) =>
    ownEvolutions(entry, find),
  );
  // Litleo has a branch for each gender, and both lead to the catalog's one Pyroar.
  return [...new Set(branches.map(({ into }) => into))].map((name) => {
    const [first, ...others] = branches.filter(({ into }) => into === name);
    return others.every(({ gender }) => gender === first.gender) ? first : { ...first, gender: '' };
  });
}

export const megas = (settings, find) =>
  settings.tempEvoId ? [] : megasOf(settings, find).map(([name]) => name);

/** For each whole level, the dust of a half step, and its candy and XL candy; then Eternatus's. */
export function powerUpCosts() {
  const [eternatus, usual] = entries('pokemon-upgrades');
  if (!eternatus.templateId.endsWith('ETERNATUS')) throw new Error('the upgrades have changed');
  const candy = ({ candyCost, xlCandyCost }, level) =>
    level < FIRST_XL_LEVEL ? [candyCost[level - 1], 0] : [0, xlCandyCost[level - FIRST_XL_LEVEL]];
  return field('pokemon-upgrades/types.d.ts', 'stardustCost').map((dust, index) => [
    index + 1,
    dust,
    ...candy(usual, index + 1),
    ...candy(eternatus, index + 1),
  ]);
}
