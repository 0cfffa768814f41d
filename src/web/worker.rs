//! The worker's side: the same module as the page's, used only for its engine.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::dom;
use crate::app::Job;
use crate::engine::{Engine, Report};

thread_local! {
    static ENGINE: RefCell<Option<Engine>> = const { RefCell::new(None) };
}

/// Answers a packed job. `www/worker.js` calls this for each message.
#[wasm_bindgen]
pub fn work(numbers: &[i16]) -> Vec<i16> {
    super::log_panics();
    let job = Job::unpack(numbers).expect("not a job");
    job.pack_answer(&run(&job, job.millis()))
}

/// Runs a job on this thread.
pub fn run(job: &Job, millis: f32) -> Report {
    let start = dom::now();
    ENGINE.with_borrow_mut(|engine| {
        job.run(engine.get_or_insert_with(|| Engine::new(super::seed())), &|| {
            (dom::now() - start) as f32 / millis
        })
    })
}
