//! The page's side of the worker: hands it one job at a time, and stands in for it if it cannot start.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Worker, WorkerOptions, WorkerType};

use super::{Page, callback, dom, worker};
use crate::app::{Action, App, Job};
use crate::rules::Rules;

// Typed as numbers, these copy straight in and out of wasm memory.
#[wasm_bindgen]
extern "C" {
    type Port;

    #[wasm_bindgen(method, js_name = postMessage)]
    fn post(this: &Port, numbers: Vec<i16>);

    type Message;

    #[wasm_bindgen(method, getter)]
    fn data(this: &Message) -> Vec<i16>;
}

/// How long a job waits for a worker that is still starting.
const PATIENCE_MILLIS: i32 = 3000;
/// Without a worker, the page searches for this long, and then rests as long so that it can draw.
const STAND_IN_MILLIS: i32 = 40;
/// An outdated job that is shorter than this is left to finish. Ending the worker loses all that it has learned.
const BRIEF_MILLIS: f32 = 300.0;

#[derive(PartialEq)]
enum State {
    Starting,
    Idle,
    Busy(Job),
    Failed,
}

pub struct Thinker {
    url: String,
    worker: Option<Worker>,
    state: State,
    timer: i32,
    on_message: Function,
    on_error: Function,
    on_timer: Function,
}

impl Thinker {
    pub fn new(url: String) -> Self {
        Self {
            url,
            worker: None,
            state: State::Starting,
            timer: 0,
            on_message: callback(|page, event| receive(page, event.unchecked_ref())),
            on_error: callback(|page, _| {
                page.thinker.stop(State::Failed);
                page.thinker.attend(&page.app);
            }),
            on_timer: callback(|page, _| stand_in(page)),
        }
    }

    /// Sees to it that the job which the app has now gets done.
    pub fn attend(&mut self, app: &App) {
        let wanted = app.job();
        if matches!(&self.state, State::Busy(job) if Some(job) != wanted.as_ref() && job.millis() > BRIEF_MILLIS)
        {
            // A busy worker reads no messages, so ending it is the only way to cancel.
            self.stop(State::Starting);
        }
        if self.state == State::Starting && self.worker.is_none() && app.game().rules() != Rules::CLASSIC {
            self.start();
        }

        dom::window().clear_timeout_with_handle(self.timer);
        let Some(job) = wanted else { return };
        let delay = match (&self.state, &self.worker) {
            (State::Busy(_), _) => return,
            (State::Idle, Some(worker)) => {
                worker.unchecked_ref::<Port>().post(job.pack());
                self.state = State::Busy(job);
                return;
            }
            (State::Starting, _) => PATIENCE_MILLIS,
            _ => STAND_IN_MILLIS,
        };
        self.timer = dom::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_timer, delay)
            .unwrap_or(0);
    }

    fn start(&mut self) {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        self.worker = Worker::new_with_options(&self.url, &options).ok();
        match &self.worker {
            Some(worker) => {
                worker.set_onmessage(Some(&self.on_message));
                dom::on(worker, "error", &self.on_error);
            }
            None => self.state = State::Failed,
        }
    }

    fn stop(&mut self, state: State) {
        if let Some(worker) = self.worker.take() {
            // An answer may already be on its way.
            worker.set_onmessage(None);
            worker.terminate();
        }
        self.state = state;
    }
}

/// A worker's first message says that it is ready, and each later one is an answer.
fn receive(page: &mut Page, event: &Message) {
    if let State::Busy(job) = std::mem::replace(&mut page.thinker.state, State::Idle)
        && let Some(answer) = job.unpack_answer(&event.data())
    {
        page.act(Action::Answer(job, answer));
    } else {
        page.thinker.attend(&page.app);
    }
}

fn stand_in(page: &mut Page) {
    // A worker that is only slow can still report in, and take over again.
    page.thinker.state = State::Failed;
    if let Some(job) = page.app.job() {
        let answer = worker::run(&job, STAND_IN_MILLIS as f32);
        page.act(Action::Answer(job, answer));
    }
}
