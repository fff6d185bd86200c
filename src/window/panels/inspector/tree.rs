//! An entity's components as a tree of text, read through reflection alone.

use std::{any::TypeId, borrow::Cow};

use bevy::{prelude::*, reflect::ReflectRef};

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
    let components = world
        .inspect_entity(entity)
        .into_iter()
        .flatten()
        .filter_map(|info| {
            let registration = registry.get(info.type_id()?)?;
            let path = registration.type_info().type_path_table();
            // The window's own components are not reflected, but the transforms and the like that it adds are.
            if path.path().starts_with("bevy_") && registration.type_id() != TypeId::of::<Name>() {
                return None;
            }
            let component = registration
                .data::<ReflectComponent>()?
                .reflect(world.entity(entity))?;
            let node = describe(component.as_partial_reflect(), world)?;
            Some(TreeRow {
                label: path.ident()?.to_owned(),
                ..node
            })
        });
    let mut components = Vec::from_iter(components);
    components.sort_by(|a, b| a.label.cmp(&b.label));
    components
}

/// Dates each node that is new or differs from its counterpart in `before`.
pub fn note_changes(nodes: &mut [TreeRow], before: &[TreeRow], now: f32) {
    for node in nodes {
        let old = before.iter().find(|old| old.label == node.label);
        node.changed_at = old
            .filter(|old| old.value == node.value)
            .map_or(Some(now), |old| old.changed_at);
        note_changes(
            &mut node.children,
            old.map_or(&[], |old| &old.children),
            now,
        );
    }
}

impl TreeRow {
    /// When it or anything below it last changed.
    pub fn last_change_within(&self) -> Option<f32> {
        self.children
            .iter()
            .filter_map(Self::last_change_within)
            .chain(self.changed_at)
            .reduce(f32::max)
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
        let line = Vec::from_iter(children.iter().map(|child| child.value.as_str())).join(", ");
        (line.chars().count() <= LONGEST_LINE
            && children.iter().all(|child| child.children.is_empty()))
        .then_some(line)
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
    Some(match value.reflect_ref() {
        ReflectRef::Struct(fields) => TreeRow::branch(labelled(
            (0..fields.field_len())
                .filter_map(|place| fields.name_at(place).zip(fields.field_at(place))),
            world,
        )),
        ReflectRef::TupleStruct(fields) => {
            TreeRow::tuple(labelled(fields.iter_fields().enumerate(), world))
        }
        ReflectRef::Tuple(fields) => {
            TreeRow::tuple(labelled(fields.iter_fields().enumerate(), world))
        }
        ReflectRef::List(items) => TreeRow::list(labelled(items.iter().enumerate(), world)),
        ReflectRef::Array(items) => TreeRow::list(labelled(items.iter().enumerate(), world)),
        ReflectRef::Set(items) => TreeRow::list(labelled(items.iter().enumerate(), world)),
        ReflectRef::Map(entries) => TreeRow::folded(labelled(
            entries
                .iter()
                .filter_map(|(key, value)| Some((describe(key, world)?.value, value))),
            world,
        )),
        ReflectRef::Enum(variant) => {
            let fields = variant.iter_fields().enumerate().map(|(place, field)| {
                (
                    field.name().map_or(place.to_string(), String::from),
                    field.value(),
                )
            });
            let (name, mut fields) = (variant.variant_name(), labelled(fields, world));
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

fn labelled<'a>(
    parts: impl Iterator<Item = (impl ToString, &'a dyn PartialReflect)>,
    world: &World,
) -> Vec<TreeRow> {
    parts
        .filter_map(|(label, part)| {
            Some(TreeRow {
                label: label.to_string(),
                ..describe(part, world)?
            })
        })
        .collect()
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
    let name = |&entity: &Entity| {
        world
            .get::<Name>(entity)
            .map_or(entity.to_string(), Name::to_string)
    };
    let real = value
        .try_downcast_ref::<f64>()
        .copied()
        .or(value.try_downcast_ref::<f32>().map(|&real| real.into()));
    real.map(text::factor)
        .or_else(|| value.try_downcast_ref().map(time))
        .or_else(|| value.try_downcast_ref().map(name))
        .or_else(|| {
            displayed!(
                bool, u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, char
            )
        })
        .or_else(|| displayed!(String, &'static str, Cow<'static, str>, Name))
}
