//! Loops, against their lines written out and against Python.

use std::path::Path;

use crate::timing::{Job, race};
use crate::{as_long, script};

const CATCH: &str = "spawn\nthrow Ultra GoldenRazz Yes\n";

const ARITHMETIC: &str = "\
let total = 0
for n in 1..1000000
  let total = $total + $n * 2 - 1
end
echo $total
";

/// Within a function, where Python's variables are fastest.
const ARITHMETIC_IN_PYTHON: &str = "\
def main():
    total = 0
    for n in range(1, 1000001):
        total = total + n * 2 - 1
    print(total)
main()
";

pub fn loops(folder: &Path) {
    let seeded = |name, text: String| script(folder, name, ["seed 1\n".into(), text].into_iter());
    let in_a_loop = seeded("loop.pdx", format!("repeat 1000000\n{CATCH}end\n"));
    let written_out = seeded("other.pdx", CATCH.repeat(1_000_000));
    assert!(in_a_loop.output() == written_out.output(), "the loop gives other answers");
    as_long(
        "a loop of 1,000,000 catches, against its lines",
        race(7, [&in_a_loop, &written_out]),
        1.25,
    );

    // `python3` may be a script that looks for the real one, which takes longer than this loop.
    let python = Job::new(folder, &["python3", "-c", "import sys; print(sys.executable)"]).output();
    let python = String::from_utf8(python).unwrap();
    let python = Job::new(folder, &[python.trim_end(), "-c", ARITHMETIC_IN_PYTHON]);
    let ours = script(folder, "loop.pdx", [ARITHMETIC.to_owned()].into_iter());
    assert!(ours.output() == python.output(), "Python gives another total");
    as_long("1,000,000 turns of `let`, against CPython", race(21, [&ours, &python]), 1.0);
}
