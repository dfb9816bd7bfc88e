//! The parsers for the arguments that several commands share, and [`print`], which writes them.
//!
//! ```text
//! record = name type [ type ] total hp attack defense spattack spdefense speed { detail }
//! detail = flag | keyword value
//! filter = { [ "!" ] ( flag | key ":" value { "," value } | field comparison N ) }
//! throw  = ball { berry | curve | quality }
//! ```

pub(crate) mod calc;
pub(crate) mod details;
pub(crate) mod filter;
pub(crate) mod name_and_types;
pub(crate) mod print;
pub(crate) mod record;
pub(crate) mod throw;
