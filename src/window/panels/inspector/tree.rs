//! An entity's components as a tree of text, read through reflection alone.

use std::{any::TypeId, borrow::Cow};

use bevy::{ecs::component::ComponentInfo, prelude::*, reflect::ReflectRef};
use itertools::Itertools;

use crate::{
    sim::Millis,
    text::{self, t},
};

/// A tuple or a list whose items fit in this many characters is written on one line.
const LONGEST_LINE: usize = 24;

/// A component, or a part of one.
#[derive(Debug, Default)]
pub struct TreeRow {
    /// A type's name, a field's name, a place in a list or a key of a map.
    pub label: String,
    /// Empty if the children say it all.
    pub value: String,
    pub children: Vec<TreeRow>,
    pub is_list: bool,
    /// When `value` last changed, in ms of fight time.
    pub changed_at: Option<f32>,
}

/// The reflected components of `entity`, by name.
pub fn components(world: &World, entity: Entity) -> Vec<TreeRow> {
    let registry = world.resource::<AppTypeRegistry>().read();
    let row = |info: &ComponentInfo| {
        let registration = registry.get(info.type_id()?)?;
        let path = registration.type_info().type_path_table();
        // The window's own components are not reflected, but the transforms and the like that it adds are.
        if path.path().starts_with("bevy_") && registration.type_id() != TypeId::of::<Name>() {
            return None;
        }
        let reflection = registration.data::<ReflectComponent>()?;
        let component = reflection.reflect(world.entity(entity))?;
        labelled(path.ident()?.into(), component.as_partial_reflect(), world)
    };
    let all = world.inspect_entity(entity).into_iter().flatten();
    let mut components = Vec::from_iter(all.filter_map(row));
    components.sort_by(|a, b| a.label.cmp(&b.label));
    components
}

/// Dates each node that is new or differs from its counterpart in `before`.
pub fn note_changes(nodes: &mut [TreeRow], before: &[TreeRow], now: f32) {
    for node in nodes {
        let old = before.iter().find(|old| old.label == node.label);
        let same = old.filter(|old| old.value == node.value);
        node.changed_at = same.map_or(Some(now), |old| old.changed_at);
        let old_children = old.map_or(&[][..], |old| &old.children);
        note_changes(&mut node.children, old_children, now);
    }
}

impl TreeRow {
    /// The label in the user's language: the message `inspected-next-step` for `next_step` or `NextStep`, if there is one.
    pub fn plain_label(&self) -> String {
        let parted = self
            .label
            .chars()
            .flat_map(|letter| [letter.is_uppercase().then_some('_'), Some(letter)])
            .flatten();
        text::find(&format!(
            "inspected-{}",
            crate::data::names::slug(&String::from_iter(parted))
        ))
        .unwrap_or_else(|| self.label.replace('_', " "))
    }

    /// When it or anything below it last changed.
    pub fn last_change_within(&self) -> Option<f32> {
        let below = self.children.iter().filter_map(Self::last_change_within);
        below.chain(self.changed_at).reduce(f32::max)
    }

    fn leaf(value: impl ToString) -> Self {
        Self {
            value: value.to_string(),
            ..default()
        }
    }

    fn branch(children: Vec<Self>) -> Self {
        Self {
            children,
            ..default()
        }
    }

    /// The children's values on one line, if they are few and simple.
    fn line(children: &[Self]) -> Option<String> {
        let line = children.iter().map(|child| &child.value).join(", ");
        let are_simple = children.iter().all(|child| child.children.is_empty());
        (are_simple && line.chars().count() <= LONGEST_LINE).then_some(line)
    }

    /// A wrapper of one value is shown as that value.
    fn tuple(mut fields: Vec<Self>) -> Self {
        if fields.len() == 1 {
            return fields.remove(0);
        }
        Self::line(&fields).map_or_else(|| Self::branch(fields), Self::leaf)
    }

    fn list(items: Vec<Self>) -> Self {
        match Self::line(&items) {
            Some(line) => Self::leaf(format!("[{line}]")),
            None => Self::folded(items),
        }
    }

    fn folded(items: Vec<Self>) -> Self {
        Self {
            value: t!("inspector-items", count = items.len()),
            is_list: true,
            ..Self::branch(items)
        }
    }
}

/// `None` for a value that reflection cannot look into.
fn describe(value: &dyn PartialReflect, world: &World) -> Option<TreeRow> {
    if let Some(text) = plain_text(value, world) {
        return Some(TreeRow::leaf(text));
    }
    let numbered = |parts: &mut dyn Iterator<Item = &dyn PartialReflect>| {
        let row = |(place, part): (usize, _)| labelled(place.to_string(), part, world);
        Vec::from_iter(parts.enumerate().filter_map(row))
    };
    Some(match value.reflect_ref() {
        ReflectRef::Struct(fields) => {
            let row = |place| {
                labelled(
                    fields.name_at(place)?.into(),
                    fields.field_at(place)?,
                    world,
                )
            };
            TreeRow::branch((0..fields.field_len()).filter_map(row).collect())
        }
        ReflectRef::TupleStruct(fields) => TreeRow::tuple(numbered(&mut fields.iter_fields())),
        ReflectRef::Tuple(fields) => TreeRow::tuple(numbered(&mut fields.iter_fields())),
        ReflectRef::List(items) => TreeRow::list(numbered(&mut items.iter())),
        ReflectRef::Array(items) => TreeRow::list(numbered(&mut items.iter())),
        ReflectRef::Set(items) => TreeRow::list(numbered(&mut items.iter())),
        ReflectRef::Map(entries) => {
            let row = |(key, value)| labelled(describe(key, world)?.value, value, world);
            TreeRow::folded(entries.iter().filter_map(row).collect())
        }
        ReflectRef::Enum(variant) => {
            let fields = variant
                .iter_fields()
                .enumerate()
                .filter_map(|(place, field)| {
                    let label = field.name().map_or(place.to_string(), String::from);
                    labelled(label, field.value(), world)
                });
            let (name, mut fields) = (variant.variant_name(), Vec::from_iter(fields));
            match TreeRow::line(&fields) {
                _ if name == "Some" && fields.len() == 1 => fields.remove(0),
                Some(line) if !fields.is_empty() && variant.name_at(0).is_none() => {
                    TreeRow::leaf(format!("{name}({line})"))
                }
                _ => TreeRow {
                    value: name.to_owned(),
                    ..TreeRow::branch(fields)
                },
            }
        }
        _ => return None,
    })
}

fn labelled(label: String, value: &dyn PartialReflect, world: &World) -> Option<TreeRow> {
    describe(value, world).map(|row| TreeRow { label, ..row })
}

/// A time, a number, a text, or the name of an entity.
fn plain_text(value: &dyn PartialReflect, world: &World) -> Option<String> {
    macro_rules! displayed {
        ($($plain:ty),*) => { None$(.or_else(|| value.try_downcast_ref::<$plain>().map(ToString::to_string)))* };
    }
    let time = |&time: &Millis| match time {
        Millis::NEVER => t!("inspector-never"),
        Millis(ms @ ..1000) => format!("{ms}{}", t!("unit-ms")),
        _ => text::seconds(time),
    };
    let name = |&entity: &Entity| match world.get::<Name>(entity) {
        Some(name) => name.to_string(),
        None => entity.to_string(),
    };
    let single = value.try_downcast_ref::<f32>().map(|&real| real.into());
    let real = value.try_downcast_ref::<f64>().copied().or(single);
    real.map(text::factor)
        .or_else(|| value.try_downcast_ref().map(time))
        .or_else(|| value.try_downcast_ref().map(name))
        .or_else(|| displayed!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize))
        .or_else(|| displayed!(bool, char, String, &'static str, Cow<'static, str>, Name))
}
