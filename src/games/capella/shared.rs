//! A map or a deck as a position holds it.

use std::ops::Deref;
use std::sync::Arc;

/// A built-in one costs nothing to clone, and someone's own goes with the last position that has it.
#[derive(Debug, Eq)]
pub enum Shared<T: 'static> {
    BuiltIn(&'static T),
    Own(Arc<T>),
}

impl<T> Shared<T> {
    pub fn own(value: T) -> Shared<T> {
        Shared::Own(Arc::new(value))
    }

    pub fn is_own(&self) -> bool {
        matches!(self, Shared::Own(_))
    }
}

impl<T> Clone for Shared<T> {
    #[inline]
    fn clone(&self) -> Shared<T> {
        match self {
            Shared::BuiltIn(value) => Shared::BuiltIn(value),
            Shared::Own(value) => Shared::Own(Arc::clone(value)),
        }
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match self {
            Shared::BuiltIn(value) => value,
            Shared::Own(value) => value,
        }
    }
}

impl<T: PartialEq> PartialEq for Shared<T> {
    fn eq(&self, other: &Shared<T>) -> bool {
        std::ptr::eq::<T>(&**self, &**other) || **self == **other
    }
}

impl<T: std::hash::Hash> std::hash::Hash for Shared<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}
