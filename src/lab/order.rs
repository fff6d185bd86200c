//! Sorting by a float. The sort itself is a large function, so it is compiled here once and not for each key.

/// The indices up to `count`, from the lowest key to the highest. Equal keys keep their order.
pub fn order_by(count: usize, key: &dyn Fn(usize) -> f64) -> Vec<usize> {
    let keys = Vec::from_iter((0..count).map(key));
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
    order
}

/// The items from the lowest key to the highest. Equal keys keep their order.
pub fn sorted_by<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> f64) -> Vec<T> {
    let mut items = Vec::from_iter(items.into_iter().map(Some));
    let key = |place: usize| items[place].as_ref().map_or(0.0, &key);
    let order = order_by(items.len(), &key);
    Vec::from_iter(order.into_iter().filter_map(|place| items[place].take()))
}
