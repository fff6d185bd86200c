//! The words that panels, tabs and the games' views use: the fight's, egui's, and those of the
//! window's lower layers. `Rect` and `vec2` are egui's, not Bevy's.

pub(crate) use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        self, Align, Align2, Color32, FontId, Key, Layout, Painter, Pos2, Rect, Response, RichText,
        Sense, StrokeKind, Ui, pos2, vec2,
    },
};

pub(crate) use super::{
    GameView, View,
    art::{
        Pose,
        portraits::{Portrait, Portraits},
        theme,
    },
    scene::{
        Appearance, Ground, Position, TILE, centre_of,
        cues::{Cue, CueAction, Delivery, Moment, Strike, Words, hit_words},
    },
    state::{
        WindowSystems,
        file_jobs::FileJob,
        file_prompt::FilePrompt,
        orders::{Order, Played},
        playback::{Playback, Playhead},
        session::Session,
        tab::Tab,
        under::AppExt,
    },
    widgets::{
        self, ArenaScreen, Bar, UiExt,
        badges::{self, Badge},
        form::CardForm,
        picker::Picker,
        screen::{Pass, Screen},
    },
};
pub(crate) use crate::sim::prelude::*;
