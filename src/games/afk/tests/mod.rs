mod each_move;
mod learning;
mod meetings;
mod properties;
mod rig;
mod rotation;
