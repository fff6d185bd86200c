//! The rules against the page, worked by hand.
