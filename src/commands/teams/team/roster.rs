//! A team's members with their labels, and what was assumed where its paste says nothing.

use compact_str::CompactString;

use crate::files::paste::{Member, Team};

pub(super) struct Roster {
    pub(super) name: Option<CompactString>,
    pub(super) format: Option<CompactString>,
    pub(super) members: Vec<Member>,
    /// One for each member: its species, and its place if the team has several of those.
    pub(super) labels: Vec<String>,
}

impl From<Team> for Roster {
    fn from(Team { name, format, members }: Team) -> Self {
        let mut names: Vec<&str> = members.iter().map(|it| it.fighter.name.as_str()).collect();
        names.sort_unstable();
        let label = |(member, place): (&Member, usize)| {
            let name = member.fighter.name.as_str();
            let has_namesake = names.get(names.partition_point(|&it| it < name) + 1) == Some(&name);
            if has_namesake { format!("{name} #{place}") } else { name.to_owned() }
        };
        let labels = members.iter().zip(1..).map(label).collect();
        Self { name, format, members, labels }
    }
}

impl Roster {
    pub(super) fn labelled(&self) -> impl Iterator<Item = (&str, &Member)> + Clone {
        self.labels.iter().map(String::as_str).zip(&self.members)
    }

    /// A sentence for each way in which a member is not as it is written.
    pub(super) fn remarks(&self) -> impl Iterator<Item = String> {
        self.labelled().flat_map(|(label, member)| {
            member.remarks.iter().map(move |remark| format!("{label} {remark}."))
        })
    }
}

/// The levels of all the Pokémon in one answer.
pub(super) struct TeamLevels {
    /// Each once, lowest first.
    all: Vec<u8>,
    /// The level of the sets for which neither a line nor a format gives one.
    assumed: Option<u8>,
}

impl TeamLevels {
    pub(super) fn of<'a>(mut members: impl Iterator<Item = &'a Member> + Clone) -> Self {
        let mut all: Vec<u8> =
            members.clone().map(|member| member.fighter.level_or_default()).collect();
        all.sort_unstable();
        all.dedup();
        let assumed = members.find(|member| member.is_level_assumed);
        Self { all, assumed: assumed.map(|member| member.fighter.level_or_default()) }
    }

    pub(super) fn are_mixed(&self) -> bool {
        self.all.len() > 1
    }

    pub(super) fn note(&self) -> String {
        let rule = |level| format!("A set with no `Level:` line is at level {level}.");
        match (&self.all[..], self.assumed.map(rule)) {
            ([lowest, .., highest], None) => format!("Levels differ, from {lowest} to {highest}."),
            ([lowest, .., highest], Some(rule)) => {
                format!("Levels differ, from {lowest} to {highest}. {rule}")
            }
            ([level], None) => format!("All are at level {level}."),
            (_, rule) => rule.unwrap_or_default(),
        }
    }
}

/// Adds `text` unless it is there.
pub(super) fn note_once(notes: &mut Vec<String>, text: String) {
    if !notes.contains(&text) {
        notes.push(text);
    }
}
