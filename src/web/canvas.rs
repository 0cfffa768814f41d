//! Paints scenes, and keeps the canvas sharp and current.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, MediaQueryList, ResizeObserver};

use super::{callback, dom};
use crate::app::App;
use crate::rules::{Rules, Square};
use crate::view::brush::{Figure, Shape};
use crate::view::geometry::{Geometry, Point};
use crate::view::scene::Scene;

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    refresh: Function,
    next_frame: Function,
    frame_requested: bool,
    screen: Screen,
    /// The moves that were last painted, and when they first were.
    shown: (Vec<Square>, f64),
    /// The square under the mouse.
    pub hovered: Option<Square>,
}

/// What painting needs to know about the display. Reading it forces a layout, so it is read only when it
/// has changed, and never during a move.
#[derive(Default)]
struct Screen {
    /// In CSS pixels.
    size: Point,
    ratio: f32,
    /// The colour of each `Ink`.
    palette: Vec<String>,
    reduced_motion: bool,
    /// Stops matching when the pixel ratio changes.
    resolution: Option<MediaQueryList>,
}

const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

impl Canvas {
    pub fn new() -> Self {
        let element: HtmlCanvasElement = dom::find("#board");
        let context = element.get_context("2d").ok().flatten().expect("no 2D canvas").unchecked_into();
        let refresh = callback(|page, _| page.canvas.refresh(&page.app));
        let next_frame = callback(|page, _| {
            page.canvas.frame_requested = false;
            page.canvas.paint(&page.app);
        });

        _ = ResizeObserver::new(&refresh).map(|observer| observer.observe(&element));
        dom::on(&element, "contextrestored", &refresh);
        dom::on(&dom::document(), "visibilitychange", &refresh);
        for query in ["(prefers-color-scheme: dark)", "(forced-colors: active)", REDUCED_MOTION] {
            watch(query, &refresh);
        }
        let (screen, shown) = Default::default();
        Self { element, context, refresh, next_frame, frame_requested: false, screen, shown, hovered: None }
    }

    pub fn geometry(&self, rules: Rules) -> Geometry {
        Geometry::new(rules, self.screen.size.0, self.screen.size.1, self.screen.ratio)
    }

    /// Measures the display again, and paints.
    pub fn refresh(&mut self, app: &App) {
        let screen = &mut self.screen;
        screen.size = (self.element.client_width() as f32, self.element.client_height() as f32);
        screen.ratio = dom::window().device_pixel_ratio() as f32;
        screen.palette = palette();
        screen.reduced_motion = dom::matches(REDUCED_MOTION);
        // No event reports a new pixel ratio, but a query for the old one stops matching. A narrow range of
        // whole dpi spares the module Rust's float formatting, which is large.
        if !screen.resolution.as_ref().is_some_and(MediaQueryList::matches) {
            let dpi = (screen.ratio * 96.0) as usize;
            let query = format!("(min-resolution: {}dpi) and (max-resolution: {}dpi)", dpi - 1, dpi + 2);
            screen.resolution = watch(&query, &self.refresh);
        }

        let geometry = self.geometry(app.game().rules());
        self.element.set_width(geometry.width as u32);
        self.element.set_height(geometry.height as u32);
        self.context.set_line_cap("round");
        self.paint(app);
    }

    pub fn paint(&mut self, app: &App) {
        let geometry = self.geometry(app.game().rules());
        let scene = Scene::new(app, geometry, self.hovered, self.age(app.shown().moves()));
        self.context.clear_rect(0.0, 0.0, geometry.width.into(), geometry.height.into());
        for shape in &scene.shapes {
            if let Some(colour) = self.screen.palette.get(shape.ink as usize) {
                self.draw(shape, colour);
            }
        }
        if scene.moving && !self.frame_requested {
            self.frame_requested = dom::window().request_animation_frame(&self.next_frame).is_ok();
        }
    }

    /// How long these moves have been on show. With reduced motion, everything is long past.
    fn age(&mut self, moves: &[Square]) -> f32 {
        if self.shown.0 != moves {
            self.shown = (moves.to_vec(), dom::now());
        }
        if self.screen.reduced_motion { f32::INFINITY } else { (dom::now() - self.shown.1) as f32 }
    }

    fn draw(&self, shape: &Shape, colour: &str) {
        let context = &self.context;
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

/// The colour of each `Ink`, read from the swatches in the page. Forced colours reach neither canvas pixels
/// nor custom properties, but they do reach an element's computed colour.
fn palette() -> Vec<String> {
    let mut colours = Vec::new();
    let mut swatch = dom::find::<Element>("#inks").first_element_child();
    while let Some(element) = swatch {
        let style = dom::window().get_computed_style(&element).ok().flatten();
        colours.push(style.and_then(|style| style.get_property_value("color").ok()).unwrap_or_default());
        swatch = element.next_element_sibling();
    }
    colours
}

fn watch(query: &str, listener: &Function) -> Option<MediaQueryList> {
    dom::media(query).inspect(|list| dom::on(list, "change", listener))
}
