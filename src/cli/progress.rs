//! A progress bar on standard error. It exists only on a terminal, and shows only once work drags on.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const TICK: Duration = Duration::from_millis(120);

/// The count of puzzles read and done. Clones share one bar.
#[derive(Clone)]
pub struct Progress(Arc<Counts>);

struct Counts {
    bar: ProgressBar,
    read: AtomicU64,
    /// Whether `read` is the whole batch.
    total_known: AtomicBool,
    done: AtomicU64,
}

impl Progress {
    pub fn new() -> Self {
        let progress = Self::hidden();
        if io::stderr().is_terminal() {
            let counts = Arc::downgrade(&progress.0);
            // Without the thread there is merely no bar.
            let _ = thread::Builder::new().spawn(move || tick(&counts));
        }
        progress
    }

    pub fn hidden() -> Self {
        let bar = ProgressBar::hidden();
        Self(Arc::new(Counts { bar, read: 0.into(), total_known: false.into(), done: 0.into() }))
    }

    /// Whether a thread watches the counts, to show them.
    pub fn is_on(&self) -> bool {
        Arc::weak_count(&self.0) > 0
    }

    /// Counts puzzles that are still to do.
    pub fn add(&self, puzzles: u64) {
        self.0.read.fetch_add(puzzles, Relaxed);
    }

    /// Says that no more will be added.
    pub fn close(&self) {
        self.0.total_known.store(true, Relaxed);
    }

    pub fn one_done(&self) {
        self.0.done.fetch_add(1, Relaxed);
        self.0.bar.set_message("");
    }

    /// Shows how far one long solve has come.
    pub fn working(&self, work: u64, budget: u64) {
        let share = 100.0 * work as f64 / budget.max(1) as f64;
        self.0.bar.set_message(format!("{share:.1}% of the budget used"));
    }

    /// Takes the bar off the screen while `write` uses the terminal.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.0.bar.suspend(write)
    }

    /// Shows progress while `work` does the one puzzle that there is.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        self.add(1);
        let result = work();
        self.clear();
        result
    }

    pub fn clear(&self) {
        self.0.bar.finish_and_clear();
    }
}

fn tick(counts: &Weak<Counts>) {
    let mut was_busy = false;
    let mut shown = false;
    loop {
        thread::sleep(TICK);
        let Some(counts) = counts.upgrade().filter(|counts| !counts.bar.is_finished()) else { return };
        let Counts { bar, read, total_known, done } = &*counts;
        let read = read.load(Relaxed);
        let done = done.load(Relaxed);
        // Someone typing a puzzle is not disturbed: nothing is drawn while nothing is to do.
        let busy = done < read;
        if busy && was_busy {
            let template = match (total_known.load(Relaxed), read) {
                (_, 1) => "{spinner} working  {elapsed}  {msg}",
                (true, _) => "{bar:30} {human_pos} of {human_len} puzzles  {elapsed}  {msg}",
                (false, _) => "{spinner} {human_pos} puzzles done  {elapsed}  {msg}",
            };
            bar.set_style(ProgressStyle::with_template(template).expect("the templates are well formed"));
            if !std::mem::replace(&mut shown, true) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.update(|state| {
                state.set_len(read);
                state.set_pos(done);
            });
        } else if !busy && std::mem::take(&mut shown) {
            bar.set_style(ProgressStyle::with_template("").expect("the template is empty"));
            bar.tick();
            bar.set_draw_target(ProgressDrawTarget::hidden());
        }
        was_busy = busy;
    }
}
