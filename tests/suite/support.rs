//! What the tests share: a home of their own for the program, and seeded property tests.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use pdx::Session;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn in_repo(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// Every file under a folder of the repository, in order: its path from that folder, and its text.
pub fn files_in(folder: &str) -> Vec<(String, String)> {
    let root = in_repo(folder);
    let files: Vec<_> = walkdir::WalkDir::new(&root)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
        .map(|path| {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            (name, String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned())
        })
        .collect();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

/// A session that answers in JSON.
pub struct Json(Session);

impl Json {
    pub fn new() -> Self {
        Self(Session::with_seed(1).json())
    }

    /// The answer to a line that must work.
    #[track_caller]
    pub fn ask(&mut self, line: &str) -> Value {
        serde_json::from_str(&self.0.run(line).unwrap_or_else(|error| panic!("`{line}`: {error}")))
            .unwrap()
    }

    #[track_caller]
    pub fn number(&mut self, line: &str, field: &str) -> f64 {
        self.ask(line)[field].as_f64().unwrap()
    }

    #[track_caller]
    pub fn list(&mut self, line: &str) -> Vec<Value> {
        self.ask(line)["pokemon"].as_array().unwrap().clone()
    }

    #[track_caller]
    pub fn names(&mut self, line: &str) -> Vec<String> {
        self.list(line).iter().map(|pokemon| pokemon["name"].as_str().unwrap().to_owned()).collect()
    }
}

/// An empty folder that is both the working folder and the home of the program.
pub struct Home(TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Where the collection is saved when nothing says otherwise.
    pub fn saved(&self) -> PathBuf {
        self.path(".local/share/pdx/pokedex.db")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.0.path())
            .env_clear()
            .env("HOME", self.0.path())
            .env("TERM", "xterm");
        if cfg!(windows) {
            // Without these the program would ask the system, and open the user's own collection.
            command.env("USERPROFILE", self.0.path()).env("APPDATA", self.path(".local/share"));
            command.envs(
                ["SystemRoot", "TMP"]
                    .into_iter()
                    .filter_map(|name| Some((name, std::env::var_os(name)?))),
            );
        }
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_pdx"));
        command.args(args);
        command
    }

    /// Runs `script` in `sh`, where `$0` is the program.
    #[cfg(unix)]
    pub fn sh(&self, script: &str) -> Ran {
        run(self.program("/bin/sh").args(["-c", script, env!("CARGO_BIN_EXE_pdx")]))
    }

    pub fn pdx(&self, args: &[&str]) -> Ran {
        run(&mut self.command(args))
    }

    pub fn piped(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Ran {
        assert_cmd::Command::from_std(self.command(args))
            .write_stdin(input)
            .output()
            .unwrap()
            .into()
    }

    /// Each line as a `-c`, on the saved collection.
    pub fn lines(&self, lines: &[&str]) -> Ran {
        self.pdx(&lines.iter().flat_map(|&line| ["-c", line]).collect::<Vec<_>>())
    }
}

/// A run on the saved collection that is given its lines one at a time.
pub struct Conversation {
    pub child: Child,
    pub answers: Lines<BufReader<ChildStdout>>,
}

impl Conversation {
    pub fn start(home: &Home) -> Self {
        let mut child = home
            .command(&["--saved"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// Sends `line`, and waits for one line of output.
    pub fn ask(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{}", line.trim_end()).unwrap();
        self.answers.next().unwrap().unwrap()
    }

    pub fn end(mut self) {
        assert!(self.child.wait().unwrap().success());
    }
}

pub fn run(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().expect("killed by a signal"),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    /// The output of a run that went well.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        assert!(
            self.err.starts_with("error: ") && self.err.contains(cause),
            "no error with {cause:?} in:\n{}",
            self.err
        );
        self
    }
}
