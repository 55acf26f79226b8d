/** Clauses, unification, canonical forms and generalisation. */
@NullMarked
package dev.rondo.infer;

import org.jspecify.annotations.NullMarked;
