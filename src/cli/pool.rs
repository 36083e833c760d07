//! Work on several threads, with results in the order of the input and in bounded memory.
//!
//! Rayon hands out the items one at a time. Whichever worker completes the oldest result gives the sink
//! all that are ready, so a slow item holds up nothing but the output, and a slow sink holds up everyone.

use std::collections::BTreeMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

/// The most bytes of results that wait for an older one.
const MOST_BYTES: usize = 256 << 20;

/// Something whose memory counts against the limit.
pub trait Weigh {
    /// Roughly the bytes that it holds.
    fn bytes(&self) -> usize;
}

/// Takes the results, in order.
pub trait Sink<T> {
    fn take(&mut self, result: T) -> io::Result<()>;

    /// Called when every item so far has been taken, since the next may be long in coming.
    fn pause(&mut self) -> io::Result<()>;
}

/// The results that wait for their turn, and where they go.
struct Queue<'a, T, S> {
    sink: &'a mut S,
    waiting: BTreeMap<usize, T>,
    waiting_bytes: usize,
    /// The number of results that the sink has taken.
    taken: usize,
    failure: Option<io::Error>,
}

/// Gives `sink` the result of `work` on each item. It stops at the sink's first error.
pub fn run<I: Send, T: Weigh + Send, S: Sink<T> + Send>(
    items: impl Iterator<Item = I> + Send,
    jobs: usize,
    work: impl Fn(I) -> T + Sync,
    sink: &mut S,
) -> io::Result<()> {
    let queue =
        Mutex::new(Queue { sink, waiting: BTreeMap::new(), waiting_bytes: 0, taken: 0, failure: None });
    let has_room = Condvar::new();
    let started = AtomicUsize::new(0);
    // It gives `None` once the work is to stop.
    let serve = |(number, item)| {
        // The others would wait for ever for the result of a worker that panicked.
        let result = catch_unwind(AssertUnwindSafe(|| work(item))).ok();
        let mut queue = queue.lock().ok()?;
        let was_full = queue.is_full();
        if queue.failure.is_none() {
            queue.failure = queue.add(number, result, &started).err();
        }
        if was_full {
            has_room.notify_all();
        }
        has_room.wait_while(queue, |queue| queue.is_full()).ok()?.failure.is_none().then_some(())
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
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).failure.map_or(Ok(()), Err)
}

impl<T: Weigh, S: Sink<T>> Queue<'_, T, S> {
    fn is_full(&self) -> bool {
        self.waiting_bytes > MOST_BYTES && self.failure.is_none()
    }

    fn add(&mut self, number: usize, result: Option<T>, started: &AtomicUsize) -> io::Result<()> {
        let result = result.ok_or_else(|| io::Error::other("a worker failed"))?;
        self.waiting_bytes += result.bytes();
        self.waiting.insert(number, result);
        while let Some(next) = self.waiting.remove(&self.taken) {
            self.waiting_bytes -= next.bytes();
            self.taken += 1;
            self.sink.take(next)?;
        }
        if self.taken == started.load(Ordering::SeqCst) { self.sink.pause() } else { Ok(()) }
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
        // The first item ends only after one far behind it has been done.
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
    fn a_panic_in_a_worker_does_not_hang() {
        let mut sink = Keep { results: Vec::new(), refused: usize::MAX };
        let ran = run(0.., 2, |item: usize| item.checked_sub(1).unwrap(), &mut sink);
        assert_eq!(ran.unwrap_err().to_string(), "a worker failed");
    }
}
