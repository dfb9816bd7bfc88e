//! Refusing an import that memory cannot hold. An allocation that fails aborts the program, so an
//! import asks for the room first.

use super::FileError;

/// Fails unless the system would grant `bytes` more. They are given back untouched.
pub(super) fn ensure_room(bytes: usize) -> Result<(), FileError> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes).map_err(|_| FileError::NoMemory)?;
    // The compiler may otherwise drop an allocation that nothing uses.
    std::hint::black_box(&trial);
    Ok(())
}

/// The most that turning `bytes` into text takes. UTF-8 with LF line ends is used where it lies.
pub(super) fn for_decoding(bytes: &[u8]) -> usize {
    let is_utf8 = str::from_utf8(bytes).is_ok() && !bytes.contains(&0);
    let copies = if is_utf8 { 0 } else { 3 } + if bytes.contains(&b'\r') { 3 } else { 0 };
    bytes.len().saturating_mul(copies)
}
