//! Paints scenes.

use js_sys::Function;
use tictac_rules::Square;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::display::Display;
use super::{dom, events};
use crate::view::brush::{Figure, Shape};
use crate::view::geometry::Geometry;
use crate::view::scene::{Scene, Thumbnail};

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    display: Display,
    next_frame: Function,
    frame_requested: bool,
    scene: Scene,
    /// When the scene's marks last changed.
    since: f64,
    /// The square under the mouse.
    hovered: Option<Square>,
}

impl Canvas {
    pub fn new(scene: &Scene) -> Self {
        let element: HtmlCanvasElement = dom::find("board");
        let context = context(&element);
        let display = Display::watch(&element, events::callback(|page, _| page.refresh()));
        let next_frame = events::callback(|page, _| {
            page.canvas.frame_requested = false;
            page.canvas.paint();
        });
        let (scene, since) = (scene.clone(), dom::now());
        Self { element, context, display, next_frame, frame_requested: false, scene, since, hovered: None }
    }

    pub fn geometry(&self) -> Geometry {
        Geometry::new(self.scene.rules, self.display.size.0, self.display.size.1, self.display.ratio)
    }

    pub fn show(&mut self, scene: &Scene) {
        if self.scene.marks != scene.marks {
            self.since = dom::now();
        }
        if self.scene != *scene {
            self.scene = scene.clone();
            self.paint();
        }
    }

    pub fn hover(&mut self, square: Option<Square>) {
        if self.hovered != square {
            self.hovered = square;
            self.paint();
        }
    }

    /// Measures the display again, and paints.
    pub fn refresh(&mut self) {
        self.display.measure(&self.element);
        resize(&self.element, &self.context, self.geometry());
        self.paint();
    }

    fn paint(&mut self) {
        // With reduced motion, every change is long past.
        let age = if self.display.reduced_motion { f32::INFINITY } else { (dom::now() - self.since) as f32 };
        let geometry = self.geometry();
        let frame = self.scene.frame(geometry, self.hovered, age);
        self.context.clear_rect(0.0, 0.0, geometry.width.into(), geometry.height.into());
        self.draw_all(&self.context, &frame.shapes);
        if frame.moving && !self.frame_requested {
            self.frame_requested = dom::window().request_animation_frame(&self.next_frame).is_ok();
        }
    }

    pub fn paint_thumbnail(&self, element: &HtmlCanvasElement, thumbnail: &Thumbnail) {
        /// Along the longer side, in CSS pixels.
        const SIZE: f32 = 56.0;
        let rules = thumbnail.rules;
        let length = |count: u8| SIZE * f32::from(count) / f32::from(rules.columns().max(rules.rows()));
        let geometry =
            Geometry::new(rules, length(rules.columns()), length(rules.rows()), self.display.ratio);
        let context = context(element);
        resize(element, &context, geometry);
        self.draw_all(&context, &thumbnail.shapes(geometry));
    }

    fn draw_all(&self, context: &CanvasRenderingContext2d, shapes: &[Shape]) {
        for shape in shapes {
            if let Some(colour) = self.display.palette.get(shape.ink as usize) {
                Self::draw(context, shape, colour);
            }
        }
    }

    fn draw(context: &CanvasRenderingContext2d, shape: &Shape, colour: &str) {
        context.begin_path();
        match shape.figure {
            Figure::Rounded(rect, radius) => {
                let (x, y, width, height) =
                    (rect.left.into(), rect.top.into(), rect.width.into(), rect.height.into());
                _ = context.round_rect_with_f64(x, y, width, height, radius.into());
            }
            Figure::Segment(from, to) => {
                context.move_to(from.0.into(), from.1.into());
                context.line_to(to.0.into(), to.1.into());
            }
        }
        context.set_global_alpha(shape.opacity.into());
        if let Some(width) = shape.stroke {
            context.set_stroke_style_str(colour);
            context.set_line_width(width.into());
            context.stroke();
        } else {
            context.set_fill_style_str(colour);
            context.fill();
        }
    }
}

fn context(element: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    element.get_context("2d").ok().flatten().expect("a 2D canvas").unchecked_into()
}

/// This also clears the canvas and resets its context.
fn resize(element: &HtmlCanvasElement, context: &CanvasRenderingContext2d, geometry: Geometry) {
    element.set_width(geometry.width as u32);
    element.set_height(geometry.height as u32);
    context.set_line_cap("round");
}
