//! The focusable squares over the canvas, in the ARIA grid pattern. Pointers pass through them to the
//! canvas, while keys and assistive tools use them to name a square.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom;
use crate::app::App;
use crate::keyword::Keyword;
use crate::rules::{Rules, Square};
use crate::view::{cells::Cell, is_small};
use crate::words::Language;

#[derive(Default)]
pub struct Grid {
    rules: Option<Rules>,
    /// In reading order, each with what it now shows.
    cells: Vec<(Element, Cell)>,
    /// The index of the one cell that Tab stops on.
    stop: usize,
}

impl Grid {
    pub fn render(&mut self, app: &App, words: Language) {
        let rules = app.game().rules();
        if self.rules != Some(rules) {
            self.build(rules);
        }
        for (square, (element, shown)) in rules.squares().zip(&mut self.cells) {
            let cell = Cell::new(app, square, words);
            if cell != *shown {
                dom::set_attribute(element, "data-mark", Some(cell.mark.map_or("", Keyword::keyword)));
                dom::set_attribute(element, "data-value", cell.value.as_deref());
                dom::set_attribute(element, "aria-label", Some(&cell.name));
                dom::set_attribute(element, "aria-disabled", cell.disabled.then_some("true"));
                dom::set_text(element, &cell.label);
                *shown = cell;
            }
        }
    }

    /// Makes `square` the one that Tab stops on.
    pub fn set_stop(&mut self, square: Square) {
        let Some(rules) = self.rules else { return };
        dom::set_attribute(&self.cells[self.stop].0, "tabindex", Some("-1"));
        self.stop = rules.index(square);
        dom::set_attribute(&self.cells[self.stop].0, "tabindex", Some("0"));
    }

    pub fn focus(&self) {
        _ = self.cells[self.stop].0.unchecked_ref::<HtmlElement>().focus();
    }

    fn build(&mut self, rules: Rules) {
        let grid: Element = dom::find("#squares");
        let style = dom::find::<HtmlElement>("#game").style();
        for (name, count) in [("--columns", rules.columns()), ("--rows", rules.rows())] {
            _ = style.set_property(name, &usize::from(count).to_string());
        }
        grid.set_text_content(None);
        *self = Self { rules: Some(rules), cells: Vec::new(), stop: 0 };
        for row in 0..rules.rows() {
            let parent = dom::append(&grid, "div");
            dom::set_attribute(&parent, "role", Some("row"));
            for column in 0..rules.columns() {
                let cell = dom::append(&parent, "div");
                dom::set_attribute(&cell, "role", Some("gridcell"));
                dom::set_attribute(&cell, "tabindex", Some("-1"));
                dom::set_attribute(&cell, "data-square", Some(&Square::at(column, row).to_string()));
                self.cells.push((cell, Cell::default()));
            }
        }
        // Play on a large board starts near the middle.
        self.set_stop(if is_small(rules) {
            Square::at(0, 0)
        } else {
            Square::at(rules.columns() / 2, rules.rows() / 2)
        });
    }
}
