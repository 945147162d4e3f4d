//! A queue of a fixed size.

pub struct Ring<T, const SIZE: usize> {
    items: [T; SIZE],
    first: usize,
    count: usize,
}

impl<T: Copy + Default, const SIZE: usize> Default for Ring<T, SIZE> {
    fn default() -> Self {
        Self { items: [T::default(); SIZE], first: 0, count: 0 }
    }
}

impl<T: Copy, const SIZE: usize> Ring<T, SIZE> {
    pub fn room(&self) -> usize {
        SIZE - self.count
    }

    pub fn push(&mut self, item: T) {
        self.items[(self.first + self.count) % SIZE] = item;
        self.count += 1;
    }

    pub fn pop(&mut self) -> Option<T> {
        self.count = self.count.checked_sub(1)?;
        let item = self.items[self.first];
        self.first = (self.first + 1) % SIZE;
        Some(item)
    }
}
