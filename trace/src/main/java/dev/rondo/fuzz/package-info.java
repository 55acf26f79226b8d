/**
 * Solves the same goals in many ways that must not change their answers, and reduces any difference
 * to a small case. The {@code rondo fuzz} command and the test kit are both built on it.
 */
@NullMarked
package dev.rondo.fuzz;

import org.jspecify.annotations.NullMarked;
