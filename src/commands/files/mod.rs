//! The commands that read and write files.

mod export;
mod file_name;
mod import;
mod record;
mod record_lines;
mod rescan;
mod source;

pub(super) use file_name::FileName;

use super::spec::CommandGroup;

pub(super) static GROUP: CommandGroup = CommandGroup {
    title: "Files",
    commands: &[&import::SPEC, &export::SPEC, &source::SPEC, &record::SPEC],
};
