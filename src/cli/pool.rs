//! Work on several threads, with results in the order of the input and in bounded memory.
//!
//! Rayon hands out the items one at a time. Whichever worker completes the oldest result hands over
//! all that are ready, so a slow item holds up nothing but the output, and a slow output holds up everyone.

use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::status::Failure;

/// The most bytes of results that wait for an older one.
const MOST_BYTES: usize = 256 << 20;

/// Whether more results are wanted.
pub type Taken = Result<ControlFlow<()>, Failure>;

/// The results that wait for their turn, each with its bytes, and what takes them.
struct Queue<T, F> {
    take: F,
    waiting: BTreeMap<usize, (T, usize)>,
    waiting_bytes: usize,
    /// The number of results that have been taken.
    taken: usize,
    state: Taken,
}

/// Gives `take` the result of `work` on each item, until it breaks or fails.
///
/// With its result, `work` says roughly how many bytes that holds. `take` also learns whether no other item
/// has been started, so that the next result may be long in coming.
pub fn run<I: Send, T: Send>(
    items: impl Iterator<Item = I> + Send,
    jobs: usize,
    work: impl Fn(I) -> (T, usize) + Sync,
    take: impl FnMut(T, bool) -> Taken + Send,
) -> Result<(), Failure> {
    let state = Ok(ControlFlow::Continue(()));
    let queue = Mutex::new(Queue { take, waiting: BTreeMap::new(), waiting_bytes: 0, taken: 0, state });
    let has_room = Condvar::new();
    let started = AtomicUsize::new(0);
    // It gives `None` once the work is to stop.
    let serve = |(number, item)| {
        // The others would wait for ever for the result of a worker that panicked.
        let result = catch_unwind(AssertUnwindSafe(|| work(item)));
        let mut queue = queue.lock().ok()?;
        let was_full = queue.is_full();
        match result {
            _ if !queue.goes_on() => {}
            Ok(result) => queue.add(number, result, &started),
            Err(_) => queue.state = Err(io::Error::other("a worker failed").into()),
        }
        if was_full {
            has_room.notify_all();
        }
        has_room.wait_while(queue, |queue| queue.is_full()).ok()?.goes_on().then_some(())
    };
    let threads = jobs.min(items.size_hint().1.unwrap_or(jobs)).max(1);
    let mut numbered = items.map(|item| (started.fetch_add(1, Ordering::SeqCst), item));
    // Starting a thread takes longer than solving a small puzzle.
    if threads == 1 {
        numbered.try_for_each(serve);
    } else {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
        pool.install(|| numbered.par_bridge().try_for_each(serve));
    }
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).state.map(drop)
}

impl<T, F: FnMut(T, bool) -> Taken> Queue<T, F> {
    fn goes_on(&self) -> bool {
        matches!(self.state, Ok(ControlFlow::Continue(())))
    }

    fn is_full(&self) -> bool {
        self.waiting_bytes > MOST_BYTES && self.goes_on()
    }

    fn add(&mut self, number: usize, (result, bytes): (T, usize), started: &AtomicUsize) {
        self.waiting_bytes += bytes;
        self.waiting.insert(number, (result, bytes));
        while self.goes_on()
            && let Some((next, bytes)) = self.waiting.remove(&self.taken)
        {
            self.waiting_bytes -= bytes;
            self.taken += 1;
            self.state = (self.take)(next, self.taken == started.load(Ordering::SeqCst));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    /// Keeps results, and refuses the one numbered `refused`.
    fn keep(results: &mut Vec<usize>, refused: usize) -> impl FnMut(usize, bool) -> Taken {
        move |result, _| {
            if result == refused {
                return Err(Failure::Write(io::ErrorKind::BrokenPipe.into()));
            }
            results.push(result);
            Ok(ControlFlow::Continue(()))
        }
    }

    #[test]
    fn others_go_on_past_a_slow_item_and_the_order_is_kept() {
        // The first item ends only after one far behind it has been done.
        let (done, wait) = mpsc::channel();
        let wait = Mutex::new(wait);
        let work = |item| {
            match item {
                0 => wait.lock().unwrap().recv().unwrap(),
                2000 => done.send(()).unwrap(),
                _ => {}
            }
            (item, 1024)
        };
        let mut results = Vec::new();
        run(0..5000, 3, work, keep(&mut results, usize::MAX)).unwrap();
        assert!(results.into_iter().eq(0..5000));
    }

    #[test]
    fn a_failed_output_ends_an_endless_input() {
        let mut results = Vec::new();
        assert!(run(0.., 2, |item| (item, 1024), keep(&mut results, 10)).unwrap_err().is_closed_pipe());
        assert!(results.into_iter().eq(0..10));
    }

    #[test]
    fn a_panic_in_a_worker_does_not_hang() {
        let work = |item: usize| (item.checked_sub(1).unwrap(), 1024);
        let ran = run(0.., 2, work, keep(&mut Vec::new(), usize::MAX));
        assert!(matches!(ran, Err(Failure::Write(cause)) if cause.to_string() == "a worker failed"));
    }
}
