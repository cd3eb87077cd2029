import type { Member } from "../bodies/member.ts";
import type { Constraints } from "../joints/constraints.ts";

export function isIgnored({ body: one }: Member, { body: other }: Member): boolean {
  return Boolean(one.ignores?.(other) || other.ignores?.(one));
}

/** Whether two bodies may only overlap, and never push. */
export function areGhosts(a: Member, b: Member): boolean {
  return a.isSensor || b.isSensor || !(a.isDynamic || b.isDynamic);
}

/** Whether two bodies may have a contact of any sort. Pieces of ground have none between them. */
export function canTouch(a: Member, b: Member, joints: Constraints, hasFilters: boolean): boolean {
  const isGround = !(a.isDynamic || b.isDynamic || a.isSensor || b.isSensor);
  if (isGround && a.body.isFixed && b.body.isFixed) return false;
  return !joints.keepsApart(a, b) && !(hasFilters && isIgnored(a, b));
}
