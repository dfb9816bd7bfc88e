//! One Pokémon of a team, and how it changes as it enters a battle.

use compact_str::CompactString;

use super::format::{LITTLE_CUP_LEVEL, OFFICIAL_LEVEL};
use crate::game::rules::damage::{Fighter, Technique, Tera};

/// The forms in which Iron Head becomes another move as a battle begins.
const CROWNED: [(&str, &str); 2] =
    [("Zacian-Crowned", "Behemoth Blade"), ("Zamazenta-Crowned", "Behemoth Bash")];

/// One Pokémon of a team, as it enters a battle.
#[derive(Debug)]
pub(crate) struct Member {
    /// Where its set begins in the file.
    pub(crate) line: usize,
    pub(crate) nickname: Option<CompactString>,
    /// It has not terastallized.
    pub(crate) fighter: Fighter,
    pub(crate) tera: Option<Tera>,
    pub(crate) moves: Vec<Technique>,
    /// Whether neither the set nor its format gives its level.
    pub(crate) is_level_assumed: bool,
    /// How it differs from what is written. Each follows its name in a sentence.
    pub(crate) remarks: Vec<String>,
}

impl Member {
    /// Makes it what it is once it has come in: the form, and the ability and move of that form.
    pub(super) fn come_in(&mut self) {
        let written = self.fighter.clone();
        if let Some((fighter, cause)) = written.in_battle_form() {
            self.remarks.push(match fighter.species == written.species {
                true => format!("holds the {cause} that its form needs"),
                false => format!("is the form that {} takes with its {cause}", written.name),
            });
            self.fighter = fighter;
        }
        if let [Some(only)] = self.fighter.possible_abilities()[..] {
            self.fighter.ability = Some(only);
            if written.ability.is_some_and(|ability| ability != only) {
                self.remarks.push(format!("has {} in that form", only.name()));
            }
        }
        self.take_move_of_form();
        self.remark_on_mega_stone();
    }

    /// The holder of a Mega Stone enters the battle as it is.
    fn remark_on_mega_stone(&mut self) {
        if let Some((holder, item)) = self.fighter.species.zip(self.fighter.item)
            && let Some(form) = item.form_of(holder)
            && form != holder
            && form.name().contains("-Mega")
        {
            self.remarks.push(format!("has not Mega Evolved; for that, write {}", form.name()));
        }
    }

    fn take_move_of_form(&mut self) {
        let crowned = CROWNED.iter().find(|(form, _)| *form == self.fighter.name.as_str());
        if let Some(own) = crowned.and_then(|(_, name)| Technique::named(name))
            && let Some(slot) = self.moves.iter_mut().find(|it| it.known.name() == "Iron Head")
        {
            *slot = own;
            self.remarks.push(format!("has {own} in place of Iron Head"));
        }
    }
}

/// Gives each member whose level is only assumed the level of all the others, if that is the level
/// of a format. A format sets every level itself, so its players often leave some out.
pub(crate) fn share_level<'a>(members: impl IntoIterator<Item = &'a mut Member>) {
    let (assumed, given): (Vec<_>, Vec<_>) =
        members.into_iter().partition(|member| member.is_level_assumed);
    let all_are =
        |level| !given.is_empty() && given.iter().all(|it| it.fighter.level == Some(level));
    let level = if all_are(OFFICIAL_LEVEL) {
        OFFICIAL_LEVEL
    // A lone low level in a team of level 100 is a known trick, built on Endeavor.
    } else if all_are(LITTLE_CUP_LEVEL) && given.len() >= assumed.len() {
        LITTLE_CUP_LEVEL
    } else {
        return;
    };
    assumed.into_iter().for_each(|member| member.fighter.level = Some(level));
}
