//! Paints scenes, and keeps the canvas sharp and current.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, MediaQueryList, ResizeObserver};

use super::{callback, dom};
use crate::app::App;
use crate::rules::{Rules, Square};
use crate::view::geometry::Geometry;
use crate::view::scene::{Figure, Scene, Shape};

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    repaint: Function,
    next_frame: Function,
    frame_requested: bool,
    /// Stops matching when the pixel ratio changes.
    resolution: Option<MediaQueryList>,
    /// The moves that were last painted, and when they first were.
    shown: (Vec<Square>, f64),
    /// The square under the mouse.
    pub hovered: Option<Square>,
}

impl Canvas {
    pub fn new() -> Self {
        let element: HtmlCanvasElement = dom::find("#board");
        let context = element.get_context("2d").ok().flatten().expect("no 2D canvas").unchecked_into();
        let repaint = callback(|page, _| page.canvas.paint(&page.app));
        let next_frame = callback(|page, _| {
            page.canvas.frame_requested = false;
            page.canvas.paint(&page.app);
        });

        if let Ok(observer) = ResizeObserver::new(&repaint) {
            observer.observe(&element);
        }
        dom::on(&element, "contextrestored", &repaint);
        dom::on(&dom::document(), "visibilitychange", &repaint);
        for query in ["(prefers-color-scheme: dark)", "(forced-colors: active)"] {
            watch(query, &repaint);
        }
        let shown = (Vec::new(), 0.0);
        Self {
            element,
            context,
            repaint,
            next_frame,
            frame_requested: false,
            resolution: None,
            shown,
            hovered: None,
        }
    }

    pub fn geometry(&self, rules: Rules) -> Geometry {
        let (width, height) = (self.element.client_width() as f32, self.element.client_height() as f32);
        Geometry::new(rules, width, height, dom::window().device_pixel_ratio() as f32)
    }

    pub fn paint(&mut self, app: &App) {
        let geometry = self.geometry(app.game().rules());
        let scene = Scene::new(app, geometry, self.hovered, self.age(app.game().moves()));
        self.watch_resolution();

        // Setting the size also clears the canvas and resets the context.
        self.element.set_width(geometry.width as u32);
        self.element.set_height(geometry.height as u32);
        self.context.set_line_cap("round");
        let palette = palette();
        for shape in &scene.shapes {
            self.draw(shape, &palette[shape.ink as usize]);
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
        let still = media("(prefers-reduced-motion: reduce)").is_some_and(|list| list.matches());
        if still { f32::INFINITY } else { (dom::now() - self.shown.1) as f32 }
    }

    /// No event reports a new pixel ratio, but a query for the old one stops matching.
    fn watch_resolution(&mut self) {
        if !self.resolution.as_ref().is_some_and(MediaQueryList::matches) {
            // A narrow range of whole dpi spares us Rust's float formatting, which is larger than the engine.
            let dpi = (dom::window().device_pixel_ratio() * 96.0) as usize;
            let query = format!("(min-resolution: {}dpi) and (max-resolution: {}dpi)", dpi - 1, dpi + 2);
            self.resolution = watch(&query, &self.repaint);
        }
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

fn media(query: &str) -> Option<MediaQueryList> {
    dom::window().match_media(query).ok().flatten()
}

fn watch(query: &str, listener: &Function) -> Option<MediaQueryList> {
    media(query).inspect(|list| dom::on(list, "change", listener))
}
