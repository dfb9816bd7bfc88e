// What else a question needs before a given ability, item or move changes its first use. Without
// these, `choose.js` would have to draw thousands of questions to meet each by luck.
import { Dex } from '@pkmn/sim';
import { POOLS } from './questions.js';

const own = (own, rest) => ({ own, ...rest });
const foe = (foe, rest) => ({ foe, ...rest });
const clear = { weather: undefined, terrain: undefined };
const bySpeed = { move: 'Gyro Ball' };
const intimidated = foe({ ability: 'Intimidate' }, { own: { boosts: {} }, move: 'Body Slam' });
const inAPinch = (move) => own({ hp: 1, boosts: {} }, { move });
const embodied = (species, move) => own({ species, teraType: 'Grass' }, { move, asWritten: true });

/** Names, with ` | ` between them, and their partners. */
const PARTNERS = {
  'Mold Breaker | Teravolt | Turboblaze | Neutralizing Gas': foe({ ability: 'Fur Coat' }),
  'Unnerve | As One (Glastrier) | As One (Spectrier)': foe({ item: 'Chilan Berry' }),
  'Ability Shield': foe({ ability: 'Mold Breaker' }, own({ ability: 'Fur Coat' })),
  'Aura Break': foe({ ability: 'Dark Aura' }),
  'Booster Energy': own({ ability: 'Quark Drive' }),
  'Heavy-Duty Boots': own({ ability: 'Multiscale' }, { field: { stealthRock: true } }),
  'Long Reach': foe({ ability: 'Fluffy' }),
  Ripen: own({ item: 'Chilan Berry' }),
  'Dream Eater | Wake-Up Slap': foe({ ability: 'Comatose' }),
  'Water Shuriken': own({ species: 'Greninja-Ash', ability: 'Battle Bond' }),
  'Aura Wheel': own({ species: 'Morpeko-Hangry' }),
  'Ivy Cudgel': own({ species: 'Ogerpon-Wellspring' }),
  'Raging Bull': own({ species: 'Tauros-Paldea-Blaze' }),
  'Tera Starstorm': own({ species: 'Terapagos', teraType: 'Stellar' }),
  'Flower Gift': own({ species: 'Cherrim' }),
  Forecast: own({ species: 'Castform' }),
  Disguise: own({ species: 'Mimikyu' }),
  'Ice Face': own({ species: 'Eiscue' }),
  'Stance Change': own({ species: 'Aegislash' }),
  'Tera Shift': own({ species: 'Terapagos' }),
  'Tera Shell': own({ species: 'Terapagos-Terastal' }),
  'Embody Aspect (Cornerstone)': embodied('Ogerpon-Cornerstone'),
  'Embody Aspect (Hearthflame)': embodied('Ogerpon-Hearthflame'),
  'Embody Aspect (Teal)': embodied('Ogerpon', 'Gyro Ball'),
  'Embody Aspect (Wellspring)': embodied('Ogerpon-Wellspring'),
  Judgment: own({ item: 'Zap Plate' }),
  'Multi-Attack': own({ item: 'Fire Memory' }),
  'Techno Blast': own({ item: 'Burn Drive' }),
  Fling: own({ item: 'Big Nugget' }),
  Acrobatics: own({ item: undefined }),
  Poltergeist: foe({ item: undefined }),
  'Clear Body | Full Metal Body | White Smoke | Hyper Cutter | Clear Amulet': intimidated,
  'Inner Focus | Oblivious | Own Tempo | Guard Dog | Mirror Armor | White Herb': intimidated,
  'Defiant | Contrary | Simple | Lash Out': intimidated,
  Competitive: { ...intimidated, move: 'Swift' },
  'Rattled | Adrenaline Orb': { ...intimidated, ...bySpeed },
  'Mirror Herb | Opportunist': foe({ ability: 'Intrepid Sword' }, { move: 'Body Slam' }),
  'Liechi Berry': inAPinch('Body Slam'),
  'Petaya Berry': inAPinch('Swift'),
  'Ganlon Berry | Apicot Berry': inAPinch(),
  'Salac Berry': inAPinch('Gyro Ball'),
  'Choice Scarf | Iron Ball | Macho Brace | Quick Powder | Quick Feet': bySpeed,
  'Power Anklet | Power Band | Power Belt | Power Bracer | Power Lens | Power Weight': bySpeed,
  'Chlorophyll | Sand Rush | Slush Rush | Surge Surfer | Swift Swim': bySpeed,
  'Stall | Full Incense | Lagging Tail': { move: 'Payback' },
  'Avalanche | Revenge | Circle Throw | Dragon Tail | Focus Punch | Shell Trap | Vital Throw': own({
    ability: 'Analytic',
  }),
  Unburden: own({ item: 'Misty Seed' }, { ...bySpeed, field: { terrain: 'Misty' } }),
  'Grassy Glide': foe({ ability: 'Armor Tail' }, { field: { terrain: 'Grassy' } }),
  'Leaf Guard': own({ item: 'Flame Orb' }, { move: 'Facade', field: { weather: 'Sun' } }),
  'Solar Power': { field: { weather: 'Sun' } },
  'Strong Jaw': { move: 'Crunch' },
  'Teraform Zero': {
    own: { species: 'Terapagos-Stellar', teraType: 'Stellar' },
    foe: { species: 'Regieleki', ability: 'Drought', item: 'Choice Scarf', level: 100 },
    move: 'Weather Ball',
    field: clear,
  },
  'Heavy Metal | Light Metal | Float Stone': { move: 'Heavy Slam' },
  'Drizzle | Drought | Sand Stream | Snow Warning': { field: clear, move: 'Weather Ball' },
  'Delta Stream': own({ species: 'Tornadus' }, { field: clear, move: 'Thunderbolt' }),
  Trace: foe({ ability: 'Huge Power' }, { move: 'Body Slam' }),
  'Electric Surge | Grassy Surge | Misty Surge | Psychic Surge': {
    field: clear,
    move: 'Terrain Pulse',
  },
};

const BY_NAME = new Map(
  Object.entries(PARTNERS).flatMap(([names, partners]) =>
    names.split(' | ').map((name) => [name, partners]),
  ),
);

/** Parts of a question: the holder's `own` side, its `foe`, `move`, `field` and `asWritten`. */
export function partnersOf(name, dice) {
  const item = Dex.items.get(name);
  // An ability or item that cares about a move's type names that type in its description.
  const text = (item.exists ? item : Dex.abilities.get(name)).shortDesc ?? '';
  const typed = POOLS.moves.filter((move) => text.includes(Dex.moves.get(move).type));
  const byType = typed.length > 0 ? dice.oneIn(2, typed) : undefined;
  const partners = BY_NAME.get(name);
  return {
    move: (item.onMemory && 'Multi-Attack') || (item.onDrive && 'Techno Blast') || byType,
    ...partners,
    own: { ...(item.itemUser && { species: item.itemUser[0] }), ...partners?.own },
  };
}
