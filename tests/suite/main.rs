//! The tests, by feature. Transcripts are the main regression suite; the other modules hold what a
//! transcript cannot: properties, processes, files and terminals.

mod by_ability;
mod catalog;
mod catch_ranges;
mod catching;
mod checking;
mod clean_out;
mod command_line;
mod csv_answers;
mod damage;
mod duels;
#[cfg(unix)]
mod escapes;
mod first_turn;
mod grading;
mod history;
mod import;
mod json;
mod knockouts;
mod lab;
mod language;
mod layers;
mod league_places;
mod league_samples;
mod leagues;
mod limits;
mod long_answers;
#[cfg(unix)]
mod losing;
mod manual;
mod misread_lines;
mod oracle_cases;
mod parsing;
mod parsing_ahead;
mod pasted_calcs;
mod pastes;
mod pokedex;
#[cfg(unix)]
mod prompt;
mod raids;
mod recording;
mod released;
mod round_trip;
mod samples;
mod saving;
mod scratch;
mod stores;
mod support;
mod teams;
mod trainer_cases;
mod transcripts;
mod values;
