//! Blocks, variables and values at the prompt.

use super::{CTRL_C, CTRL_D, CTRL_U, Terminal, UP};
use crate::support::Home;

#[test]
fn a_block_is_one_entry_that_runs_again_after_a_restart() {
    let home = Home::new();
    Terminal::at_prompt(home.command(&[]))
        .keys("for n in 1..2\r", "1..2\n...>")
        .keys("  echo a\\n $n\r", "$n\n...>")
        .keys("end\r", "end\na\\n 1\na\\n 2\npdx>")
        .keys(UP, "pdx> for n in 1..2\n  echo a\\n $n\nend");
    Terminal::at_prompt(home.command(&[]))
        .keys(UP, "pdx> for n in 1..2\n  echo a\\n $n\nend")
        .keys("\r", "\nend\na\\n 1\na\\n 2\npdx>");
}

#[test]
fn a_pasted_block_runs_and_a_wrong_one_runs_nothing() {
    let home = Home::new();
    Terminal::at_prompt(home.command(&[]))
        .keys("\x1b[200~for n in 1 2\radd Mew level $n\rend\rcount\x1b[201~\r", "count\n2\npdx>")
        .keys("\x1b[200~repeat 2 2\radd Abra\rend\recho $(count)!\x1b[201~\r", "\n2!\npdx>")
        // A wrong head that is typed alone opens no block.
        .keys("repeat 2 2\recho out\r", "\nout\npdx>");
}

#[test]
fn ctrl_c_and_ctrl_d_drop_an_open_block_and_the_prompt_goes_on() {
    let home = Home::new();
    let mut terminal = Terminal::at_prompt(home.command(&[]));
    terminal.keys("repeat 2\radd Mew\r", "add Mew\n...>").keys(CTRL_C, "...>\npdx>");
    terminal.keys(UP, "pdx> repeat 2\nadd Mew").keys("\r", "add Mew\n...>").keys(CTRL_D, "\npdx>");
    assert!(terminal.screen().contains("`end`"), "{}", terminal.screen());
    terminal.keys("count\r", "\n0\npdx>");
}

#[test]
fn ctrl_c_stops_a_running_loop() {
    let home = Home::new();
    Terminal::at_prompt(home.command(&[]))
        .keys("for n in 1..9000000000000: if $n == 1: echo begun $n\r", "begun 1")
        .keys(CTRL_C, "\npdx>")
        .keys("echo $(count) left\r", "\n0 left\npdx>");
}

#[test]
fn tab_and_hints_know_values_and_inner_commands() {
    let home = Home::new();
    let mut terminal = Terminal::at_prompt(home.command(&[]));
    terminal.keys("add Mew\rlet ball = Ultra\rlet trial = $(simulate 5 Abra $ball)\r", "l)\npdx>");
    terminal.keys("let all = $(dex)\r", "(dex)\npdx>");
    for (keys, shown) in [
        ("throw $ba\tgo\tx", "throw $ball GoldenRazz x"),
        ("echo $tr\t.caug\tx", "echo $trial.caught x"),
        ("echo $all.0.nam\t$all.c\tx", "echo $all.0.name $all.count x"),
        ("for mine in $(dex): ech\t$mi\t.nam\tx", "$(dex): echo $mine.name x"),
        ("whi\t$(cou\tme\t) < 3 an\ttr\tx", "while $(count Mew ) < 3 and true x"),
        ("battle $(best Mr. Mime) ice be\tx", "battle $(best Mr. Mime) Ice Beam x"),
        ("damage $all.0 earthq\tx", "damage $all.0 Earthquake x"),
        ("repeat 2: spawn $name ", "spawn $name [level N] [shadow]"),
        ("let x = $(spawn Mew ", "$(spawn Mew [level N] [shadow]"),
        ("echo \"$ba\tx", "echo \"$bax"),
    ] {
        terminal.line(keys, shown);
    }
    terminal.keys("for each in $(dex)\r", "(dex)\n...>").keys("echo $ea\t.nam\tx", "$each.name x");
}

#[test]
fn keywords_and_values_have_their_colours() {
    let home = Home::new();
    let mut terminal = Terminal::at_prompt(home.command(&[]));
    for (typed, colour) in [
        ("if $a.b", 12),
        ("if 1<20", 5),
        ("if $a and", 6),
        ("if $(weak fire", 202),
        ("if 1: #x $(a)", 12),
    ] {
        terminal.keys(typed, typed);
        assert_eq!(terminal.colour_before_cursor(), vt100::Color::Idx(colour), "{typed}");
        terminal.keys(CTRL_U, "\npdx>");
    }
}
