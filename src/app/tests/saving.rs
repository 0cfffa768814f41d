use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use std::rc::Rc;

use super::*;
use crate::format::save::SaveError;
use crate::storage::Unavailable;

#[derive(Default)]
struct Memory {
    items: RefCell<BTreeMap<String, String>>,
    blocked: Cell<bool>,
    full: Cell<bool>,
}

impl Store for Rc<Memory> {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        if self.blocked.get() { Err(Unavailable) } else { Ok(self.items.borrow().get(key).cloned()) }
    }
}

struct Tab {
    app: App,
    memory: Rc<Memory>,
}

impl Tab {
    fn open(memory: &Rc<Memory>, seed: u64) -> Self {
        let mut tab = Self { app: App::new(seed, Box::new(memory.clone())), memory: memory.clone() };
        tab.act(Action::Resume);
        tab
    }

    fn act(&mut self, action: Action) {
        for effect in self.app.update(action) {
            let Effect::Save(writes) = effect else { continue };
            if !self.memory.full.get() {
                self.memory
                    .items
                    .borrow_mut()
                    .extend(writes.into_iter().map(|write| (write.key, write.text)));
            }
            self.app.saved(!self.memory.full.get());
        }
    }

    fn win(&mut self) {
        self.act(Action::SetOpponent(Opponent::Friend));
        self.act(Action::Restart);
        X_WINS.split(' ').for_each(|name| self.act(Action::Play(square(name))));
    }
}

#[test]
fn two_tabs_lose_none_of_each_others_games() {
    let memory = Rc::default();
    let (mut one, mut two) = (Tab::open(&memory, 1), Tab::open(&memory, 2));
    one.win();
    two.win();
    one.win();
    two.act(Action::Restart);
    assert_eq!(Tab::open(&memory, 3).app.score(), [3, 0, 0]);
}

#[test]
fn a_game_that_two_tabs_hold_is_taken_back_only_once() {
    let memory = Rc::default();
    let mut one = Tab::open(&memory, 1);
    one.win();
    one.win();
    let mut two = Tab::open(&memory, 2);
    one.act(Action::Undo);
    two.act(Action::Undo);
    assert_eq!(two.app.score(), [1, 0, 0]);
}

#[test]
fn an_idle_tab_does_not_replace_the_saved_game() {
    let memory = Rc::default();
    let (mut idle, mut busy) = (Tab::open(&memory, 1), Tab::open(&memory, 2));
    busy.win();
    idle.act(Action::Resume);
    assert_eq!(Tab::open(&memory, 3).app.moves(), X_WINS);
}

#[test]
fn an_unreadable_save_is_kept_and_reported_once() {
    for (text, error) in
        [("junk", SaveError::Damaged), ("", SaveError::Damaged), ("tictac 9\n", SaveError::Newer)]
    {
        for appears_while_open in [false, true] {
            let memory = Rc::default();
            let earlier = appears_while_open.then(|| Tab::open(&memory, 1));
            memory.items.borrow_mut().insert("1".into(), text.into());
            let mut tab = earlier.unwrap_or_else(|| Tab::open(&memory, 1));
            tab.win();
            assert_eq!(tab.app.notices.all(), [Notice::SetAside(error)]);
            assert_eq!(memory.items.borrow()["1"], text);

            let later = Tab::open(&memory, 2).app;
            assert_eq!((later.score(), later.notices), ([1, 0, 0], Notices::default()));
        }
    }
}

#[test]
fn without_storage_play_goes_on_and_the_old_save_is_left_alone() {
    for blocked in [false, true] {
        let memory = Rc::default();
        let mut tab = Tab::open(&memory, 1);
        let saved = memory.items.borrow().clone();
        memory.blocked.set(blocked);
        memory.full.set(!blocked);
        tab.win();
        assert_eq!(tab.app.notices.all(), [Notice::CannotSave]);
        tab.act(Action::DismissNotice);
        tab.win();
        assert_eq!((tab.app.score(), tab.app.notices), ([2, 0, 0], Notices::default()));
        assert_eq!(*memory.items.borrow(), saved);
    }
}

#[test]
fn a_link_is_undoable_and_a_finished_one_is_not_scored() {
    let mut app = App::seeded(1);
    app.click("b2");
    let before = app.moves();
    app.update(Action::Open("moves=a1a2b1b2c1".into()));
    assert_eq!((app.moves().as_str(), app.score()), (X_WINS, [0, 0, 0]));
    app.update(Action::Undo);
    assert_eq!(app.moves(), before);
    app.update(Action::Redo);
    assert_eq!((app.moves().as_str(), app.score()), (X_WINS, [0, 0, 0]));
}
