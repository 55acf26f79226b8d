/**
 * Spreads work over threads. Each worker drives {@link dev.rondo.runtime.workers.Region}s of its
 * own, and looks for work to spare only when an idle worker asks; a {@link
 * dev.rondo.runtime.workers.Strategy} says whom to ask and what to take.
 */
@NullMarked
package dev.rondo.runtime.workers;

import org.jspecify.annotations.NullMarked;
