// The simulator's battle, with chance, the players and the log taken out.
import { Battle, Dex } from '@pkmn/sim';

/** The names of all handlers of abilities, items, moves and conditions, such as `onAnyDamage`. */
const HANDLERS = new Set(
  ['Abilities', 'Items', 'Moves', 'Conditions']
    .flatMap((table) => Object.values(Dex.data[table]))
    .flatMap((effect) => Object.keys({ ...effect, ...effect.condition })),
);

/** The number of the side that a Pokémon, an action or a handler belongs to. */
const sideOf = (tied) => (tied.effectHolder ?? tied).side?.n ?? 0;

/**
 * Nothing happens that has a chance below 100%, and every roll is `roll` percent. Where one of
 * several things must happen, as at a speed tie, `luck.takesLast` picks, and `luck.wasUsed` is set.
 */
export class FixedBattle extends Battle {
  constructor(isDoubles, roll, luck) {
    super({ formatid: isDoubles ? 'gen9doublescustomgame' : 'gen9customgame', seed: '1,2,3,4' });
    Object.assign(this, { roll, luck });
    // A custom game turns off the games' 16-bit and 32-bit arithmetic.
    this.trunc = Dex.trunc;
    this.prng.shuffle = (list, start, end) => {
      const order = this.#either(1, -1);
      const tied = list.slice(start, end).sort((a, b) => order * (sideOf(a) - sideOf(b)));
      list.splice(start, end - start, ...tied);
    };
    this.onEvent('Accuracy', this.format, () => true);
    // These two raise a random stat, so each rise has a chance below 100%.
    this.onEvent('TryBoost', this.format, (boost, target, source, effect) =>
      ['Moody', 'Starf Berry'].includes(effect?.name) ? {} : boost,
    );
  }

  #either(first, last) {
    this.luck.wasUsed ||= first !== last;
    return this.luck.takesLast ? last : first;
  }

  randomizer(damage) {
    return Math.floor((damage * this.roll) / 100);
  }

  randomChance(chances, outOf) {
    return chances >= outOf;
  }

  random(from, to) {
    if (to !== undefined) return this.#either(from, to - 1);
    // A secondary effect happens if a number below 100 is under its chance.
    return from === 100 ? 99 : 0;
  }

  sample(list) {
    return this.#either(list[0], list.at(-1));
  }

  /** Moves are queued directly, so no player is asked to choose. */
  makeRequest() {}

  /** Nobody reads the log. */
  add() {}

  /** Most of the simulator's time goes on looking for handlers that nothing has. */
  findPokemonEventHandlers(pokemon, name, key) {
    return key || HANDLERS.has(name) ? super.findPokemonEventHandlers(pokemon, name, key) : [];
  }
}
