//! The prompt, in a real pseudo-terminal, as seen on an emulated 80x24 screen.

mod language;

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rexpect::process::PtyProcess;

use crate::support::Home;

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const CTRL_R: &str = "\x12";
const CTRL_U: &str = "\x15";
const UP: &str = "\x1b[A";

struct Terminal {
    /// Ends the program when dropped.
    _process: PtyProcess,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    fn start(command: Command) -> Self {
        let process = PtyProcess::new(command).unwrap();
        let keyboard = process.get_file_handle().unwrap();
        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while screen
                .read(&mut buffer)
                .is_ok_and(|count| count > 0 && sender.send(buffer[..count].to_vec()).is_ok())
            {
            }
        });
        Self {
            _process: process,
            keyboard,
            output,
            parser: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
        }
    }

    fn at_prompt(command: Command) -> Self {
        let mut terminal = Self::start(command);
        terminal.keys("", "pdx>");
        terminal
    }

    /// The screen's text, with no spaces at the ends of its lines.
    fn screen(&self) -> String {
        self.parser
            .screen()
            .contents()
            .lines()
            .map(str::trim_end)
            .collect::<Vec<_>>()
            .join("\n")
            .trim_end()
            .to_owned()
    }

    /// Presses `keys`, and waits until the screen ends with `ending`.
    #[track_caller]
    fn keys(&mut self, keys: &str, ending: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.wait(ending, |screen| screen.ends_with(ending))
    }

    #[track_caller]
    fn wait(&mut self, what: &str, is_there: impl Fn(&str) -> bool) -> &mut Self {
        while !is_there(&self.screen()) {
            let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(60)) else {
                panic!("no {what:?} on:\n{}", self.screen())
            };
            self.parser.process(&bytes);
        }
        self
    }

    /// Types on a line of its own, and checks what the line then shows.
    #[track_caller]
    fn line(&mut self, keys: &str, shown: &str) -> &mut Self {
        self.keys(keys, shown).keys(CTRL_U, "\npdx>")
    }

    fn has_colour(&self) -> bool {
        let cells = (0..24).flat_map(|row| {
            (0..80).filter_map(move |column| self.parser.screen().cell(row, column))
        });
        cells.into_iter().any(|cell| cell.fgcolor() != vt100::Color::Default || cell.bold())
    }

    fn colour_before_cursor(&self) -> vt100::Color {
        let (row, column) = self.parser.screen().cursor_position();
        self.parser.screen().cell(row, column - 1).unwrap().fgcolor()
    }
}

/// Runs `script` in `sh`, where `$0` is the program. The shell then waits, as a user's does, since
/// a terminal that closes may drop the output that has not been read.
fn sh(home: &Home, script: &str) -> Command {
    let mut command = home.program("/bin/sh");
    command.args(["-c", &format!("{script}; read line"), env!("CARGO_BIN_EXE_pdx")]);
    command
}

#[test]
fn completion_knows_the_place_in_the_command() {
    let home = Home::new();
    home.write("my box/list.csv", "").lines(&["Zap Bot PLASMA SOUND 0 0 0 0 0 0 0"]).ok();
    let mut terminal = Terminal::at_prompt(home.command(&[]));
    for (keys, shown) in [
        ("cov\t", "coverage MOVE_OR_TYPE..."),
        ("info bulb\t", "info Bulbasaur"),
        ("info alolan rai\t", "info Alolan Raichu"),
        (
            "add Machamp fav\tfast co\tcharged dy\t",
            "add Machamp favorite fast Counter charged Dynamic_Punch",
        ),
        ("add \t\tx", "add x"),
        ("remove z\t", "remove Zap Bot [FILTER]"),
        ("throw u\tex\tgo\t", "throw Ultra Excellent GoldenRazz [CURVE] [QUALITY] [until done]"),
        ("battle Ditto Tran\t", "battle Ditto Transform POKEMON MOVE"),
        ("battle Mr. Mime ice be\tza\tp b\t", "battle Mr. Mime Ice Beam Zap Bot MOVE"),
        ("find !leg\tty\tfire,wa\tx", "find !legendary type:fire,water x"),
        ("raid Kyogre weather par\twith w\tb\tx", "partly-cloudy with Waterfall/Blizzard x"),
        (
            "damage choice ba\trough\tgarchomp earthq\t\tx",
            "Choice Band Rough Skin garchomp Earthquake vs. x",
        ),
        ("ohko Mew Surf vs tera stel\tMew in grassy\tx", "tera Stellar Mew in Grassy Terrain x"),
        ("damage badly p\tMew Battery b\tx", "damage badly poisoned Mew Battery boosted x"),
        ("team a vs b in Doubles in sa\tthrough ref\tx", "in Doubles in Sand through Reflect x"),
        ("raid Elite Regid\tx", "raid Elite Regidrago x"),
        ("import m\t\tx", "import \"my box/list.csv\" x"),
    ] {
        terminal.line(keys, shown);
    }
    // Here `little` is a league and also starts a term. It is offered once, with no space after.
    terminal.line("tournament litt\t\t<9", "tournament little<9");
    assert!(!terminal.screen().contains("little"), "no list is shown:\n{}", terminal.screen());
    terminal
        .keys("battle Magikarp sp\t", "\npdx> battle Magikarp sp")
        .wait("the list", |screen| screen.contains("Spark"));
    assert!(
        terminal.screen().contains("\nSplash "),
        "its own move comes first:\n{}",
        terminal.screen()
    );
}

#[test]
fn it_greets_hints_highlights_and_shows_the_encounter() {
    let home = Home::new();
    let mut terminal = Terminal::at_prompt(home.command(&[]));
    assert!(terminal.screen().ends_with(
        "Tab completes.\nYour collection is saved in ~/.local/share/pdx/pokedex.db.\npdx>"
    ));
    terminal
        .line("throw", "throw Poke|Great|Ultra|Premier|Master [BERRY] [CURVE] [QUALITY] [until do…")
        .line("map m new probe ", "probe quadratic|linear [grow G]")
        .line("raid Mew tier ", "tier 1|3|mega|5|elite|primal|super-mega [weather W] [with FAST/C…")
        .line("count", "count [NAME] [FILTER] [by FIELD] or where FILTER [by FIELD]")
        .keys("count by nickn\t", "count by nickname")
        .keys(CTRL_U, "\npdx>")
        .line("spawn Mew ", "spawn Mew [level N] [shadow]");
    terminal.line("odds ", "[flee RATE]] [BALL [BERRY] [CURVE] …").keys("weak fire", "weak fire");
    assert_eq!(terminal.colour_before_cursor(), vt100::Color::Idx(202));
    terminal.keys(CTRL_U, "\npdx>").keys("spawn Abra level 5\r", "\n[Abra L5] pdx>");
    // An open prompt blocks nobody, and sees what they did.
    home.lines(&["throw Master"]).ok();
    terminal.keys("count\r", "\n1\npdx>");
}

#[test]
fn history_is_private_shared_searchable_and_only_for_the_prompt() {
    let home = Home::new();
    let history = home.path(".local/state/pdx/history");
    home.piped(&[], "count\n").ok();
    assert!(!history.exists());
    let [mut first, mut second] = [(); 2].map(|()| Terminal::at_prompt(home.command(&[])));
    first.keys("count Onix\r", "Onix\n0\npdx>");
    second.keys("count Mew\r", "Mew\n0\npdx>");
    first.keys("count Abra\r", "Abra\n0\npdx>");
    assert_eq!(fs::metadata(&history).unwrap().permissions().mode() & 0o777, 0o600);

    let mut third = Terminal::at_prompt(home.command(&[]));
    third
        .keys(UP, "pdx> count Abra")
        .keys(UP, "pdx> count Mew")
        .keys(CTRL_U, "\npdx>")
        .keys(&format!("{CTRL_R}Oni"), "count Onix");
}

#[test]
fn ctrl_c_drops_the_line_and_ctrl_d_leaves() {
    let home = Home::new();
    let mut terminal = Terminal::at_prompt(sh(&home, "\"$0\"; echo status $?"));
    terminal
        .keys("add Mew", "add Mew")
        .keys(CTRL_C, "add Mew\npdx>")
        .keys("oops\r", "commands\npdx>");
    terminal.keys("count\r", "\n0\npdx>").keys(CTRL_D, "status 0");
}

#[test]
fn a_paste_loses_no_line_with_or_without_brackets() {
    let home = Home::new();
    let block = |name: &str| {
        (1..=30).map(|level| format!("add {name} level {level}\r")).collect::<String>()
            + "oops\rcount\r"
    };
    let mut terminal = Terminal::at_prompt(home.command(&[]));
    terminal
        .keys(&format!("\x1b[200~{}\x1b[201~\r", block("Mew")), "\n30\npdx>")
        .keys(&block("Onix"), "\n60\npdx>");
}

#[test]
fn a_whole_hunt_and_one_that_ctrl_c_ends() {
    let home = Home::new();
    let mut terminal = Terminal::at_prompt(home.command(&["--seed", "7"]));
    terminal.keys("record hunt.pdx\r", "off`.\npdx>").keys("hunt\r", "(Poke, Great, Ultra)\n...>");
    terminal.keys("Poke\r", "GoldenRazz)\n...>").keys("None\r", "(Yes or No)\n...>");
    terminal.keys(
        "No\r",
        "try again!\nWhat type of ball do you wish to use? (Poke, Great, Ultra)\n...>",
    );
    terminal
        .keys("u\t\r", "GoldenRazz)\n...>")
        .keys("go\t\r", "(Yes or No)\n...>")
        .keys("Yes\r", "(Y or N)\n...>");
    terminal.keys("N\r", "You have the following pokemon:\nA level 3 Bulbasaur\npdx>");
    terminal.keys("hunt\r", "Ultra)\n...>").keys(CTRL_C, "...>\npdx>").keys("count\r", "\n1\npdx>");
    assert!(home.pdx(&["hunt.pdx"]).ok().ends_with("Ultra)\n1\n"));
}

#[test]
fn colour_follows_the_flag_the_environment_and_each_stream() {
    let home = Home::new();
    for (script, is_coloured) in [
        ("\"$0\"", true),
        ("NO_COLOR=1 \"$0\"", false),
        ("\"$0\" --color never", false),
        ("NO_COLOR=1 \"$0\" --color always", true),
        ("TERM=dumb \"$0\"", false),
        ("\"$0\" 2>errors", true),
    ] {
        let mut terminal = Terminal::at_prompt(sh(&home, script));
        terminal.keys("oops\nweak fire\n", "fairy\npdx>");
        assert_eq!(terminal.has_colour(), is_coloured, "{script}");
    }
    assert!(home.read("errors").starts_with("error: unknown command"));

    Terminal::at_prompt(sh(&home, "\"$0\" >answers; echo done"))
        .keys("weak fire\r", "fire\npdx>")
        .keys(CTRL_D, "done");
    assert!(home.read("answers").starts_with("Against fire:\n"));
}

#[test]
fn piped_pokemon_come_with_a_note_on_how_to_keep_them() {
    let home = Home::new();
    Terminal::start(sh(&home, "echo add Mew | \"$0\""))
        .wait("the note", |screen| screen.contains("note: ") && screen.contains("--saved"));
}

#[test]
fn enter_alone_at_the_berry_question_is_no_berry() {
    Terminal::at_prompt(Home::new().command(&["--memory"]))
        .keys("hunt\r", "Ultra)\n...>")
        .keys("Ultra\r", "GoldenRazz)\n...>")
        .keys("\r", "Is this a curveball? (Yes or No)\n...>");
}

fn records(count: usize) -> String {
    (0..count).map(|number| format!("M{number} ICE 0 0 0 0 0 0 0\n")).collect()
}

#[test]
fn ctrl_c_cancels_a_long_import_with_nothing_changed() {
    let home = Home::new();
    home.write("big.txt", records(1_000_000));
    let mut terminal = Terminal::at_prompt(home.command(&[]));
    terminal.keys("add Mew\r", "600).\npdx>").keys("import big.txt\r", "%").keys(CTRL_C, "^\npdx>");
    assert!(terminal.screen().contains("cancelled; nothing has changed"));
    terminal
        .keys("count\r", "\n1\npdx>")
        .keys("undo\r", "took out 1.\nnote: took back `add Mew`\npdx>");
}

#[test]
fn after_a_failed_save_memory_is_in_step_with_the_file() {
    let home = Home::new();
    home.write("many.txt", records(3000));
    let mut terminal = Terminal::at_prompt(sh(&home, "ulimit -f 100; \"$0\""));
    terminal.keys("add Mew\r", "600).\npdx>").keys("import many.txt\r", "none\npdx>");
    terminal.keys("count\r", "\n1\npdx>").keys("add Onix\r", "385).\npdx>");
    assert_eq!(home.lines(&["count"]).ok(), "2\n");
}

#[test]
fn undo_names_another_process_s_step_before_it_takes_it_back() {
    let home = Home::new();
    home.write("own.pdx", "add Abra\nundo\n").lines(&["add Onix"]).ok();
    let mut terminal = Terminal::at_prompt(home.command(&[]));
    terminal.keys("source own.pdx\r", "took back `add Abra`\npdx>");
    home.lines(&["add Mew"]).ok();
    terminal.keys("undo\r", "ask again\npdx>");
    assert!(terminal.screen().contains("another process has just run `add Mew`, which added 1"));
    terminal.keys("undo\r", "took back `add Mew`\npdx>");
}

#[test]
fn a_full_history_is_only_appended_to_and_survives_a_failed_write() {
    const HISTORY: &str = ".local/state/pdx/history";
    let home = Home::new();
    let lines = |numbers: std::ops::Range<u32>| {
        numbers.fold("#V2\n".to_owned(), |text, number| text + &format!("seed {number}\n"))
    };
    home.write(HISTORY, lines(0..12_000));
    Terminal::at_prompt(sh(&home, "ulimit -f 8; \"$0\" --memory"))
        .keys("count\r", "0\npdx>")
        .wait("a warning", |screen| screen.contains("history is not kept"));
    assert!(home.read(HISTORY) == lines(0..12_000));

    Terminal::at_prompt(home.command(&[])).keys("count # a\\n\r", "\n0\npdx>");
    assert!(home.read(HISTORY) == lines(2_000..12_000) + "count # a\\\\n\n");
    Terminal::at_prompt(home.command(&[])).keys(UP, "count # a\\n").keys(UP, "seed 11999");
}

#[test]
fn running_a_backup_says_how_to_restore_it() {
    let home = Home::new();
    home.lines(&["add Mew", "export bk.pdx"]).ok();
    Terminal::start(sh(&home, "\"$0\" bk.pdx"))
        .wait("a note", |screen| screen.replace('\n', "").ends_with("`pdx import bk.pdx`"));
    assert_eq!(home.pdx(&["bk.pdx"]).err, "");
}

/// The prompt, on a terminal that tells its size.
fn with_pager(home: &Home, pager: &str) -> Terminal {
    let mut command = sh(home, "stty rows 24 cols 80; exec \"$0\"");
    command.env("PAGER", pager);
    Terminal::at_prompt(command)
}

#[test]
fn a_tall_answer_waits_in_the_pager_with_no_lock_held() {
    let home = Home::new();
    let numbered = |number| format!("Mon{number} FIRE 6 1 1 1 1 1 1\n");
    home.piped(&["--saved"], (0..30).map(numbered).collect::<String>()).ok();
    let mut terminal = with_pager(&home, "cat >paged; echo waiting; read key </dev/tty");
    terminal.keys("count\r", "\n30\npdx>").keys("release type:fire\r", "waiting");
    assert_eq!(home.lines(&["count", "add Mew"]).ok(), "0\nAdded Mew (total 600).\n");
    assert!(home.read("paged").ends_with("Released 30; `undo` takes that back.\n"));
    terminal.keys("\r", "pdx>").keys("count\r", "\n1\npdx>");
    assert!(!terminal.screen().contains("Released"));
}

#[test]
fn a_pager_that_is_missing_or_fails_loses_no_output() {
    for pager in ["no-such-pager", "cat >/dev/null; false", ""] {
        let home = Home::new();
        with_pager(&home, pager).keys("find limit:40\r", "\n40 found.\npdx>");
    }
}

#[test]
fn notes_show_a_doubtful_reading_and_the_nearest_held_name() {
    let home = Home::new();
    Terminal::at_prompt(home.command(&[]))
        .keys("Pikachu sound wave 6 1 1 1 1 1 1\r", "ends\npdx>")
        .wait("the reading", |screen| screen.contains("read as `Pikachu` of type sound/wave"))
        .keys("remove Pikchu\r", "Pokedex.\nnote: did you mean `Pikachu`?\npdx>");
}

#[test]
fn a_long_message_wraps_between_words() {
    let home = Home::new();
    Terminal::at_prompt(home.command(&[]))
        .keys("add Sparky ELECTRIC 301 50 50 50 50 50 50\r", "pdx>")
        .wait("the wrapped warning", |screen| {
            screen.contains("totals are kept\n         as written")
        });
}
