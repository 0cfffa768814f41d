//! The second wasm module: the engine alone, built for speed and loaded only when a board needs it.
//! `www/engine.js` starts it.

use tictac_engine::{Engine, Question};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// An engine that is asked and answers in numbers, and that keeps time by the browser's clock.
#[wasm_bindgen]
pub struct TimedEngine(Engine);

#[wasm_bindgen]
impl TimedEngine {
    /// The seed decides between moves that are rated equal.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        console_error_panic_hook::set_once();
        Self(Engine::new(seed.into()))
    }

    /// Answers an encoded question in the time that it allows, or in `limit` milliseconds if that is less.
    pub fn answer(&mut self, question: &[i16], limit: f64) -> Result<Vec<i16>, JsError> {
        let question = Question::decode(question).ok_or_else(|| JsError::new("not a question"))?;
        let (start, millis) = (now(), limit.min(question.millis().into()));
        Ok(question.answer(&mut self.0, &|| ((now() - start) / millis) as f32).encode())
    }
}
