//! Players that see nothing but state lines.

pub mod cat;
pub mod caterpillar;
pub mod invaders;
