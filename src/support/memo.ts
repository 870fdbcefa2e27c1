interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** What a map or a weak map holds for a key, made and kept there if it holds nothing. */
export function memo<Key, Value>(
  store: Store<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  const known = store.get(key);
  if (known !== undefined || store.has(key)) return known as Value;
  const made = make();
  store.set(key, made);
  return made;
}
