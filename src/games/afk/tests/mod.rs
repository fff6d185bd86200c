mod each_move;
mod meetings;
mod properties;
mod rig;
mod rotation;
