//! The cells of a map that a shape covers.

use std::collections::HashSet;

use bevy::{math::Affine2, prelude::*};

/// A shape as its corners. One corner alone is a point.
#[derive(Clone)]
pub struct Outline {
    pub corners: Vec<Vec2>,
    /// Whether the shape has an inside: true for a polygon, and false for a line.
    pub is_closed: bool,
}

impl Outline {
    pub fn point(at: Vec2) -> Self {
        Self {
            corners: vec![at],
            is_closed: false,
        }
    }

    /// A rectangle with one corner at the origin.
    pub fn rectangle(size: Vec2) -> Self {
        Self {
            corners: vec![Vec2::ZERO, size * Vec2::X, size, size * Vec2::Y],
            is_closed: true,
        }
    }

    /// A [`Self::rectangle`] with round corners. With radii of half its size, it is an ellipse.
    pub fn rounded(size: Vec2, radii: Vec2) -> Self {
        const CORNERS: u8 = 64;
        let corner = |place: u8| {
            let way = direction(360.0 * (f32::from(place) + 0.5) / f32::from(CORNERS));
            size / 2.0 + way.signum() * (size / 2.0 - radii) + way * radii
        };
        Self {
            corners: (0..CORNERS).map(corner).collect(),
            is_closed: true,
        }
    }

    pub fn transformed(mut self, by: Affine2) -> Self {
        for corner in &mut self.corners {
            *corner = by.transform_point2(*corner);
        }
        self
    }

    /// The cells whose centres are inside the shape, where a cell is 1 by 1 and the map is `size` cells. A part
    /// too thin to hold a centre takes the cells that it runs through, so that no thin wall is lost.
    /// Some of the cells may be just outside the map.
    pub fn cells(&self, size: IVec2) -> HashSet<IVec2> {
        /// Less than a cell, so that the cells along a line leave no gap.
        const NEAR: f32 = 0.9;
        let area = Rect::from_corners(Vec2::NEG_ONE, size.as_vec2() + 1.0);
        let corners = self.corners.iter();
        let bounds = corners.fold(Rect::EMPTY, |bounds, &corner| bounds.union_point(corner));
        let [least, most] =
            [bounds.min, bounds.max].map(|corner| cell_at(corner.max(area.min).min(area.max)));
        let within_bounds =
            (least.y..=most.y).flat_map(|y| (least.x..=most.x).map(move |x| IVec2::new(x, y)));
        let filled = HashSet::from_iter(within_bounds.filter(|&cell| self.contains(centre(cell))));

        let mut crossed = HashSet::new();
        let middle =
            Some(bounds.center()).filter(|&middle| area.contains(middle) && self.contains(middle));
        let along_edges = self.edges().flat_map(|edge| points_along(edge, area));
        for point in middle.into_iter().chain(along_edges) {
            let around = [[0, 0], [1, 0], [0, 1], [1, 1]]
                .map(|step| cell_at(point - 0.5) + IVec2::from(step));
            let stands_for_it = |cell: &IVec2| {
                filled.contains(cell)
                    || (crossed.contains(cell)
                        && (centre(*cell) - point).abs().max_element() < NEAR)
            };
            if !around.iter().any(stands_for_it) {
                crossed.insert(cell_at(self.just_inside(point)));
            }
        }
        &filled | &crossed
    }

    fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let count = self.corners.len();
        let is_open = !self.is_closed && count > 1;
        let edges = count - usize::from(is_open);
        (0..edges).map(move |place| [self.corners[place], self.corners[(place + 1) % count]])
    }

    /// A point is inside if a line from it to the right crosses an odd number of edges.
    fn contains(&self, point: Vec2) -> bool {
        let is_crossed = |[a, b]: &[Vec2; 2]| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        self.is_closed && self.edges().filter(is_crossed).count() % 2 == 1
    }

    /// A point on an edge that lies between two cells belongs to the cell on the shape's side.
    fn just_inside(&self, point: Vec2) -> Vec2 {
        let near = [[1.0, 1.0], [-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]]
            .map(|way| point + 0.01 * Vec2::from(way));
        near.into_iter()
            .find(|&near| self.contains(near))
            .unwrap_or(point)
    }
}

/// The unit vector at this angle from the x axis. It is the same on every machine.
pub fn direction(degrees: f32) -> Vec2 {
    let (sine, cosine) = libm::sincos(f64::from(degrees).to_radians());
    Vec2::new(cosine as f32, sine as f32)
}

fn cell_at(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}

fn centre(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// Points along the part of an edge that is in `area`, eight to each cell's length.
fn points_along([from, to]: [Vec2; 2], area: Rect) -> impl Iterator<Item = Vec2> {
    let (mut first, mut last) = (0.0_f32, 1.0_f32);
    for axis in (0..2).filter(|&axis| from[axis] != to[axis]) {
        let [a, b] =
            [area.min, area.max].map(|limit| (limit[axis] - from[axis]) / (to[axis] - from[axis]));
        (first, last) = (first.max(a.min(b)), last.min(a.max(b)));
    }
    let length = ((last - first) * from.distance(to)).min(area.size().length());
    let count = if first <= last {
        (8.0 * length) as u32 + 1
    } else {
        0
    };
    let share = move |place: u32| first + (last - first) * (place as f32 + 0.5) / count as f32;
    (0..count)
        .map(move |place| from.lerp(to, share(place)))
        .filter(move |&point| area.contains(point))
}
