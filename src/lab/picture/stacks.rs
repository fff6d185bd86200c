//! Draws bars that are each split into named parts.

use plotters::{
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use super::{Area, Backend, Drawn, FONT, WIDTH, centred_on, rgb};
use crate::lab::report::{Stack, line_colour};

/// The pixels left for the title, for each bar's label, and for each bar.
const TITLE: i32 = 50;
const LABELS: i32 = 130;
const BAR: i32 = 30;

pub fn size(stacks: &[Stack]) -> (u32, u32) {
    (WIDTH, (TITLE + BAR * stacks.len() as i32 + 14) as u32)
}

pub fn draw(area: &Area<impl Backend>, title: &str, stacks: &[Stack]) -> Drawn {
    area.draw_text(title, &(FONT, 22).into(), (14, 12))?;
    let label_style = TextStyle::from((FONT, 16)).pos(Pos::new(HPos::Right, VPos::Center));
    let pixel_of = |share: f64| LABELS + (share * f64::from(WIDTH as i32 - LABELS - 20)) as i32;
    for (stack, row) in stacks.iter().zip(0..) {
        let (top, middle) = (TITLE + BAR * row, TITLE + BAR * row + BAR / 2 - 2);
        area.draw_text(&stack.label, &label_style, (LABELS - 8, middle))?;
        for (part, ends) in stack.spans() {
            let ([left, right], colour) = (ends.map(pixel_of), line_colour(part.colour));
            area.draw(&Rectangle::new(
                [(left, top), (right - 1, top + BAR - 4)],
                rgb(colour).filled(),
            ))?;
            let style = centred_on(colour);
            let width_of = |words: &str| {
                area.estimate_text_size(words, &style)
                    .map_or(f32::MAX, |(width, _)| width as f32)
            };
            area.draw_text(
                &part.words_within((right - left) as f32 - 4.0, &width_of),
                &style,
                ((left + right) / 2, middle),
            )?;
        }
    }
    Ok(())
}
