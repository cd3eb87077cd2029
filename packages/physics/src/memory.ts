/** All that is carried from one step to the next, besides the bodies' and joints' own fields. */
export interface SolverMemory {
  bodyMemory: Float64Array;
  jointMemory: Float64Array;
  /** The contacts that were found in the latest step. */
  contactMemory: Float64Array;
  /** The contacts of bodies at rest, which most steps need not look at. It is replaced, never altered. */
  restingMemory: Float64Array;
}
