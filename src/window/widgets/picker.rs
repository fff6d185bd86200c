//! The searchable list that drops from a fighter's name.

use bevy_egui::egui::{
    self, Align, Key, Layout, Modifiers, Response, RichText, Sense, Ui, UiBuilder, vec2,
};

use super::search::NameSearch;
use crate::{
    data::names,
    sim::{AnyEntrant, Member, Side, Spec},
    text::t,
    window::{
        View,
        art::{portraits::Portraits, theme},
        state::session::Session,
        widgets::{self, UiExt},
    },
};

const WIDTH: f32 = 350.0;
const ROW_HEIGHT: f32 = 34.0;
const ROWS: f32 = 9.5;

#[derive(Default)]
pub struct Picker {
    query: String,
    /// The choices that match, best first.
    matches: Vec<usize>,
    /// Which of the matches Enter would pick.
    highlighted: usize,
}

/// A fighter string that the user chose.
pub struct Picked {
    pub text: String,
    /// A bare species, as against one from the box or a string typed whole.
    is_plain: bool,
}

/// A row of the list.
struct Choice<'a> {
    text: &'a str,
    entrant: &'a AnyEntrant,
    /// Its name in the box, if it is from there.
    own_name: Option<&'a str>,
}

/// The box first, then the catalogue.
fn choices(session: &Session) -> Vec<Choice<'_>> {
    let owned = session.owned.iter().filter_map(|(one, entrant)| {
        Some(Choice {
            text: &one.fighter,
            entrant: entrant.as_ref().ok()?,
            own_name: Some(&one.name),
        })
    });
    let listed = session.roster.iter().map(|(text, entrant)| Choice {
        text,
        entrant,
        own_name: None,
    });
    owned.chain(listed).collect()
}

impl Picker {
    /// Opens on a click of `button`.
    pub fn show(
        &mut self,
        button: &Response,
        session: &Session,
        portraits: &mut Portraits,
    ) -> Option<Picked> {
        if button.clicked() {
            self.query.clear();
        }
        let mut picked = None;
        widgets::show_popup(widgets::popup(button).width(WIDTH), &mut |ui| {
            ui.set_width(WIDTH);
            picked = self.contents(ui, button.clicked(), session, portraits);
            if picked.is_some() {
                ui.close();
            }
        });
        picked
    }

    fn contents(
        &mut self,
        ui: &mut Ui,
        is_new: bool,
        session: &Session,
        portraits: &mut Portraits,
    ) -> Option<Picked> {
        let choices = choices(session);
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let hint = t!("picker-hint", fighter = &session.examples.fighter);
        let field = ui.text_field(&mut self.query, &hint, f32::INFINITY);
        field.request_focus();
        let has_changed = is_new || field.changed();
        if has_changed {
            self.search(&choices, session);
        }
        let last = self.matches.len().saturating_sub(1);
        self.highlighted = (self.highlighted + usize::from(down))
            .saturating_sub(usize::from(up))
            .min(last);

        self.matches.retain(|&row| row < choices.len());
        let handle = |place: usize| {
            self.matches.get(place).map(|&row| Picked {
                text: choices[row].text.to_owned(),
                is_plain: choices[row].own_name.is_none(),
            })
        };
        let mut picked = enter.then(|| {
            handle(self.highlighted).unwrap_or_else(|| Picked {
                text: self.query.clone(),
                is_plain: false,
            })
        });
        ui.set_min_height(ROW_HEIGHT * ROWS);
        if self.matches.is_empty() {
            ui.weak(if self.is_string() {
                t!("picker-string")
            } else {
                t!("picker-nobody")
            });
            return picked;
        }

        ui.spacing_mut().item_spacing.y = 0.0;
        let mut list = egui::ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(ROW_HEIGHT * ROWS);
        if up || down || has_changed {
            let offset = ROW_HEIGHT * (self.highlighted as f32 - ROWS / 2.0);
            list = list.vertical_scroll_offset(offset.max(0.0));
        }
        list.show_rows(ui, ROW_HEIGHT, self.matches.len(), |ui, places| {
            for place in places {
                let choice = &choices[self.matches[place]];
                if row(ui, choice, session, place == self.highlighted, portraits).clicked() {
                    picked = handle(place);
                }
            }
        });
        picked
    }

    /// Whether the query is a whole fighter string, to be taken as it is.
    fn is_string(&self) -> bool {
        self.query.contains([':', '+', '*'])
    }

    /// Finds the matches. If the query admits nobody, they are the names most like it.
    fn search(&mut self, choices: &[Choice], session: &Session) {
        const LEAST_SIMILARITY: f64 = 0.8;
        let search = NameSearch::new(&self.query, session);
        let rows = (0..choices.len()).filter(|_| !self.is_string());
        let is_admitted = |&row: &usize| {
            let (entrant, own_name) = (choices[row].entrant, choices[row].own_name);
            let names = format!("{} {}", entrant.name(), own_name.unwrap_or_default());
            search.admits(&names, entrant.id(), &session.design.groups(entrant))
        };
        let similarity = |row: usize| {
            Some(search.similarity(choices[row].entrant.name()))
                .filter(|&similarity| similarity >= LEAST_SIMILARITY)
        };
        let mut matches: Vec<usize> = rows.clone().filter(is_admitted).collect();
        if matches.is_empty() {
            matches = rows.filter(|&row| similarity(row).is_some()).collect();
        }
        matches.sort_by_cached_key(|&row| std::cmp::Reverse(similarity(row).map(f64::to_bits)));
        (self.matches, self.highlighted) = (matches, 0);
    }
}

fn row(
    ui: &mut Ui,
    choice: &Choice,
    session: &Session,
    is_highlighted: bool,
    portraits: &mut Portraits,
) -> Response {
    let (text, entrant, own_name) = (choice.text, choice.entrant, choice.own_name);
    let (rect, _) = ui.strip(ROW_HEIGHT, Sense::hover());
    if is_highlighted {
        ui.painter().rect_filled(rect, 4, theme::SELECTED);
    } else if ui.rect_contains_pointer(rect) {
        ui.painter().rect_filled(rect, 4, theme::CONTROL);
    }
    let portrait = egui::Rect::from_min_size(rect.min + vec2(3.0, 1.0), vec2(32.0, 32.0));
    let picture = (session.view.portrait)(entrant, &session.design.tuning);
    portraits.paint(&picture, ui, portrait);

    let layout = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(6.0, 0.0)))
        .layout(Layout::right_to_left(Align::Center));
    let mut chips = ui.new_child(layout);
    chips.spacing_mut().item_spacing.x = 3.0;
    for (family, class) in session.design.groups(entrant).into_iter().rev() {
        widgets::class_chip(&mut chips, family, class);
    }
    let room = rect
        .with_min_x(portrait.right() + 6.0)
        .with_max_x(chips.min_rect().left() - 4.0)
        .shrink2(vec2(0.0, 2.0));
    let (name, id) = room.split_top_bottom_at_fraction(0.58);
    let (title, detail) = match own_name {
        Some(name) => (
            RichText::new(format!("★ {name}")).color(theme::GOLD),
            text.to_owned(),
        ),
        // An id that is only made from the name tells nothing.
        None if entrant.id() == names::id_of(entrant.name()) => {
            (RichText::new(entrant.name()), text.to_owned())
        }
        None => (RichText::new(entrant.name()), format!("#{}", entrant.id())),
    };
    widgets::line(ui, name, title);
    widgets::line(ui, id, RichText::new(detail).size(10.5).weak());
    ui.interact(rect, ui.id().with((text, own_name)), Sense::click())
}

impl Picked {
    /// The side's fighter string, with the pick in each of `places` in its team, or else at the end. A bare species
    /// keeps the lasting keys, such as the level, of the fighter that it replaces. A team replaces the side.
    pub fn put(self, view: View, side: Side, places: &[usize], old: Option<&Spec>) -> String {
        let old = old.filter(|_| !self.text.contains('+')).cloned();
        let (Ok(mut new), Some(mut spec)) = (self.text.parse::<Member>(), old) else {
            return self.text;
        };

        let lasts = |key: &str| {
            view.team_keys.contains(&key)
                || (self.is_plain && view.lasting_keys[side].contains(&key))
        };
        let kept = spec.members[places[0].min(spec.members.len() - 1)]
            .keys
            .iter()
            .filter(|(key, _)| lasts(key) && new.keys.iter().all(|(own, _)| own != key));
        new.keys.splice(..0, Vec::from_iter(kept.cloned()));
        for &place in places {
            match spec.members.get_mut(place) {
                Some(old) => {
                    *old = Member {
                        start: old.start,
                        ..new.clone()
                    }
                }
                None => spec.members.push(new.clone()),
            }
        }
        spec.to_string()
    }
}
