/**
 * Records what a solver does ({@link dev.rondo.trace.Recording}), reads it back ({@link
 * dev.rondo.trace.TraceReader}) and replays it without its host.
 */
@NullMarked
package dev.rondo.trace;

import org.jspecify.annotations.NullMarked;
