//! Which fuzzed lines may run. None may name a real file, and slow work must be rare.

use std::sync::LazyLock;

use crate::commands;
use crate::syntax::Words;
use crate::text::number::whole;

const MAX_ENCOUNTERS: u32 = 100;

static TAKING_FILES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    commands::all().filter(|spec| spec.takes_file()).map(|spec| spec.name).collect()
});

/// A number that any change to an input draws afresh, and that is the same when it is replayed.
#[derive(Clone, Copy)]
pub(super) struct Lot(usize);

impl Lot {
    pub(super) fn of(input: &[u8]) -> Self {
        let mix = |sum: u32, &byte: &u8| (sum ^ u32::from(byte)).wrapping_mul(0x9E37_79B1);
        Self((input.iter().fold(1, mix) >> 16) as usize)
    }

    pub(super) fn is_one_in(self, count: usize) -> bool {
        self.0.is_multiple_of(count)
    }

    pub(super) fn pick<T, const N: usize>(self, options: &[T; N]) -> &[T] {
        std::slice::from_ref(&options[self.0 % N])
    }

    pub(super) fn allows_slow_work(self) -> bool {
        self.is_one_in(31)
    }

    pub(super) fn may_run(self, words: Words<'_>) -> bool {
        let Some(spec) = words.get(0).and_then(|word| commands::named(word.raw())) else {
            return true;
        };
        if spec.name == "simulate" {
            let encounters = whole::<u32>(&words.skip(1).first(1).text());
            return encounters.is_none_or(|count| count <= MAX_ENCOUNTERS);
        }
        !TAKING_FILES.contains(&spec.name) && (self.allows_slow_work() || !spec.is_slow)
    }
}
