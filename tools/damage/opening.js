// Sets a question up in the simulator, and plays it to the moment before the first move.
import { Dex, toID } from '@pkmn/sim';
import { FixedBattle } from './battle.js';

const WEATHERS = {
  Sun: 'sunnyday',
  Rain: 'raindance',
  Sand: 'sandstorm',
  Snow: 'snowscape',
  'Harsh Sunshine': 'desolateland',
  'Heavy Rain': 'primordialsea',
  'Strong Winds': 'deltastream',
};

/** All that the simulator may run as a Pokémon comes in, when a calc says `as written`. */
const ENTERS_AS_WRITTEN = new RegExp(
  `^(${[
    'Download|Embody Aspect.*|Forecast|Mimicry|Booster Energy|\\w+ Seed|Stealth Rock',
    // These do nothing on entry, but the simulator switches their lasting effect on there.
    'Protosynthesis|Quark Drive|Unnerve|As One.*|Supreme Overlord|Gluttony|Metronome',
  ].join('|')})$`,
);

function setOf({ species, level, ability, item, nature, evs, ivs, teraType, gender }) {
  const filled = (given, usual) =>
    Object.fromEntries(Dex.stats.ids().map((stat) => [stat, given[stat] ?? usual]));
  return {
    species,
    level,
    ability,
    item,
    teraType,
    nature: nature.name,
    gender: gender ?? (Dex.species.get(species).gender || 'M'),
    evs: filled(evs, 0),
    ivs: filled(ivs, 31),
    moves: ['Tackle'],
  };
}

const allyOf = ({ ally }) => ({
  species: ally === 'Flower Gift' ? 'Cherrim' : 'Mew',
  // Receiver does nothing here, and Trace passes it over.
  ability: ally ?? 'Receiver',
  moves: ['Tackle'],
});

/** An ally lends its ability and makes a move spread. It takes no other part. */
function sideline(ally, index) {
  ally.damage = () => 0;
  // Download adds up both foes' defences.
  ally.getStat = () => 0;
  ally.getActionSpeed = () => -1 - index;
}

/** Runs `action` while some of `object`'s methods are replaced. */
function replacing(object, methods, action) {
  Object.assign(object, methods);
  action();
  for (const name of Object.keys(methods)) delete object[name];
}

/** Lays the written weather and terrain. Returns the field's methods that would change them. */
function layField(battle, { weather, terrain }) {
  const refuse = () => false;
  if (weather) {
    battle.field.weather = WEATHERS[weather];
    battle.field.weatherState = battle.initEffectState({ id: battle.field.weather });
  }
  if (terrain) {
    battle.field.terrain = toID(`${terrain} Terrain`);
    battle.field.terrainState = battle.initEffectState({ id: battle.field.terrain });
  }
  return {
    ...(weather && { setWeather: refuse, clearWeather: refuse }),
    ...(terrain && { setTerrain: refuse, clearTerrain: refuse }),
  };
}

/** Stealth Rock hurts by the Tera type, as if the defender had terastallized before it came in. */
function layRocks(defender, teraType) {
  const { battle, side } = defender;
  side.sideConditions.stealthrock = battle.initEffectState({ id: 'stealthrock', target: side });
  const effectiveness = defender.runEffectiveness.bind(defender);
  defender.runEffectiveness = (move) => {
    if (move.id !== 'stealthrock') return effectiveness(move);
    const { terastallized } = defender;
    defender.terastallized = teraType;
    const steps = effectiveness(move);
    defender.terastallized = terastallized;
    return steps;
  };
}

function enterFirstTurn(battle, sides) {
  battle.turnLoop();
  for (const [pokemon] of sides) {
    if (!pokemon.hasItem(['flameorb', 'toxicorb'])) continue;
    battle.singleEvent('Residual', pokemon.getItem(), pokemon.itemState, pokemon);
  }
  battle.eachEvent('Update');
  const inOrder = sides.filter(([, side]) => side.teraType).map(([pokemon]) => pokemon);
  battle.updateSpeed();
  battle.speedSort(inOrder);
  for (const pokemon of inOrder) battle.actions.terastallize(pokemon);
  for (const [pokemon, side] of sides) pokemon.setBoost(side.boosts);
}

function enterAsWritten(battle, sides) {
  for (const [pokemon, side] of sides) {
    pokemon.setBoost(side.boosts);
    pokemon.terastallized = side.teraType;
    // Terapagos alone never spends its Stellar boost.
    if (side.species !== 'Terapagos-Stellar') pokemon.stellarBoostedTypes = Dex.types.names();
  }
  const run = battle.singleEvent.bind(battle);
  const singleEvent = (event, effect, ...rest) =>
    (event.endsWith('SwitchIn') && !ENTERS_AS_WRITTEN.test(effect.name)) ||
    run(event, effect, ...rest);
  replacing(battle, { singleEvent }, () => battle.turnLoop());
  for (const [pokemon] of sides) {
    // Opportunist and Mirror Herb have noted the stages that rose, and would copy them later.
    delete pokemon.abilityState.boosts;
    delete pokemon.itemState.boosts;
    delete pokemon.itemState.ready;
  }
}

/** Returns the battle and the two who matter in it. */
export function open(question, roll, luck) {
  const { move, field, asWritten } = question;
  const battle = new FixedBattle(field.doubles, roll, luck);
  const ally = (side) => (field.doubles ? [allyOf(side)] : []);
  // Frustration and Return are taken at their highest power.
  const user = { ...setOf(question.attacker), happiness: move.name === 'Frustration' ? 0 : 255 };
  // The battle would begin as soon as it had both players.
  replacing(battle, { turnLoop() {} }, () => {
    battle.setPlayer('p1', { team: [user, ...ally(question.attacker)] });
    // In Doubles the first of one side faces the second of the other, which matters to Imposter.
    battle.setPlayer('p2', { team: [...ally(question.defender), setOf(question.defender)] });
  });
  const [attacker, defender] = [battle.p1.pokemon[0], battle.p2.pokemon.at(-1)];
  battle.getAllPokemon().filter((it) => it !== attacker && it !== defender).forEach(sideline);

  const sides = [[attacker, question.attacker], [defender, question.defender]];
  for (const [pokemon, side] of sides) {
    // A Minior that loses its shell takes the form of its set, which must then be a core.
    if (side.species === 'Minior-Meteor') pokemon.set.species = 'Minior';
    pokemon.hp = side.hp ?? pokemon.hp;
    pokemon.side.totalFainted = side.alliesFainted ?? 0;
    pokemon.status = side.status ?? '';
    pokemon.statusState = battle.initEffectState({ id: pokemon.status, target: pokemon });
  }
  if (field.stealthRock) layRocks(defender, question.defender.teraType);
  const enter = asWritten ? enterAsWritten : enterFirstTurn;
  replacing(battle.field, layField(battle, field), () => enter(battle, sides));
  if (field.screen) {
    defender.side.addSideCondition(field.screen, defender);
    delete defender.side.getSideConditionData(field.screen).duration;
  }
  // Stealth Rock did its damage in an earlier turn, so it does not double Assurance.
  defender.hurtThisTurn = null;
  return { battle, attacker, defender };
}
