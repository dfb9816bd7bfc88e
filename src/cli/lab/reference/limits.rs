//! The limits on the size of a lab file of either kind. A short line can print a whole table, so
//! without them the time and the output could grow with the square of the file's size.

use super::tables::LabError;

const MAX_INPUT_BYTES: usize = 1 << 20;
const MAX_OUTPUT_BYTES: usize = 64 << 20;

/// How much a file has read and printed so far.
#[derive(Default)]
pub(super) struct BytesUsed {
    /// Without comments and line ends.
    pub(super) input_bytes: usize,
    pub(super) output_bytes: usize,
}

impl BytesUsed {
    pub(super) fn check(&self) -> Result<(), LabError> {
        if self.input_bytes > MAX_INPUT_BYTES {
            Err(LabError::OverLimit("a lab file holds at most 1 MiB"))
        } else if self.output_bytes > MAX_OUTPUT_BYTES {
            Err(LabError::OverLimit("a lab file prints at most 64 MiB"))
        } else {
            Ok(())
        }
    }
}
