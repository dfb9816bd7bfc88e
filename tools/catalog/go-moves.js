// Pokémon GO's moves, with their figures in raids and trainer battles, and who learns them.
import { Dex } from '@pkmn/dex';
import { entries } from './masterfile.js';

/** Max Moves, Mega special moves, and leftovers that nothing learns. */
const NOT_PLAYED = /VN_BM_|^TEMP_EVOLUTION|_BLASTOISE$|^WRAP_|^GULP_MISSILE/;
/** The one-hit KOs have such a power, and are not in the game. */
const PLACEHOLDER_POWER = 9000;
/** Moves that come in several types, which the game shows under one name. */
const TYPED = /^(WEATHER_BALL|TECHNO_BLAST|AURA_WHEEL)_(\w+)$/;
/** Moves that the game gives at events, and that no entry lists. */
const EVENT_MOVES = { 'Dialga-Origin': ['ROAR_OF_TIME'], 'Palkia-Origin': ['SPACIAL_REND'] };

export const capitalized = (word) => word[0] + word.slice(1).toLowerCase();
export const typeOf = (id) => capitalized(id.replace('POKEMON_TYPE_', ''));

/** The move's name, and the name that the game shows for it. */
function namesOf(id) {
  const [, stem, variant] = id.match(TYPED) ?? [];
  const plusses = '+'.repeat(id.split('_PLUS').length - 1);
  const move = Dex.moves.get((stem ?? id).replace(/_FAST$|(_PLUS)+$/, '').replace('VICE', 'VISE'));
  if (!move.exists) throw new Error(`GO's move ${id} has no name`);
  const family = move.name + plusses;
  return { name: variant ? `${family} ${capitalized(variant)}` : family, family };
}

/**
 * A move's power, energy and turns in trainer battles, and then its changes to its user's Attack and
 * Defense stage and to the target's. Only a change that is certain counts.
 */
function trainerFigures({ power = 0, energyDelta = 0, durationTurns = 0, buffs = {} }) {
  const certain = buffs.buffActivationChance === 1 ? buffs : {};
  const stages = ['attacker', 'target'].flatMap((who) =>
    ['Attack', 'Defense'].map((stat) => certain[`${who}${stat}StatStageChange`] ?? 0),
  );
  return [power, Math.abs(energyDelta), durationTurns + 1, ...stages];
}

/** The moves by id, in alphabetical order. */
export function goMoves() {
  const inCombat = new Map(entries('combat-move').map((it) => [it.uniqueId, trainerFigures(it)]));
  const moves = entries('move-settings')
    .filter(({ movementId, power = 0 }) => !NOT_PLAYED.test(movementId) && power < PLACEHOLDER_POWER)
    .map(({ movementId: id, pokemonType, power = 0, energyDelta = 0, durationMs }) => ({
      id,
      ...namesOf(id),
      type: typeOf(pokemonType),
      isFast: id.endsWith('_FAST'),
      power,
      energy: Math.abs(energyDelta),
      // A raid runs in turns of half a second.
      turns: Math.round(durationMs / 500),
      trainer: inCombat.get(id) ?? [],
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return new Map(moves.map((move) => [move.id, move]));
}

/** The moves that a change into this form teaches, as the other forms' entries tell. */
function signatureMoves(form, all) {
  return all
    .flatMap(({ formChange = [] }) => formChange)
    .filter(({ availableForm = [] }) => availableForm.includes(form))
    .flatMap(({ moveReassignment }) => moveReassignment?.cinematicMoves ?? [])
    .flatMap(({ replacementMoves }) => replacementMoves);
}

/** Each move's id with how it is had, by the easiest way. `all` is every entry's settings. */
export function movepool(name, settings, all) {
  const bySource = {
    Tm: [settings.quickMoves, settings.cinematicMoves],
    FormChange: signatureMoves(settings.form, all),
    Elite: [settings.eliteQuickMove, settings.eliteCinematicMove],
    Event: [settings.nonTmCinematicMoves, EVENT_MOVES[name]],
    Shadow: [settings.shadow?.shadowChargeMove],
    Purified: [settings.shadow?.purifiedChargeMove],
  };
  const pool = new Map();
  for (const [source, ids] of Object.entries(bySource)) {
    for (const id of ids.flat()) if (id && !pool.has(id)) pool.set(id, source);
  }
  return pool;
}
