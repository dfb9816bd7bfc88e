// Answers a question by playing it in @pkmn/sim, under the rules that `pdx` gives a calc: the
// defender never moves, the attacker's HP never changes, and what is written of the field lasts.
import { Dex } from '@pkmn/sim';
import { lineOf } from './line.js';
import { open } from './opening.js';

/** How many uses of the move `pdx` looks ahead. */
export const USES = 9;

const ONLY_ON_ENTRY = ['Fake Out', 'First Impression'];

/** These fail unless something else has happened in the battle, and a calc takes it that it has. */
const TAKEN_TO_WORK = [...ONLY_ON_ENTRY, 'Belch', 'Last Resort', 'Snore', 'Upper Hand'];

/** With `isPlain`, the move keeps its type, power and flags, and loses every rule of its own. */
function activeMove({ name, hits, critical, isPlain }) {
  let move = Dex.getActiveMove(name);
  if (isPlain) {
    const { type, category, basePower, flags, target, secondaries, willCrit } = move;
    const priority = Math.max(move.priority, 0);
    const kept = { type, category, basePower, flags, target, priority, secondaries, willCrit };
    move = Object.assign(Dex.getActiveMove('Tackle'), kept);
  }
  if (hits) move.multihit = hits;
  if (critical) move.willCrit = true;
  if (TAKEN_TO_WORK.includes(name)) delete move.onTry;
  if (name === 'Shell Trap') delete move.onTryMove;
  // Future Sight and Doom Desire land at once, and their two turns of waiting come afterwards.
  if (move.flags.futuremove) Object.assign(move, { onTry: undefined, ignoreImmunity: false });
  return move;
}

/** A battle in which the attacker uses one move again and again. */
class Duel {
  /** The damage of each hit, in a list for each use so far. */
  uses = [];
  hasFainted = false;
  attackerHasFainted = false;
  /** The first turn in which the attacker may move again. */
  readyAt = 0;

  constructor(question, roll, luck) {
    Object.assign(this, { question }, open(question, roll, luck));
    this.#steadyAttacker();
    this.#restrainDefender();
    this.#recordHits();
  }

  #on(event, priority, handler) {
    this.battle.onEvent(event, this.battle.format, priority, handler);
  }

  #steadyAttacker() {
    const { battle, attacker, defender } = this;
    attacker.damage = attacker.heal = () => 0;
    attacker.deductPP = () => 1;
    attacker.faint = () => {
      this.attackerHasFainted = true;
    };
    battle.getRandomTarget = (user) => (user === attacker ? defender : attacker);
    this.#on('TryHit', 100, (target) => (target === defender ? undefined : null));
    // The first use needs no turn to charge. A Power Herb comes before this, and is used up.
    this.#on('ChargeMove', -100, () => this.uses.length > 1);
  }

  #restrainDefender() {
    const { battle, attacker, defender } = this;
    const isReady = () => !this.attackerHasFainted && battle.turn >= this.readyAt;
    // Its move is queued and then stopped, since Sucker Punch and Analytic look at the queue.
    this.#on('BeforeMove', 1000, (user) => user === attacker && isReady());
    // It stays in with 1 HP, so that the move's remaining hits are worked out too.
    defender.faint = () => {
      this.hasFainted = true;
      defender.hp = 1;
      defender.eatItem = () => false;
    };
  }

  #recordHits() {
    const { battle, attacker, defender, uses } = this;
    const useMove = battle.actions.useMove.bind(battle.actions);
    battle.actions.useMove = (move, ...rest) => {
      uses.push([]);
      const result = useMove(move, ...rest);
      const isCharging = move.flags.charge && attacker.volatiles[move.id];
      if (isCharging) uses.pop();
      if (move.flags.cantusetwice) this.readyAt = battle.turn + 2;
      if (ONLY_ON_ENTRY.includes(move.name) && !this.question.asWritten) this.readyAt = Infinity;
      if (move.flags.futuremove) this.readyAt = battle.turn + 3;
      return result;
    };
    const onHit = (record) => (damage, target, source, effect) => {
      if (target === defender && effect.effectType === 'Move') record(uses.at(-1), damage);
    };
    // Disguise and Ice Face end this event between the two handlers, which leaves the 0. Sturdy and
    // Focus Sash lower the damage only after both.
    this.#on('Damage', 100, onHit((hits) => hits.push(0)));
    this.#on('Damage', 0, onHit((hits, damage) => hits.splice(-1, 1, damage)));
  }

  /** Plays a turn. Returns whether the defender had fainted before the turn's end began. */
  playTurn() {
    const { battle, attacker, defender, question } = this;
    const { queue } = battle;
    if (question.field.helpingHand) attacker.addVolatile('helpinghand', attacker.side.active[1]);
    battle.updateSpeed();
    const choice = (pokemon, move, target) =>
      ({ choice: 'move', pokemon, move, targetLoc: pokemon.getLocOf(target) });
    queue.addChoice(choice(attacker, activeMove(question.move), defender));
    queue.addChoice(choice(defender, Dex.getActiveMove('Tackle'), attacker));
    queue.sort();
    let faintedInTime;
    battle.fieldEvent = (event) => {
      faintedInTime = this.hasFainted;
      delete battle.fieldEvent;
      battle.fieldEvent(event);
    };
    battle.turnLoop();
    return faintedInTime;
  }
}

/**
 * Plays up to `limit` uses with every roll at `roll` percent. Returns the first use's `hits`, the
 * defender's full `hp`, and for each use whether the defender has `fainted` once it has landed.
 * Returns nothing if Stealth Rock alone makes the defender faint.
 */
export function play(question, roll, limit, luck = {}) {
  const duel = new Duel(question, roll, luck);
  if (duel.battle.ended || !duel.defender.hp) return undefined;
  const hp = duel.defender.maxhp;
  const fainted = [];
  // With Truant, a move that must charge is never used a second time.
  for (let turn = 0; fainted.length < limit && turn < 4 * limit; turn += 1) {
    const [usesBefore, hadFainted] = [duel.uses.length, duel.hasFainted];
    const isOver = duel.attackerHasFainted;
    const hasFainted = duel.playTurn();
    if (duel.uses.length === usesBefore && !isOver) continue;
    // Where the move does nothing, as a second Fling does, and the defender faints from sand or
    // poison, no number of uses can be said to KO.
    if (hadFainted && (isOver || duel.uses.at(-1).length === 0)) break;
    fainted.push(...Array(hasFainted ? limit - fainted.length : 1).fill(hasFainted));
  }
  return { hits: duel.uses[0].length > 0 ? duel.uses[0] : [0], hp, fainted };
}

/**
 * The answer at the lowest and the highest roll, or nothing if the first use turns on a speed tie.
 * `fainted` has such a pair for each use, up to `limit` or the first that turns on a tie.
 */
export function ask(question, limit = USES) {
  const luck = {};
  const atBothRolls = (luck) => [85, 100].map((roll) => play(question, roll, limit, luck));
  const [low, high] = atBothRolls(luck);
  if (!low) return undefined;
  const [otherLow, otherHigh] = luck.wasUsed ? atBothRolls({ takesLast: true }) : [low, high];
  if (!otherLow || `${low.hits} ${high.hits}` !== `${otherLow.hits} ${otherHigh.hits}`) {
    return undefined;
  }
  const isSure = (one, other, use) => use in one.fainted && one.fainted[use] === other.fainted[use];
  const fainted = [];
  for (let use = 0; isSure(low, otherLow, use) && isSure(high, otherHigh, use); use += 1) {
    fainted.push([low.fainted[use], high.fainted[use]]);
  }
  const sum = (hits) => hits.reduce((total, hit) => total + hit);
  return {
    line: lineOf(question),
    min: sum(low.hits),
    max: sum(high.hits),
    hits: low.hits.map((hit, index) => [hit, high.hits[index]]),
    hp: low.hp,
    fainted,
  };
}
