//! Making a failing input as small as it can be.

/// Deletes halves of `lines`, then quarters and so on down to single lines, wherever the rest
/// `still_fails`. That is asked until it gives `None`.
pub(super) fn shrink<T: Clone>(
    mut lines: Vec<T>,
    mut still_fails: impl FnMut(&[T]) -> Option<bool>,
) -> Vec<T> {
    let mut size = lines.len().div_ceil(2);
    while size > 0 {
        let (length, mut end) = (lines.len(), lines.len());
        // From the back, since a later line may need an earlier one but never the other way round.
        while end > 0 {
            let start = end.saturating_sub(size);
            let rest = [&lines[..start], &lines[end..]].concat();
            match if rest.is_empty() { Some(false) } else { still_fails(&rest) } {
                None => return lines,
                Some(true) => lines = rest,
                Some(false) => {}
            }
            end = start;
        }
        // Deleting one line may have made another needless, so single lines are tried again.
        size = if size > 1 {
            size.min(lines.len()).div_ceil(2)
        } else {
            usize::from(lines.len() < length)
        };
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_needed_lines_are_left_and_few_runs_find_them() {
        let mut runs = 0;
        let left = shrink((0..2000).collect(), |lines| {
            runs += 1;
            Some([7, 1200, 1999].iter().all(|needed| lines.contains(needed)))
        });
        assert_eq!(left, [7, 1200, 1999]);
        assert!(runs <= 80, "{runs} runs");
    }

    #[test]
    fn it_stops_when_told_with_an_input_that_fails() {
        let mut answers = [Some(true), None].into_iter();
        assert_eq!(shrink(vec![1, 2, 3, 4], |_| answers.next().unwrap()), [1, 2]);
    }
}
