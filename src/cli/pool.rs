//! Work on several threads, with results in the order of the input and in bounded memory.
//!
//! The calling thread reads ahead into a queue. A worker takes one item, or a handful of small
//! ones, so a slow item holds up little else. Whichever worker completes the oldest result hands on
//! all that are ready.

use std::collections::VecDeque;
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The most bytes of items read ahead, and of results that wait for an older one.
const WINDOW_BYTES: usize = 512 << 10;
/// While one item is slow, the results may grow by this much a millisecond, so that others go on.
const GROWTH_BYTES: usize = 16 << 10;
const MOST_BYTES: usize = 256 << 20;
/// Small items are taken up to this many bytes at once, or workers would queue for the lock.
const HANDFUL_BYTES: usize = 2 << 10;
/// A worker waits this long for input before it takes the input to have paused.
const PAUSE: Duration = Duration::from_millis(2);
/// Waking a worker costs about as much as a small puzzle, so it is done for this many at once.
const WORTH_WAKING: usize = 16;

/// Something whose memory counts against the window.
pub trait Weigh {
    /// Roughly the bytes that it holds.
    fn bytes(&self) -> usize;
}

/// Takes the results, in order.
pub trait Sink<T> {
    fn take(&mut self, result: T) -> io::Result<()>;

    /// Called when the input has paused and every result so far has been taken.
    fn pause(&mut self) -> io::Result<()>;
}

struct Pool<'a, I, T, S> {
    jobs: usize,
    state: Mutex<State<I, T>>,
    sink: Mutex<&'a mut S>,
    wake_worker: Condvar,
    wake_reader: Condvar,
}

struct State<I, T> {
    queue: VecDeque<I>,
    queued_bytes: usize,
    /// A slot per item taken from the queue and not yet handed on.
    results: VecDeque<Option<T>>,
    result_bytes: usize,
    /// The number of the item in the first slot.
    oldest: usize,
    /// Since when workers have been held up by the oldest item.
    stalled: Option<Instant>,
    handing_on: bool,
    unflushed: bool,
    reader_waits: bool,
    /// Workers that will look again after `PAUSE`, and workers that must be woken.
    dozing: usize,
    asleep: usize,
    input_ended: bool,
    failure: Option<io::Error>,
}

/// Gives `sink` the result of `work` on each item. It stops at the sink's first error.
pub fn run<I: Weigh + Send, T: Weigh + Send, S: Sink<T> + Send>(
    items: impl Iterator<Item = I>,
    jobs: usize,
    work: impl Fn(I) -> T + Sync,
    sink: &mut S,
) -> io::Result<()> {
    let state = State {
        queue: VecDeque::new(),
        queued_bytes: 0,
        results: VecDeque::new(),
        result_bytes: 0,
        oldest: 0,
        stalled: None,
        handing_on: false,
        unflushed: false,
        reader_waits: false,
        dozing: 0,
        asleep: 0,
        input_ended: false,
        failure: None,
    };
    let (wake_worker, wake_reader) = (Condvar::new(), Condvar::new());
    let pool = Pool { jobs, state: Mutex::new(state), sink: Mutex::new(sink), wake_worker, wake_reader };
    thread::scope(|scope| {
        let _end = OnExit(|| pool.end(None));
        for (index, item) in items.enumerate() {
            if index < jobs {
                let worker = thread::Builder::new().spawn_scoped(scope, || pool.serve(&work));
                // Fewer workers than were asked for still give the same results.
                if let (0, Err(cause)) = (index, worker) {
                    return pool.end(Some(cause));
                }
            }
            if !pool.push(item) {
                break;
            }
        }
    });
    pool.lock().failure.take().map_or(Ok(()), Err)
}

type Guard<'a, I, T> = MutexGuard<'a, State<I, T>>;

impl<I: Weigh, T: Weigh, S: Sink<T>> Pool<'_, I, T, S> {
    fn lock(&self) -> Guard<'_, I, T> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn end(&self, failure: Option<io::Error>) {
        let mut state = self.lock();
        state.input_ended = true;
        state.failure = state.failure.take().or(failure);
        self.wake_worker.notify_all();
        self.wake_reader.notify_all();
    }

    /// Queues an item, and waits until there is room for more. False means stop.
    fn push(&self, item: I) -> bool {
        let mut state = self.lock();
        state.queued_bytes += item.bytes();
        state.queue.push_back(item);
        let full = state.queued_bytes > WINDOW_BYTES;
        if state.asleep > 0 || (state.dozing > 0 && (full || state.queue.len() == WORTH_WAKING)) {
            self.wake_worker.notify_all();
        }
        state.reader_waits = full;
        let resumed =
            self.wake_reader.wait_while(state, |state| state.reader_waits && state.failure.is_none());
        resumed.is_ok_and(|state| state.failure.is_none())
    }

    fn serve(&self, work: &impl Fn(I) -> T) {
        // Without this, the others would wait for ever for the result of a worker that panicked.
        let _end = OnExit(|| {
            if thread::panicking() {
                self.end(Some(io::Error::other("a worker failed")));
            }
        });
        let (mut items, mut results) = (Vec::new(), Vec::new());
        let mut state = self.lock();
        while let Some(first) = self.next(state, &mut items) {
            results.extend(items.drain(..).map(work));
            state = self.lock();
            for (slot, result) in (first - state.oldest..).zip(results.drain(..)) {
                state.result_bytes += result.bytes();
                state.results[slot] = Some(result);
            }
            state = self.hand_on(state, &mut results);
        }
    }

    /// Waits for items and for room for their results, and returns the number of the first.
    fn next<'s>(&'s self, mut state: Guard<'s, I, T>, items: &mut Vec<I>) -> Option<usize> {
        let mut paused = false;
        loop {
            if state.failure.is_some() || (state.input_ended && state.queue.is_empty()) {
                return None;
            }
            if !state.queue.is_empty() && self.has_room(&mut state) {
                return Some(self.take_handful(&mut state, items));
            }
            if !paused || !state.queue.is_empty() {
                state.dozing += 1;
                let (woken, wait) = self.wake_worker.wait_timeout(state, PAUSE).ok()?;
                (state, paused) = (woken, wait.timed_out());
                state.dozing -= 1;
            } else if std::mem::take(&mut state.unflushed) {
                drop(state);
                self.with_sink(|sink| sink.pause());
                state = self.lock();
            } else {
                state.asleep += 1;
                state = self.wake_worker.wait(state).ok()?;
                state.asleep -= 1;
            }
        }
    }

    fn take_handful(&self, state: &mut State<I, T>, items: &mut Vec<I>) -> usize {
        let first = state.oldest + state.results.len();
        // The last items of a batch go one by one, so that the workers end together.
        let (most, mut bytes) = (1 + state.queue.len() / (16 * self.jobs), 0);
        while let Some(item) = state.queue.pop_front() {
            bytes += item.bytes();
            items.push(item);
            state.results.push_back(None);
            if items.len() == most
                || state.queue.front().is_some_and(|next| bytes + next.bytes() > HANDFUL_BYTES)
            {
                break;
            }
        }
        state.queued_bytes -= bytes;
        if state.reader_waits && state.queued_bytes <= WINDOW_BYTES / 2 {
            state.reader_waits = false;
            self.wake_reader.notify_one();
        }
        first
    }

    fn has_room(&self, state: &mut State<I, T>) -> bool {
        if state.result_bytes <= WINDOW_BYTES || state.results.len() < self.jobs {
            return true;
        }
        // A slow reader of the output is no reason to grow.
        if state.handing_on {
            return false;
        }
        let stalled = state.stalled.get_or_insert_with(Instant::now).elapsed();
        // A delay as short as the system's scheduler causes earns nothing.
        let earned = (stalled.as_millis() as usize).saturating_sub(20).saturating_mul(GROWTH_BYTES);
        state.result_bytes <= WINDOW_BYTES + earned.min(MOST_BYTES)
    }

    /// Gives the sink the results that are next in order, unless another worker is doing so.
    fn hand_on<'s>(&'s self, mut state: Guard<'s, I, T>, ready: &mut Vec<T>) -> Guard<'s, I, T> {
        while !state.handing_on && state.failure.is_none() {
            let count = state.results.iter().take_while(|slot| slot.is_some()).count();
            if count == 0 {
                break;
            }
            ready.extend(state.results.drain(..count).flatten());
            state.oldest += count;
            (state.handing_on, state.stalled) = (true, None);
            drop(state);
            let bytes: usize = ready.iter().map(T::bytes).sum();
            self.with_sink(|sink| ready.drain(..).try_for_each(|result| sink.take(result)));
            state = self.lock();
            state.result_bytes -= bytes;
            (state.handing_on, state.unflushed) = (false, true);
        }
        state
    }

    fn with_sink(&self, action: impl FnOnce(&mut S) -> io::Result<()>) {
        let done = action(&mut self.sink.lock().unwrap_or_else(PoisonError::into_inner));
        if let Err(cause) = done {
            self.end(Some(cause));
        }
    }
}

/// Runs its closure when it is dropped, in a panic too.
struct OnExit<F: Fn()>(F);

impl<F: Fn()> Drop for OnExit<F> {
    fn drop(&mut self) {
        self.0();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    impl Weigh for usize {
        fn bytes(&self) -> usize {
            1024
        }
    }

    /// Keeps results, and refuses the one numbered `refused`.
    struct Keep {
        results: Vec<usize>,
        refused: usize,
    }

    impl Sink<usize> for Keep {
        fn take(&mut self, result: usize) -> io::Result<()> {
            if result == self.refused {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            self.results.push(result);
            Ok(())
        }

        fn pause(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn others_go_on_past_a_slow_item_and_the_order_is_kept() {
        // The first item ends only after an item far beyond the window has been done.
        let (done, wait) = mpsc::channel();
        let wait = Mutex::new(wait);
        let work = |item| {
            match item {
                0 => wait.lock().unwrap().recv().unwrap(),
                2000 => done.send(()).unwrap(),
                _ => {}
            }
            item
        };
        let mut sink = Keep { results: Vec::new(), refused: usize::MAX };
        run(0..5000, 3, work, &mut sink).unwrap();
        assert!(sink.results.into_iter().eq(0..5000));
    }

    #[test]
    fn a_failed_sink_ends_an_endless_input() {
        let mut sink = Keep { results: Vec::new(), refused: 10 };
        assert_eq!(run(0.., 2, |item: usize| item, &mut sink).unwrap_err().kind(), io::ErrorKind::BrokenPipe);
        assert!(sink.results.into_iter().eq(0..10));
    }

    #[test]
    #[should_panic = "a scoped thread panicked"]
    fn a_panic_in_a_worker_does_not_hang() {
        let mut sink = Keep { results: Vec::new(), refused: usize::MAX };
        let _ = run(0.., 2, |item: usize| item.checked_sub(1).unwrap(), &mut sink);
    }
}
