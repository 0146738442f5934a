//! The round trip as a gate: verdicts on chunks, through a project's own tool too, and the baseline
//! of findings that a team has accepted.

pub(crate) mod baseline;
pub(crate) mod checks;
mod differences;
pub(crate) mod finding;
pub(crate) mod inherited;
mod keep;
mod trace;
pub(crate) mod unreadable;
pub(crate) mod verdict;
