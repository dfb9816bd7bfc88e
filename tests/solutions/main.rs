//! Small solutions of the three assignments, as a student might write them, for `pdx grade` to
//! grade. They use nothing of `pdx`.
//!
//! Usage: `solution ASSIGNMENT VARIANT ARGUMENT...`. The variants `plain` and `other` are both
//! right, and each of the rest has the bug that it is named for.

mod catch;
mod lab;
mod pokedex;

use std::io::Write;
use std::process::Command;
use std::time::Duration;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match words[..] {
        [_, "hangs", ..] => std::thread::sleep(Duration::from_secs(60)),
        [_, "floods", ..] => while std::io::stdout().write_all(&[b'x'; 4096]).is_ok() {},
        [_, "floods-file", _, output] => {
            let mut file = std::fs::File::create(output).unwrap();
            while file.write_all(&[b'x'; 4096]).is_ok() {}
        }
        [_, "crashes", ..] => {
            eprintln!("\x1b[2Jout of cheese\n    at main");
            std::process::exit(3);
        }
        [_, "quits", ..] => {}
        [_, "leaves-child", ..] => {
            #[expect(clippy::zombie_processes, reason = "the grader is to end it")]
            let child =
                Command::new(std::env::current_exe().unwrap()).args(["", "hangs"]).spawn().unwrap();
            std::fs::write("child", child.id().to_string()).unwrap();
        }
        // For `--each`, where the command is the same in every folder.
        ["lab", "from-file", input, output] => {
            lab::run(&std::fs::read_to_string("variant").unwrap(), input, output)
        }
        ["pokedex", variant] => pokedex::run(variant),
        ["catch", variant, seed] => catch::run(variant, seed.parse().unwrap()),
        ["lab", variant, input, output] => lab::run(variant, input, output),
        _ => panic!("unknown arguments: {words:?}"),
    }
}
