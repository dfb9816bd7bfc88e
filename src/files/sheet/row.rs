//! One row's cells by column, and the ways in which spreadsheets write values.

use std::borrow::Cow;
use std::num::NonZeroU32;

use super::Column;
use crate::pokemon::{
    Details, Ivs, Level, LevelRange, MAX_IV, MAX_TOTAL, Mark, Pokemon, Stats, Types,
};
use crate::syntax::Shown;

/// A value, or why its row is bad.
pub(in crate::files) type Read<T> = Result<T, String>;

#[derive(Debug, Default)]
pub(in crate::files) struct Row<'a> {
    cells: Vec<(Column, Cow<'a, str>)>,
}

impl<'a> Row<'a> {
    pub(in crate::files) fn set(&mut self, column: Column, text: Cow<'a, str>) {
        self.cells.push((column, text));
    }

    /// Empty where the table has no such column.
    pub(super) fn text(&self, wanted: Column) -> &str {
        self.cells.iter().find(|(column, _)| *column == wanted).map_or("", |(_, text)| text)
    }

    /// The cell, unless it is one of the ways to write "nothing".
    pub(super) fn given(&self, column: Column) -> Option<&str> {
        const NOTHING: [&str; 12] =
            ["", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "none", "null"];
        Some(self.text(column))
            .filter(|text| !NOTHING.iter().any(|nothing| nothing.eq_ignore_ascii_case(text)))
    }

    fn wrong(&self, column: Column, expected: &str) -> String {
        format!("{} is {}, which is not {expected}", column.label(), Shown::new(self.text(column)))
    }

    /// The cell as `read` understands it, or `None` if it is blank.
    fn value<T>(
        &self,
        column: Column,
        expected: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Read<Option<T>> {
        self.given(column)
            .map(|text| read(text).ok_or_else(|| self.wrong(column, expected)))
            .transpose()
    }

    pub(super) fn whole<T: TryFrom<u64>>(&self, column: Column, expected: &str) -> Read<Option<T>> {
        self.value(column, expected, |text| whole(text)?.try_into().ok())
    }

    pub(super) fn flag(&self, column: Column) -> Read<Option<bool>> {
        self.value(column, "a yes or a no", |text| match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "y" => Some(true),
            "false" | "no" | "n" => Some(false),
            number => whole(number).filter(|&number| number <= 1).map(|number| number == 1),
        })
    }

    /// A Pokémon with the row's stats, and its total or else their sum.
    pub(super) fn pokemon(&self, name: &str, types: Types) -> Read<Pokemon> {
        let mut stats = [0; 6];
        for (stat, column) in stats.iter_mut().zip(Column::stats()) {
            self.refuse_ambiguous(column)?;
            *stat = self
                .whole(column, "a whole number from 0 to 65,535")?
                .ok_or_else(|| format!("{} is blank", column.label()))?;
        }
        let pokemon =
            Pokemon::new(name, types, Stats::from(stats)).map_err(|invalid| invalid.to_string())?;
        // The sum settles whether `1.125` is a total with its thousands marked.
        if grouped(self.text(Column::Total)) == Some(pokemon.total.into()) {
            return Ok(pokemon);
        }
        self.refuse_ambiguous(Column::Total)?;
        let read = |text: &str| whole(text)?.try_into().ok().filter(|&total| total <= MAX_TOTAL);
        Ok(Pokemon {
            total: self
                .value(Column::Total, "a whole number from 0 to 1,000,000", read)?
                .unwrap_or(pokemon.total),
            ..pokemon
        })
    }

    fn refuse_ambiguous(&self, column: Column) -> Read<()> {
        match grouped(self.text(column)) {
            Some(_) => Err(format!(
                "{} is {}, where the mark could be for decimals or for thousands",
                column.label(),
                Shown::new(self.text(column))
            )),
            None => Ok(()),
        }
    }

    /// What the row says of the individual. What it leaves blank stays unknown.
    pub(super) fn details(&self) -> Read<Details> {
        // No CP is below 10, so `1.234` can only be in the thousands.
        let cp = self.value(Column::Cp, "a whole number from 0 to 65,535", |text| {
            grouped(text).or(whole(text))?.try_into().ok()
        })?;
        let copy = self.value(Column::Copy, "a whole number from 1 up", |text| {
            NonZeroU32::new(whole(text)?.try_into().ok()?)
        })?;
        let mut details = Details {
            level: self.level()?,
            ivs: self.ivs()?,
            cp,
            copy: copy.unwrap_or(NonZeroU32::MIN),
            ..Details::NONE
        };
        for mark in Mark::ALL {
            details.marks.set(mark, self.flag(Column::Mark(mark))? == Some(true));
        }
        Ok(details)
    }

    fn level(&self) -> Read<Option<LevelRange>> {
        let level_in = |text: &str| Level::new(decimal(text)?);
        let level = |column| self.value(column, "a level from 0 to 51 in halves", level_in);
        let possible = self
            .text(Column::PossibleLevels)
            .split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',');
        let possible: Vec<Level> =
            possible.filter_map(|text| level_in(text.trim_matches(','))).collect();
        let Some(stated) = level(Column::Level)? else { return Ok(None) };
        let min = possible.iter().copied().fold(stated, Level::min);
        let max =
            level(Column::LevelMax)?.unwrap_or(possible.iter().copied().fold(stated, Level::max));
        LevelRange::new(min, max)
            .map(Some)
            .ok_or_else(|| format!("the highest level, {max}, is below the lowest, {min}"))
    }

    fn ivs(&self) -> Read<Option<Ivs>> {
        let iv = |index| {
            self.value(Column::Iv(index), "a number from 0 to 15", |text| {
                decimal(text).filter(|&iv| iv <= MAX_IV.into())
            })
        };
        let percent = self.value(Column::IvPercent, "a percentage", |text| {
            Ivs::average(decimal(text.trim_end_matches(['%', ' ']))?)
        })?;
        let (Some(attack), Some(defense), Some(stamina)) = (iv(0)?, iv(1)?, iv(2)?) else {
            return Ok(percent);
        };
        let values = [attack, defense, stamina];
        if self.flag(Column::Unique)? != Some(false) && values.iter().all(|iv| iv.fract() == 0.0) {
            return Ok(Ivs::exact(values.map(|iv| iv as u8)));
        }
        Ok(percent.or(Ivs::average(values.iter().sum::<f64>() / f64::from(3 * MAX_IV) * 100.0)))
    }
}

/// `82.2`, `82,2`, or a spreadsheet's `8.22E+01`. Never negative, infinite or NaN.
fn decimal(text: &str) -> Option<f64> {
    let text = Some(text.strip_prefix('+').unwrap_or(text))
        .filter(|text| text.starts_with(|c: char| c.is_ascii_digit()))?;
    text.replacen(',', ".", 1).parse().ok().filter(|number: &f64| number.is_finite())
}

/// `45`, `45.0`, `45,0`, or `1 234` with a mark that can only be for thousands.
fn whole(text: &str) -> Option<u64> {
    let as_decimal =
        || decimal(text).filter(|number| number.fract() == 0.0).map(|number| number as u64);
    text.parse()
        .ok()
        .or_else(as_decimal)
        .or_else(|| in_groups(text, &[' ', '\u{A0}', '\u{202F}', '\'', '’']))
}

/// `1,234` or `1.234`, read as a number in the thousands.
fn grouped(text: &str) -> Option<u64> {
    in_groups(text, &[',', '.'])
}

fn in_groups(text: &str, marks: &[char]) -> Option<u64> {
    let (first, rest) = text.split_once(marks)?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(marks).all(|group| group.len() == 3);
    is_grouped.then(|| text.replace(marks, "").parse().ok())?
}
