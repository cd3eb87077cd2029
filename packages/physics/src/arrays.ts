/** The same array if it has room for `length` numbers, or else a longer copy. */
export function withRoom<List extends Float64Array | Int32Array>(list: List, length: number): List {
  if (list.length >= length) return list;
  const longer = new (list.constructor as new (length: number) => List)(2 * length);
  longer.set(list);
  return longer;
}

/** An array of exactly `length` numbers, to be filled: the same one, if it has that many. */
export function withLength(list: Float64Array, length: number): Float64Array {
  return list.length === length ? list : new Float64Array(length);
}
