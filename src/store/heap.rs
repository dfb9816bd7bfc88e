//! A max-heap kept in a plain `Vec`, ordered by a closure so that items need not carry their order.
//!
//! Each node has four children. That halves the depth of a binary heap, and so the cache misses of
//! a large one, because siblings lie side by side.

const CHILDREN: usize = 4;

/// Adds `item`. `beats(a, b)` says whether `a` belongs above `b`.
pub(crate) fn push<T>(heap: &mut Vec<T>, item: T, beats: impl Fn(&T, &T) -> bool) {
    heap.push(item);
    let last = heap.len() - 1;
    sift_up(heap, last, &beats);
}

/// Takes out the item at `index`; the best one is at 0.
pub(crate) fn remove<T>(heap: &mut Vec<T>, index: usize, beats: impl Fn(&T, &T) -> bool) -> T {
    let item = heap.swap_remove(index);
    if index < heap.len() {
        sift_up(heap, index, &beats);
        sift_down(heap, index, &beats);
    }
    item
}

/// Restores the heap's order after any change to its items.
pub(crate) fn rebuild<T>(heap: &mut [T], beats: impl Fn(&T, &T) -> bool) {
    for index in (0..heap.len().div_ceil(CHILDREN)).rev() {
        sift_down(heap, index, &beats);
    }
}

fn sift_up<T>(heap: &mut [T], mut index: usize, beats: &impl Fn(&T, &T) -> bool) {
    while index > 0 {
        let parent = (index - 1) / CHILDREN;
        if !beats(&heap[index], &heap[parent]) {
            return;
        }
        heap.swap(index, parent);
        index = parent;
    }
}

fn sift_down<T>(heap: &mut [T], mut index: usize, beats: &impl Fn(&T, &T) -> bool) {
    loop {
        let first_child = index * CHILDREN + 1;
        let children = first_child..heap.len().min(first_child + CHILDREN);
        let best = children
            .fold(index, |best, child| if beats(&heap[child], &heap[best]) { child } else { best });
        if best == index {
            return;
        }
        heap.swap(index, best);
        index = best;
    }
}
