//! Held items.

use super::words::*;
use crate::game::catalog::HeldItem;
use crate::game::rules::damage::effect::EffectRow;

/// `None` for one that is not modelled.
pub(in crate::game::rules::damage) fn row_of(item: HeldItem) -> Option<EffectRow> {
    let name = item.name();
    let is_inert = || INERT.binary_search(&name).is_ok() || name.ends_with(" Ball");
    on_a_hit(name)
        .or_else(|| of_one_type(name))
        .or_else(|| between_hits(name))
        .or_else(|| item.forms().next().map(|_| &[][..]))
        .or_else(|| is_inert().then_some(&[]))
        .map(|effects| EffectRow::new(name, effects))
}

#[rustfmt::skip]
fn on_a_hit(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Ability Shield" => effects![Is(KeepsAbility), Is(SuitsKlutz)],
        "Adamant Crystal" | "Adamant Orb" => effects![
            Deals(Power, 4915) if Family("Dialga") && Either(&[Of(Dragon), Of(Steel)]),
        ],
        "Air Balloon" => effects![
            Is(Floats),
            Immune if Of(Ground) && Not(&Using("Thousand Arrows")),
            // After a move's last hit it pops only once the move's added effect is through.
            On(Struck, Spend) if HitsRemain,
            On(MoveEnd, Spend) if Defending,
        ],
        "Assault Vest" => effects![Takes(DefenseStat, 6144) if Not(&HitsDefense)],
        "Booster Energy" => effects![Is(Awake)],
        "Choice Band" => effects![Deals(AttackStat, 6144) if Physical],
        "Choice Scarf" => effects![Speed(6144)],
        "Choice Specs" => effects![Deals(AttackStat, 6144) if Special],
        "Cornerstone Mask" | "Hearthflame Mask" | "Wellspring Mask" => effects![
            Deals(Power, 4915) if Family("Ogerpon") && Not(&HoldsFormItem),
        ],
        "Deep Sea Scale" => effects![
            Takes(DefenseStat, 8192) if Not(&HitsDefense) && Family("Clamperl"),
        ],
        "Deep Sea Tooth" => effects![Deals(AttackStat, 8192) if Special && Family("Clamperl")],
        "Electric Seed" => effects![On(FieldChange, Stage(Defense, 1)) if Over(Terrain::Electric)],
        "Eviolite" => effects![Takes(DefenseStat, 6144) if CanEvolve],
        "Expert Belt" => effects![Deals(Final, 4915) if SuperEffective],
        "Float Stone" => effects![Weight(2048)],
        "Grassy Seed" => effects![On(FieldChange, Stage(Defense, 1)) if Over(Terrain::Grassy)],
        "Griseous Core" | "Griseous Orb" => effects![
            Deals(Power, 4915) if Family("Giratina") && Either(&[Of(Dragon), Of(Ghost)]),
        ],
        "Iron Ball" => effects![Is(Weighted), Speed(2048)],
        "Life Orb" => effects![Deals(Final, 5324)],
        "Light Ball" => effects![Deals(AttackStat, 8192) if Family("Pikachu")],
        "Loaded Dice" => effects![
            Is(HitsFourTimes),
            Caveat("gives Population Bomb 4 to 10 hits; a calc has 10 unless it says how many")
                if Attacking && Using("Population Bomb") && Not(&Printed),
        ],
        "Lustrous Globe" | "Lustrous Orb" => effects![
            Deals(Power, 4915) if Family("Palkia") && Either(&[Of(Dragon), Of(Water)]),
        ],
        "Macho Brace" | "Power Anklet" | "Power Band" | "Power Belt" | "Power Bracer"
        | "Power Lens" | "Power Weight" => effects![Speed(2048), Is(SuitsKlutz)],
        "Metal Powder" => effects![Takes(DefenseStat, 8192) if HitsDefense && Family("Ditto")],
        "Metronome" => effects![
            Grows(Final, EarlierUses, &[4096, 4915, 5734, 6553, 7372, 8192]) if Not(&Has(Pauses)),
        ],
        "Misty Seed" => effects![On(FieldChange, Stage(SpDefense, 1)) if Over(Terrain::Misty)],
        "Muscle Band" => effects![Deals(Power, 4505) if Physical],
        "Normal Gem" => effects![
            Deals(Power, 5325) if Of(Normal),
            On(MoveEnd, Spend) if Attacking && Of(Normal),
        ],
        "Psychic Seed" => effects![On(FieldChange, Stage(SpDefense, 1)) if Over(Terrain::Psychic)],
        "Punching Glove" => effects![
            Deals(Power, 4506) if Flagged(Punch),
            Is(NoContact) if Flagged(Punch),
        ],
        "Quick Powder" => effects![Speed(8192) if Family("Ditto")],
        "Ring Target" => effects![Is(LosesImmunities)],
        "Soul Dew" => effects![
            Deals(Power, 4915) if Either(&[Family("Latias"), Family("Latios")])
                && Either(&[Of(Dragon), Of(Psychic)]),
        ],
        "Thick Club" => effects![
            Deals(AttackStat, 8192) if Physical && Either(&[Family("Cubone"), Family("Marowak")]),
        ],
        "Utility Umbrella" => effects![Is(Sheltered)],
        "Wise Glasses" => effects![Deals(Power, 4505) if Special],
        _ => return None,
    })
}

#[rustfmt::skip]
fn of_one_type(name: &str) -> Option<&'static [Effect]> {
    const JUDGMENT: When = Using("Judgment");
    Some(match name {
        "Silver Powder" => effects![Boosts(Bug)],
        "Black Glasses" => effects![Boosts(Dark)],
        "Dragon Fang" => effects![Boosts(Dragon)],
        "Magnet" => effects![Boosts(Electric)],
        "Fairy Feather" => effects![Boosts(Fairy)],
        "Black Belt" => effects![Boosts(Fighting)],
        "Charcoal" => effects![Boosts(Fire)],
        "Sharp Beak" => effects![Boosts(Flying)],
        "Spell Tag" => effects![Boosts(Ghost)],
        "Miracle Seed" | "Rose Incense" => effects![Boosts(Grass)],
        "Soft Sand" => effects![Boosts(Ground)],
        "Never-Melt Ice" => effects![Boosts(Ice)],
        "Silk Scarf" => effects![Boosts(Normal)],
        "Poison Barb" => effects![Boosts(Poison)],
        "Twisted Spoon" | "Odd Incense" => effects![Boosts(Psychic)],
        "Hard Stone" | "Rock Incense" => effects![Boosts(Rock)],
        "Metal Coat" => effects![Boosts(Steel)],
        "Mystic Water" | "Sea Incense" | "Wave Incense" => effects![Boosts(Water)],

        "Insect Plate" => effects![Boosts(Bug), Retypes(To(Bug)) if JUDGMENT],
        "Dread Plate" => effects![Boosts(Dark), Retypes(To(Dark)) if JUDGMENT],
        "Draco Plate" => effects![Boosts(Dragon), Retypes(To(Dragon)) if JUDGMENT],
        "Zap Plate" => effects![Boosts(Electric), Retypes(To(Electric)) if JUDGMENT],
        "Pixie Plate" => effects![Boosts(Fairy), Retypes(To(Fairy)) if JUDGMENT],
        "Fist Plate" => effects![Boosts(Fighting), Retypes(To(Fighting)) if JUDGMENT],
        "Flame Plate" => effects![Boosts(Fire), Retypes(To(Fire)) if JUDGMENT],
        "Sky Plate" => effects![Boosts(Flying), Retypes(To(Flying)) if JUDGMENT],
        "Spooky Plate" => effects![Boosts(Ghost), Retypes(To(Ghost)) if JUDGMENT],
        "Meadow Plate" => effects![Boosts(Grass), Retypes(To(Grass)) if JUDGMENT],
        "Earth Plate" => effects![Boosts(Ground), Retypes(To(Ground)) if JUDGMENT],
        "Icicle Plate" => effects![Boosts(Ice), Retypes(To(Ice)) if JUDGMENT],
        "Toxic Plate" => effects![Boosts(Poison), Retypes(To(Poison)) if JUDGMENT],
        "Mind Plate" => effects![Boosts(Psychic), Retypes(To(Psychic)) if JUDGMENT],
        "Stone Plate" => effects![Boosts(Rock), Retypes(To(Rock)) if JUDGMENT],
        "Iron Plate" => effects![Boosts(Steel), Retypes(To(Steel)) if JUDGMENT],
        "Splash Plate" => effects![Boosts(Water), Retypes(To(Water)) if JUDGMENT],

        "Tanga Berry" => effects![Resists(Bug) if SuperEffective],
        "Colbur Berry" => effects![Resists(Dark) if SuperEffective],
        "Haban Berry" => effects![Resists(Dragon) if SuperEffective],
        "Wacan Berry" => effects![Resists(Electric) if SuperEffective],
        "Roseli Berry" => effects![Resists(Fairy) if SuperEffective],
        "Chople Berry" => effects![Resists(Fighting) if SuperEffective],
        "Occa Berry" => effects![Resists(Fire) if SuperEffective],
        "Coba Berry" => effects![Resists(Flying) if SuperEffective],
        "Kasib Berry" => effects![Resists(Ghost) if SuperEffective],
        "Rindo Berry" => effects![Resists(Grass) if SuperEffective],
        "Shuca Berry" => effects![Resists(Ground) if SuperEffective],
        "Yache Berry" => effects![Resists(Ice) if SuperEffective],
        "Chilan Berry" => effects![Resists(Normal)],
        "Kebia Berry" => effects![Resists(Poison) if SuperEffective],
        "Payapa Berry" => effects![Resists(Psychic) if SuperEffective],
        "Charti Berry" => effects![Resists(Rock) if SuperEffective],
        "Babiri Berry" => effects![Resists(Steel) if SuperEffective],
        "Passho Berry" => effects![Resists(Water) if SuperEffective],

        "Bug Memory" => effects![Retypes(To(Bug)) if Using("Multi-Attack")],
        "Dark Memory" => effects![Retypes(To(Dark)) if Using("Multi-Attack")],
        "Dragon Memory" => effects![Retypes(To(Dragon)) if Using("Multi-Attack")],
        "Electric Memory" => effects![Retypes(To(Electric)) if Using("Multi-Attack")],
        "Fairy Memory" => effects![Retypes(To(Fairy)) if Using("Multi-Attack")],
        "Fighting Memory" => effects![Retypes(To(Fighting)) if Using("Multi-Attack")],
        "Fire Memory" => effects![Retypes(To(Fire)) if Using("Multi-Attack")],
        "Flying Memory" => effects![Retypes(To(Flying)) if Using("Multi-Attack")],
        "Ghost Memory" => effects![Retypes(To(Ghost)) if Using("Multi-Attack")],
        "Grass Memory" => effects![Retypes(To(Grass)) if Using("Multi-Attack")],
        "Ground Memory" => effects![Retypes(To(Ground)) if Using("Multi-Attack")],
        "Ice Memory" => effects![Retypes(To(Ice)) if Using("Multi-Attack")],
        "Poison Memory" => effects![Retypes(To(Poison)) if Using("Multi-Attack")],
        "Psychic Memory" => effects![Retypes(To(Psychic)) if Using("Multi-Attack")],
        "Rock Memory" => effects![Retypes(To(Rock)) if Using("Multi-Attack")],
        "Steel Memory" => effects![Retypes(To(Steel)) if Using("Multi-Attack")],
        "Water Memory" => effects![Retypes(To(Water)) if Using("Multi-Attack")],

        "Burn Drive" => effects![Retypes(To(Fire)) if Using("Techno Blast")],
        "Chill Drive" => effects![Retypes(To(Ice)) if Using("Techno Blast")],
        "Douse Drive" => effects![Retypes(To(Water)) if Using("Techno Blast")],
        "Shock Drive" => effects![Retypes(To(Electric)) if Using("Techno Blast")],
        _ => return None,
    })
}

#[rustfmt::skip]
fn between_hits(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Absorb Bulb" => effects![On(MoveEnd, Stage(SpAttack, 1)) if Defending && Of(Water)],
        "Adrenaline Orb" => effects![On(Intimidated, Stage(Speed, 1))],
        "Aguav Berry" | "Figy Berry" | "Iapapa Berry" | "Mago Berry" | "Wiki Berry" => effects![
            On(DownTo(4), Heal(3)),
        ],
        "Apicot Berry" => effects![On(DownTo(4), Stage(SpDefense, 1))],
        "Berry Juice" => effects![On(DownTo(2), HealPoints(20))],
        "Binding Band" => effects![Is(TightensBinds)],
        "Black Sludge" => effects![
            Heals(16) if Typed(Poison),
            Wears(8) if Not(&Typed(Poison)),
        ],
        "Cell Battery" => effects![On(MoveEnd, Stage(Attack, 1)) if Defending && Of(Electric)],
        "Cheri Berry" => effects![On(Ails, Cure) if Suffers(Paralyzed)],
        "Clear Amulet" => effects![Is(GuardsStages)],
        "Covert Cloak" => effects![Is(BlocksSecondaries)],
        "Custap Berry" | "Lansat Berry" | "Micle Berry" => effects![On(DownTo(4), Spend)],
        "Damp Rock" => effects![Is(ProlongsWeather) if In(Rain)],
        "Eject Button" | "Red Card" => effects![LaterCaveat(STAYS_IN) if Defending && AFTERWARDS],
        "Eject Pack" => effects![LaterCaveat(STAYS_IN)],
        "Enigma Berry" => effects![On(Struck, Heal(4)) if SuperEffective],
        "Flame Orb" => effects![On(Lull, Contract(Burned))],
        "Focus Band" => effects![Caveat(BY_CHANCE) if Defending],
        "Focus Sash" => effects![Is(Endures) if Unhurt],
        "Full Incense" | "Lagging Tail" => effects![Is(Lags)],
        "Ganlon Berry" => effects![On(DownTo(4), Stage(Defense, 1))],
        "Heat Rock" => effects![Is(ProlongsWeather) if In(Sun)],
        "Heavy-Duty Boots" => effects![Is(NoHazards)],
        "Icy Rock" => effects![Is(ProlongsWeather) if In(Snow)],
        "Jaboca Berry" => effects![On(MoveEnd, Spend) if Defending && Physical],
        "Kee Berry" => effects![
            On(MoveEnd, Stage(Defense, 1)) if Defending && Physical && AFTERWARDS,
        ],
        "Leftovers" => effects![Heals(16)],
        "Liechi Berry" => effects![On(DownTo(4), Stage(Attack, 1))],
        "Lum Berry" => effects![On(Ails, Cure) if Ailing],
        "Luminous Moss" => effects![On(Struck, Stage(SpDefense, 1)) if Of(Water)],
        "Maranga Berry" => effects![
            On(MoveEnd, Stage(SpDefense, 1)) if Defending && Special && AFTERWARDS,
        ],
        "Mirror Herb" => effects![On(FoeRose, CopyRises)],
        "Oran Berry" => effects![On(DownTo(2), HealPoints(10))],
        "Pecha Berry" => effects![On(Ails, Cure) if Suffers(Poisoned)],
        "Petaya Berry" => effects![On(DownTo(4), Stage(SpAttack, 1))],
        "Protective Pads" => effects![Is(Padded)],
        "Quick Claw" => effects![Caveat(BY_CHANCE) if SPEED_COUNTS],
        "Rawst Berry" => effects![On(Ails, Cure) if Suffers(Burned)],
        "Rowap Berry" => effects![On(MoveEnd, Spend) if Defending && Special],
        "Safety Goggles" => effects![Is(Sandproof)],
        "Salac Berry" => effects![On(DownTo(4), Stage(Speed, 1))],
        "Sitrus Berry" => effects![On(DownTo(2), Heal(4))],
        "Smooth Rock" => effects![Is(ProlongsWeather) if In(Sand)],
        "Snowball" => effects![On(MoveEnd, Stage(Attack, 1)) if Defending && Of(Ice)],
        "Starf Berry" => effects![LaterCaveat(BY_CHANCE) if Defending],
        "Sticky Barb" => effects![Wears(8), On(Struck, Spend) if Touches && Not(&Foe(&HoldsItem))],
        "Terrain Extender" => effects![Is(ProlongsTerrain)],
        "Throat Spray" => effects![
            On(MoveEnd, Stage(SpAttack, 1)) if Attacking && Flagged(Sound) && AFTERWARDS,
        ],
        "Toxic Orb" => effects![On(Lull, Contract(BadlyPoisoned))],
        "Weakness Policy" => effects![
            On(MoveEnd, Stage(Attack, 2)) if Defending && SuperEffective,
            On(MoveEnd, Stage(SpAttack, 2)) if Defending && SuperEffective,
        ],
        "White Herb" => effects![On(Fell, Restore)],
        _ => return None,
    })
}

/// These change neither a hit nor the defender's HP, though Knock Off, Fling and their like see
/// them. The same holds of Poké Balls. In order, for a binary search.
#[rustfmt::skip]
const INERT: [&str; 75] = [
    "Aspear Berry", "Auspicious Armor", "Berry Sweet", "Big Nugget", "Big Root", "Blunder Policy",
    "Bottle Cap", "Bright Powder", "Chesto Berry", "Chipped Pot", "Clover Sweet", "Cracked Pot",
    "Dawn Stone", "Destiny Knot", "Dragon Scale", "Dubious Disc", "Dusk Stone", "Electirizer",
    "Fire Stone", "Flower Sweet", "Galarica Cuff", "Galarica Wreath", "Gold Bottle Cap",
    "Grepa Berry", "Grip Claw", "Hondew Berry", "Ice Stone", "Kelpsy Berry", "King's Rock",
    "Lax Incense", "Leaf Stone", "Leek", "Leppa Berry", "Light Clay", "Love Sweet", "Lucky Punch",
    "Magmarizer", "Malicious Armor", "Masterpiece Teacup", "Mental Herb", "Metal Alloy",
    "Moon Stone", "Oval Stone", "Persim Berry", "Pomeg Berry", "Power Herb", "Pretty Feather",
    "Prism Scale", "Protector", "Qualot Berry", "Rare Bone", "Razor Claw", "Razor Fang",
    "Reaper Cloth", "Ribbon Sweet", "Rocky Helmet", "Room Service", "Scope Lens", "Shed Shell",
    "Shell Bell", "Shiny Stone", "Star Sweet", "Stick", "Strawberry Sweet", "Sun Stone",
    "Sweet Apple", "Syrupy Apple", "Tamato Berry", "Tart Apple", "Thunder Stone",
    "Unremarkable Teacup", "Up-Grade", "Water Stone", "Wide Lens", "Zoom Lens",
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_inert_ones_are_in_order() {
        assert!(super::INERT.is_sorted());
    }
}
