interface MapLike<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** Returns what a map holds for a key. If it holds nothing, the value is made and kept there. */
export function memo<Key, Value>(
  store: MapLike<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  const known = store.get(key);
  if (known !== undefined || store.has(key)) return known as Value;
  const made = make();
  store.set(key, made);
  return made;
}
