//! How far a table's keys are from home.

/// For each number of probes, how many keys take that many to find.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProbeCounts(Vec<usize>);

impl ProbeCounts {
    /// Each number of probes from 1 to the longest, with its number of keys.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (1..).zip(self.0.iter().copied())
    }

    pub(crate) fn keys(&self) -> usize {
        self.0.iter().sum()
    }

    /// 0 if there is no key.
    pub(crate) fn longest(&self) -> usize {
        self.0.len()
    }

    /// 0 if there is no key.
    pub(crate) fn mean(&self) -> f64 {
        let probes: usize = self.iter().map(|(probes, keys)| probes * keys).sum();
        probes as f64 / self.keys().max(1) as f64
    }
}

/// From each key's number of probes, which is at least 1.
impl FromIterator<usize> for ProbeCounts {
    fn from_iter<I: IntoIterator<Item = usize>>(lengths: I) -> Self {
        let mut counts = Vec::new();
        for length in lengths {
            counts.resize(counts.len().max(length), 0);
            counts[length - 1] += 1;
        }
        Self(counts)
    }
}
