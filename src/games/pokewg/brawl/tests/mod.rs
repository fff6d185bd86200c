//! The brawl against its rules, and against the duel.
