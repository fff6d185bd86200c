//! The binary, used as a script would use it.

mod apply;
mod bad_input;
mod box_import;
mod brawl;
mod charts;
mod expect;
mod fight;
mod filters;
mod formulas;
mod games;
mod lab;
mod language;
mod layouts;
mod manual;
mod measure;
mod own_data;
mod patch;
mod player;
mod real_files;
mod replays;
mod rig;
mod saving;
mod shared;
mod tables;
mod today;
mod workbooks;
