//! A set that keeps its items sorted.

use std::borrow::Borrow;
use std::fmt;

/// A set kept as a sorted `Vec`: binary search to find, a shift to insert.
///
/// `{}` shows the items with commas between them, and `{:#}` with spaces.
///
/// ```
/// use pdx::store::OrderedSet;
///
/// let mut pets = OrderedSet::new();
/// assert!(pets.insert("dog"));
/// assert!(pets.insert("cat"));
/// assert!(!pets.insert("dog"));
/// assert_eq!(pets.count("dog"), 1);
/// assert_eq!(format!("{pets} or {pets:#}"), "cat,dog or cat dog");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OrderedSet<T> {
    items: Vec<T>,
}

impl<T> OrderedSet<T> {
    /// An empty set.
    pub const fn new() -> Self {
        Self { items: Vec::new() }
    }

    /// The number of items.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there is no item.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Drops every item.
    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// The items in ascending order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        self.items.iter()
    }
}

impl<T: Ord> OrderedSet<T> {
    /// Adds `item`, and says whether it is new.
    pub fn insert(&mut self, item: T) -> bool {
        let Err(index) = self.search(&item) else { return false };
        self.items.insert(index, item);
        true
    }

    /// 1 if `item` is there, or else 0.
    pub fn count<Q: Ord + ?Sized>(&self, item: &Q) -> usize
    where
        T: Borrow<Q>,
    {
        usize::from(self.search(item).is_ok())
    }

    /// Takes `item` out, and says whether it was there.
    pub fn remove<Q: Ord + ?Sized>(&mut self, item: &Q) -> bool
    where
        T: Borrow<Q>,
    {
        self.search(item).map(|index| self.items.remove(index)).is_ok()
    }

    fn search<Q: Ord + ?Sized>(&self, item: &Q) -> Result<usize, usize>
    where
        T: Borrow<Q>,
    {
        self.items.binary_search_by(|held| held.borrow().cmp(item))
    }
}

impl<T> Default for OrderedSet<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> Extend<T> for OrderedSet<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.items.extend(items);
        self.items.sort();
        self.items.dedup();
    }
}

impl<T: Ord> FromIterator<T> for OrderedSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut set = Self::new();
        set.extend(items);
        set
    }
}

impl<T: fmt::Display> fmt::Display for OrderedSet<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if f.alternate() { " " } else { "," };
        self.items.iter().enumerate().try_for_each(|(index, item)| {
            write!(f, "{}{item}", if index == 0 { "" } else { separator })
        })
    }
}
