/** The front door: a {@link dev.rondo.Solver} turns goals into {@link dev.rondo.Answer}s. */
@NullMarked
package dev.rondo;

import org.jspecify.annotations.NullMarked;
