//! Timing whole processes, from start to exit, with their output going into a pipe.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// A command line, run in the benchmark's folder.
#[derive(Clone)]
pub struct Job {
    folder: PathBuf,
    words: Vec<String>,
    input: Option<&'static str>,
    /// Run before each timing, and not timed.
    reset: Option<Box<Job>>,
}

impl Job {
    pub fn new(folder: &Path, words: &[&str]) -> Self {
        Self {
            folder: folder.to_owned(),
            words: words.iter().map(|&word| word.to_owned()).collect(),
            input: None,
            reset: None,
        }
    }

    pub fn reading(self, input: &'static str) -> Self {
        Self { input: Some(input), ..self }
    }

    pub fn after(self, reset: &[&str]) -> Self {
        Self { reset: Some(Box::new(Self::new(&self.folder, reset))), ..self }
    }

    fn spawn(&self) -> Child {
        let input = self
            .input
            .map_or(Stdio::null(), |name| File::open(self.folder.join(name)).unwrap().into());
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .current_dir(&self.folder)
            .env("PDX_DEX", "saved.db")
            .stdin(input)
            .stdout(Stdio::piped());
        command.spawn().unwrap_or_else(|error| {
            panic!(
                "cannot run {}, which docs/performance.md says to install: {error}",
                self.words[0]
            )
        })
    }

    pub fn output(&self) -> Vec<u8> {
        let output = self.spawn().wait_with_output().unwrap();
        assert!(output.status.success(), "{:?} failed", self.words);
        output.stdout
    }

    fn seconds(&self) -> f64 {
        self.reset.as_deref().map(Self::output);
        let mut buffer = vec![0; 1 << 16];
        let start = Instant::now();
        let mut child = self.spawn();
        let mut pipe = child.stdout.take().unwrap();
        while pipe.read(&mut buffer).unwrap() > 0 {}
        assert!(child.wait().unwrap().success(), "{:?} failed", self.words);
        start.elapsed().as_secs_f64()
    }

    /// The peak resident size, as GNU time reports it.
    pub fn peak_mib(&self) -> f64 {
        let words = ["time", "-f", "%M", "-o", "peak"]
            .map(str::to_owned)
            .into_iter()
            .chain(self.words.clone())
            .collect();
        Self { words, ..self.clone() }.seconds();
        fs::read_to_string(self.folder.join("peak")).unwrap().trim().parse::<f64>().unwrap()
            / 1024.0
    }
}

/// The median seconds of each job. They take turns, so that a busy moment falls on all of them.
pub fn race<const N: usize>(rounds: usize, jobs: [&Job; N]) -> [f64; N] {
    let times: Vec<[f64; N]> = (0..rounds).map(|_| jobs.map(Job::seconds)).collect();
    std::array::from_fn(|job| {
        let mut samples: Vec<f64> = times.iter().map(|round| round[job]).collect();
        samples.sort_by(f64::total_cmp);
        samples[rounds / 2]
    })
}

/// A Redis server that listens on a Unix socket only, saves nothing, and ends when dropped.
pub struct Redis(Child);

impl Redis {
    pub fn start(folder: &Path) -> Self {
        let words = [
            "redis-server",
            "--port",
            "0",
            "--unixsocket",
            "redis.sock",
            "--save",
            "",
            "--logfile",
            "redis.log",
        ];
        let server = Self(Job::new(folder, &words).spawn());
        let is_up = |_| {
            std::thread::sleep(Duration::from_millis(50));
            folder.join("redis.sock").exists()
        };
        assert!((0..100).any(is_up), "redis-server did not start");
        server
    }
}

impl Drop for Redis {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
