//! `pdx` against what a user might pick instead, as whole processes. See `docs/performance.md`.
//!
//! `cargo bench --bench rivals -- PART...` runs only some of: w, scale, lines, release,
//! language, saved, ranks, damage, battles.

mod battles;
mod damage;
mod language;
mod plain;
mod ranks;
mod timing;
mod workload;

use std::path::Path;

use timing::{Job, Redis, race};
use workload::{Step, W, Workload};

const PDX: &str = env!("CARGO_BIN_EXE_pdx");

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    if let [mode, script] = &args[..]
        && mode == "plain"
    {
        return plain::run(script).unwrap();
    }
    // Beside the build and not in /tmp, which may be in memory, where syncing costs nothing.
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folder = scratch.path();
    let w = script(folder, "w.pdx", W.steps().map(Step::pdx));
    let wants = |part: &str| args.is_empty() || args.iter().any(|arg| arg == part);
    if wants("w") {
        against_rivals(folder, &w);
    }
    if wants("scale") {
        scale(folder, &w);
    }
    if wants("lines") {
        other_lines(folder, &w);
    }
    if wants("release") {
        against_last_release(folder, &w);
    }
    if wants("language") {
        language::loops(folder);
    }
    if wants("saved") {
        start_and_saving(folder);
    }
    if wants("ranks") {
        ranks::against_ohbem(folder);
    }
    if wants("damage") {
        damage::against_calculator(folder);
    }
    if wants("battles") {
        battles::against_model(folder);
    }
}

fn script(folder: &Path, name: &str, lines: impl Iterator<Item = String>) -> Job {
    workload::write(&folder.join(name), lines);
    Job::new(folder, &[PDX, "run", name])
}

fn duration(seconds: f64) -> String {
    if seconds < 0.05 { format!("{:.2} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

fn as_fast(what: &str, ours: f64, theirs: f64, target: f64) {
    let ratio = theirs / ours;
    println!(
        "{what:<46}{:>9} vs {:>9} {ratio:>6.2}x as fast   (at least {target}x: {})",
        duration(ours),
        duration(theirs),
        verdict(ratio >= target)
    );
}

fn as_long(what: &str, [ours, theirs]: [f64; 2], target: f64) {
    let ratio = ours / theirs;
    println!(
        "{what:<46}{:>9} vs {:>9} {ratio:>6.2}x the time  (at most {target}x: {})",
        duration(ours),
        duration(theirs),
        verdict(ratio <= target)
    );
}

fn against_rivals(folder: &Path, w: &Job) {
    let plain =
        Job::new(folder, &[std::env::current_exe().unwrap().to_str().unwrap(), "plain", "w.pdx"]);
    assert!(w.output() == plain.output(), "pdx and the plain program give different answers");

    workload::write(&folder.join("w.resp"), W.steps().map(Step::redis));
    let _server = Redis::start(folder);
    let redis = Job::new(folder, &["redis-cli", "-s", "redis.sock", "--pipe"])
        .reading("w.resp")
        .after(&["redis-cli", "-s", "redis.sock", "flushall"]);
    let [ours, plain_time, redis, wc] =
        race(7, [w, &plain, &redis, &Job::new(folder, &["wc", "-w", "w.pdx"])]);
    as_fast("W, against the plain Rust program", ours, plain_time, 3.0);
    as_fast("W, against Redis", ours, redis, 5.0);

    let unique = "CREATE UNIQUE INDEX i ON p (name, total, types, hp, atk, def, spa, spd, spe);";
    workload::write(&folder.join("w.sql"), workload::sql_script(W, unique));
    let [sqlite] = race(3, [&Job::new(folder, &["sqlite3", ":memory:"]).reading("w.sql")]);
    as_fast("W, against sqlite3 in memory", ours, sqlite, 30.0);
    println!(
        "{:<46}{:>9} vs {:>9} {:>6.2}x the time",
        "W, against wc -w",
        duration(ours),
        duration(wc),
        ours / wc
    );

    let peak = w.peak_mib();
    println!(
        "{:<46}{peak:>5.0} MiB vs {:>5.0} MiB  (at most 80 MiB: {})",
        "peak memory on W, against the plain program",
        plain.peak_mib(),
        verdict(peak <= 80.0)
    );
}

/// Races the binary of an earlier release, whose full path is in `PDX_BENCH_RELEASE`.
fn against_last_release(folder: &Path, w: &Job) {
    let Ok(released) = std::env::var("PDX_BENCH_RELEASE") else {
        return println!("skipped the last release: PDX_BENCH_RELEASE does not name its binary");
    };
    let released_w = Job::new(folder, &[&released, "run", "w.pdx"]);
    assert!(w.output() == released_w.output(), "the last release gives other answers to W");
    as_long("W, against the last release", race(21, [w, &released_w]), 1.1);
    // How a file came to be in the page cache changes its start by a tenth, so both are copied.
    let [ours, theirs] = [(PDX, "ours"), (&released, "released")].map(|(original, name)| {
        let copy = folder.join(name);
        std::fs::copy(original, &copy).unwrap();
        let pdx = copy.to_str().unwrap();
        Job::new(folder, &[pdx, "battle", "Charmander", "flamethrower", "Squirtle", "water_gun"])
    });
    as_long("one battle, against the last release", race(1001, [&ours, &theirs]), 1.0);
}

fn scale(folder: &Path, w: &Job) {
    let tenfold = Workload { adds: 10 * W.adds, pairs: 10 * W.pairs, names: 10 * W.names, ..W };
    let tenfold = script(folder, "other.pdx", tenfold.steps().map(Step::pdx));
    as_long("ten times W, against W", race(3, [&tenfold, w]), 15.0);
    let (large, small) = (tenfold.peak_mib(), w.peak_mib());
    println!(
        "{:<46}{large:>5.0} MiB vs {small:>5.0} MiB {:>6.2}x           (at most 11x: {})",
        "its peak memory",
        large / small,
        verdict(large / small <= 11.0)
    );

    for (what, variant) in [
        ("W with a single name, against W", Workload { names: 1, ..W }),
        (
            "W with names of one lab hash, against W",
            Workload { name: workload::colliding_name, ..W },
        ),
    ] {
        as_long(
            what,
            race(7, [&script(folder, "other.pdx", variant.steps().map(Step::pdx)), w]),
            3.0,
        );
    }
}

fn other_lines(folder: &Path, w: &Job) {
    as_long(
        "1,000,000 battle lines, against W",
        race(7, [&script(folder, "other.pdx", workload::battles()), w]),
        1.25,
    );
    for spawn in ["spawn", "spawn wild"] {
        let lines = std::iter::repeat_n(format!("{spawn}\nthrow Ultra GoldenRazz Yes\n"), 500_000);
        as_long(
            &format!("1,000,000 {spawn} and throw lines"),
            race(7, [&script(folder, "other.pdx", lines), w]),
            1.25,
        );
    }
}

fn start_and_saving(folder: &Path) {
    let sqlite_start = Job::new(folder, &["sqlite3", ":memory:", "select 1"]);
    let battle =
        Job::new(folder, &[PDX, "battle", "Charmander", "flamethrower", "Squirtle", "water_gun"]);
    as_long("one battle, against sqlite3's start", race(501, [&battle, &sqlite_start]), 1.0);

    let species = Workload {
        adds: 10_000,
        pairs: 0,
        names: 1000,
        name: |number| if number == 25 { "Pikachu".into() } else { (W.name)(number) },
    };
    workload::write(&folder.join("other.pdx"), species.steps().map(Step::pdx));
    Job::new(folder, &[PDX, "--saved", "run", "other.pdx"]).output();
    as_long("one battle, with 10,000 saved", race(501, [&battle, &sqlite_start]), 1.0);
    as_long(
        "one count, with 10,000 saved",
        race(501, [&Job::new(folder, &[PDX, "count", "Pikachu"]), &sqlite_start]),
        3.0,
    );

    let adds = Workload { adds: 100_000, pairs: 0, ..W };
    workload::write(&folder.join("other.pdx"), adds.steps().map(Step::pdx));
    workload::write(&folder.join("other.sql"), workload::sql_script(adds, ""));
    let piped =
        |command| Job::new(folder, &["sh", "-c", command, PDX]).after(&["rm", "-f", "saved.db"]);
    let jobs =
        [&piped("cat other.pdx | \"$0\" --saved"), &piped("cat other.sql | sqlite3 saved.db")];
    as_long("100,000 piped adds, saved, against sqlite3", race(9, jobs), 1.5);
}
