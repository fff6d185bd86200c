//! This game in the window, with no renderer.
