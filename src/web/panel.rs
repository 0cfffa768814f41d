//! The coach's panel: its words, its progress and the review's controls.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::dom;
use crate::app::{App, Aspect, Review};
use crate::engine::Rating;
use crate::rules::Mark;
use crate::view::advice;
use crate::view::narration::symbol;
use crate::words::{Language, Text};

#[derive(Default)]
pub struct Panel {
    /// The list item and the button of each move in the review.
    moves: Vec<(Element, Element)>,
    said: String,
}

impl Panel {
    pub fn render(&mut self, app: &App, words: Language) {
        let coaching = app.coaching();
        let (over, reviewing) = (app.game().position().outcome().is_some(), coaching.review.is_some());
        dom::show("#hint", !over);
        dom::enable("#hint", app.round().person_to_move());
        dom::show("#review", over);
        dom::text("#review", words.get(if reviewing { Text::CloseReview } else { Text::Review }));
        dom::set("#restart", "class", (!reviewing).then_some("primary"));
        dom::flag("#stage", "data-hinted", coaching.shows_square());
        dom::field("#values").set_checked(app.session().options.values);

        dom::show("#working", coaching.progress().is_some());
        if let Some((done, needed)) = coaching.progress() {
            // Starting above nothing shows that work has begun.
            dom::set("#progress", "value", Some(&(done + 1).to_string()));
            dom::set("#progress", "max", Some(&(needed + 1).to_string()));
        }

        dom::show("#reviewing", reviewing);
        let current = coaching.review.as_ref().map(|review| self.review(app, review, words));
        if !reviewing && !self.moves.is_empty() {
            self.moves.clear();
            dom::text("#moves", "");
        }

        let said = advice::paragraph(app, words);
        if said != self.said {
            dom::text("#advice", &said);
            if let Some(element) = current.or_else(|| coaching.hint.as_ref().map(|_| dom::find("#advice"))) {
                scroll_to(&element);
            }
            self.said = said;
        }
    }

    /// The index of the move whose button this is.
    pub fn move_of(&self, element: &Element) -> Option<usize> {
        self.moves.iter().position(|(item, button)| element == button || element == item)
    }

    /// Returns the item of the move that is being looked at.
    fn review(&mut self, app: &App, review: &Review, words: Language) -> Element {
        for (index, (square, grade)) in app.game().moves().iter().zip(&review.grades).enumerate() {
            if index == self.moves.len() {
                let item = dom::append(&dom::find("#moves"), "li");
                let button = dom::append(&item, "button");
                self.moves.push((item, button));
            }
            let (item, button) = &self.moves[index];
            let mut label = format!("{} {square}", symbol(Mark::of_move(index)));
            let mistake =
                grade.as_ref().and_then(|grade| Some((grade.mistake.as_ref()?.cause, grade.is_proven())));
            if let Some((cause, proven)) = mistake {
                let name = words.get(advice::cause_name(cause).1);
                label =
                    words.fill(if proven { Text::Mistake } else { Text::LikelyMistake }, &[&label, &name]);
            }
            dom::set_text(button, &label);
            dom::set_attribute(item, "data-mistake", mistake.map(|(cause, _)| advice::cause_name(cause).0));
            dom::set_attribute(button, "aria-current", (index == review.at).then_some("step"));
            dom::set_attribute(button, "tabindex", (index != review.at).then_some("-1"));
        }

        let mistake = review.grade().filter(|grade| grade.mistake.is_some());
        dom::enable("#previous", review.at > 0);
        dom::enable("#next", review.at + 1 < review.grades.len());
        dom::enable("#retry", app.can_retry());
        dom::enable("#watch", mistake.is_some_and(|grade| matches!(grade.after, Rating::Proven(_))));
        dom::enable("#answer", mistake.is_some());
        for (button, aspect) in [("#watch", Aspect::Punishment), ("#answer", Aspect::Answer)] {
            dom::set(button, "aria-pressed", Some(if review.aspect == aspect { "true" } else { "false" }));
        }
        self.moves[review.at].0.clone()
    }
}

fn scroll_to(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
