// Writes the cases in which two rules meet that an even draw would hardly ever bring together.
// Usage: node pairs.js
import { writeFileSync } from 'node:fs';
import { Dex } from '@pkmn/sim';
import { ask } from './oracle.js';

const FIXTURE = new URL('../../tests/fixtures/damage_pairs.jsonl', import.meta.url);

const side = (species, ability, rest) => ({
  species, ability, level: 100, nature: { name: 'Hardy' }, evs: {}, ivs: {}, boosts: {}, ...rest,
});
const umbrella = { item: 'Utility Umbrella' };
const mew = (rest) => side('Mew', 'Synchronize', rest);
const kangaskhan = side('Kangaskhan', 'Parental Bond');
const slaking = side('Slaking', 'Truant');
const shedinja = side('Shedinja', 'Wonder Guard');
const skarmory = side('Skarmory', 'Keen Eye');

/** Each has an attacker, a move, a defender and perhaps a field. */
const PAIRS = [
  [kangaskhan, 'Dig', mew()],
  [kangaskhan, 'Rollout', mew()],
  [kangaskhan, 'Power-Up Punch', skarmory],
  [kangaskhan, 'Take Down', side('Oinkologne', 'Lingering Aroma')],
  [slaking, 'Fury Cutter', mew()],
  [slaking, 'Stomping Tantrum', side('Hippowdon', 'Sand Force')],
  [mew(), 'Hyper Beam', side('Mismagius', 'Levitate', { status: 'psn' })],
  [mew(), 'Thunderbolt', side('Jolteon', 'Volt Absorb', { status: 'psn', hp: 100 })],
  [mew(), 'Struggle', side('Terapagos-Terastal', 'Tera Shell')],
  [mew(), 'Burning Jealousy', side('Zamazenta', 'Dauntless Shield')],
  [mew(), 'Bullet Seed', side('Blastoise', 'Torrent', { item: 'Ganlon Berry', hp: 90 })],
  [mew(), 'Scale Shot', mew({ item: 'Air Balloon' }), { terrain: 'Misty' }],
  [mew(), 'Mortal Spin', mew({ item: 'Air Balloon' }), { terrain: 'Misty' }],
  [mew(), 'Night Shade', shedinja],
  [mew(), 'Dragon Rage', shedinja],
  [side('Chansey', 'Serene Grace'), 'Body Slam', side('Ditto', 'Imposter', { item: 'Eviolite' })],
  [side('Buizel', 'Swift Swim', umbrella), 'Electro Ball', skarmory, { weather: 'Rain' }],
  [side('Charizard', 'Solar Power', umbrella), 'Air Slash', mew(), { weather: 'Sun' }],
  [mew(umbrella), 'Solar Beam', mew(), { weather: 'Rain' }],
  [side('Honchkrow', 'Libero'), 'Grassy Glide', mew(), { terrain: 'Grassy' }],
  [side('Greninja', 'Protean'), 'Future Sight', mew()],
  [
    side('Haxorus', 'Mold Breaker', { ally: 'Flower Gift' }), 'Dragon Claw', mew(),
    { weather: 'Sun', doubles: true },
  ],
];

const cases = PAIRS.map(([attacker, name, defender, field = {}]) => {
  const move = { name, hits: Dex.moves.get(name).multihit?.[0] };
  return ask({ attacker, defender, move, field });
});
writeFileSync(FIXTURE, cases.map((found) => `${JSON.stringify(found)}\n`).join(''));
